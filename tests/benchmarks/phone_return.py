"""Times how long a phone takes to have its seat back.

    python -m tests.benchmarks.phone_return

Chromium plays the Court through a relay that can go silent, as a locked phone's link does. Each
time runs from the phone's waking, or the host's being back, until a fresh frame has been drawn.
"""

import asyncio
import statistics
import time
from contextlib import suppress

from tests.phone.browser import Phone, chromium
from tests.phone.hosting import LOOPBACK, hosted

SAMPLES = 5
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Relay:
    def __init__(self, port):
        self._port, self._transports = port, []
        self._tasks = set()  # The loop itself would not keep the silent ones alive.

    async def serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with suppress(ConnectionError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._port)
            self._transports += writer.transport, far_writer.transport
            await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        writer.close()

    async def _copy(self, reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
        writer.close()

    def go_silent(self):
        """The present connections stay open, and pass nothing on."""
        for transport in self._transports:
            transport.pause_reading()
        self._transports.clear()


async def main():
    async with hosted("court", [None, "level1"]) as party, chromium() as browser:
        relay, seated = Relay(party.phone_port), asyncio.Event()
        server = await asyncio.start_server(relay.serve, LOOPBACK)
        port = server.sockets[0].getsockname()[1]
        phone = await Phone.open(browser, f"http://{LOOPBACK}:{port}/{party.seen.room.invitation}")
        await phone.join("Ada")
        await phone.press("Start")
        await phone.turn()

        def on_frame(frame):
            if '"urgent":true' in frame:
                seated.set()

        phone.page.on("websocket", lambda socket: socket.on("framereceived", on_frame))

        async def lock(lose_link):
            await phone.page.evaluate(_SET_HIDDEN, True)
            await lose_link()
            await asyncio.sleep(0.3)
            return phone.page.evaluate(_SET_HIDDEN, False)

        async def reload():
            return phone.page.reload(wait_until="commit")

        async def restart():
            await party.restart()
            return asyncio.sleep(0)

        async def fall_silent():
            relay.go_silent()

        for name, mishap in {
            "a reload": reload,
            "a lock that closed the link": lambda: lock(party.cut_links),
            "a restart of the host": restart,
            "a lock that left the link silent": lambda: lock(fall_silent),
        }.items():
            times = []
            for _ in range(SAMPLES):
                seated.clear()
                coming_back = await mishap()
                began = time.perf_counter()
                await coming_back
                await seated.wait()
                await phone.turn()
                times.append(time.perf_counter() - began)
            median = statistics.median(times)
            print(f"after {name}: median {median:.2f} s, slowest {max(times):.2f} s", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
