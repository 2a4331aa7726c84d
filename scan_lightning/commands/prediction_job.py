"""What `predict`, `explain` and `suggest` all do: read a file, load a model, and hand on each row's answer."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import fields, replace
from pathlib import Path

from ..analysis.digest import Digest
from ..analysis.survey import Survey, survey_rows
from ..errors import UserError
from ..inference.loading import Loading, devices_for
from ..inference.predictor import Predictor
from ..inference.workers import answer_rows
from ..parsing.benepar_parser import PAPER_PARSER
from ..reading.category_sets import DEFAULT_SET, shipped_sets
from ..reading.options import ReadOptions
from ..reading.tables.several import read_all_texts
from ..reading.tables.texts import TextFile
from ..records.predictions import Deliver, InputRow
from ..storage import read_stored
from ..utils.arguments import with_configs_found
from ..utils.files import refuse_to_replace
from ..utils.parser import ShortParser
from ..utils.signals import ending_cleanly_on_sigterm
from ..utils.terminal import progress_bar, say
from .prediction_options import full_precision_name


class PredictionJob:
    def __init__(self, parser: ShortParser, args: Sequence[str]) -> None:
        self.config = parser.parse_args(with_configs_found(args))
        self._survey = Survey()

    @property
    def files(self) -> list[str]:
        given = self.config.data.predict_file
        return [given] if isinstance(given, str) else given or []

    def read_file(self, output: str | None) -> TextFile:
        """Read through `--data.predict_file`, say how it was understood, and open it again for the model."""
        config, data = self.config, self.config.data
        if not self.files:
            raise UserError("Give the file of texts as --data.predict_file.")
        refuse_to_replace(self.files, output)
        paths = [Path(file).expanduser() for file in self.files]
        options = ReadOptions(
            **{option.name: data[option.name] for option in fields(ReadOptions) if option.name in data}
        )
        texts = read_all_texts(paths, options)
        for note in texts.notes:
            say(note)
        if "group_by" not in config:
            return texts
        chosen = config.group_by or (), config.date_column, config.date_order, config.period
        self._survey = survey_rows(texts.rows, texts.columns, *chosen)
        for note in self._survey.notes:
            say(note)
        return replace(read_all_texts(paths, options), estimated_rows=self._survey.rows)

    def load(self, explaining: bool = False) -> None:
        config, machine = self.config, self.config.trainer
        self.stored = stored = read_stored(config.ckpt_path)
        if (config.data.parser or stored.parser_name) == PAPER_PARSER:
            from data_modules.sources import ensure_parser

            ensure_parser(PAPER_PARSER)
        accelerator = "cpu" if config.int8 and machine.accelerator == "auto" else machine.accelerator
        self._devices = devices_for(stored, accelerator, machine.devices)
        loading = Loading(stored, self._devices[0], config.int8, full_precision_name(machine.precision))
        wanted = config.get("categories"), config.detect, config.category_set
        self.predictor = Predictor(loading, config.data.parser, config.data.parser_device).looking_for(*wanted)
        self.predictor.require_abilities(explaining)
        self.description = f"{stored.run.get('name') or stored.description['class']} ({stored.path.name})"
        say(f"{self.description} | parser: {self.predictor.parser.name} | vectors: {stored.description['vectors']}")
        if stored.is_starter and not any(wanted):
            others = ", ".join(name for name in shipped_sets() if name != DEFAULT_SET)
            say(
                f"Looking for the {DEFAULT_SET} categories: {', '.join(self.categories)}. Name your own with --detect, "
                f"or give --category_set a YAML file or one of: {others}.",
                "yellow",
            )

    @property
    def categories(self) -> list[str]:
        return self.predictor.answered_categories

    def answer_every_category(self) -> None:
        """Mentioned or not."""
        self.predictor.named = [self.predictor.categories.index(name) for name in self.categories]

    def new_digest(self) -> Digest:
        """With the groups and periods of the file that was read."""
        return Digest(self.categories, self._survey, self.predictor.named is not None, self.predictor.readers.meanings)

    def run(
        self, rows: Iterable[InputRow], total: int | None, sink: AbstractContextManager[Deliver], with_attention: bool
    ) -> None:
        """Hand each row and its answer, in order, to `sink`."""
        with (
            ending_cleanly_on_sigterm(),
            sink as deliver,
            progress_bar(self.config.trainer.enable_progress_bar) as progress,
            closing(answer_rows(self.predictor, rows, with_attention, self._devices)) as answers,
        ):
            task = progress.add_task("Analysing", total=total)
            for row, explanation in answers:
                deliver(row, explanation)
                progress.advance(task)
