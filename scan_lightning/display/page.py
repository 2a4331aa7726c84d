"""One self-contained HTML page that explains a text, or gives an overview of a file of them."""

import base64
import hashlib
from collections.abc import Sequence
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Any

import jinja2

from scan_lightning.files import write_text
from scan_lightning.predictions import Explanation
from scan_lightning.terminal import printable

from .page_data import encode_briefly, encode_in_full, script_json
from .shortlist import Shortlist
from .summary import PolaritySummary
from .verdicts import VERDICTS

# What an overview keeps, so that the page stays small enough to send by email. Its counts always cover every row.
REVIEWS_PER_BAR = 50
REVIEW_BYTES = 4_000_000
TREE_BYTES_PER_REVIEW = 20_000
# With many categories each review keeps fewer trees, to leave room for about this many reviews under every bar.
WANTED_PER_BAR = 10
FAILURES_LISTED = 20
FAILURE_CHARACTERS = 300

_STYLES = ("page.css", "overview.css", "review.css")
_SCRIPTS = ("common.js", "tree_layout.js", "tree.js", "attention.js", "review.js", "overview.js", "main.js")


class ExplanationPage:
    """Collects explanations and writes the page.

    Args:
        title: The page's heading.
        categories: Every category that an explanation may name.
        model_description: A line on the model, for the foot of the page.
        overview: Whether to open on a chart of polarity by category, in bounded memory however many reviews are
            added. Otherwise every text that is added is explained in full, which suits one or a few.
    """

    def __init__(self, title: str, categories: Sequence[str], model_description: str, overview: bool) -> None:
        self._title = title
        self._model_description = model_description
        self._overview = overview
        self._numbers = {category: number for number, category in enumerate(dict.fromkeys(categories))}
        self._summary = PolaritySummary(categories)
        self._shortlist = Shortlist(REVIEWS_PER_BAR, REVIEW_BYTES)
        wanted = WANTED_PER_BAR * len(VERDICTS) * max(len(categories), 1)
        self._tree_bytes = min(TREE_BYTES_PER_REVIEW, REVIEW_BYTES // wanted)
        self._failures: list[tuple[int, str, str]] = []
        self._full_reviews: list[bytes] = []

    def add(self, explanation: Explanation) -> None:
        prediction = explanation.prediction
        self._summary.add(prediction)
        row = self._summary.rows
        if not self._overview:
            self._full_reviews.append(encode_in_full(row, explanation, self._numbers))
        elif not prediction.error:
            encode = partial(encode_briefly, row, explanation, self._numbers, self._tree_bytes)
            self._shortlist.offer(row, prediction.aspects, encode)
        elif len(self._failures) < FAILURES_LISTED:
            self._failures.append((row, _shortened(prediction.text), _shortened(prediction.error)))

    def write(self, path: Path) -> None:
        """Write the page. A failure leaves any earlier file as it was."""
        style = "\n".join(map(_asset, _STYLES))
        script = "\n".join(['"use strict";', *map(_asset, _SCRIPTS)])
        reviews = self._shortlist.reviews() if self._overview else self._full_reviews
        templates = jinja2.Environment(
            loader=jinja2.FunctionLoader(_asset),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters.update(printable=printable, grouped="{:,}".format)
        html = templates.get_template("page.html.jinja").render(
            title=self._title,
            model_description=self._model_description,
            overview=self._overview,
            summary=self._summary,
            longest=max((max(counts.values()) for _, counts in self._summary.mentioned()), default=0),
            numbers=self._numbers,
            failures=self._failures,
            style=style,
            script=script,
            style_hash=_policy_hash(style),
            script_hash=_policy_hash(script),
            categories_json=script_json([printable(category) for category in self._numbers]).decode(),
            bars_json=script_json(self._bars()).decode(),
            reviews_json=f"[{b','.join(reviews).decode()}]",
        )
        write_text(path, html)

    def _bars(self) -> dict[int, dict[str, Any]]:
        return {
            self._numbers[category]: {
                verdict: {"count": counts[verdict], "rows": self._shortlist.rows((category, verdict))}
                for verdict in VERDICTS
                if counts[verdict]
            }
            for category, counts in self._summary.mentioned()
        }


def _shortened(text: str) -> str:
    return text if len(text) <= FAILURE_CHARACTERS else text[:FAILURE_CHARACTERS] + "…"


def _asset(name: str) -> str:
    return (resources.files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    """How a Content-Security-Policy names the one inline script or style that it allows."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
