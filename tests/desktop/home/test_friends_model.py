"""Who counts as the same friend, and which games count."""

from turncoat.client.saved_games import Entry, ServerLocation
from turncoat.desktop.home.friends_model import Meeting, meetings
from turncoat.games import Player


def game(when, friend, scores, *, server="home", person=None, seat=0):
    return Entry(
        where=ServerLocation(server),
        table="t",
        match=str(when),
        title="",
        game="court",
        solo=False,
        players=(Player("Ada"), Player(friend), Player("Fox", "easy")),
        people=("ada", person, None) if person else (),
        seat=seat,
        round=6,
        rounds=6,
        scores=scores,
        winners=(2,),
        finished=True,
        assisted=False,
        updated=when,
    )


def test_a_friend_goes_by_the_latest_name_and_bots_and_watched_games_do_not_count():
    entries = [
        game(1, "Ben", (5, 3, 9), person="b"),
        game(2, "Benjamin", (4, 4, 9), person="b"),
        game(3, "Cy", (1, 7, 9), server="club", person="b"),
        game(4, "Dee", (2, 1, 9)),
        game(5, "Eve", (2, 1, 9), seat=None),
    ]
    assert list(meetings(entries)) == [
        Meeting("Dee", "court", 1),
        Meeting("Cy", "court", -6),
        Meeting("Benjamin", "court", 0),
        Meeting("Benjamin", "court", 2),
    ]
