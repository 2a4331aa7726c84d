"""Who may use the server. A browser lets any site send it requests, and reviews are confidential."""

import ipaddress
import re
import secrets
from dataclasses import dataclass
from typing import Self

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..errors import UserError
from ..reading.limits import MEGABYTE
from .replies import refusal

UPLOAD_PATH = "/app/upload"
MOST_REQUEST_BYTES = 10 * MEGABYTE
_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_TOKEN = re.compile(r"[\w.~-]{16,}", re.ASCII)
_PORT = re.compile(r":\d+$")
_PAGES = ("/", "/docs")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Access:
    """Without a token, only requests that name this machine are taken, so that no site can point its name at it."""

    host: str = "127.0.0.1"
    token: str | None = None

    @classmethod
    def on(cls, host: str, token: str | None) -> Self:
        """An address that others can reach gets a token, if none is given."""
        if token is not None and not _TOKEN.fullmatch(token):
            raise UserError("A token takes at least 16 letters, digits, hyphens or underscores, and nothing else.")
        return cls(host, token or (None if _is_loopback(host) else secrets.token_urlsafe(24)))

    @property
    def url_host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    def accepts(self, token: str | None) -> bool:
        return bool(self.token and token and secrets.compare_digest(token.encode(), self.token.encode()))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """Refuses a request by its headers, before any of its body is read."""

    def __init__(self, app: ASGIApp, access: Access, upload_bytes: int) -> None:
        self._app, self._access, self._upload_bytes = app, access, upload_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        limit = self._upload_bytes if scope["path"] == UPLOAD_PATH else MOST_REQUEST_BYTES
        stop = self._for_stranger(request) or self._for_token(request) or _for_size(request, limit)
        # A body that declares no length is cut off as it arrives.
        return await (stop or RequestBodyLimitMiddleware(self._app, limit))(scope, receive, send_with_headers)

    def _for_stranger(self, request: Request) -> Response | None:
        headers = request.headers
        host = headers.get("host", "").lower()
        if not self._access.token and _PORT.sub("", host) not in (*_LOOPBACK_NAMES, self._access.url_host):
            return refusal(
                403, "This server answers only to localhost. To reach it by another name, give it a --token."
            )
        is_link = request.scope["path"] in _PAGES and headers.get("sec-fetch-dest") == "document"
        is_from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link
        if is_from_elsewhere or headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return refusal(403, "This server does not answer the pages of other sites.")
        return None

    def _for_token(self, request: Request) -> Response | None:
        if not self._access.token:
            return None
        # Cookies are shared by all of a machine's ports.
        cookie = f"scan_token_{request.scope['server'][1]}"
        if request.scope["path"] in _PAGES and self._access.accepts(request.query_params.get("token")):
            # This takes the token out of the address bar.
            response = RedirectResponse(request.scope["path"], 303)
            response.set_cookie(cookie, self._access.token, httponly=True, samesite="lax")
            return response
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if self._access.accepts(given if scheme.lower() == "bearer" else request.cookies.get(cookie)):
            return None
        remedy = "Open the link that `serve` printed, or send the header `Authorization: Bearer TOKEN`."
        return refusal(401, f"This server needs its token. {remedy}", {"WWW-Authenticate": "Bearer"})


def _for_size(request: Request, limit: int) -> Response | None:
    if int(request.headers.get("content-length", 0)) <= limit:
        return None
    is_upload = request.scope["path"] == UPLOAD_PATH
    remedy = "Export fewer reviews or columns, or raise --upload_limit" if is_upload else "Send fewer texts at once"
    return refusal(413, f"That is over the limit of {limit / MEGABYTE:g} MB. {remedy}.")
