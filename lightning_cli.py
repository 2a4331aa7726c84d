"""SCAN Lightning: which categories a review mentions, how it feels about each, and which phrase says so."""

# Each command imports what it needs when it runs, so that `--help` and `report` do not wait for torch.

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import scan_lightning
from scan_lightning.commands.quiet import quieten_libraries
from scan_lightning.errors import UserError
from scan_lightning.terminal import say, silence

PROGRAM = Path(__file__).resolve()


def fit(args: Sequence[str]) -> None:
    """Train a model, then test its best checkpoint and print the scores."""
    from callbacks.training import fit_callbacks
    from data_modules.review_data import ReviewData
    from scan_lightning.commands.experiment import Experiment
    from scan_lightning.commands.fit import run_fit

    run_fit(Experiment("fit", _summary(fit), ReviewData, args), fit_callbacks, PROGRAM)


def validate(args: Sequence[str]) -> None:
    """Score a checkpoint on its dev set, or on other data."""
    _evaluate(validate, args)


def test(args: Sequence[str]) -> None:
    """Score a checkpoint on its test set, or on other data."""
    _evaluate(test, args)


def _evaluate(command: Callable[..., None], args: Sequence[str]) -> None:
    from callbacks.training import evaluation_callbacks
    from data_modules.review_data import ReviewData
    from scan_lightning.commands.evaluate import run_evaluation
    from scan_lightning.commands.experiment import Experiment

    run_evaluation(Experiment(command.__name__, _summary(command), ReviewData, args), evaluation_callbacks)


def predict(args: Sequence[str]) -> None:
    """Analyse a file of raw texts, and write JSONL or CSV."""
    from callbacks.answers import to_file
    from data_modules.review_data import ReviewData
    from data_modules.sources import ensure_parser
    from scan_lightning.commands.predict import PredictionJob, prediction_parser

    parser = prediction_parser("predict", _summary(predict), ReviewData)
    parser.add_argument("--output", type=str, required=True, help="The file to write, ending in .jsonl or .csv.")
    job = PredictionJob(parser, args)
    texts = job.read_file(job.config.output)
    job.load(ensure_parser)
    sink = to_file(Path(job.config.output).expanduser(), texts.columns, job.categories)
    job.run(texts.rows, texts.estimated_rows, sink, with_attention=False)


def explain(args: Sequence[str]) -> None:
    """Show the prediction for a text or a file with its evidence, in the terminal or as one page."""
    from callbacks.answers import to_reader
    from data_modules.review_data import ReviewData
    from data_modules.sources import ensure_parser
    from scan_lightning.commands.predict import PredictionJob, prediction_parser
    from scan_lightning.predictions import InputRow

    parser = prediction_parser("explain", _summary(explain), ReviewData)
    parser.add_argument("--text", help="The review to explain. For many, give --data.predict_file in its place.")
    parser.add_argument("--html", help="Write a self-contained page, with trees and attention, to this file.")
    job = PredictionJob(parser, args)
    text, file, html = job.config.text, job.config.data.predict_file, job.config.html
    if (text is None) == (file is None):
        raise UserError("Give either --text or --data.predict_file.")
    texts = job.read_file(html) if file else None
    job.load(ensure_parser, explaining=True)
    sink = to_reader(html and Path(html).expanduser(), file and Path(file), job.categories, job.description)
    rows, total = (texts.rows, texts.estimated_rows) if texts else ([InputRow(text)], 1)
    job.run(rows, total, sink, with_attention=bool(html))


def evidence(args: Sequence[str]) -> None:
    """Measure whether a model's evidence points at the right words, and whether its predictions rest on them."""
    from callbacks.evidence_scores import report_evidence
    from data_modules.review_data import ReviewData
    from data_modules.targets import targeted_texts
    from data_modules.tree_cache import cached_trees
    from scan_lightning.commands.evidence import EvidenceJob, evidence_parser

    job = EvidenceJob(evidence_parser(_summary(evidence), ReviewData), args)
    targeted = targeted_texts(job.data, job.config.split, job.config.targets_file, job.model.categories)
    report_evidence(job.measure(targeted, cached_trees), job.output)


def prepare(args: Sequence[str]) -> None:
    """Download, parse and cache a dataset, and print its counts."""
    from data_modules.prepare import prepare_dataset
    from data_modules.review_data import ReviewData
    from scan_lightning.commands.options import Parser

    parser = Parser(prog="scan-lightning prepare", description=_summary(prepare))
    parser.add_argument("--json", action="store_true", help="Print the counts as JSON, and nothing else.")
    parser.add_argument(
        "--with_vectors", action="store_true", help="Fetch the vectors too, for training offline. GloVe is 2.2 GB."
    )
    parser.add_class_arguments(ReviewData, "data", skip={"predict_file"})
    config = parser.parse_args(args)
    prepare_dataset(parser.instantiate(config).data, config.json, config.with_vectors)


