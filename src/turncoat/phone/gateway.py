"""Answers browsers: `/CODE` is the page, `/CODE/socket` its WebSocket, `/static/NAME` its files."""

import asyncio
import hashlib
import re
import secrets
import ssl
from collections import Counter
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from aiohttp import WSCloseCode, hdrs, web

from turncoat.phone.allowance import HEAVY_SECONDS, LIGHT_SECONDS, Allowance
from turncoat.phone.guest import Guest, Visit
from turncoat.phone.http_listener import HttpListener, connection_of
from turncoat.phone.page_socket import RELOAD, PageSocket
from turncoat.phone.reasons import PhoneFault
from turncoat.phone.responses import StaticFile, notice_page, page_policy
from turncoat.phone.screen import page_files
from turncoat.phone.site import Site
from turncoat.presentation.i18n import Language, choose_language
from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import INVITATION_LENGTH
from turncoat.protocol.identity import TOKEN_LENGTH
from turncoat.protocol.reasons import Farewell
from turncoat.server.limits import ByAddress
from turncoat.server.log import logger
from turncoat.server.net.gateway_access import GatewayAccess

COOKIE = "turncoat"
_COOKIE_SECONDS = 365 * 24 * 3600
_FAREWELL_SECONDS = 0.05

_CODE = rf"[a-z0-9]{{{INVITATION_LENGTH}}}"
_PAGE = re.compile(rf"/({_CODE})(/socket)?")
_PAGE_AS_TYPED = re.compile(rf"/\s*({_CODE})[\s.,;!)>]*(/?)", re.IGNORECASE | re.ASCII)

_STATUS: dict[Reason, HTTPStatus] = {
    PhoneFault.LINK_UNKNOWN: HTTPStatus.NOT_FOUND,
    PhoneFault.LINK_INCOMPLETE: HTTPStatus.NOT_FOUND,
    PhoneFault.LINK_GUESSED: HTTPStatus.TOO_MANY_REQUESTS,
    PhoneFault.TOO_MANY_REQUESTS: HTTPStatus.TOO_MANY_REQUESTS,
    PhoneFault.UNKNOWN_SITE: HTTPStatus.MISDIRECTED_REQUEST,
    PhoneFault.METHOD_REFUSED: HTTPStatus.METHOD_NOT_ALLOWED,
    Farewell.TOO_MANY_FROM_ADDRESS: HTTPStatus.TOO_MANY_REQUESTS,
}


