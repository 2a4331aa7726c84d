"""Running the command line as a user does, in this process or in another."""

import contextlib
import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

import lightning_cli

PROGRAM = [sys.executable, lightning_cli.__file__]


class Result(NamedTuple):
    status: int
    out: str
    err: str


def attempt(*args):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            lightning_cli.main([str(arg) for arg in args])
        except SystemExit as ending:
            status = ending.code
    return Result(status, out.getvalue(), err.getvalue())


def run(*args):
    result = attempt(*args)
    assert result.status == 0, result.err
    return result


def refusal(*args):
    """The message of a command that must fail as a user's mistake."""
    result = attempt(*args)
    assert result.status == 1, result.err
    return result.err[result.err.index("Error: ") :]


def spawn(*args, program=None, check=True, **variables):
    program = program or [sys.executable, lightning_cli.__file__]  # `warm_starts` changes the first
    ended = subprocess.run(
        [*program, *map(str, args)], env=os.environ | variables, capture_output=True, encoding="utf-8", timeout=240
    )
    assert not check or ended.returncode == 0, ended.stderr
    return Result(ended.returncode, ended.stdout, ended.stderr)


def only(root, pattern):
    (path,) = root.rglob(pattern)
    return path


def read_json(path):
    return json.loads(path.read_bytes())


def read_jsonl(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def scores(folder):
    """A run's metrics, without the timing."""
    return {name: value for name, value in read_json(folder / "metrics.json").items() if "seconds" not in name}


def assert_holds(now, then):
    """`now` may have more fields than `then`, and another CPU's rounding."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list | tuple):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == pytest.approx(then, abs=3e-4), (now, then)