def sweep(args: Sequence[str]) -> None:
    """Run configs on datasets for several seeds, skipping finished runs, then print mean and std."""
    parser = _plain_parser(sweep, "Every other option, such as --data.parser, is passed on to `fit`.")
    parser.add_argument("--config", action="append", default=[], help="A model's config. Repeat it for more.")
    parser.add_argument(
        "--paper", action="store_true", help="Add the paper's 18 models, and make its datasets the default."
    )
    parser.add_argument("--seeds", type=_count, default=5, help="How many seeds, counting from 0 (default: 5).")
    parser.add_argument("--datasets", nargs="+", default=[], help="The datasets (default: the one that `fit` takes).")
    parser.add_argument("--jobs", type=_count, help="Runs at once (default: as many as the GPUs, or cores, allow).")
    parser.add_argument("--threads", type=_count, default=1, help="CPU threads for each run (default: 1).")
    options, fit_args = parser.parse_known_args(args)
    if not (options.config or options.paper):
        parser.error("give --config, or --paper")

    from callbacks.seed_average import report_average
    from data_modules.review_data import ReviewData
    from scan_lightning.commands.sweep import PAPER_CONFIGS, PAPER_DATASETS, plan_jobs, run_sweep

    configs = [*options.config, *PAPER_CONFIGS] if options.paper else options.config
    datasets = options.datasets or (PAPER_DATASETS if options.paper else [])
    jobs, failures = plan_jobs(ReviewData, configs, datasets, options.seeds, fit_args)
    failures += run_sweep(jobs, options.jobs, options.threads, PROGRAM, report_average)
    if failures:
        raise UserError(f"These failed, and are tried again if you repeat the command: {'; '.join(failures)}.")


def report(args: Sequence[str]) -> None:
    """Print the table of models by datasets, over every finished run under a folder."""
    from scan_lightning.metric_names import METRIC_TITLES

    parser = _plain_parser(report)
    parser.add_argument("folder", type=Path, nargs="?", default="runs", help="Where the runs are (default: runs).")
    parser.add_argument("--format", choices=("terminal", "markdown", "csv", "latex"), help="The table's form.")
    parser.add_argument("--metric", choices=METRIC_TITLES, default="accuracy", help="What to show (default: accuracy).")
    parser.add_argument("--baseline", help="A row to compare the others with, by a paired bootstrap.")
    parser.add_argument("--output", type=Path, help="Write the table to this .md, .csv or .tex file.")
    parser.add_argument("--archive", type=Path, help="Also copy the results here, without texts, weights or paths.")
    options = parser.parse_args(args)

    from callbacks.report.command import archive_runs, print_report

    print_report(options.folder, options.format, options.metric, options.baseline, options.output)
    if options.archive:
        archive_runs(options.folder, options.archive)


def export(args: Sequence[str]) -> None:
    """Write a model as a folder to share: safetensors, JSON and a model card."""
    parser = _plain_parser(export)
    parser.add_argument("--ckpt_path", required=True, help="The checkpoint, usually a run's checkpoints/best.ckpt.")
    parser.add_argument("--output", type=Path, required=True, help="A new or empty folder, or an earlier export.")
    parser.add_argument("--data.parser", dest="parser", help="Where the model's benepar folder is, if it has moved.")
    options = parser.parse_args(args)

    from data_modules.sources import ensure_parser
    from scan_lightning.export import export_model
    from scan_lightning.storage import read_stored

    stored = read_stored(options.ckpt_path)
    ensure_parser(options.parser or stored.parser_name)
    export_model(stored, options.output, options.parser)
    say(f"Wrote {options.output}")


COMMANDS = {
    command.__name__: command
    for command in (fit, validate, test, predict, explain, evidence, prepare, sweep, report, export)
}


def _summary(command: Callable[..., None]) -> str:
    return command.__doc__ or ""


def _plain_parser(command: Callable[..., None], epilog: str | None = None) -> argparse.ArgumentParser:
    prog = f"scan-lightning {command.__name__}"
    return argparse.ArgumentParser(prog, description=_summary(command), epilog=epilog, allow_abbrev=False)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text!r}")
    return int(text)


def main(args: Sequence[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has a legacy encoding, with no β and few of the characters in reviews.
        sys.stdout.reconfigure(errors="backslashreplace")
    epilog = "Start with `scan-lightning fit --config scan_one_small.yaml`. `COMMAND --help` lists the options."
    parser = argparse.ArgumentParser("scan-lightning", description=__doc__, epilog=epilog)
    parser.add_argument("--version", action="version", version=scan_lightning.__version__)
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        subparsers.add_parser(name, help=_summary(command))
    chosen = parser.parse_args(args[:1] or ["--help"]).command
    quieten_libraries()
    try:
        COMMANDS[chosen](args[1:])
    except UserError as error:
        silence(False)
        say(f"Error: {error}", "red")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as ending:
        # Lightning answers SIGTERM by exiting with no status, which would read as success.
        sys.exit(143 if ending.code is None else ending.code)


if __name__ == "__main__":
    main()
