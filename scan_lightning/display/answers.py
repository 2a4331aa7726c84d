"""Where the answers of `predict` and `explain` go. Each is a context that yields the function to hand them to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from ..analysis.as_data import summary_data
from ..analysis.digest import Digest
from ..errors import UserError
from ..records.predictions import Deliver, Explanation, InputRow
from ..utils.files import write_json
from ..utils.outputs import output_path
from ..utils.terminal import results, say
from .files.output_file import prediction_file
from .terminal.digest import render_digest
from .terminal.prediction import render_prediction


@contextmanager
def to_file(path: Path, columns: Sequence[str], digest: Digest) -> Iterator[Deliver]:
    with prediction_file(path, columns, digest) as write:
        yield lambda row, explanation: write(row, explanation.prediction)
    results.print(render_digest(digest))
    say(f"Wrote {path}")


@contextmanager
def to_summary(path: Path, digest: Digest) -> Iterator[None]:
    if path.suffix.lower() != ".json":
        raise UserError(f"--summary takes a file name that ends in .json, not {path}.")
    with output_path(path) as scratch:
        yield
        write_json(scratch, summary_data(digest))
    say(f"Wrote {path}")


def require_page_name(html: Path) -> None:
    if html.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--html takes a file name that ends in .html, not {html}.")


@contextmanager
def to_reader(html: Path | None, source: Path | None, model: str, digest: Digest) -> Iterator[Deliver]:
    """Show answers in the terminal, and on the page `html`. A page for a `source` file replaces the listing."""
    page = None
    if html:
        from .page.document import ExplanationPage  # its templates are slow to import

        page = ExplanationPage(source.name if source else "One review, explained", model, source is not None, digest)

    def deliver(row: InputRow, explanation: Explanation) -> None:
        if page:
            page.add(explanation, row)
        else:
            digest.add(row, explanation.prediction)
        if not (page and source):
            results.print(render_prediction(explanation.prediction), *([""] if source else []))

    # Claimed first, so that a place that cannot be written to is found before the work.
    with output_path(html) if html else nullcontext() as scratch:
        yield deliver
        if page and scratch:
            page.write(scratch)
    if source:
        results.print(render_digest(digest))
    if html:
        say(f"Wrote {html}")