class Gateway:
    """Serves a server's tables that have an invitation, or only `table`. `open` and `close` it.

    `animation` gives the factor on the length of animations, to keep step with a shared screen.
    """

    def __init__(
        self,
        access: GatewayAccess,
        site: Site = Site(),  # noqa: B008 (frozen)
        *,
        table: str | None = None,
        animation: Callable[[], float] = lambda: 1.0,
    ) -> None:
        self._only_table, self._animation = table, animation
        self.guests: dict[str, Guest] = {}
        """By their token."""
        self._access, self._site, self._limits = access, site, access.limits
        self._allowances = ByAddress(lambda: Allowance(access.limits))
        self.listener = HttpListener(self._handle, site, access.limits, self._allowances)
        self._files: dict[str, StaticFile] = {}
        self._sockets: Counter[str] = Counter()
        self._removed: ByAddress[dict[str, str]] = ByAddress(dict)
        """For each address, the token that was last removed from each table."""

    async def open(self, host: str | None, port: int, tls: ssl.SSLContext | None = None) -> None:
        """Listen at a host's addresses, or at all of them. Raises `OSError` if that fails."""
        self._files = self._files or await asyncio.to_thread(_read_files)
        await self.listener.open(host, port, tls)

    async def close(self, reason: Reason = Farewell.HOST_CLOSED) -> None:
        """The pages are told why, and go on trying to come back."""
        await self.listener.stop_accepting()
        await self._access.listener.close(reason)
        if self.guests:
            await asyncio.sleep(_FAREWELL_SECONDS)  # For the frames that tell it.
            for guest in list(self.guests.values()):
                guest.end(WSCloseCode.GOING_AWAY)
            await asyncio.sleep(_FAREWELL_SECONDS)
        await self.listener.cut_connections()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        connection_of(request).allow(self._limits.hello_seconds)
        try:
            return await self._route(request, self._site.address_of(request))
        except Problem as problem:
            status = _STATUS.get(problem.reason, HTTPStatus.FORBIDDEN)
            response = notice_page(problem, status, _language(request))
            response.force_close()
            return response
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            logger.exception("a browser's request has failed")
            raise

    async def _route(self, request: web.BaseRequest, address: str) -> web.StreamResponse:
        if not self._allowances[address].requests.spend():
            raise Problem(PhoneFault.TOO_MANY_REQUESTS)
        origin, path = self._site.origin_of(request), request.path
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD) or request.body_exists:
            raise Problem(PhoneFault.METHOD_REFUSED)
        if path.startswith("/static/") and (file := self._files.get(path.removeprefix("/static/"))):
            respond = partial(file.response, request)
            return await self._access.in_turn(address, respond, LIGHT_SECONDS)
        if found := _PAGE.fullmatch(path):
            cookie = request.cookies.get(COOKIE) or secrets.token_urlsafe()
            if found[2]:
                return await self._serve_socket(request, found[1], cookie, address)
            await self._admit(found[1], cookie, address)
            response = self._files["index.html"].response(request)
            response.headers["Content-Security-Policy"] = page_policy(origin)
            response.set_cookie(
                COOKIE,
                cookie,
                max_age=_COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=origin.scheme == "https",
            )
            return response
        if found := _PAGE_AS_TYPED.fullmatch(path):
            raise web.HTTPFound(("../" if found[2] else "") + found[1].lower())
        raise Problem(PhoneFault.LINK_INCOMPLETE if path == "/" else PhoneFault.LINK_UNKNOWN)

    async def _admit(self, code: str, cookie: str, address: str) -> Visit:
        """Raises the `Problem` for which this browser may not come to the table."""
        check = partial(self._check_visit, code, cookie, address)
        return await self._access.in_turn(address, check, HEAVY_SECONDS)

    def _check_visit(self, code: str, cookie: str, address: str) -> Visit:
        allowance, access = self._allowances[address], self._access
        table = access.invited_to(code)
        # The browser is a different person at each table, and the same one after a restart.
        text = f"{table} {cookie}".encode(errors="replace")
        token = hashlib.sha256(text).hexdigest()[:TOKEN_LENGTH]
        if token not in self.guests:  # A neighbour's guesses must not lock a guest out.
            allowance.guesses.check(PhoneFault.LINK_GUESSED)
        if table is None or self._only_table not in (None, table):
            allowance.guesses.spend()
            raise Problem(PhoneFault.LINK_UNKNOWN)
        access.check_entry(table, code, token, address)
        visit = Visit(table, code, token, address)
        if token not in self.guests:
            self._check_not_removed(visit)
        return visit

    def _check_not_removed(self, visit: Visit) -> None:
        """A private tab makes a new person, so a removal also holds for newcomers from there."""
        removed = self._removed.get(visit.address, {}).get(visit.table)
        if removed is None or self._access.has_seat(visit.table, visit.token):
            return
        if self._access.is_removed(visit.table, removed):
            raise Problem(PhoneFault.ADDRESS_REMOVED)

    async def _serve_socket(
        self, request: web.BaseRequest, code: str, cookie: str, address: str
    ) -> web.StreamResponse:
        self._site.check_origin(request)
        if self._sockets[address] >= (most := self._limits.connections_per_address):
            raise Problem(Farewell.TOO_MANY_FROM_ADDRESS, limit=most)
        socket = PageSocket(self._access, address, self._allowances[address])
        self._sockets[address] += 1
        try:
            await socket.response.prepare(request)
            try:
                visit = await self._admit(code, cookie, address)
            except Problem:  # A script cannot read why a handshake failed.
                await socket.response.close(code=RELOAD)
            else:
                connection_of(request).allow(None)
                await self._guest(visit, _language(request)).serve(socket)
        finally:
            connection_of(request).allow(self._limits.hello_seconds)
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
        return socket.response

    def _guest(self, visit: Visit, tr: Language) -> Guest:
        if (guest := self.guests.get(visit.token)) and guest.visit.code != visit.code:
            guest.end()
        if visit.token not in self.guests:
            self.guests[visit.token] = Guest(self._access, visit, tr, self._animation, self._forget)
        return self.guests[visit.token]

    def _forget(self, guest: Guest) -> None:
        visit = guest.visit
        del self.guests[visit.token]
        if guest.removed:
            self._removed[visit.address][visit.table] = visit.token


def _read_files() -> dict[str, StaticFile]:
    return {name: StaticFile.read(path) for name, path in page_files().items()}


def _language(request: web.BaseRequest) -> Language:
    """Browsers list their languages best first."""
    wanted = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")
    return choose_language(tag.partition(";")[0].strip() for tag in wanted)
