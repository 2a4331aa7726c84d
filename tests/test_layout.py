"""The project's shape: which package may import which, and what `--help` says."""

import ast
import inspect
import re
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

import docstring_parser
import pytest
from pytorch_lightning import Callback

import lightning_cli
from data_modules.review_data import ReviewData
from scan_lightning.models import model_classes

from .cli import run
from .light import LIGHT_MODULES
from .tiny import CHECKOUT

# Each part may import only those before it.
USING = "errors utils records runs storage reading parsing analysis inference display server"
MAKING = "inputs networks models audit export report"
ORDER = [f"scan_lightning.{name}" for name in f"{USING} {MAKING}".split()]
ORDER += ["scan_lightning", "data_modules", "callbacks", "scan_lightning.training", "scan_lightning.commands"]
ORDER += ["lightning_cli"]
# The only ways from the first half to the second, each inside a function: checkpoints, their reader, and benepar.
DOORS = {
    ("scan_lightning.storage", "torch"),
    ("scan_lightning.inference.loading", "scan_lightning.models.torch_reader"),
    ("scan_lightning.parsing.benepar_files", "nltk.data"),
    *(("scan_lightning.parsing.benepar_parser", name) for name in ("torch", "benepar")),
    ("scan_lightning.parsing.benepar_parser", "scan_lightning.networks.benepar_compat"),
}
PATHS = [path for name in ("scan_lightning", "data_modules", "callbacks") for path in (CHECKOUT / name).rglob("*.py")]
MODULES = {
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in [*PATHS, CHECKOUT / "lightning_cli.py"]
}


@cache
def imports_of(module):
    """Wherever they stand, inside functions too."""
    package = module if MODULES[module].stem == "__init__" else module.rpartition(".")[0]
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names |= {name if (name := f"{source}.{alias.name}") in MODULES else source for alias in node.names}
    return names


def place_of(module):
    two = ".".join(module.split(".")[:2])
    return ORDER.index(two if two.startswith("scan_lightning.") else two.partition(".")[0])


def test_imports_follow_the_order_of_the_folders():
    edges = [(module, other) for module in MODULES for other in imports_of(module) if (module, other) not in DOORS]
    assert not [edge for edge in edges if edge[1] in MODULES and place_of(edge[1]) > place_of(edge[0])]
    assert not [edge for edge in edges if edge[1].partition(".")[0] in ("tests", "benchmarks")]
    assert not [edge for edge in edges if edge[0].startswith("callbacks") and edge[1].startswith("data_modules")]


def test_using_a_model_imports_only_the_light_requirements():
    using = [module for module in MODULES if place_of(module) < len(USING.split())]
    imported = {
        other.partition(".")[0] for module in using for other in imports_of(module) if (module, other) not in DOORS
    }
    # Whoever has a data frame has pandas.
    assert imported - sys.stdlib_module_names - LIGHT_MODULES == {"scan_lightning", "pandas", "pyarrow"}


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        module: {name for name in imports_of(module) & MODULES.keys() if (module, name) not in DOORS}
        for module in MODULES
    }
    order = TopologicalSorter(graph).static_order()
    assert set(order) == MODULES.keys()


def test_few_modules_lie_loose():
    assert len(list((CHECKOUT / "scan_lightning").glob("*.py"))) <= 6


@pytest.mark.parametrize("module", [name for name in MODULES if name.startswith("callbacks.")])
def test_callbacks_holds_only_callbacks(module):
    classes = [kind for _, kind in inspect.getmembers(import_module(module), inspect.isclass)]
    assert {issubclass(kind, Callback) for kind in classes if kind.__module__ == module} == {True}


def test_networks_know_nothing_of_lightning():
    imported = {name for module in MODULES if ".networks" in module for name in imports_of(module)}
    assert {name.partition(".")[0] for name in imported} & {"pytorch_lightning", "torch"} == {"torch"}


@pytest.mark.parametrize("command", lightning_cli.COMMANDS)
def test_help_explains_every_option(command):
    entries = re.split(r"\n(?=  -|\S|\n)", run(command, "--help").out)
    options = [entry for entry in entries if entry.startswith("  -") and not entry.startswith("  --trainer.")]
    assert len(options) > 2
    for entry in options:
        assert re.search(r"\S\s{2,}[^(\s]\S* \S", entry), entry


def test_fits_help_gives_every_data_and_model_option_its_own_meaning_and_default():
    common, *of_models = re.split(r"\n--model (?=\w+: )", run("fit", "--help").out)
    sections = {section.partition(":")[0]: section for section in of_models}
    owners = [
        ("data", ReviewData, common),
        *(("model", kind, sections[name]) for name, kind in model_classes().items()),
    ]
    for group, owner, section in owners:
        # Lines are wrapped at spaces and hyphens alike.
        entries = {entry.split()[0].rstrip(","): "".join(entry.split()) for entry in section.split("\n  --")[1:]}
        docs = [docstring_parser.parse(kind.__doc__ or "") for kind in reversed(owner.__mro__)]
        meanings = {option.arg_name: "".join(option.description.split()) for doc in docs for option in doc.params}
        for name, option in inspect.signature(owner).parameters.items():
            default = "null" if option.default is None and group == "data" else option.default
            assert meanings[name] in entries[f"{group}.{name}"], (owner, name)
            assert f"default:{default})" in entries[f"{group}.{name}"], (owner, name)
