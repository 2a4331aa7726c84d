"""From what a model made of each sentence to a verdict, with evidence, on the whole text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .labels import POLARITIES, Polarity
from .phrases import PhraseChooser
from .predictions import Aspect, Evidence, SentenceAttention, Span
from .readings import Reading
from .trees import Tree

_DIGITS = 4


@dataclass(eq=False)
class ReadSentence:
    tree: Tree
    reading: Reading
    detected: list[int]

    def polarity(self, category: int) -> Polarity:
        return POLARITIES[self.reading.probabilities[category].argmax()]

    @property
    def nodes(self) -> list[Span]:
        """A model without trees has only the words, and one that cannot explain has none."""
        return self.tree.nodes[: self.reading.beta.shape[1]]

    @cached_property
    def phrases(self) -> PhraseChooser:
        return PhraseChooser(self.nodes, self.tree.words)


def speaking_of(category: int, sentences: Sequence[ReadSentence]) -> list[ReadSentence]:
    """The sentences in which a category is detected, or failing that the one in which it comes closest."""
    detected = [sentence for sentence in sentences if category in sentence.detected]
    return detected or [max(sentences, key=lambda sentence: sentence.reading.detection[category])]


def aspect_of(name: str, category: int, sentences: Sequence[ReadSentence], detects: bool = True) -> Aspect:
    """Average the polarities of the sentences that speak of a category, each by how surely it does."""
    sources = speaking_of(category, sentences)
    detection = np.array([source.reading.detection[category] for source in sources], dtype=np.float64)
    weights = detection + np.finfo(np.float32).tiny
    probabilities = weights @ np.array([source.reading.probabilities[category] for source in sources]) / weights.sum()
    rounded = probabilities.round(_DIGITS).tolist()
    evidence = [item for source in sources if source.nodes for item in _evidence(source, category)]
    return Aspect(
        category=name,
        polarity=POLARITIES[probabilities.argmax()],
        confidence=max(rounded),
        detection=round(float(detection.max()), _DIGITS) if detects else None,
        probabilities=dict(zip(POLARITIES, rounded, strict=True)),
        mixed={"positive", "negative"} <= {source.polarity(category) for source in sources},
        evidence=sorted(evidence, key=lambda item: -item.weight),
    )


def _evidence(sentence: ReadSentence, category: int) -> list[Evidence]:
    tree = sentence.tree
    evidence = []
    for node, weight in sentence.phrases.choose(sentence.reading.beta[category]):
        start, end = tree.character_span(node)
        evidence.append(Evidence(tree.text[start:end], start, end, round(weight, _DIGITS), sentence.polarity(category)))
    return evidence


def attention_of(sentence: ReadSentence, categories: Sequence[str], judged: Sequence[int]) -> SentenceAttention:
    """All of a sentence's attention, with the sentiment side for the `judged` categories."""
    reading, nodes = sentence.reading, sentence.nodes
    return SentenceAttention(
        words=list(sentence.tree.offsets),
        nodes=nodes,
        detection=dict(zip(categories, reading.detection.tolist(), strict=True)),
        polarity={categories[category]: sentence.polarity(category) for category in judged},
        beta=dict(zip(categories, reading.beta.tolist(), strict=True)),
        detection_alpha=_alpha(reading.detection_scores, nodes),
        sentiment_alpha={
            categories[category]: _alpha(reading.sentiment_scores[category], nodes) for category in judged
        },
    )


def _alpha(scores: np.ndarray, nodes: Sequence[Span]) -> list[list[float]]:
    """For each node, the softmax of `scores` [tokens, heads] over its words, averaged over the heads."""
    alphas = []
    for start, end in nodes:
        if end - start == 1:
            alphas.append([1.0])
        else:
            exponentials = np.exp(scores[start:end] - scores[start:end].max(axis=0))
            alphas.append((exponentials / exponentials.sum(axis=0)).mean(axis=1).tolist())
    return alphas
