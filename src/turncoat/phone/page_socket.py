"""One WebSocket to a page: its actions go to a `Screen`, and that screen's frames come back."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from turncoat.phone.allowance import HEAVY_SECONDS, LIGHT_SECONDS, Allowance
from turncoat.phone.screen import Screen
from turncoat.problems import Problem
from turncoat.server.net.gateway_access import GatewayAccess

MAX_MESSAGE_BYTES = 4 * 1024
RELOAD = 4000
"""Closed with this code, the page reloads, and so gets the plain page that tells why."""
TAKEN_OVER = 4001
"""Closed with this code, the page leaves the seat to the other tab until it is tapped."""

_HEARTBEAT_SECONDS = 10.0
_CLOSE_SECONDS = 1.0


class PageSocket:
    def __init__(self, access: GatewayAccess, address: str, allowance: Allowance) -> None:
        self.response = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=MAX_MESSAGE_BYTES,
        )
        self._access, self._address, self._allowance = access, address, allowance
        self._wake = asyncio.Event()
        self._close_code: int | None = None

    def send_frame_soon(self) -> None:
        self._wake.set()

    def close(self, code: int) -> None:
        self._close_code = self._close_code or code
        self._wake.set()

    async def run(self, screen: Screen) -> None:
        """Returns when either end has hung up."""
        reader = asyncio.create_task(self._read(screen))
        reader.add_done_callback(lambda _: self.close(WSCloseCode.GOING_AWAY))
        try:
            with suppress(ConnectionError):
                await self._write(screen)
                await self.response.close(code=self._close_code or WSCloseCode.OK)
        finally:
            if not reader.cancel():
                reader.result()

    async def _write(self, screen: Screen) -> None:
        """A frame is made only when it can be sent, so a slow phone skips frames."""

        def make_frame() -> bytes:
            if self._close_code:
                return b""
            self._wake.clear()
            return screen.frame()

        screen.attach()
        estimate = HEAVY_SECONDS
        while not self._close_code:
            if frame := await self._access.in_turn(self._address, make_frame, estimate):
                await self.response.send_frame(frame, WSMsgType.TEXT)
            estimate = LIGHT_SECONDS
            await self._wake.wait()

    async def _read(self, screen: Screen) -> None:
        with suppress(ConnectionError):
            async for message in self.response:
                if not self._allowance.messages.spend():
                    self.close(WSCloseCode.POLICY_VIOLATION)
                elif message.type is WSMsgType.PING:
                    await self.response.pong(message.data)
                elif message.type is WSMsgType.TEXT and message.data == "ping":
                    await self.response.send_str("pong")
                elif message.type is WSMsgType.TEXT:
                    act = partial(self._act, screen, message.data)
                    await self._access.in_turn(self._address, act, LIGHT_SECONDS)
                elif message.type is not WSMsgType.PONG:
                    self.close(WSCloseCode.UNSUPPORTED_DATA)
                if self._close_code:
                    return

    def _act(self, screen: Screen, text: str) -> None:
        try:
            if not self._close_code:
                screen.act(text.encode())
        except (Problem, msgspec.DecodeError, RecursionError):
            self.close(WSCloseCode.UNSUPPORTED_DATA)
