"""`discover`: a file of texts to a category set for them, as a YAML file to edit."""

import shlex
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from ..display.files.category_file import category_yaml
from ..display.terminal.proposals import show_proposals
from ..errors import UserError
from ..inference.discovery.proposing import DEFAULT_COUNT, discover
from ..inference.discovery.sample import encoded_sample
from ..inference.loading import Loading, require_light
from ..inference.predictor import Predictor
from ..reading.category_sets import categories_in, shipped_sets
from ..reading.options import ReadOptions
from ..reading.tables.several import read_all_texts
from ..storage import STARTER, read_stored
from ..utils.arguments import with_configs_found
from ..utils.files import refuse_to_replace
from ..utils.outputs import output_path, require_replaceable
from ..utils.parser import ShortParser
from ..utils.signals import ending_cleanly_on_sigterm
from ..utils.terminal import say
from .prediction_options import LABEL_OPTIONS


def _parser(command: str, summary: str) -> ShortParser:
    parser = ShortParser(prog=f"scan-lightning {command}", description=summary)
    add = parser.add_argument
    add("-c", "--config", action="config", help="A YAML file of these options.")
    add("--data.predict_file", type=str | list[str] | None, help="The texts, in one file or several, as for `predict`.")
    add("--output", type=str, required=True, help="The .yaml file to write. One that was edited is never replaced.")
    add("--count", type=int, default=DEFAULT_COUNT, help="The most categories to propose.")
    add("--detect", type=str, nargs="+", help="Categories that you have. Only what they lack is proposed.")
    add("--category_set", type=str, help=f"The same from a YAML file, or one of: {', '.join(shipped_sets())}.")
    add("--ckpt_path", type=str, default=STARTER, help="A taught or exported SCAN-Open, in place of the starter.")
    parser.add_class_arguments(ReadOptions, "data", skip=set(LABEL_OPTIONS))
    return parser


def main(command: str, summary: str, args: Sequence[str]) -> None:
    config = _parser(command, summary).parse_args(with_configs_found(args))
    if not (given := config.data.predict_file):
        raise UserError("Give the file of texts as --data.predict_file.")
    files, output = [given] if isinstance(given, str) else given, Path(config.output).expanduser()
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise UserError(f"A category set is a YAML file, so end the name {output} in .yaml.")
    if config.count < 1:
        raise UserError(f"--count must be at least 1, and is {config.count}.")
    refuse_to_replace(files, config.output)
    require_replaceable(output)
    known = categories_in(config.category_set, config.detect)
    options = {option.name: config.data[option.name] for option in fields(ReadOptions) if option.name in config.data}
    texts = read_all_texts([Path(file).expanduser() for file in files], ReadOptions(**options))
    for note in texts.notes:
        say(note)
    require_light(stored := read_stored(config.ckpt_path))
    model = Predictor(Loading(stored))
    sample = encoded_sample(texts.rows, model)
    say(f"Trying names on {len(sample) - len(sample.errors):,} reviews.")
    if sample.errors:
        say(f"{len(sample.errors):,} more cannot be read. Of the first, {next(iter(sample.errors.values()))}", "yellow")
    if proposals := discover(sample, model, config.count, known):
        show_proposals(proposals)
    elif known:
        say("These categories leave nothing out that recurs, so there is none to add.")
    else:
        raise UserError(
            "No subject recurs in these texts. `discover` needs a few dozen reviews, or name the categories."
        )
    with ending_cleanly_on_sigterm(), output_path(output) as scratch:
        scratch.write_text(category_yaml(proposals, known), encoding="utf-8")
    say(f"Wrote {output}. Edit it as you like. To use it, add: --category_set {shlex.quote(config.output)}")
