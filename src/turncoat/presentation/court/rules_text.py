"""The Court's rules for people, with the numbers of the table that they sit at."""

from turncoat.games.court.components import CARDS, TITLES, CourtComponents, Layout
from turncoat.presentation.court.names import card_effect, card_name, title_name
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import Section


def rules(tr: Language, components: CourtComponents) -> list[Section]:
    cards = [
        Section(
            card_name(tr, card),
            card_effect(tr, card)
            + " "
            + tr("Each player has {count}. ◆", count=getattr(components.deck, card)),
            f"court/cards/{card}",
        )
        for card in CARDS
    ]
    boards = [
        Section(
            title_name(tr, title), _board(tr, components.layout(title)), f"court/members/{title}"
        )
        for title in TITLES
    ]
    return [*_sequence_of_play(tr, components), *cards, *boards, _credits(tr)]


def _sequence_of_play(tr: Language, components: CourtComponents) -> list[Section]:
    return [
        Section(
            tr("The aim"),
            tr(
                "Each round, every member of the court pays the victory points (VP) in its circle "
                "to the player with most influence (i) over it. Whoever has most VP after round "
                "{rounds} wins, and equals share the win ◆.",
                rounds=components.rounds,
            ),
            "crown",
        ),
        Section(
            tr("The court"),
            tr(
                "It opens with one member for each player, two to four ◆. The first is worth {vp} "
                "VP, and every newcomer one more than the last. Chance decides who comes; once all "
                "twelve have served, the retired return ◆.",
                vp=components.first_vp,
            ),
            "court/cover",
        ),
        Section(
            tr("1. Select"),
            tr(
                "Everyone takes three cards from their own deck, in secret and at the same time. "
                "No card comes back, so the deck must last the whole game."
            ),
            "court/back",
        ),
        Section(
            tr("2. Act"),
            tr(
                "The player with most VP begins; chance settles a tie. On your turn, play at least "
                "one card, then say Done or play on. Turns go round until every card is played. A "
                "card without any target is discarded, which counts as playing it ◆."
            ),
            "court/cards/bribe",
        ),
        Section(
            tr("3. Score"),
            tr(
                "Each of your tokens on a member counts as much influence as its line has dots. "
                "The highest sum takes the member’s VP. A tie splits them, rounded down ◆, and a "
                "member without tokens pays nobody ◆. The tokens stay for the next round."
            ),
            "laurel",
        ),
        Section(
            tr("4. Age"),
            tr(
                "An hourglass falls on every member and on every relationship. Whenever a lifeline "
                "is full, by ageing or by a card, the relationship lapses, or the member retires "
                "with all its tokens and is replaced at once. Then the court grows by one."
            ),
            "court/cards/hourglass",
        ),
    ]


def _board(tr: Language, layout: Layout) -> str:
    lines = (
        tr("{influence} i with life {life}", influence=line.influence, life=line.life)
        for line in layout.relationships
    )
    return tr(
        "Life {life}. Relationships: {lines}. Bribes: {bribes} i. Favors: {favors} i. ◆",
        life=layout.life,
        lines=", ".join(lines),
        bribes=f"{layout.bribes.spaces} × {layout.bribes.influence}",
        favors=f"{layout.favors.spaces} × {layout.favors.influence}",
    )


def _credits(tr: Language) -> Section:
    return Section(
        tr("Where it comes from"),
        tr(
            "The High Court of Minsterpool was first a Shockwave game for several players, at "
            "betlikeduncan.com. Turncoat has no tie to it and uses none of its art or text. Values "
            "and rulings marked ◆ are Turncoat’s own; a components file can replace the values."
        ),
    )
