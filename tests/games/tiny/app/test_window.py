"""The tiny game in the real window, from the home screen to the final one."""

from types import SimpleNamespace

from tests.desktop.apps import view_of
from tests.desktop.user import launched
from tests.server.harness import InProcess


async def bid(user, use, step):
    made = view_of(user).events
    await use(f"bid.{step.amount}")
    await user.until(lambda: view_of(user).events != made)


async def test_it_is_played_by_mouse(qapp, tmp_path, monkeypatch):
    # A worker process would not know the game.
    pool = SimpleNamespace(run=InProcess().run, count=1, warm=lambda: None, close=lambda: None)
    monkeypatch.setattr("turncoat.bots.workers.Workers", lambda count: pool)
    async with launched(tmp_path) as user:
        await user.start_solo("tiny", seats=2)
        await user.until(lambda: user.reads("Bids made: 1"))
        await user.play(bid, lambda steps: steps[-1])
        assert view_of(user).board.finished
        assert user.reads("Prizes")
