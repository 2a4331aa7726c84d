"""What `predict` and `explain` share: their options, the model, and the pass over the rows."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from jsonargparse import ActionConfigFile
from pytorch_lightning import LightningDataModule

from ..bulk import BulkPrediction, Deliver
from ..cpu_tuning import keep_freed_memory
from ..errors import UserError
from ..predictions import InputRow
from ..predictor import Predictor
from ..quantisation import quantise_encoder
from ..storage import read_stored
from ..terminal import progress_bar, say, silence
from .options import Parser, with_configs_found
from .trainers import add_trainer_arguments, build_trainer, trainer_options

# The data options that bear on reading and parsing new text.
_DATA_OPTIONS = {"predict_file", "parser", "parser_device"}
_READ_OPTIONS = {"file_format", "encoding", "delimiter", "sheet", "header_row", "text_column"}


def prediction_parser(command: str, summary: str, data_class: type[LightningDataModule]) -> Parser:
    parser = Parser(prog=f"scan-lightning {command}", description=summary)
    parser.add_argument("-c", "--config", action=ActionConfigFile, help="A YAML file of these options.")
    parser.add_argument("--ckpt_path", type=str, required=True, help="A checkpoint, or an exported model's folder.")
    parser.add_argument(
        "--categories",
        type=str,
        nargs="+",
        help="Give the polarity of these categories, mentioned or not, in place of those that are detected.",
    )
    parser.add_argument(
        "--int8", type=bool, default=False, help="Run the encoder in 8-bit integers: faster on a CPU, and less exact."
    )
    unused = inspect.signature(data_class).parameters.keys() - _DATA_OPTIONS - _READ_OPTIONS
    parser.add_class_arguments(data_class, "data", skip=set(unused))
    add_trainer_arguments(parser)
    return parser


class PredictionJob:
    """A stored model and a Trainer, from parsed arguments."""

    def __init__(self, parser: Parser, args: Sequence[str]) -> None:
        self.config = parser.parse_args(with_configs_found(args))
        instantiated = parser.instantiate(self.config)
        self.data: Any = instantiated.data
        quiet = dict.fromkeys(("logger", "enable_checkpointing", "enable_progress_bar"), False)
        self._show_progress = self.config.trainer.enable_progress_bar is not False
        self._trainer = build_trainer(trainer_options(instantiated) | quiet, [])
        silence(not self._trainer.is_global_zero)

    def load(self, fetch_parser: Callable[[str], None], explaining: bool = False) -> None:
        """`fetch_parser` downloads the model's parser if it is missing."""
        stored, options = read_stored(self.config.ckpt_path), self.config.data
        fetch_parser(options.parser or stored.parser_name)
        self.predictor = Predictor.from_stored(stored, options.parser, options.parser_device)
        self._named = self.predictor.indexes_of(self.config.categories)
        self.predictor.require_abilities(detecting=self._named is None, explaining=explaining)
        if self.config.int8:
            quantise_encoder(self.predictor.model, self._trainer.strategy.root_device)
        self.description = f"{stored.run.get('name') or stored.description['class']} ({stored.path.name})"
        say(f"{self.description} | parser: {self.predictor.parser.name} | vectors: {self.predictor.model.vectors_name}")

    @property
    def categories(self) -> list[str]:
        """Those that the answers can name."""
        known = self.predictor.categories
        return known if self._named is None else [known[index] for index in self._named]

    def read_file(self, output: str | None) -> Any:
        """Open `--data.predict_file`, and say how it was understood."""
        if self.config.data.predict_file is None:
            raise UserError("Give the file of texts as --data.predict_file.")
        source = Path(self.config.data.predict_file).expanduser()
        if output and Path(output).exists() and source.exists() and source.samefile(output):
            raise UserError(f"{output} is the input file. Choose another name for the output.")
        texts = self.data.texts_to_predict()
        for note in texts.notes:
            say(note)
        return texts

    def run(
        self, rows: Iterable[InputRow], total: int | None, sink: AbstractContextManager[Deliver], with_attention: bool
    ) -> None:
        """Hand each row and its answer, in order, to `sink`, which only rank 0 enters."""
        first = self._trainer.is_global_zero
        with sink if first else nullcontext() as deliver, progress_bar(first and self._show_progress) as progress:
            task = progress.add_task("Analysing", total=total)

            def deliver_and_count(row: InputRow, explanation: Any) -> None:
                assert deliver is not None
                deliver(row, explanation)
                progress.advance(task)

            module = BulkPrediction(self.predictor, rows, self._named, with_attention, deliver_and_count)
            keep_freed_memory()
            self._trainer.predict(module, return_predictions=False)
