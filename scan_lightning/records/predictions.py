"""What a model says about a text, and why."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .labels import POLARITIES, Polarity

Span = tuple[int, int]  # [start, end)
Verdict = Polarity | Literal["mixed"]
VERDICTS: tuple[Verdict, ...] = (*POLARITIES, "mixed")


@dataclass(frozen=True)
class Quote:
    """Some words of the input text, with their character offsets."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Evidence:
    """A phrase behind an aspect. `start` and `end` are character offsets into the input text.

    `weight` is the share of its sentence's attention that the category gave this phrase and its parts, and
    `polarity` is what that sentence says about the category. SCAN-Open gives each phrase its own polarity, with the
    `target` that is judged and the `opinion` that judges it, unless the text only implies them.
    """

    text: str
    start: int
    end: int
    weight: float
    polarity: Polarity
    target: Quote | None = None
    opinion: Quote | None = None

    def to_dict(self) -> dict[str, Any]:
        return {name: dict(vars(value)) if isinstance(value, Quote) else value for name, value in vars(self).items()}


@dataclass(frozen=True)
class Aspect:
    """The verdict on one category over a whole text.

    `confidence` is the probability of `polarity`, and `detection` that of the category being mentioned at all.
    `mixed` is true when one phrase praises the category and another faults it, and `polarity` is then the side that
    it leans to. `score` is the probability of positive less that of negative. `mentioned` is false for a category
    that the caller named and the model did not detect. Evidence comes strongest first.
    A baseline gives no evidence, and one that cannot detect has None for `detection`.
    """

    category: str
    polarity: Polarity
    confidence: float
    detection: float | None
    probabilities: dict[Polarity, float]
    mixed: bool
    evidence: list[Evidence]
    score: float = 0.0
    mentioned: bool = True

    @property
    def verdict(self) -> Verdict:
        return "mixed" if self.mixed else self.polarity

    @property
    def has_other_polarities(self) -> bool:
        """Whether the aspect's own polarity would give a wrong idea of any of its evidence."""
        return self.mixed or any(item.polarity != self.polarity for item in self.evidence)


@dataclass(frozen=True)
class Prediction:
    """The aspects of one input. A category that is not listed is not mentioned. `error` says why there is no answer.

    `uncategorised` are the complaints that fit no category, or only a catch-all such as "overall", in the text's
    order. Only SCAN-Open finds them, and their `weight` is how surely they are complaints. The `doubtful` ones are
    neither counted nor written out: they show only if many that are alike turn up in the latest period.
    """

    text: str
    aspects: list[Aspect] = field(default_factory=list)
    error: str | None = None
    uncategorised: list[Evidence] = field(default_factory=list)
    doubtful: list[Evidence] = field(default_factory=list, repr=False)

    @property
    def mentions(self) -> list[Aspect]:
        """The aspects that every count is of."""
        return [aspect for aspect in self.aspects if aspect.mentioned]

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, which has `uncategorised` and `error` only if there are any."""
        aspects = [
            {**vars(aspect), "evidence": [item.to_dict() for item in aspect.evidence]} for aspect in self.aspects
        ]
        rare = {"uncategorised": [item.to_dict() for item in self.uncategorised], "error": self.error}
        return {"text": self.text, "aspects": aspects, **{key: value for key, value in rare.items() if value}}


@dataclass(frozen=True)
class SentenceAttention:
    """The attention over one sentence's tree.

    Attributes:
        words: Character offsets of each word in the whole input text.
        nodes: Word spans: first one per word, in order, then the nested phrases (none for a model without trees).
        detection: For every category of the model, the probability that this sentence mentions it.
        polarity: The polarity of each category that was detected in this sentence, or that the caller named.
        beta: For every category of the model, its weight on each node. They sum to 1.
        detection_alpha: For each node, the detection GAT's weight on each of its words, averaged over heads.
        sentiment_alpha: The same for the sentiment GAT, for each category in `polarity`.
    """

    words: list[Span]
    nodes: list[Span]
    detection: dict[str, float]
    polarity: dict[str, Polarity]
    beta: dict[str, list[float]]
    detection_alpha: list[list[float]]
    sentiment_alpha: dict[str, list[list[float]]]


@dataclass(frozen=True)
class Explanation:
    """A prediction with the attention that produced it."""

    prediction: Prediction
    sentences: list[SentenceAttention]


class Part(NamedTuple):
    """The span of a text that came from one cell, and the side that a column such as `disliked` takes."""

    start: int
    end: int
    side: Polarity | None = None


@dataclass(frozen=True)
class InputRow:
    """One row of a file to analyse: its text unchanged, its other columns, and why it is unusable if it is.

    Attributes:
        parts: The cells that the text was joined from. There are none for the one cell of an ordinary column.
        origin: For a row of a Parquet file, its Arrow batch and its place in that, which keep the columns' own types.
    """

    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    parts: tuple[Part, ...] = ()
    origin: tuple[Any, int] | None = field(default=None, compare=False, repr=False)


Deliver = Callable[[InputRow, Explanation], None]
