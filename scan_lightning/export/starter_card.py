"""The README of a starter model."""

import re
from typing import Any

from ..parsing.language import language_name
from .model_card import markdown_text

_M_ABSA = "M-ABSA (Wu et al., arXiv 2502.11824)", "none stated"
# A pattern of domains, what they hold, their source and its terms.
_SOURCES = [
    (
        "books|clothing|laptops|restaurants",
        "Books, clothing, laptops, restaurants",
        "MEMD-ABSA (arXiv 2306.16956)",
        "none stated",
    ),
    (
        "groceries|courses",
        "Groceries, and courses if not left out",
        "OATS (Chebolu et al., arXiv 2309.13297)",
        "none stated",
    ),
    ("neighbourhoods", "Neighbourhoods", "SentiHood (Saeidi et al. 2016)", "a third party's data"),
    ("phones", "Phones", *_M_ABSA),
    (".*@.*", "Phones, laptops and groceries, machine-translated into ten languages", *_M_ABSA),
    ("amazon_.*", "Eight kinds of product", "DMASTE (Xu et al. 2023)", "MIT"),
    ("yelp_.*", "Hotels, restaurants, salons", "MGAN (Li et al., AAAI 2019)", "MIT"),
]
_COLUMNS = {
    "pair_f1": "Category and polarity F1",
    "detection_f1": "Detection F1",
    "accuracy": "Polarity accuracy",
    "polarity_calibration_error": "Calibration error of polarity",
    "detection_calibration_error": "The same, of what is detected",
}
_CARD = """# SCAN-Open starter model

It takes any category names, and says which of them a review mentions, how it feels about each, and which words say so.
It is stored as a 4-bit difference from {encoder}, which is fetched at revision {revision}.

## What it learned from

| Texts on | Source | Terms | Trained on |
| --- | --- | --- | ---: |
{sources}

The public labels are their authors' work. Where a source states no terms, check with its authors before commercial use.
The other names and the descriptions for their categories and targets are model-written. Any text that is in Rest14,
RestLarge, MAMS or Rest16 was removed.

## Scores

In %, on each public domain's labelled dev sentences and on each model-written setting that was left out, given only the
names of its own categories. `@` marks a translation. A category is detected above {threshold}. That threshold and the
calibration were fitted on these sets, so the figures are slightly optimistic. The public ones that were left out are
from OATS and SentiHood (Saeidi et al. 2016).

| Domain | Labels | {headings} |
| --- | ---: |{rules}
{scores}

## Limits

- It learned from {languages}. It reads one sentence at a time, so it cannot tell what "it" in the next sentence means.
- In a new domain, detection is much weaker than polarity. Check a sample before you rely on the counts.
- Each category is judged on its own, so two near names, such as "taste" and "food", may both count one remark.
- Neutral opinions are rare in its data, and sarcasm is often missed.

## Rebuilding it

`scan-lightning pretrain --output FOLDER`, with: {recipe}. It was trained on {hardware}.
"""


def starter_card(description: dict[str, Any]) -> str:
    facts, base = description["pretraining"], description["difference_from"]
    left_out = facts["recipe"]["leave_out"]
    sources = [
        [*source, f"{count:,}"]
        for pattern, *source in _SOURCES
        if (count := sum(count for name, count in facts["public_texts"].items() if re.fullmatch(pattern, name)))
    ]
    if written := facts["written_texts"]:
        settings = f"{facts['written_settings']} settings: surveys, tickets, complaints and reviews"
        sources += [[settings, "Model-written and model-labelled", "MIT", f"{written:,}"]]
    scores = [
        [
            markdown_text(name) + " (left out)" * (name.partition("@")[0] in left_out),
            str(figures["labels"]),
            *(f"{100 * figures[key]:.1f}" if key in figures else "n/a" for key in _COLUMNS),
        ]
        for name, figures in facts["dev_scores"].items()
    ]
    recipe = (f"{name} {value}" for name, value in facts["recipe"].items() if value is not None)
    return _CARD.format(
        encoder=markdown_text(base["encoder"]),
        revision=markdown_text(base["revision"]),
        sources=_rows(sources),
        languages=", ".join(map(language_name, description["languages"])),
        threshold=facts["threshold"],
        headings=" | ".join(_COLUMNS.values()),
        rules=" ---: |" * len(_COLUMNS),
        scores=_rows(scores),
        recipe=markdown_text("; ".join(recipe)),
        hardware=facts["hardware"],
    )


def _rows(rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
