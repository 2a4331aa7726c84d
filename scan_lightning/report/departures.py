"""How each cell's runs departed from their model's protocol, which is its shipped config on the usual data."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from pathlib import PurePath
from string import ascii_lowercase
from typing import Any

import yaml

from scan_lightning.files import shipped_configs
from scan_lightning.runs import PATIENCE, flattened

from .cells import Cell

Place = tuple[str, str]
_USUAL = {"patience": PATIENCE}


def mark_departures(cells: Mapping[Place, Cell]) -> dict[Place, dict[str, str]]:
    """Each cell's departures, under letters that mean the same throughout the table."""
    letters = _letters()
    letter_of: dict[str, str] = {}
    marks = {}
    for place, cell in cells.items():
        found = _departures(cell.runs[0].record)
        letter_of |= {departure: next(letters) for departure in found if departure not in letter_of}
        marks[place] = {letter: departure for departure, letter in letter_of.items() if departure in found}
    return marks


def legend(marks: Mapping[Place, Mapping[str, str]]) -> list[str]:
    meanings = {letter: departure for of_cell in marks.values() for letter, departure in of_cell.items()}
    listed = "; ".join(f"({letter}) {departure}" for letter, departure in meanings.items())
    return [f"Departures from the shipped configs: {listed}."] if listed else []


def _departures(record: dict[str, Any]) -> list[str]:
    config = _shipped_config(record)
    if config is None:
        return []
    settings = flattened({name: group for name, group in record["settings"].items() if name != "source"})
    usual = _USUAL | {name.replace(".init_args", ""): value for name, value in flattened(config).items()}
    usual["model.class"] = usual["model.class_path"]
    # `settings` leave out the code's defaults, and a run may have set one of its config's choices back to the default.
    chosen = {name: value for name, value in record.get("options", {}).items() if name in usual} | settings
    shown = {name: _short(value) for name, value in chosen.items()}
    return [f"{name} {value}" for name, value in shown.items() if value != _short(usual.get(name))]


def _shipped_config(record: dict[str, Any]) -> dict[str, Any] | None:
    """The config of the run's name, or of a renamed run the one that its command gives."""
    shipped = {path.stem: path for path in shipped_configs().glob("*.yaml")}
    given = (PurePath(str(arg).removeprefix("--config=")).stem for arg in record.get("command", ()))
    name = next((name for name in (record["name"], *given) if name in shipped), None)
    return None if name is None else yaml.safe_load(shipped[name].read_bytes())


def _short(value: Any) -> Any:
    """A name without its folder or publisher, and without the fingerprint after its @."""
    return PurePath(value.rpartition("@")[0] or value).name if isinstance(value, str) else value


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_lowercase, repeat=length))
