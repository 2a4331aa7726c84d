"""`serve`: the app and the HTTP API."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..inference.loading import Loading
from ..inference.predictor import Predictor
from ..reading.limits import MEGABYTE
from ..server.guard import Access
from ..server.listening import DEFAULT_PORT, listen, serve
from ..server.project.shelf import PROJECTS_FOLDER
from ..storage import STARTER, read_stored
from ..utils.arguments import add_module_option
from ..utils.parser import ShortParser
from ..utils.settings import require_at_least


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = ShortParser(prog=f"scan-lightning {command}", description=summary, usage="%(prog)s [FILE] [options]")
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="An export of reviews to start with, as if you had dropped it in.")
    add("--ckpt_path", type=str, default=STARTER, help="A model's folder, file or hub name, in place of the starter.")
    add_module_option(parser)
    add("--project", type=str, help=f"The project's folder. By default, the last one used in ./{PROJECTS_FOLDER}.")
    add("--port", type=int, help=f"0 takes any that is free. By default {DEFAULT_PORT}, or another if that is in use.")
    add("--host", type=str, default=Access.host, help="The address to listen on. One that others reach gets a token.")
    add("--token", type=str, help="What every request must bring, in place of a random one. SCAN_TOKEN also sets it.")
    add("--browser", type=bool, default=True, help="Open the app in a browser.")
    add("--upload_limit", type=int, default=100, help="The largest export that the app takes, in MB.")
    config = parser.parse_args(args)
    require_at_least(1, "", upload_limit=config.upload_limit)
    access = Access.on(config.host, config.token or os.environ.get("SCAN_TOKEN") or None)
    project, file = (Path(name).expanduser() if name else None for name in (config.project, config.file))
    with listen(access.host, DEFAULT_PORT if config.port is None else config.port, config.port is None) as listener:
        model = Predictor(Loading(read_stored(config.ckpt_path)))
        serve(model, listener, access, project, file, config.upload_limit * MEGABYTE, config.browser)
