import pytest

from turncoat.bots.arena import Contest, Entrant, interval, play, run
from turncoat.bots.base import Budget


def contest(game, *names, **more):
    return Contest(game, tuple(Entrant(name, Budget()) for name in names), **more)


def test_seats_rotate_over_the_same_deal():
    three = contest("traitor", "normal", "easy", "easy", keeps_steps=True)
    deals = [play(three, number).steps[0] for number in range(4)]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert play(contest("traitor", *["easy"] * 3, seed=1, keeps_steps=True), 0).steps[0] != deals[0]


def test_a_result_follows_the_entrant_from_seat_to_seat():
    results = list(run(contest("court", "easy", "normal"), range(8), workers=1))
    assert sum(result.shares[1] for result in results) >= 7
    for result in results:
        assert result.shares.index(max(result.shares)) == result.scores.index(max(result.scores))


def test_several_processes_give_the_results_of_one():
    three = contest("traitor", "normal", "easy", "easy")
    alone, together = (
        sorted((it.number, it.scores) for it in run(three, range(6), workers)) for workers in (1, 2)
    )
    assert alone == together


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (200, 200, (0.9812, 1))],
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
