"""What the gateway sends over HTTP: a fixed list of files, and plain pages that tell a reason."""

import base64
import gzip
import hashlib
from dataclasses import dataclass
from html import escape
from http import HTTPStatus
from pathlib import Path

from aiohttp import hdrs, web
from yarl import URL

from turncoat.presentation.i18n import Language
from turncoat.problems import Problem

# Not from `mimetypes`, which on Windows believes a registry that often calls scripts plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _NOTHING_ELSE,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # The address holds the table's secret.
    "Server": "Turncoat",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

_NOTICE_STYLE = (
    "body{margin:0;min-height:100vh;display:grid;place-items:center;background:#121a22;"
    "color:#ece6d8;font:1.15rem/1.45 system-ui,sans-serif;text-align:center}"
    "main{max-width:26rem;padding:1.5rem}h1{color:#e0b354;font:600 2.2rem Georgia,serif;margin:0}"
    "a{display:inline-block;padding:.7rem 1.6rem;border-radius:.5rem;background:#e0b354;"
    "color:#2a2118;font-weight:600;text-decoration:none}p{margin:1.2rem 0 1.6rem}"
)
_NOTICE_HASH = base64.b64encode(hashlib.sha256(_NOTICE_STYLE.encode()).digest()).decode()
_NOTICE = """<!doctype html>
<html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Turncoat</title><style>{style}</style>
<main><h1>Turncoat</h1><p>{reason}</p><a href="">{again}</a></main></html>
"""


@dataclass(frozen=True)
class StaticFile:
    content_type: str
    plain: bytes
    compressed: bytes
    tag: str

    @classmethod
    def read(cls, path: Path) -> "StaticFile":
        data = path.read_bytes()
        tag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
        return cls(_TYPES[path.suffix], data, gzip.compress(data, mtime=0), tag)

    def response(self, request: web.BaseRequest) -> web.Response:
        """A browser keeps the file, and asks at each visit whether it is still the same."""
        headers = _HEADERS | {
            "Cache-Control": "private, no-cache",
            "Content-Type": self.content_type,
            "ETag": self.tag,
            "Vary": "Accept-Encoding",
        }
        if self.tag in request.headers.get(hdrs.IF_NONE_MATCH, ""):
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(
                body=self.compressed, headers=headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=self.plain, headers=headers)


def page_policy(origin: URL) -> str:
    """The page may load and reach its own origin alone. Older Safari needs the socket's named."""
    sockets = origin.with_scheme("wss" if origin.scheme == "https" else "ws")
    own = "".join(f"; {kind}-src 'self'" for kind in ("script", "style", "img", "font", "media"))
    named = "" if ":" in (origin.host or "") else f" {sockets}"  # A policy cannot name IPv6.
    return f"{_NOTHING_ELSE}{own}; connect-src 'self'{named}"


def notice_page(problem: Problem, status: HTTPStatus, tr: Language) -> web.Response:
    reason, again = escape(tr.problem(problem)), escape(tr("Try again"))
    text = _NOTICE.format(language=tr.code, style=_NOTICE_STYLE, reason=reason, again=again)
    headers = _HEADERS | {
        "Cache-Control": "no-store",
        "Content-Security-Policy": f"{_NOTHING_ELSE}; style-src 'sha256-{_NOTICE_HASH}'",
    }
    return web.Response(status=status, text=text, content_type="text/html", headers=headers)
