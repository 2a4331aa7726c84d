"""`suggest`: texts drawn at known chances, with the model's answers for a person to correct."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.checks.pool import Pool
from ..analysis.checks.rounds import chances_of_complaint, next_round
from ..display.files.label_file import require_label_file_name, row_to_check, write_label_file
from ..errors import UserError
from ..inference.checking import model_mark
from ..reading.labels.earlier import EarlierLabels, read_earlier
from ..records.predictions import Deliver, Explanation, InputRow
from ..storage import StoredModel
from ..utils.files import atomic_path
from ..utils.settings import require_at_least
from ..utils.terminal import say
from .prediction_job import PredictionJob
from .prediction_options import prediction_parser

_PASSED_ON = ("ckpt_path", "detect", "category_set", "data.predict_file", "data.text_column", "data.sheet")


def main(command: str, summary: str, args: Sequence[str]) -> None:
    parser = prediction_parser(command, summary, with_summary=False)
    add = parser.add_argument
    add("--output", type=str, required=True, help="The .xlsx or .csv file to write. It must be new.")
    add("--count", type=int, default=100, help="How many texts to draw.")
    add("--seed", type=int, default=0, help="Another number gives another draw.")
    add(
        "--labelled",
        type=str,
        nargs="+",
        default=[],
        help="Labelled files, whose texts are left out. Those that a checkpoint was trained on need not be given.",
    )
    job = PredictionJob(parser, args)
    output = Path(job.config.output).expanduser()
    require_at_least(1, "", count=job.config.count)
    require_label_file_name(output)
    if output.exists():
        raise UserError(f"{output} exists, and may hold someone's corrections. Choose another name.")
    earlier = read_earlier([*job.config.labelled, *(job.config.checked or [])])
    texts = job.read_file(job.config.output)
    job.load()
    job.answer_every_category()
    _add_training_files(job.stored, earlier)
    job.run(texts.rows, texts.estimated_rows, _to_label_file(job, earlier, output), with_attention=False)
    say("The answers in it are the model's. From the top down, correct each row and put yes under `checked`. Then:")
    changed = {name: job.config[name] for name in _PASSED_ON if job.config[name] != parser.get_default(name)}
    rounds = dict.fromkeys([*earlier.rounds, *job.config.labelled, *(job.config.checked or []), str(output)])
    words = [word for name, value in changed.items() for word in (f"--{name}", *np.atleast_1d(value).astype(str))]
    say(f"  scan-lightning explain {shlex.join([*words, '--checked', *rounds, '--html', 'report.html'])}")


def _add_training_files(stored: StoredModel, earlier: EarlierLabels) -> None:
    if not (files := stored.data.get("train_file")):
        return
    from data_modules.review_data import ReviewData  # only a checkpoint has such files, and it needs torch anyway

    try:
        with stored.naming_in_errors():
            options: dict[str, Any] = stored.data | {"keep_unlabelled": True, "parser": "clauses"}
            earlier.texts += [text.text for split in ReviewData(**options).corpus.splits.values() for text in split]
    except UserError:
        say("The checkpoint's labelled files cannot be read, so give them as --labelled to leave them out.", "yellow")
    for file in [files] if isinstance(files, str) else files:
        with suppress(UserError):
            earlier.add_draws(file)


@contextmanager
def _to_label_file(job: PredictionJob, earlier: EarlierLabels, output: Path) -> Iterator[Deliver]:
    rows: list[InputRow] = []
    readable, complaint = [], []

    def deliver(row: InputRow, explanation: Explanation) -> None:
        rows.append(row)
        readable.append(not explanation.prediction.error)
        complaint.append(chances_of_complaint(explanation.prediction, len(job.categories)))

    # Claimed first, so that a place that cannot be written to is found before the work.
    with atomic_path(output) as scratch:
        yield deliver
        model = model_mark(job.stored)
        pool, seed = Pool.of(rows, readable), (job.config.seed, model, job.categories)
        chances = np.reshape(complaint, (len(rows), len(job.categories)))
        drawn, left, set_aside = next_round(pool, chances, earlier.tickets, earlier.texts, job.config.count, seed)
        if not drawn:
            raise UserError(f"{', '.join(job.files)} has no text that the model can read and is not labelled yet.")
        answers = job.predictor.answer([rows[item.place] for item in drawn], with_attention=False)
        filled = [row_to_check(answer.prediction, item) for answer, item in zip(answers, drawn, strict=True)]
        write_label_file(scratch, job.categories, filled, pool.export, model, set_aside, output.suffix)
    say(f"Wrote {output}: {len(drawn):,} of the {left:,} texts that are still to check.")
