"""The README of an exported model."""

from typing import Any

from ..records.lessons import LESSONS_KEY
from ..records.metric_names import METRIC_TITLES
from ..runs import CUT_SHORT
from ..utils.markdown import markdown_text as markdown_text

_USAGE = """
## Use

```python
import scan_lightning

model = scan_lightning.load("path/to/this/folder")
print(model.predict(["Your review here."]{arguments}))
```

The folder is complete: it needs no download, and loading it runs no code from it. {names} It is less
accurate on text unlike its training data. The terms of its training data, vectors, encoder and
parser still apply.
"""


def model_card(
    description: dict[str, Any], threshold: float | None, explains: bool = True, has_second_reader: bool = False
) -> str:
    """`threshold` is None for a model that cannot detect."""
    trained, lessons = description["trained"], description["assets"].get(LESSONS_KEY)
    facts = {
        "Categories": ", ".join(description["categories"]),
        "Model": description["class"],
        "Encoder": description["settings"].get("encoder"),
        "Training data": trained.get("dataset"),
        "Taught from": lessons and f"{lessons['texts']:,} labelled texts",
        "Other languages": "a second model, whose encoder is fetched when first needed" if has_second_reader else None,
        "Seed": trained.get("seed"),
        "Epoch": trained["scores"].get("val/epoch"),
        "Training": CUT_SHORT if trained.get("cut_short") else None,
        "Parser": description["parser"]["name"],
        "Vectors": description["vectors"],
        "Detection threshold": None if threshold is None else f"{threshold:.2f}, tuned on the dev set",
        "Format version": description["format_version"],
    }
    lines = [
        f"# {markdown_text(trained.get('name', description['class']))}",
        "",
        f"A SCAN Lightning model. It says {_abilities(threshold is not None, explains)}.",
        "",
        *(f"- **{name}:** {markdown_text(value)}" for name, value in facts.items() if value is not None),
        "",
        "## Scores",
        "",
        *_score_lines(trained["scores"]),
    ]
    if trained.get("dataset") == "sample":
        lines += ["", "`sample` is a demonstration set of made-up, model-labelled sentences, and not a benchmark."]
    is_open = description["class"] == "ScanOpen"
    names = "`detect=[...]` takes other categories." if is_open else "It knows only the categories above."
    arguments = ", categories=model.categories" if threshold is None else ""
    return "\n".join(lines) + "\n" + _USAGE.format(arguments=arguments, names=names)


def _abilities(detects: bool, explains: bool) -> str:
    if explains:
        return "which categories a review mentions, how it feels about each, and which phrase says so"
    if detects:
        return "which categories a review mentions and how it feels about each, but gives no evidence"
    return "how a review feels about the categories that you name. It cannot detect them, and gives no evidence"


def _score_lines(scores: dict[str, Any]) -> list[str]:
    splits = [split for split in ("val", "test") if f"{split}/labels" in scores]
    if not splits:
        return ["The checkpoint recorded none."]

    def percent(name: str) -> str:
        return "n/a" if scores.get(name) is None else f"{100 * scores[name]:.1f}"

    rows = [
        ["% in one run", *(f"{split} ({scores[f'{split}/labels']} labels)" for split in splits)],
        ["---", *["---:"] * len(splits)],
        *([title, *(percent(f"{split}/{name}") for split in splits)] for name, title in METRIC_TITLES.items()),
    ]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return lines if "test" in splits else [*lines, "", "No test scores of this checkpoint were found beside it."]
