"""A Python that starts with `fit` imported, since importing takes several times as long as a tiny run.

A server imports once. Each start is a small client, which hands over its streams, folder, variables and arguments, and
ends as the server's fork for it does. A signal to the client kills that fork outright. The forks share one hash seed.
"""

import gc
import json
import os
import select
import signal
import socket
import sys
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

_LATE_IMPORTS = ("torch._dynamo", "transformers.models.bert.modeling_bert", "transformers.models.auto.modeling_auto")


@contextmanager
def warm_python():
    """A program to use as `python`, for `SCRIPT ...` and `-m MODULE ...`."""
    import shlex
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        program, address = Path(folder, "python"), f"{folder}/socket"
        client = shlex.join([sys.executable, "-I", "-S", __file__, "start", address])
        program.write_text(f'#!/bin/sh\nexec {client} "$@"\n', encoding="utf-8")
        program.chmod(0o755)
        with socket.create_server(address, family=socket.AF_UNIX) as listener:
            command = [sys.executable, "-P", __file__, "serve", str(listener.fileno()), program]
            # A fork's sys.stdout is the server's, which must not take itself for a file that it can seek in.
            pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
            server = subprocess.Popen(command, pass_fds=[listener.fileno()], **pipes)
        with server:
            yield str(program)


def _start(address, *args):
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(address)
        socket.send_fds(server, [b"."], [0, 1, 2])
        server.sendall(json.dumps([args, str(Path.cwd()), dict(os.environ)]).encode() + b"\n")
        status = int(server.makefile("rb").readline())
    if status < 0:
        os.kill(os.getpid(), -status)
    sys.exit(status)


def _serve(descriptor, program):
    _import_fit()
    sys.executable = program
    # Standard input ends when the tests do, however they do.
    with socket.socket(fileno=int(descriptor)) as listener:
        while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
            with listener.accept()[0] as client:
                if os.fork() == 0:
                    request = _fork_for(client)
                    break
        else:
            with suppress(ChildProcessError):
                while os.wait():
                    pass
            os._exit(0)
    _run(*request)


def _import_fit():
    gc.disable()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    import_module("lightning_cli").quieten_libraries()
    for module in ("scan_lightning.commands.fit", *_LATE_IMPORTS):
        import_module(module)
    del sys.path[0]
    gc.freeze()
    gc.enable()


def _fork_for(client):
    """Returns only in the new process. This one waits for it, and tells the client how it ended."""
    streams = socket.recv_fds(client, 1, 3)[1]
    with client.makefile("rb") as lines:
        request = json.loads(lines.readline())
    if (child := os.fork()) == 0:
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        return request
    if client in select.select([client, os.pidfd_open(child)], [], [])[0]:
        os.kill(child, signal.SIGKILL)
    with suppress(OSError):
        client.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    os._exit(0)


def _run(args, folder, variables):
    import runpy

    from lightning_fabric.utilities import rank_zero

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    rank_zero.rank_zero_only.rank = rank_zero._get_rank() or 0  # as importing Lightning now would
    args = args[1:] if args[0] == "-u" else args  # torchrun adds it
    is_module = args[0] == "-m"
    sys.argv = args[1:] if is_module else args
    first = folder if is_module else str(Path(args[0]).resolve().parent)
    sys.path[:0] = [first, *filter(None, variables.get("PYTHONPATH", "").split(os.pathsep))]
    if is_module:
        runpy.run_module(args[1], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(args[0], run_name="__main__")


if __name__ == "__main__":
    {"start": _start, "serve": _serve}[sys.argv[1]](*sys.argv[2:])
