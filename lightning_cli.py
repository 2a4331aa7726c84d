"""SCAN Lightning: which categories a review mentions, how it feels about each, and which phrase says so."""

import argparse
import io
import os
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

import scan_lightning
from scan_lightning.commands.endings import plain_cause, report_thread_failure
from scan_lightning.commands.quiet import quieten_libraries
from scan_lightning.errors import MissingPackage, UserError, naming_missing_packages
from scan_lightning.utils.arguments import prepared
from scan_lightning.utils.terminal import say, silence

# Each is `main` in the module of its name in scan_lightning/commands, which is imported only when it is called.
COMMANDS = {
    "fit": "Train a model, then test its best checkpoint and print the scores.",
    "validate": "Score a checkpoint on its dev set, or on other data.",
    "test": "Score a checkpoint on its test set, or on other data.",
    "predict": "Analyse a file of raw texts, and write JSONL, CSV, Parquet or a workbook.",
    "explain": "Show the prediction for a text or a file with its evidence, in the terminal or a page.",
    "discover": "Propose a set of categories for a file of texts, as a YAML file to edit.",
    "suggest": "Draw texts to check, with the model's answers to correct. They teach it, and correct its counts.",
    "teach": "Teach the model your categories from a few checked texts, in seconds.",
    "serve": "Open the app in a browser, and answer requests for predictions over HTTP.",
    "evidence": "Measure whether evidence points at the right words, and predictions rest on them.",
    "prepare": "Download, parse and cache a dataset, and print its counts.",
    "sweep": "Run configs on datasets for several seeds, skipping finished runs, then print mean and std.",
    "report": "Print the table of models by datasets, over every finished run under a folder.",
    "compare": "Show where two runs differ on one test set, by category and by text.",
    "score": "Score another system's answers on a test set, as a run for `report` and `compare`.",
    "export": "Write a model as a folder to share: safetensors, JSON and a model card.",
    "pretrain": "Build a starter model for SCAN-Open, from public and model-labelled reviews.",
}
_SHARED_MODULES = {"validate": "evaluate", "test": "evaluate"}


def main(args: Sequence[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has a legacy encoding, with no β and few of the characters in reviews.
        sys.stdout.reconfigure(errors="backslashreplace")
    epilog = "Start with `scan-lightning explain --text 'Great food'`. `COMMAND --help` lists the options."
    parser = argparse.ArgumentParser("scan-lightning", description=__doc__, epilog=epilog)
    parser.add_argument("--version", action="version", version=scan_lightning.__version__)
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparsers.add_parser(name, help=summary)
    chosen = parser.parse_args(args[:1] or ["--help"]).command
    quieten_libraries()
    threading.excepthook = report_thread_failure
    try:
        with naming_missing_packages():
            command = import_module(f"scan_lightning.commands.{_SHARED_MODULES.get(chosen, chosen)}")
            command.main(chosen, COMMANDS[chosen], prepared(args[1:]))
    except Exception as error:
        if isinstance(error, MissingPackage):
            _install_and_repeat(error.part, args)
        cause = plain_cause(error)
        if not (cause or isinstance(error, UserError)):
            raise
        silence(False)
        say(f"Error: {cause or error}", "red")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as ending:
        # Lightning answers Ctrl-C by exiting with 1, and SIGTERM with no status, which would read as success.
        if isinstance(ending.__context__, KeyboardInterrupt):
            sys.exit(130)
        sys.exit(143 if ending.code is None else ending.code)


def _install_and_repeat(part: str, args: Sequence[str]) -> None:
    """Only the command can tell what it needs, and only `./run`, if that started it, may add to the environment."""
    if (script := os.environ.get("SCAN_RUN_SCRIPT")) and os.environ.get("SCAN_NEEDS") != part:
        os.execvpe("bash", ["bash", script, *args], os.environ | {"SCAN_NEEDS": part})


if __name__ == "__main__":
    main()
