"""`report`."""

import sys
from pathlib import Path

from scan_lightning.errors import UserError
from scan_lightning.files import write_text
from scan_lightning.runs import finished_runs
from scan_lightning.terminal import printable, results, say

from .formats import as_csv, as_latex, as_markdown, as_terminal
from .table import build_table

RENDERERS = {"markdown": as_markdown, "csv": as_csv, "latex": as_latex}
_FORMAT_OF_SUFFIX = {".md": "markdown", ".csv": "csv", ".tex": "latex"}


def print_report(root: Path, form: str | None, metric: str, baseline: str | None, output: Path | None) -> None:
    if baseline and metric != "accuracy":
        raise UserError("--baseline compares accuracy only. Leave out --metric.")
    form = form or (_FORMAT_OF_SUFFIX.get(output.suffix.lower()) if output else None)
    if output and form not in RENDERERS:
        raise UserError(f"End --output in .md, .csv or .tex, or give --format as one of: {', '.join(RENDERERS)}.")
    runs = finished_runs(root)
    if not runs:
        raise UserError(f"There is no finished run under {root}. Give the --trainer.default_root_dir of your runs.")
    table = build_table(runs, metric, baseline)
    if form not in RENDERERS:
        results.print(as_terminal(table))
    elif output:
        write_text(output, RENDERERS[form](table))
        say(f"Wrote {output}")
    else:
        sys.stdout.write(printable(RENDERERS[form](table)))
