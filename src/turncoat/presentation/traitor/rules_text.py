"""Traitor's rules for people, with the numbers of the table that they sit at."""

from collections import Counter

from turncoat.games.traitor.components import LANDS, ROLES, TraitorComponents
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import Section
from turncoat.presentation.traitor.names import land_name, role_effect, role_name


def rules(tr: Language, components: TraitorComponents) -> list[Section]:
    return [*_sequence_of_play(tr, components), *_tables(tr, components), _credits(tr)]


def _sequence_of_play(tr: Language, components: TraitorComponents) -> list[Section]:
    return [
        Section(
            tr("The aim"),
            tr(
                "Eagle and Rose fight over a ring of twelve territories. You belong to one of the "
                "two houses, but you win alone: by having most victory points (VP) after round "
                "{four} with four players, or round {three} with three. Circles always show VP. "
                "Squares always show conflict points.",
                four=components.rounds.four_players,
                three=components.rounds.three_players,
            ),
            "logo",
        ),
        Section(
            tr("1. Conflict"),
            tr("The Strategist picks two neighbouring territories of different houses."),
            "traitor/strategist",
        ),
        Section(
            tr("2. Choose"),
            tr(
                "Chance removes one of the six action cards, unseen. Beginning with the start "
                "player, everyone takes one in secret and passes on the rest."
            ),
            "traitor/back",
        ),
        Section(
            tr("3. Supply"),
            tr(
                "In the same order, everyone plays any number of supply cards face up. They help "
                "the house that their player belongs to after the reveal."
            ),
            "traitor/supply-back",
        ),
        Section(
            tr("4. Reveal"),
            tr(
                "The action cards turn over and the Traitor changes house. Each house adds up its "
                "territory’s strength, its players’ supply cards and its Diplomats. The weaker "
                "house loses its territory, and each player of the stronger one gains the VP "
                "printed on it: the fewer they are, the more. After a tie nothing changes hands."
            ),
            "traitor/crests/tie",
        ),
        Section(
            tr("5. Build"),
            tr(
                "The Builder may put a farm or an office on a territory without a building, or "
                "switch one of their own, move it, or both. Nobody may have more than three "
                "buildings or more than two offices. Everyone begins with one farm."
            ),
            "traitor/office",
        ),
        Section(
            tr("6. Replenish"),
            tr(
                "You draw a card for each of your farms on land of your present house, plus those "
                "of your action card, but three at most. A hand holds five: you may discard first "
                "to make room. Then the next player becomes the start player."
            ),
            "traitor/farm",
        ),
        Section(
            tr("The end"),
            tr(
                "The game ends after the last round, or sooner if one house holds the whole ring. "
                "Then each of your offices pays 1 VP for each card in your hand, up to three."
            ),
            "crown",
        ),
    ]


def _tables(tr: Language, components: TraitorComponents) -> list[Section]:
    cards = [
        Section(
            role_name(tr, role, components),
            role_effect(tr, role, components),
            f"traitor/roles/{role}",
        )
        for role in ROLES
    ]
    lands = [
        Section(
            land_name(tr, land),
            tr(
                "Strength {strength}. Pays {vp} VP for one to four winners. ◆",
                strength=components.land(land).strength,
                vp=" / ".join(map(str, components.land(land).vp)),
            ),
            f"traitor/lands/{land}",
        )
        for land in LANDS
    ]
    supply = sorted(Counter(components.supply).items())
    counts = ", ".join(tr("{count} worth {card}", count=n, card=card) for card, n in supply)
    return [*cards, *lands, Section(tr("Supply cards"), counts, "traitor/supply-back")]


def _credits(tr: Language) -> Section:
    return Section(
        tr("Where it comes from"),
        tr(
            "Traitor is Verräter, by Marcel-André Casasola Merkle (Adlung Spiele, 1998), as "
            "BrettspielWelt plays it. Turncoat has no tie to them and uses none of their art or "
            "text. Values marked ◆ are Turncoat’s own; a components file can replace them."
        ),
    )
