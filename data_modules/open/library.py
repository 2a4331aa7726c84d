"""Reduces the starter's schemes to the library of names that `discover` ships. Run it when they change."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from scan_lightning.analysis.particulars import is_catch_all
from scan_lightning.inference.discovery.library import LIBRARY_FILE

_NAMES = Path(__file__).with_name("names")
# `discover` is measured on these.
LEFT_OUT = ("courses", "neighbourhoods", "oposum")
_MOST_WORDS, _MOST_OTHER_WORDS = 3, 4
# The public sets' own labels, clauses, brands and verdicts: the starter learns them, and no manager would write them.
_NO_NAME = re.compile(
    r"(?i)\b(?:general|overall|miscellaneous|verdict|operation performance|style options|design features|fuselage|"
    r"multimedia devices|recommendable|buyer attitude|shooting functions|smart connect|audience groups|os|cpu|"
    r"looking|bottom|matters|content (?:plot|characters)|easy to use|shopping experiences|price level|"
    r"windows|amazon|kindle|android|how|what|whether|when|where|who|why|would|my|me|it|they|their|them|there|is|are|"
    r"was|came|the|recommend\w*|repurchase|satisfaction)\b|[/&#:(),]|"
    r"^(?:after|applying$|buying again|for|money$|loyalty$|buying experience|reviews|leaving)"
)


def _lowered(name: str) -> str:
    return " ".join(word if word.isupper() and len(word) > 1 else word.lower() for word in name.split())


def _lines(setting: int, path: Path) -> Iterator[str]:
    entries, seen = yaml.load(path.read_bytes(), yaml.BaseLoader), set()
    plurals = {entry["names"][0] for entry in entries if entry["names"][0].endswith("s")}
    for entry in entries:
        names = [_lowered(name) for name in entry["names"] if len(name.split()) <= _MOST_WORDS]
        names = list(dict.fromkeys(name for name in names if not _NO_NAME.search(name)))
        # As "rooms size" is, which only joins two labels.
        names = [name for name in names if not (len(name.split()) == 2 and name.split()[0] in plurals)]
        is_general = is_catch_all(entry["names"][0]) or entry["names"][0].endswith((" general", "miscellaneous"))
        if names and not is_general and names[0] not in seen:
            seen.add(names[0])
            words = "|".join(names[1 : 1 + _MOST_OTHER_WORDS])
            yield "\t".join((str(setting), names[0], words, " ".join(entry.get("description", "").split())))


def library_text() -> str:
    """Of the English schemes, which are those outside any language's folder."""
    paths = [path for path in sorted(_NAMES.glob("*.yaml")) if path.stem not in LEFT_OUT]
    return "".join(f"{line}\n" for setting, path in enumerate(paths) for line in _lines(setting, path))


if __name__ == "__main__":
    LIBRARY_FILE.write_text(library_text(), encoding="utf-8")
