"""What `predict`, `explain` and `suggest` all do: read a file, load a model, and hand on each row's answer."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import fields, replace
from pathlib import Path

from ..analysis.checks.estimates import CheckedCounts
from ..analysis.checks.returned import read_returned
from ..analysis.digest import Digest
from ..analysis.survey import Survey, survey_rows
from ..display.answers import to_summary
from ..errors import UserError
from ..inference.checking import Checking, for_categories_of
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
        self._returned = read_returned(self.config.checked or [])
        self._rows: list[InputRow] = []
        self._checking: Checking[Predictor] | None = None
        self._digest: Digest | None = None

    @property
    def files(self) -> list[str]:
        given = self.config.data.predict_file
        return [given] if isinstance(given, str) else given or []

    def read_file(self, output: str | None) -> TextFile:
        """Read through `--data.predict_file`, say how it was understood, and open it again for the model."""
        config, data = self.config, self.config.data
        if not self.files:
            raise UserError("Give the file of texts as --data.predict_file.")
        for written in (output, config.get("summary")):
            refuse_to_replace([*self.files, *(config.checked or [])], written)
        paths = [Path(file).expanduser() for file in self.files]
        options = ReadOptions(
            **{option.name: data[option.name] for option in fields(ReadOptions) if option.name in data}
        )
        texts = read_all_texts(paths, options)
        for note in texts.notes:
            say(note)
        if "group_by" in config:
            chosen = config.group_by or (), config.date_column, config.date_order, config.period, config.rating_column
            self._survey = survey_rows(texts.rows, texts.columns, *chosen)
            for note in self._survey.notes:
                say(note)
            texts = replace(read_all_texts(paths, options), estimated_rows=self._survey.rows)
        if self._returned:
            self._rows = list(texts.rows)
            texts = replace(texts, rows=iter(self._rows))
        return texts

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
        if self._returned:
            self._learn(self.predictor if any(wanted) else for_categories_of(self._returned, self.predictor))
        elif stored.has_default_categories and not any(wanted):
            others = ", ".join(name for name in shipped_sets() if name != DEFAULT_SET)
            say(
                f"Looking for the {DEFAULT_SET} categories: {', '.join(self.categories)}. Name your own with --detect, "
                f"or give --category_set a YAML file or one of: {others}.",
                "yellow",
            )

    def _learn(self, predictor: Predictor) -> None:
        for file in self._returned:
            say(f"{file.name}: {' '.join(file.labelled.notes) or 'No row is marked as checked.'}")
        self._checking = Checking(predictor, self._returned, self._rows)
        self.predictor = self._checking.predictor
        say(self._checking.note)

    @property
    def categories(self) -> list[str]:
        return self.predictor.answered_categories

    def answer_every_category(self) -> None:
        """Mentioned or not."""
        self.predictor.named = [self.predictor.categories.index(name) for name in self.categories]

    def new_digest(self) -> Digest:
        """With the groups and periods of the file that was read."""
        named, meanings = self.predictor.named is not None, self.predictor.readers.meanings
        self._digest = Digest(self.categories, self._survey, named, meanings)
        # A workbook lays out its sheets before the counts are known.
        self._digest.checked = CheckedCounts() if self._checking else None
        return self._digest

    def run(
        self, rows: Iterable[InputRow], total: int | None, sink: AbstractContextManager[Deliver], with_attention: bool
    ) -> None:
        """Hand each row and its answer, in order, to `sink`."""
        digest, checking, summary = self._digest, self._checking, self.config.get("summary")
        with (
            ending_cleanly_on_sigterm(),
            to_summary(Path(summary).expanduser(), digest) if summary and digest else nullcontext(),
            sink as deliver,
            progress_bar(self.config.trainer.enable_progress_bar) as progress,
            closing(answer_rows(self.predictor, rows, with_attention, self._devices)) as answers,
        ):
            task = progress.add_task("Analysing", total=total)
            for row, explanation in answers:
                deliver(row, explanation)
                if checking and digest:
                    checking.see(explanation.prediction)
                progress.advance(task)
            if checking and digest and self._rows:
                digest.checked = checking.counts()
