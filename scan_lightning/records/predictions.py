"""What a model says about a text, and why."""

from dataclasses import dataclass, field
from typing import Any

from .labels import Polarity

Span = tuple[int, int]  # [start, end)


@dataclass(frozen=True)
class Evidence:
    """A phrase behind an aspect. `start` and `end` are character offsets into the input text.

    `weight` is the share of its sentence's attention that the category gave this phrase and its parts, and
    `polarity` is what that sentence says about the category.
    """

    text: str
    start: int
    end: int
    weight: float
    polarity: Polarity


@dataclass(frozen=True)
class Aspect:
    """The verdict on one category over a whole text.

    `confidence` is the probability of `polarity`, and `detection` that of the category being mentioned at all.
    `mixed` is true when one sentence praises the category and another faults it. Evidence comes strongest first.
    A baseline gives no evidence, and one that cannot detect has None for `detection`.
    """

    category: str
    polarity: Polarity
    confidence: float
    detection: float | None
    probabilities: dict[Polarity, float]
    mixed: bool
    evidence: list[Evidence]


@dataclass(frozen=True)
class Prediction:
    """The aspects of one input. A category that is not listed is not mentioned. `error` says why there is no answer."""

    text: str
    aspects: list[Aspect] = field(default_factory=list)
    error: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, which has `error` only if there is one."""
        aspects = [
            {**vars(aspect), "evidence": [dict(vars(item)) for item in aspect.evidence]} for aspect in self.aspects
        ]
        return {"text": self.text, "aspects": aspects, **({"error": self.error} if self.error else {})}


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


@dataclass(frozen=True)
class InputRow:
    """One row of a file to analyse: its text unchanged, its other columns, and why it is unusable if it is."""

    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
