"""Drives the system's Chromium as a phone, by touch.

    async with chromium() as browser:
        phone = await Phone.open(browser, party.url)
        await phone.join("Ada")

Without Chromium, `chromium` raises `SkipTest`, which pytest reports as a skip with its reason.
"""

import shutil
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
async def chromium(arguments=(_ONLY_LOOPBACK,)):
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        raise SkipTest(f"Chromium is not installed: none of {', '.join(PROGRAMS)} is on the path.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", *arguments]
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
        await self.page.wait_for_selector(
            ".game:not(.offline) :is(.call.urgent, .list [data-tone])"
        )
        return await self.page.locator(".call.urgent").count() > 0

    async def pick(self):
        """Tap pieces at random until they make a step."""
        choices = self.page.locator(_CHOICES)
        while not await self.page.locator(".reach button.primary").count():
            if not (count := await choices.count()):
                return
            dock = await self.page.locator(".game").inner_html()
            await choices.nth(self._rng.randrange(count)).tap()
            await self._changed(dock)

    async def _changed(self, html):
        await self.page.evaluate(
            """async (html) => {
                while (document.querySelector(".game").innerHTML === html) {
                    await new Promise((resolve) => setTimeout(resolve, 10));
                }
            }""",
            html,
        )

    async def confirm(self):
        occasion = await self.page.get_attribute(".game", "data-occasion")
        await self.page.tap(CONFIRM)
        await self.page.wait_for_selector(f".game:not([data-occasion='{occasion}'])")
