"""`explain`: predictions with their evidence, in the terminal or as one page."""

from collections.abc import Sequence
from pathlib import Path

from ..display.answers import require_page_name, to_reader
from ..errors import UserError
from ..records.predictions import InputRow
from .prediction_job import PredictionJob
from .prediction_options import prediction_parser

_OF_A_FILE = ("group_by", "date_column", "date_order", "period", "rating_column")


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = prediction_parser(command, summary)
    parser.add_argument("--text", help="The review to explain. For many, give --data.predict_file in its place.")
    parser.add_argument("--html", help="Write a self-contained page, with findings, phrases and trees, to this file.")
    job = PredictionJob(parser, args)
    text, file, html = job.config.text, _title(job.files), job.config.html
    if (text is None) == (file is None):
        raise UserError("Give either --text or --data.predict_file.")
    if file is None and any(job.config[name] for name in _OF_A_FILE):
        raise UserError("One --text has no groups, dates or ratings. Give a file of reviews as --data.predict_file.")
    page = Path(html).expanduser() if html else None
    if page:
        require_page_name(page)
    texts = job.read_file(html) if file else None
    job.load(explaining=True)
    sink = to_reader(page, Path(file) if file else None, job.description, job.new_digest())
    rows, total = (texts.rows, texts.estimated_rows) if texts else ([InputRow(text)], 1)
    job.run(rows, total, sink, with_attention=bool(html))


def _title(files: Sequence[str]) -> str | None:
    return f"{Path(files[0]).name} and {len(files) - 1:,} more" if len(files) > 1 else next(iter(files), None)
