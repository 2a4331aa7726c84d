"""The project's shape: which package may import which, and what `--help` says."""

import ast
import inspect
import re

import pytest

import lightning_cli
from data_modules.review_data import ReviewData
from scan_lightning.models import model_classes

from .commands import PROGRAM, run, spawn
from .tiny import CHECKOUT

PACKAGES = {"scan_lightning", "data_modules", "callbacks"}


def imports_under(folder):
    nodes = [node for path in (CHECKOUT / folder).rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names}


@pytest.mark.parametrize("package", sorted(PACKAGES))
def test_imports_run_one_way(package):
    allowed = set() if package == "scan_lightning" else {"scan_lightning"}
    assert imports_under(package) & {*PACKAGES, "lightning_cli", "tests", "benchmarks"} == allowed


def test_networks_know_nothing_of_lightning():
    assert imports_under("scan_lightning/networks") & {"pytorch_lightning", "torch"} == {"torch"}


@pytest.mark.parametrize("command", [[], ["sweep"], ["report"], ["export"]])
def test_help_does_not_wait_for_torch(command):
    result = spawn(*command, "--help", program=[PROGRAM[0], "-X", "importtime", PROGRAM[1]])
    assert "usage: scan-lightning" in result.out
    assert not re.search(r"\| +torch$", result.err, re.MULTILINE)


@pytest.mark.parametrize("command", lightning_cli.COMMANDS)
def test_help_explains_every_option(command):
    entries = re.split(r"\n(?=  -|\S|\n)", run(command, "--help").out)
    options = [entry for entry in entries if entry.startswith("  -")]
    assert len(options) > 2
    for entry in options:
        assert re.search(r"\S\s{2,}[^(\s]\S* \S", entry), entry


def test_fits_help_lists_every_data_and_model_option():
    listed = set(re.findall(r"^  --(\S+)", run("fit", "--help").out, re.MULTILINE))
    assert {f"data.{name}" for name in inspect.signature(ReviewData).parameters} <= listed
    for model in model_classes().values():
        assert {f"model.{name}" for name in inspect.signature(model).parameters} <= listed
