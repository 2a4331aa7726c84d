"""Taking a port, and running the server on it."""

import errno
import socket
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

from ..errors import UserError
from ..inference.predictor import Predictor
from ..utils.signals import ending_cleanly_on_sigterm
from ..utils.terminal import say
from .application import create_app
from .guard import Access
from .work.desk import Desk

DEFAULT_PORT = 8000
_SECONDS_TO_FINISH = 3
_EVERY_ADDRESS = ("0.0.0.0", "::")


def listen(host: str, port: int, or_any: bool) -> socket.socket:
    """With `or_any`, a busy port gives way to a free one."""
    if not 0 <= port < 2**16:
        raise UserError(f"--port takes a number from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise UserError(f"Cannot listen on {host}: {error.strerror}. Check --host and --port.") from None
        if not or_any:
            raise UserError(f"Port {port} is in use. Give another --port, or 0 for any that is free.") from None
        say(f"Port {port} is in use, so another is taken.", "yellow")
        return listen(host, 0, False)
    # Connections inherit this. Without it, the body of each answer waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    model: Predictor,
    listener: socket.socket,
    access: Access,
    project: Path | None,
    file: Path | None,
    upload_bytes: int,
    opens_browser: bool,
) -> None:
    """Until Ctrl-C."""
    host = socket.gethostname() if access.host in _EVERY_ADDRESS else access.url_host
    address = f"http://{host}:{listener.getsockname()[1]}/"
    link = f"{address}?token={access.token}" if access.token else address
    with ending_cleanly_on_sigterm(), closing(Desk(model, project, address)) as desk:
        if file:
            desk.offer_file(file)
        say(f"The app is at {link} and the API's docs are at {address}docs. Ctrl-C stops it, and loses nothing.")
        if opens_browser:
            # With some browsers the call returns only when they close.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server_for(create_app(desk, access, upload_bytes)).run([listener])


def server_for(app: FastAPI) -> uvicorn.Server:
    # A log of requests would hold the token and the names of files.
    options: dict[str, Any] = {"log_level": "warning", "access_log": False, "server_header": False, "ws": "none"}
    return uvicorn.Server(uvicorn.Config(app, timeout_graceful_shutdown=_SECONDS_TO_FINISH, **options))
