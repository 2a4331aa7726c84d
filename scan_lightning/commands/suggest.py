"""`suggest`: the texts most worth labelling, as a workbook to correct and hand to `fit`."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from data_modules.corpus import sentence_key

from ..analysis.suggestions import choose_texts
from ..display.files.cells import cut_to_fit
from ..display.files.label_sheet import write_label_sheet
from ..errors import UserError
from ..reading.labels.labelled import read_labelled
from ..reading.options import ReadOptions
from ..reading.tables.texts import read_texts
from ..records.labels import LabelledText
from ..records.predictions import Deliver, Explanation, InputRow
from ..storage import StoredModel
from ..utils.files import atomic_path
from ..utils.settings import changed_settings, require_at_least
from ..utils.terminal import say
from .prediction_job import PredictionJob
from .prediction_options import prediction_parser

_KEPT_OPTIONS = ("val_file", "test_file", "held_out", "split_seed", *(option.name for option in fields(ReadOptions)))


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = prediction_parser(command, summary, with_summary=False)
    parser.add_argument("--output", type=str, required=True, help="The .xlsx file to write. It must be new.")
    parser.add_argument("--count", type=int, default=100, help="How many texts to pick.")
    parser.add_argument(
        "--labelled",
        type=str,
        nargs="+",
        default=[],
        help="Labelled files, whose texts are left out. Those that a checkpoint was trained on need not be given.",
    )
    job = PredictionJob(parser, args)
    output = Path(job.config.output).expanduser()
    require_at_least(1, "", count=job.config.count)
    if output.suffix.lower() != ".xlsx":
        raise UserError(f"--output takes a file name that ends in .xlsx, not {output}.")
    if output.exists():
        raise UserError(f"{output} exists, and may hold someone's corrections. Choose another name.")
    texts = job.read_file(job.config.output)
    job.load()
    job.answer_every_category()
    labelled = _labelled_texts(job.stored, job.config.labelled)
    rows = _new_rows(texts.rows, {sentence_key(text.text) for text in labelled})
    job.run(rows, texts.estimated_rows, _to_workbook(job, labelled, output), with_attention=False)


def _labelled_texts(stored: StoredModel, given: Sequence[str]) -> list[LabelledText]:
    texts = [text for file in given for text in _texts_in(Path(file).expanduser())]
    if stored.data.get("train_file"):
        from data_modules.review_data import ReviewData  # only a checkpoint has such files, and it needs torch anyway

        try:
            with stored.naming_in_errors():
                options: dict[str, Any] = stored.data | {"keep_unlabelled": True, "parser": "clauses"}
                data = ReviewData(**options)
                texts += [text for split in data.corpus.splits.values() for text in split]
        except UserError:
            say(
                "The checkpoint's labelled files cannot be read, so give them as --labelled to leave them out.",
                "yellow",
            )
    return list({text.text: text for text in texts}.values())


def _texts_in(path: Path) -> list[LabelledText]:
    try:
        return read_labelled(path, ReadOptions(keep_unlabelled=True)).texts
    except UserError:
        say(f"The labels of {path} need options of `fit` to be read, so they do not count towards what is rare.")
        return [LabelledText(row.text, {}) for row in read_texts(path).rows]


def _new_rows(rows: Iterator[InputRow], seen: set[str]) -> Iterator[InputRow]:
    """Each text once, if it is not labelled yet, and if a cell can hold it."""
    for row in rows:
        if not row.error and (key := sentence_key(row.text)) not in seen and cut_to_fit(row.text) == row.text:
            seen.add(key)
            yield InputRow(row.text, parts=row.parts)


@contextmanager
def _to_workbook(job: PredictionJob, labelled: Sequence[LabelledText], output: Path) -> Iterator[Deliver]:
    rows: list[InputRow] = []
    answers: list[np.ndarray] = []

    def deliver(row: InputRow, explanation: Explanation) -> None:
        if explanation.prediction.error:
            return
        rows.append(row)
        cells: list[Any] = [[item.detection, *item.probabilities.values()] for item in explanation.prediction.aspects]
        answers.append(np.array(cells, dtype=np.float32))

    with atomic_path(output) as scratch:
        yield deliver
        if not (texts := [row.text for row in rows]):
            raise UserError(f"{', '.join(job.files)} has no text that the model can read and is not labelled yet.")
        counts = Counter(name.casefold() for text in labelled for name in text.labels)
        label_counts, table = np.array([counts[name.casefold()] for name in job.categories]), np.stack(answers)
        places = choose_texts(texts, table[..., 0], table[..., 1:], label_counts, job.config.count)
        chosen = job.predictor.answer([rows[place] for place in places], with_attention=False)
        write_label_sheet(scratch, job.categories, [explanation.prediction for explanation in chosen])
    say(f"Wrote {output}: {len(places):,} of the {len(texts):,} texts that are still to label.")
    say("The answers in it are the model's. Correct every row, and delete those that you do not get to. Then:")
    say(f"  scan-lightning fit {shlex.join(_next_fit(job, output))}")


def _next_fit(job: PredictionJob, output: Path) -> list[str]:
    """It reads the earlier files as before, and keeps their dev and test sets, so that the two models compare."""
    data, settings = job.stored.data, job.stored.description["settings"]
    earlier = data.get("train_file") or []
    files = dict.fromkeys([*([earlier] if isinstance(earlier, str) else earlier), *job.config.labelled, str(output)])
    changed = {}
    if earlier:
        from data_modules.review_data import ReviewData

        changed = changed_settings(ReviewData, data)
    kept = {f"data.{name}": changed[name] for name in _KEPT_OPTIONS if name in changed}
    kept |= {
        "category_set": job.config.category_set or settings.get("category_set"),
        "data.keep_unlabelled": True,
    }
    options = [
        word
        for name, value in kept.items()
        if value is not None
        for word in (f"--{name}", value if isinstance(value, str) else json.dumps(value))
    ]
    return ["--config", "scan_open", *options, "--data.train_file", *files]
