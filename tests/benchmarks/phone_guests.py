"""The four phones of `tests.benchmarks.phones`, in Chromium. It prints JSON at each stage.

They have a process of their own, so that driving them does not stall the host's window.
"""

import asyncio
import json
import sys

from tests.phone.browser import Phone, chromium

NAMES = ("Ann", "Ben", "Cy", "Di")
SIZE = (390, 844)
WIFI = {"offline": False, "latency": 10, "downloadThroughput": 2.5e6, "uploadThroughput": 2.5e6}
"""20 Mbit/s."""
THINK_SECONDS = 0.3
SETTLE_SECONDS = 1.5
"""For the other pages to finish drawing. Real phones do not share a processor."""

# Notes when each of these is first drawn, and when a finger last left the glass.
WATCH = """
window.drawn = {};
new MutationObserver(() => {
    for (const wanted of ["#name", ".game .call"]) {
        if (wanted in drawn || !document.querySelector(wanted)) continue;
        drawn[wanted] = null;
        requestAnimationFrame(() => setTimeout(() => (drawn[wanted] = performance.now())));
    }
}).observe(document, { childList: true, subtree: true });
const noteTap = ({ timeStamp }) => (window.tapped = Date.now() - performance.now() + timeStamp);
addEventListener("touchend", noteTap, true);
"""


async def first_visit(browser, link, name):
    """`loaded` counts all that it fetches over HTTP, and `frames` what comes by its socket."""
    phone = await Phone.open(browser, "about:blank", SIZE)
    phone.loaded = phone.frames = 0

    def count_file(event):
        phone.loaded += event["encodedDataLength"]

    def count_frame(event):
        phone.frames += len(event["response"]["payloadData"].encode())

    await phone.page.add_init_script(WATCH)
    phone.tools = await phone.page.context.new_cdp_session(phone.page)
    phone.tools.on("Network.loadingFinished", count_file)
    phone.tools.on("Network.webSocketFrameReceived", count_frame)
    await phone.tools.send("Network.enable")
    await phone.tools.send("Network.emulateNetworkConditions", WIFI)
    await phone.page.goto(link)
    phone.ready = await drawn(phone, "#name")
    await phone.join(name)
    await phone.page.wait_for_load_state("networkidle")
    phone.until_seated = phone.loaded + phone.frames
    return phone


async def drawn(phone, selector):
    while not (at := await phone.page.evaluate("(key) => drawn[key]", selector)):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return at


async def play(phone, one_finger, taps):
    """One phone taps at a time, so that what the host shows next is that tap's."""
    while await phone.turn():
        async with one_finger:
            if not await phone.turn():
                return
            await phone.pick()
            await asyncio.sleep(THINK_SECONDS)
            await phone.confirm()
            taps.append(await phone.page.evaluate("tapped") / 1000)
            await asyncio.sleep(THINK_SECONDS)


async def stage(**report):
    """Returns when the host says to go on."""
    print(json.dumps(report), flush=True)
    await asyncio.to_thread(sys.stdin.readline)


async def main(link):
    async with chromium() as browser:
        phones = [await first_visit(browser, link, name) for name in NAMES]
        await stage(ready=[p.ready for p in phones], seated=[p.until_seated for p in phones])
        await phones[0].press("Start")
        await stage()
        loaded, reloads = [phone.loaded for phone in phones], []
        for phone in phones:
            await asyncio.sleep(SETTLE_SECONDS)
            await phone.page.reload()
            reloads.append(await drawn(phone, ".game .call"))
            await phone.tools.detach()
        taps, one_finger = [], asyncio.Lock()
        await asyncio.gather(*(play(phone, one_finger, taps) for phone in phones))
        assert not any(phone.errors for phone in phones), [phone.errors for phone in phones]
        await stage(loaded=loaded, reloads=reloads, taps=taps)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
