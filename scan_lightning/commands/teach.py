"""`teach`: a model that has learned from a few labelled texts, in seconds and without torch."""

import shlex
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from ..errors import UserError
from ..inference.loading import Loading, require_light
from ..inference.predictor import Predictor
from ..inference.teaching.labels import lesson_notes, merged
from ..reading.category_sets import shipped_sets
from ..reading.labels.labelled import read_labelled
from ..reading.options import ReadOptions
from ..storage import STARTER, read_stored
from ..utils.arguments import with_configs_found
from ..utils.files import refuse_to_replace
from ..utils.folders import refuse_to_destroy
from ..utils.parser import ShortParser
from ..utils.signals import ending_cleanly_on_sigterm
from ..utils.terminal import say


def _parser(command: str, summary: str) -> ShortParser:
    parser = ShortParser(prog=f"scan-lightning {command}", description=summary)
    add = parser.add_argument
    add("-c", "--config", action="config", help="A YAML file of these options.")
    add("--data.train_file", type=str | list[str] | None, help="The labelled texts, in one file or several.")
    add("--output", type=str, required=True, help="A new or empty folder, or one that `teach` wrote earlier.")
    add("--ckpt_path", type=str, default=STARTER, help="A taught or exported SCAN-Open to go on from, or its hub name.")
    add("--detect", type=str, nargs="+", help="The categories to look for. By default they are those of the labels.")
    add(
        "--category_set",
        type=str,
        help=f"The same from a YAML file, which can give other words for each, or one of: {', '.join(shipped_sets())}.",
    )
    parser.add_class_arguments(ReadOptions, "data")
    return parser


def main(command: str, summary: str, args: Sequence[str]) -> None:
    config = _parser(command, summary).parse_args(with_configs_found(args))
    if not (given := config.data.train_file):
        raise UserError("Give the file of labelled texts as --data.train_file.")
    refuse_to_replace([config.ckpt_path], config.output)
    refuse_to_destroy(output := Path(config.output).expanduser())
    options = ReadOptions(**{option.name: config.data[option.name] for option in fields(ReadOptions)})
    files = [read_labelled(Path(name).expanduser(), options) for name in ([given] if isinstance(given, str) else given)]
    for note in (note for file in files for note in file.notes):
        say(note)
    labelled = merged([file.texts for file in files])
    require_light(stored := read_stored(config.ckpt_path))
    model = Predictor(Loading(stored)).ready_for(labelled, config.detect, config.category_set)
    taught = model.taught_by(labelled)
    for note in lesson_notes(labelled, model.categories):
        say(note, "yellow")
    with ending_cleanly_on_sigterm():
        taught.save(output)
    say(f"Wrote {output}. To use it, add: --ckpt_path {shlex.quote(config.output)}")
