"""Drives the system's Chromium as a phone, by touch.

    async with chromium() as browser:
        phone = await Phone.open(browser, party.url)
        await phone.join("Ada")

Without Chromium, `chromium` raises `SkipTest`, which pytest reports as a skip with its reason.
"""

import shutil
import time
from contextlib import asynccontextmanager
from random import Random
from unittest import SkipTest

from playwright.async_api import async_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
SMALLEST = (320, 568)
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# The browser itself logs these when the host is away. The page cannot prevent that.
_WHILE_CUT = ("ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "ERR_SOCKET_NOT_CONNECTED", "WebSocket")

CONFIRM = ".dock:not(.guarded) .reach button[data-action*='\"take\"']"
_CHOICES = ".page.play .piece.open, .hand .piece.open, .options [aria-pressed=false]"
# One call in place of a locator's many, which would make a whole game several times as slow.
_FIND = """async ([selectors, chance]) => {
    const find = () => selectors.map((one) => document.querySelectorAll(one)).find((all) => all[0]);
    for (const end = Date.now() + 60000; !find(); ) {
        if (Date.now() > end) throw new Error(`No ${selectors} in ${document.body.innerText}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    const element = find()[Math.floor(chance * find().length)];
    const page = element.closest(".page");
    const top = (one) => one.getBoundingClientRect().top;
    if (page) page.scrollTop += top(element) - top(page);
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const { tap, action } = element.dataset;
    return {
        x,
        y,
        uncovered: element.contains(document.elementFromPoint(x, y)),
        text: element.textContent,
        classes: [...element.classList],
        selector: tap ? `[data-tap='${tap}']` : `[data-action='${action}']`,
        occasion: document.querySelector(".game").dataset.occasion,
    };
}"""
_WATCH_SCROLLING = """async () => {
    const pages = document.querySelector(".pages");
    window.atRest = new Promise((resolve, reject) => {
        pages.addEventListener("scrollend", () => resolve());
        setTimeout(() => reject(new Error("The pages have not moved.")), 60000);
    });
    // Until the pages have been painted, a touch does not find them.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
_FAULTS = """() => {
    const faults = [];
    const shown = (element) => element.checkVisibility() && !element.closest("[inert]");
    for (const control of document.querySelectorAll("button, input, [role=button]")) {
        if (!shown(control)) continue;
        const name = (control.ariaLabel ?? control.textContent).trim();
        if (!name) faults.push(`No label: ${control.outerHTML}`);
        if (Math.min(control.offsetWidth, control.offsetHeight) < 44) {
            faults.push(`${control.offsetWidth} x ${control.offsetHeight}: ${name}`);
        }
    }
    for (const one of document.querySelectorAll("[role=img]:not([aria-label]), img:not([alt])")) {
        faults.push(`No label: ${one.outerHTML}`);
    }
    for (const part of document.querySelectorAll("html, header, .call, .page, .dock, nav")) {
        if (shown(part) && part.scrollWidth > part.clientWidth + 1) {
            faults.push(`Too wide: ${part.tagName} ${part.className}`);
        }
    }
    return faults;
}"""


@asynccontextmanager
async def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        raise SkipTest(f"Chromium is not installed: none of {', '.join(PROGRAMS)} is on the path.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", _ONLY_LOOPBACK]
        )
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    """A tab with cookies of its own. `errors` has what its console has complained of."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        self.cut_off = False
        """Set this while the host is away on purpose."""
        self._rng = Random(0)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._on_console)

    @classmethod
    async def open(cls, browser, url, size=SMALLEST, locale="en-GB", **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        defaults = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = await browser.new_context(viewport=viewport, locale=locale, **defaults | options)
        phone = cls(await context.new_page())
        await phone.page.goto(url)
        return phone

    def _on_console(self, message):
        expected = self.cut_off and any(words in message.text for words in _WHILE_CUT)
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    async def join(self, name, *, sit=True):
        """Two taps."""
        await self.page.tap("#name")
        await self.page.fill("#name", name)
        await self.page.tap(f"button[value={'sit' if sit else 'watch'}]")
        await self.page.wait_for_selector(".game")

    async def press(self, text):
        """One of the buttons under the thumb."""
        dock = self.page.locator(".dock:not(.guarded)")
        await dock.get_by_role("button", name=text, exact=True).tap()

    async def turn_to(self, page):
        await self.page.tap(f".tab.{page}")

    async def reads(self, words):
        await self.page.get_by_text(words).filter(visible=True).first.wait_for()

    async def faults(self):
        """Targets under 44 pixels, things without a label, and what sticks out sideways."""
        return await self.page.evaluate(_FAULTS)

    async def turn(self):
        """Wait until the table asks for something (true) or the game is over (false)."""
        call = await self._find(".game:not(.offline) .call:is(.urgent, .final)")
        return "urgent" in call["classes"]

    async def pick(self):
        """Tap pieces at random until they make a step. Returns the words on its button."""
        while True:
            found = await self._find(".reach button.primary", _CHOICES)
            if "primary" in found["classes"]:
                return found["text"]
            await self._tap(
                found, until=f".game:not(:has({found['selector']}[aria-pressed=false]))"
            )

    async def confirm(self):
        found = await self._find(CONFIRM)
        await self._tap(found, until=f".game:not([data-occasion='{found['occasion']}'])")

    async def _find(self, *selectors):
        return await self.page.evaluate(_FIND, [selectors, self._rng.random()])

    async def _tap(self, found, until):
        assert found["uncovered"], found
        await self.page.touchscreen.tap(found["x"], found["y"])
        await self._find(until)

    async def swipe(self, distance, seconds=0.3):
        """Sideways through the middle of the smallest screen, until the pages have come to rest.

        The touches carry their own times, so that their speed does not depend on the machine's.
        """
        session = await self.page.context.new_cdp_session(self.page)
        await self.page.evaluate(_WATCH_SCROLLING)
        start = time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            part = min(step, 8) / 8
            points = [] if kind == "touchEnd" else [{"x": 160 + distance * (part - 0.5), "y": 250}]
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds * part}
            await session.send("Input.dispatchTouchEvent", touch)
        await self.page.evaluate("window.atRest")
