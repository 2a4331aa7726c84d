"""`report`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from ..errors import UserError
from ..records.metric_names import METRIC_TITLES
from ..report.archive import archive_run
from ..report.formats import as_csv, as_latex, as_markdown, as_terminal
from ..report.table import build_table
from ..runs import finished_runs, ranking_metric
from ..utils.files import write_text
from ..utils.terminal import printable, results, say
from . import plain_parser

RENDERERS = {"markdown": as_markdown, "csv": as_csv, "latex": as_latex}
_FORMAT_OF_SUFFIX = {".md": "markdown", ".csv": "csv", ".tex": "latex"}


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = plain_parser(command, summary)
    parser.add_argument("folder", type=Path, nargs="?", default="runs", help="Where the runs are (default: runs).")
    parser.add_argument("--format", choices=("terminal", *RENDERERS), help="The table's form.")
    parser.add_argument(
        "--metric", choices=METRIC_TITLES, help="What to show (default: accuracy, or on dev what chose the epochs)."
    )
    parser.add_argument(
        "--split", choices=("test", "val"), default="test", help="`val` ranks by dev scores, to choose among settings."
    )
    parser.add_argument("--baseline", help="A row to compare the others with, by a paired bootstrap.")
    parser.add_argument("--output", type=Path, help="Write the table to this .md, .csv or .tex file.")
    parser.add_argument("--archive", type=Path, help="Also copy the results here, without texts, weights or paths.")
    options = parser.parse_args(args)
    print_report(options.folder, options.format, options.metric, options.baseline, options.output, options.split)
    if options.archive:
        archive_runs(options.folder, options.archive)


def print_report(
    root: Path, form: str | None, metric: str | None, baseline: str | None, output: Path | None, split: str = "test"
) -> None:
    if baseline and split != "test":
        raise UserError("--baseline compares test scores, since a run keeps only its test outcomes. Leave out --split.")
    form = form or (_FORMAT_OF_SUFFIX.get(output.suffix.lower()) if output else None)
    if output and form not in RENDERERS:
        raise UserError(f"End --output in .md, .csv or .tex, or give --format as one of: {', '.join(RENDERERS)}.")
    runs = finished_runs(root)
    if not runs:
        raise UserError(f"There is no finished run under {root}. Give the --trainer.default_root_dir of your runs.")
    metric = metric or (ranking_metric(runs) if split == "val" else "accuracy")
    table = build_table(runs, metric, baseline, split)
    if form not in RENDERERS:
        results.print(as_terminal(table))
    elif output:
        write_text(output, RENDERERS[form](table))
        say(f"Wrote {output}")
    else:
        sys.stdout.write(printable(RENDERERS[form](table)))


def archive_runs(root: Path, archive: Path) -> None:
    runs = finished_runs(root)
    for run in runs:
        archive_run(run, archive)
    say(f"Copied {len(runs)} runs to {archive}")
