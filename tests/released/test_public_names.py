"""Every public module, name, method and argument of release 0.1.0 is still at its path."""

import importlib
import inspect
from operator import attrgetter

import pytest

from ..cli import read_json
from .test_stored_files import RELEASE

MODULES = read_json(RELEASE / "public_names.json")


@pytest.mark.parametrize("module", MODULES)
def test_a_released_module_keeps_its_names_and_their_arguments(module):
    imported = importlib.import_module(module)
    for name, released in MODULES[module].items():
        value = attrgetter(name)(imported)
        if released is None:
            continue
        now = list(inspect.signature(value).parameters.values())
        assert [item.name for item in now[: len(released)]] == [item.rstrip("=") for item in released], name
        required = {item.name for item in now if item.default is item.empty and item.kind is not item.VAR_KEYWORD}
        assert required <= set(released), name
