"""What `evidence` prints and writes."""

from pathlib import Path
from typing import Any

from rich.table import Table

from scan_lightning.files import write_json
from scan_lightning.terminal import results, say

_KINDS = {"top_node": "top node", "quoted": "quoted phrases"}
_TITLES = {
    "pointing": {
        "hit": "Holds a word of its own target, and none of another's",
        "whole": "The same, holding the whole target",
        "chance": "A random span of the same length does the first",
    },
    "faithfulness": {
        "length": "Share of the words",
        "probability": "Probability of the predicted polarity",
        "deletion": "Its fall when the evidence is deleted",
        "random_deletion": "Its fall when random spans are",
        "alone": "What it is with the evidence alone",
        "random_alone": "What it is with random spans alone",
    },
}


def report_evidence(scores: dict[str, Any], output: Path | None) -> None:
    for measure, titles in _TITLES.items():
        if figures := scores[measure]:
            heading = f"{measure.capitalize()}, in % ({figures['labels']} labels, {figures['sentences']} sentences)"
            table = Table(heading)
            for kind in _KINDS.values():
                table.add_column(kind, justify="right")
            for name, title in titles.items():
                table.add_row(title, *(f"{100 * figures[kind][name]:.1f}" for kind in _KINDS))
                if name == "random_deletion":
                    table.add_row("The first fall over the second", *(_ratio(figures[kind]) for kind in _KINDS))
            results.print(table)
    if output:
        write_json(output, scores)
        say(f"Wrote {output}")


def _ratio(figures: dict[str, float]) -> str:
    return f"{figures['deletion'] / figures['random_deletion']:.1f}×" if figures["random_deletion"] > 0 else "n/a"
