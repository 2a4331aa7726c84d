"""The form of the server's answers. A refusal is always `{"detail": "its cause and remedy"}`."""

import json
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from ..errors import UserError
from ..utils.terminal import printable

_FAULTS_NAMED = 3


class Reply(JSONResponse):
    """In ASCII, since a user's text may hold half of an emoji, which UTF-8 cannot."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":"), allow_nan=False).encode()


def refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> Reply:
    return Reply({"detail": printable(detail)}, status, headers)


def _for_user_error(_: Request, error: Exception) -> Reply:
    return refusal(422, str(error))


def _for_invalid_request(request: Request, error: RequestValidationError) -> Reply:
    """FastAPI's own answer repeats the whole input."""
    if request.method != "GET" and "json" not in request.headers.get("content-type", ""):
        return refusal(422, "Send JSON, with the header `Content-Type: application/json`.")
    faults = (
        f"{'.'.join(map(str, fault['loc'][1:]))[:100] or 'The body'}: {fault['msg']}."
        for fault in error.errors()[:_FAULTS_NAMED]
    )
    return refusal(422, " ".join(faults))


def _for_failure(_: Request, error: Exception) -> Reply:
    """The traceback still goes to the terminal."""
    return refusal(500, failure_message(error))


def failure_message(error: Exception) -> str:
    if isinstance(error, UserError):
        return str(error)
    cause = error.strerror if isinstance(error, OSError) else f"{type(error).__name__}: {error}"
    return f"That failed ({cause}). What had been saved is intact, and the terminal has the details."


HANDLERS: dict[Any, Any] = {
    UserError: _for_user_error,
    RequestValidationError: _for_invalid_request,
    # An upload that was broken off is no fault of ours.
    ClientDisconnect: lambda *_: refusal(400, "The request was broken off."),
    Exception: _for_failure,
}
