"""`pretrain`."""

from collections.abc import Sequence
from pathlib import Path

from ..training.pretrain import Recipe, pretrain
from ..utils.parser import ShortParser
from ..utils.terminal import say


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = ShortParser(prog=f"scan-lightning {command}", description=summary)
    parser.add_argument("--output", type=str, required=True, help="A new or empty folder, or an earlier starter.")
    parser.add_argument("--data.data_dir", type=str | None, help="A folder with the source files, or they are fetched.")
    parser.add_argument("--trainer.accelerator", type=str, default="auto", help="Where to train, such as `cpu`.")
    parser.add_argument(
        "--keep", type=float, default=0.8, help="The share of the encoder's change to keep. Another needs no training."
    )
    parser.add_class_arguments(Recipe, "recipe")
    config = parser.instantiate(parser.parse_args(args))
    output = Path(config.output).expanduser()
    pretrain(config.recipe, config.keep, config.data.data_dir, config.trainer.accelerator, output)
    say(f"Wrote {output}")
