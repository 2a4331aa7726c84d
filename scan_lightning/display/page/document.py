"""One self-contained HTML page that explains a text, or gives an overview of a file of them."""

import base64
import gzip
import hashlib
import io
from collections.abc import Iterator
from functools import partial
from importlib import resources
from pathlib import Path

import jinja2

from ...analysis.digest import Digest
from ...records.predictions import VERDICTS, Explanation, InputRow
from ...utils.files import write_text
from ...utils.terminal import printable
from .encoding import encode_briefly, encode_in_full, script_json
from .figures import for_scripts, for_templates
from .reviews import PageReviews
from .shortlist import Shortlist

# What an overview keeps, before compression, to stay small enough to send. Its counts always cover every row.
TEXT_BYTES = 40_000_000
REVIEW_BYTES = 8_000_000  # of reviews with their trees
TREE_BYTES_PER_REVIEW = 20_000
# With many categories each review keeps fewer trees, to leave room for about this many reviews under every bar.
WANTED_PER_BAR = 10
# A list shows this many reviews, and more on request.
REVIEWS_PER_BAR = 50
FAILURES_LISTED = 20
FAILURE_CHARACTERS = 300

_STYLES = ("page.css", "overview.css", "breakdowns.css", "figures.css", "review.css")
_REVIEW_SCRIPTS = ("common.js", "tree_layout.js", "tree.js", "attention.js", "review.js")
_OVERVIEW_SCRIPTS = (
    *("selection.js", "address.js", "search.js", "keyboard.js", "paper.js", "filters.js"),
    *(
        "findings.js",
        "grid.js",
        "trend.js",
        "overview.js",
        "phrases.js",
        "headlines.js",
        "costs.js",
        "uncategorised.js",
    ),
)


class ExplanationPage:
    """Collects explanations and writes the page.

    Args:
        title: The page's heading.
        model_description: A line on the model, for the foot of the page.
        overview: Whether to open on counts and findings, in a file of bounded size. Otherwise every text that is
            added is explained in full, which suits one or a few.
        digest: Each explanation is added to it. It brings the categories, groups and periods.
    """

    def __init__(self, title: str, model_description: str, overview: bool, digest: Digest) -> None:
        self._title = title
        self._model_description = model_description
        self._overview = overview
        self._digest = digest
        self._numbers = {category: number for number, category in enumerate(self._digest.categories)}
        self._reviews = PageReviews(self._digest, self._numbers)
        self._shortlist = Shortlist(REVIEW_BYTES)
        wanted = WANTED_PER_BAR * len(VERDICTS) * max(len(digest.categories), 1)
        self._tree_bytes = min(TREE_BYTES_PER_REVIEW, REVIEW_BYTES // wanted)
        self._failures: list[tuple[int, str, str]] = []
        self._full_reviews: list[bytes] = []

    def add(self, explanation: Explanation, row: InputRow) -> None:
        prediction = explanation.prediction
        placing = self._digest.add(row, prediction)
        number = self._digest.summary.rows
        if not self._overview:
            self._full_reviews.append(encode_in_full(number, explanation, self._numbers))
        elif placing:
            self._reviews.add(number, row, prediction, placing)
            encode = partial(encode_briefly, number, explanation, self._numbers, self._tree_bytes)
            self._shortlist.offer(number, prediction.mentions, encode)
        elif prediction.error and len(self._failures) < FAILURES_LISTED:
            self._failures.append((number, _shortened(prediction.text), _shortened(prediction.error or "")))

    def write(self, path: Path) -> None:
        """Write the page. A failure leaves any earlier file as it was."""
        write_text(path, self.html())

    def html(self) -> str:
        style = "\n".join(map(_asset, _STYLES))
        scripts = (*_REVIEW_SCRIPTS, *(_OVERVIEW_SCRIPTS if self._overview else ()), "main.js")
        script = "\n".join(['"use strict";', *map(_asset, scripts)])
        templates = jinja2.Environment(
            loader=jinja2.FunctionLoader(_asset),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters.update(printable=printable, grouped="{:,}".format)
        return templates.get_template("page.html.jinja").render(
            title=self._title,
            model_description=self._model_description,
            overview=self._overview,
            digest=self._digest,
            summary=self._digest.summary,
            verdicts=VERDICTS,
            failures=self._failures,
            **(for_templates(self._digest) if self._overview else {}),
            style=style,
            script=script,
            style_hash=_policy_hash(style),
            script_hash=_policy_hash(script),
            data=_packed(self._json_parts()),
        )

    def _json_parts(self) -> Iterator[bytes]:
        labels = {"categories": list(map(printable, self._numbers)), "listStep": REVIEWS_PER_BAR}
        labels |= for_scripts(self._digest) if self._overview else {}
        yield script_json(labels | self._reviews.labels()).removesuffix(b"}")
        yield b',"explained":[%s]' % b",".join(self._shortlist.reviews() if self._overview else self._full_reviews)
        yield b',"reviews":'
        yield from self._reviews.json_parts(TEXT_BYTES)
        yield b"}"


def _packed(parts: Iterator[bytes]) -> str:
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file, io.BufferedWriter(file) as buffer:
        buffer.writelines(parts)
    return base64.b64encode(packed.getbuffer()).decode()


def _shortened(text: str) -> str:
    return text if len(text) <= FAILURE_CHARACTERS else text[:FAILURE_CHARACTERS] + "…"


def _asset(name: str) -> str:
    return (resources.files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    """How a Content-Security-Policy names the one inline script or style that it allows."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
