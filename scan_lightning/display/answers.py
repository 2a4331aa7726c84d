"""Where the answers of `predict` and `explain` go. Each is a context that yields the function to hand them to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from scan_lightning.bulk import Deliver
from scan_lightning.errors import UserError
from scan_lightning.predictions import Explanation, InputRow
from scan_lightning.terminal import results, say

from .display import ExplanationPage, PolaritySummary, prediction_file, render_prediction


@contextmanager
def to_file(path: Path, columns: Sequence[str], categories: Sequence[str]) -> Iterator[Deliver]:
    summary = PolaritySummary(categories)
    with prediction_file(path, columns, categories) as write:

        def deliver(row: InputRow, explanation: Explanation) -> None:
            write(row, explanation.prediction)
            summary.add(explanation.prediction)

        yield deliver
    results.print(summary.table())
    say(f"Wrote {path}")


@contextmanager
def to_reader(html: Path | None, source: Path | None, categories: Sequence[str], model: str) -> Iterator[Deliver]:
    """Show answers in the terminal, and on the page `html`. A page for a `source` file replaces the listing."""
    if html and html.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--html takes a file name that ends in .html, not {html}.")
    title = source.name if source else "One review, explained"
    page = ExplanationPage(title, categories, model, overview=source is not None) if html else None
    summary = PolaritySummary(categories)

    def deliver(_row: InputRow, explanation: Explanation) -> None:
        summary.add(explanation.prediction)
        if page:
            page.add(explanation)
        if not (page and source):
            results.print(render_prediction(explanation.prediction), *([""] if source else []))

    yield deliver
    if source:
        results.print(summary.table())
    if page and html:
        page.write(html)
        say(f"Wrote {html}")
