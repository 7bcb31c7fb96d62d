"""How each step of Traitor is made on the screen."""

from turncoat.games.traitor import steps


async def perform(user, use, step):
    """`use` is `user.click` or `user.key`. Without a step, the result is confirmed."""
    match step:
        case None:
            await use("crest")
        case steps.Build(at=at, kind=kind):
            if user.sees("kind"):
                await use(f"kind.{kind}")
            await use(f"territory.{at}")
        case steps.Rebuild(at=at, to=to, kind=kind):
            await use(f"territory.{at}")
            await use(f"kind.{kind}")
            await use("switch" if at == to else f"territory.{to}")
        case steps.Pass():
            await use("pass")
        case steps.Conflict(at=at):
            await use(f"territory.{at}")
        case steps.Choose(role=role):
            await use(f"card.{role}")
            await use("ok")
        case steps.Play(seat=seat, cards=cards) | steps.Return(seat=seat, cards=cards):
            hand = list(user.frame.view.board.seats[seat].hand)
            for card in cards:
                await use(f"card.{hand.index(card)}")
                hand[hand.index(card)] = None
            await use("ok")
