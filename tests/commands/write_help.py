"""Writes the texts that `COMMAND --help` prints without waiting for Lightning: python -m tests.commands.write_help"""

import os
import re

import lightning_cli

from ..cli import run

_TRAINER_ENTRY = re.compile(r"^  --trainer[ .].*\n(?:   .*\n)*", re.MULTILINE)
_EMPTY_SECTION = re.compile(r"^[A-Z].*:\n\n(?=\S|\Z)", re.MULTILINE)
SLOW_COMMANDS = ["fit", "validate", "test", "predict", "explain", "suggest", "evidence", "prepare", "pretrain"]


def short_help(command):
    """The parser's own help, less the Trainer's options."""
    usage, _, options = run(command, "--help", "all").out.partition("\n\n")
    if "--trainer.devices" in usage:
        options = _EMPTY_SECTION.sub("", _TRAINER_ENTRY.sub("", options) + "\n").rstrip()
        options += "\n\nLightning's Trainer options work too, as in --trainer.devices 2. `--help all` lists them.\n"
    return f"usage: scan-lightning {command} [options]\n\n{options}"


if __name__ == "__main__":
    os.environ["COLUMNS"] = "100"
    for name in SLOW_COMMANDS:
        (lightning_cli.HELP_FOLDER / f"{name}.txt").write_text(short_help(name), encoding="utf-8")
