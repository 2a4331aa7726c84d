"""OpoSum's clauses on six products, each with eight categories. It is for measuring only."""

from pathlib import Path

import yaml

from scan_lightning.records.categories import Worded, Wording

from .public import open_file

# For each product, a model-written description of each of the source's labels.
_DESCRIPTIONS: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
PRODUCTS = tuple(_DESCRIPTIONS)


def read_oposum(product: str, split: str, data_dir: str | None) -> tuple[Worded, list[tuple[str, set[str]]]]:
    """The categories, and each clause with those that it mentions, which for most is none."""
    path = open_file(f"oposum/data/gold/aspects/{product}-{'dev' if split == 'dev' else 'tst'}.asp", data_dir)
    header, *lines = path.read_text(encoding="utf-8").splitlines()
    labels = header.split("|")
    names = {label: label.replace("_", " ").lower() for label in _DESCRIPTIONS[product]}
    clauses = [
        (text, {names[labels[int(code)]] for code in codes.split() if labels[int(code)] in names})
        for text, tab, codes in (line.partition("\t") for line in lines)
        if tab
    ]
    return {name: Wording(description=_DESCRIPTIONS[product][label]) for label, name in names.items()}, clauses
