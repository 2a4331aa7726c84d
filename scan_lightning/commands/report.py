"""`report`."""

import sys
from pathlib import Path

from scan_lightning.errors import UserError
from scan_lightning.files import write_json, write_text
from scan_lightning.runs import LABELS_FILE, METRICS_FILE, RECORD_FILE, RunPlan, finished_runs
from scan_lightning.settings import without_folders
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


def archive_runs(root: Path, archive: Path) -> None:
    """Copy what `report` needs of each finished run, which is small and safe to publish."""
    runs = finished_runs(root)
    for run in runs:
        record = run.record
        folder = RunPlan(archive, record["name"], record["dataset"], run.seed, record["settings"]).folder
        # An inline config is how a first stage gets its data options, with their paths.
        command = [without_folders(arg) for arg in record["command"] if not arg.startswith("--config={")]
        shared = {name: without_folders(value) for name, value in record.items()} | {"command": command}
        write_json(folder / RECORD_FILE, shared)
        write_text(folder / LABELS_FILE, (run.folder / LABELS_FILE).read_text(encoding="utf-8"))
        write_json(folder / METRICS_FILE, run.metrics)
    say(f"Copied {len(runs)} runs to {archive}")
