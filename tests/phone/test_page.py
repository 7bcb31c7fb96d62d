"""The page in Chromium: what it does by itself, whatever the game."""

import pytest

from tests.phone.browser import Phone, chromium
from tests.phone.hosting import hosted
from turncoat.protocol import requests

MARKUP = "<img src=x onerror=a()>"
SIZES = [(320, 568), (568, 320), (1280, 800)]


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


async def test_a_guest_chats_renames_and_finds_every_page_at_every_size(browser):
    async with hosted("traitor", [None, "level1", "level1", None]) as party:
        phone = await Phone.open(browser, party.url)
        page = phone.page
        await page.wait_for_selector("#name")
        assert await phone.faults() == []
        await phone.join(MARKUP)
        await phone.reads(MARKUP)

        party.owner.send(requests.Say(f"Hello {MARKUP}"))
        await page.get_by_role("img", name="New messages").wait_for()
        await phone.swipe(-260)
        await page.wait_for_selector(".tab.scores[aria-current]")
        await page.fill("#rename", "Ada")
        await page.get_by_role("button", name="Change name").tap()
        await party.until(lambda seen: seen.room.seats[0].name == "Ada")
        await phone.turn_to("log")
        await phone.reads(f"Hello {MARKUP}")
        await page.fill("#message", "Ready?")
        await page.get_by_role("button", name="Send").tap()
        await party.until(lambda seen: seen.talk[-1].text == "Ready?")
        assert await page.locator("img[src=x]").count() == 0

        await phone.turn_to("play")
        await phone.press("Start")
        await page.locator("dialog").get_by_role("button", name="Start").tap()
        assert await phone.turn()
        assert await page.title() == "Your turn · Traitor · Turncoat"
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            names = ["board", "scores", "log", "rules"] if width < 600 else []
            for name in *names, "play":
                await page.dispatch_event(f".tab.{name}", "click")
                assert await phone.faults() == [], (width, name)

        await page.focus(".page.play .piece.open")
        await page.keyboard.press("Enter")
        await page.wait_for_selector(".page.play .piece.picked:focus")
        assert phone.errors == []


async def test_a_long_quick_swipe_turns_only_one_page(browser):
    async with hosted("court", [None, "level1"]) as party:
        phone = await Phone.open(browser, party.url)
        await phone.join("Ada")
        for distance, title in (-300, "Scores"), (-300, "Chat"), (300, "Scores"):
            await phone.swipe(distance, seconds=0.08)
            assert await phone.page.inner_text(".tab[aria-current]") == title
        await phone.turn_to("rules")
        assert (await phone.page.locator(".page.rules").bounding_box())["x"] == 0


async def test_the_seat_is_back_after_a_restart_and_from_another_tab(browser):
    async with hosted("court", [None, "level1"]) as party:
        phone = await Phone.open(browser, party.url)
        await phone.join("Ada")
        await phone.press("Start")
        assert await phone.turn()

        phone.cut_off = True
        await party.stop()
        await phone.page.wait_for_selector(".game.offline")
        await party.start()
        await phone.page.wait_for_selector(".game:not(.offline)")
        await party.until(lambda seen: any(one.name == "Ada" for one in seen.room.people))
        assert await phone.turn()
        phone.cut_off = False

        other = Phone(await phone.page.context.new_page())
        await other.page.goto(party.url)
        assert await other.turn()
        await phone.page.get_by_role("button", name="Play here").tap()
        await other.reads("This table is open in another tab.")
        await phone.turn()
        await phone.pick()
        await phone.confirm()
        await party.until(lambda seen: seen.view.board.seats[0].hand_size)
        assert phone.errors + other.errors == []
