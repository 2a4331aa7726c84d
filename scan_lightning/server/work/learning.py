"""From a project as it stands to the taught model and the corrected counts. What has not changed is not done again."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ...analysis.checks.estimates import CheckedCounts, estimate_counts
from ...analysis.checks.pool import Pool
from ...inference.predictor import Predictor
from ...inference.teaching.encoded import EncodedTexts, Scores
from ...records.labels import LabelledText, Polarity
from ...records.predictions import InputRow, Verdict
from ..project.categories import Answers, Categories
from ..project.checks import Ledger
from ..project.reviews import Reviews

# Enough to propose and try out categories on, and few enough to be read in seconds.
_SAMPLE_CHARACTERS = 250_000
_COMPLAINTS = ("negative", "mixed")

# The stage, and how much of how much is done.
Report = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Results:
    """All that follows from one revision of a project.

    Attributes:
        model: The `base`, taught by every check.
        scores: A checked text's come from a model that did not see it.
        said: What the user said of the texts at these places.
    """

    revision: int
    reviews: Reviews
    categories: Categories
    ledger: Ledger
    texts: EncodedTexts
    pool: Pool
    base: Predictor
    model: Predictor
    scores: Scores
    said: dict[int, Answers]
    counts: CheckedCounts

    def complaints(self) -> list[int]:
        """For each category, as the page has them: the model's answers, or the user's where there are any."""
        complains = self.scores.complains.copy()
        for place, answers in self.said.items():
            for number, id_ in enumerate(self.categories.ids):
                if id_ in answers:
                    complains[place, number] = answers[id_] in _COMPLAINTS
        return (self.pool.copies @ complains.astype(np.int64)).tolist()


def labelled(text: str, answers: Answers, categories: Categories) -> LabelledText:
    names = dict(zip(categories.ids, categories.worded, strict=True))
    labels = {names[id_]: polarity_of(verdict) for id_, verdict in answers.items() if verdict}
    return LabelledText(text, labels, frozenset(name for id_, name in names.items() if id_ not in answers))


def polarity_of(verdict: Verdict) -> Polarity:
    """A text that both praises and faults a category has still complained of it."""
    return "negative" if verdict == "mixed" else verdict


class Learner:
    """Only one thread may ask for `results`."""

    def __init__(self, model: Predictor, cache: Path) -> None:
        self.model, self._cache = model, cache
        self._texts: EncodedTexts | None = None
        self._rows: list[InputRow] = []
        self._last: Results | None = None
        self._sampling = threading.Lock()
        self._sample: tuple[list[InputRow], EncodedTexts] | None = None

    def sample(self, reviews: Reviews) -> EncodedTexts:
        """Spread evenly over the reviews. It is never added to, so any thread can read it while the rest are read."""
        with self._sampling:
            if not ((sample := self._sample) and sample[0] is reviews.rows):
                step = math.ceil(sum(len(row.text) for row in reviews.rows) / _SAMPLE_CHARACTERS) or 1
                texts = EncodedTexts(self.model, self._cache)
                texts.add(reviews.rows[::step])
                self._sample = sample = reviews.rows, texts
            return sample[1]

    def results(
        self, revision: int, reviews: Reviews, categories: Categories, ledger: Ledger, report: Report
    ) -> Results | None:
        if not reviews.rows:
            return None
        if not categories.ids:
            # The user is waiting for these, and can choose categories while the rest are read.
            report("reading", 0, len(reviews.rows))
            self.sample(reviews)
        texts = self._encoded(reviews.rows, partial(report, "reading"))
        if not categories.ids:
            return None
        base, last = self.model.looking_for(detect=categories.worded), self._last
        same_rows = last is not None and last.reviews.rows is reviews.rows
        if not (last and same_rows and last.categories is categories):
            for done, (name, wording) in enumerate(categories.worded.items()):
                report("looking", done, len(categories.ids))
                texts.scores(self.model.looking_for(detect={name: wording}))
            # It holds a second copy of the cache, and the choosing is over.
            self._sample = None
        report("learning", 0, 0)
        pool = last.pool if last and same_rows else Pool.of(reviews.rows, texts.scores(base).readable)
        said: dict[int, Answers] = {}
        for text, answers in ledger.said(categories).items():
            if (place := pool.place_of(text)) is not None:
                said[place] = said.get(place, {}) | answers

        def label(place: int, answers: Answers) -> LabelledText:
            return labelled(reviews.rows[place].text, answers, categories)

        model, scores = texts.cross_fitted(base, {place: label(place, answers) for place, answers in said.items()})
        counted = {ledger.draws[draw].place: answers for draw, answers in ledger.counted(categories).items()}
        labels = {place: label(place, answers) for place, answers in counted.items()}
        drawn = list(ledger.settled.values())
        counts = estimate_counts(pool, scores.categories, scores.complaint, scores.complains, drawn, labels)
        self._last = Results(revision, reviews, categories, ledger, texts, pool, base, model, scores, said, counts)
        return self._last

    def _encoded(self, rows: list[InputRow], report: Callable[[int, int], None]) -> EncodedTexts:
        if self._texts is not None and rows is self._rows:
            return self._texts
        # Put aside until it is whole, so that a failure halfway is not built upon.
        texts, self._texts = self._texts, None
        if texts is None or rows[: len(self._rows)] != self._rows:
            texts = EncodedTexts(self.model, self._cache)
        report(0, len(rows) - len(texts))
        texts.add(rows[len(texts) :], report)
        self._texts, self._rows = texts, rows
        return texts
