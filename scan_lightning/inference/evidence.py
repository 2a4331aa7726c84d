"""From what a model made of each sentence to a verdict, with evidence, on the whole text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..analysis.particulars import is_catch_all, is_particular
from ..records.labels import Polarity
from ..records.predictions import Aspect, Evidence, Explanation, Prediction, Quote, SentenceAttention, Span
from ..records.readings import Asked, Reading
from ..records.trees import Tree
from .leftovers import SURE, left_over
from .opinions import FoundOpinion, opinions_on
from .phrases import PhraseChooser
from .verdicts import DIGITS, Remark, judge, polarity_in, remarks_on


@dataclass(eq=False)
class ReadSentence:
    """`score` is where the text gives the sentence one, as in "Food: 1/5"."""

    tree: Tree
    reading: Reading
    detected: list[int]
    score: Span | None = None

    def polarity(self, category: int) -> Polarity:
        return polarity_in(category, self.reading)

    @property
    def nodes(self) -> list[Span]:
        """A model without trees has only the words, and one that cannot explain has none."""
        return self.tree.nodes[: self.reading.beta.shape[1]]

    @cached_property
    def phrases(self) -> PhraseChooser:
        return PhraseChooser(self.nodes, self.tree.words)


def explanation_of(
    text: str,
    sentences: list[ReadSentence],
    categories: Sequence[str],
    named: Asked,
    detects: bool,
    with_attention: bool,
) -> Explanation:
    wanted = sorted({category for item in sentences for category in item.detected}) if named is None else named
    aspects = [aspect_of(categories[index], index, sentences, detects) for index in wanted]
    loose = list(_uncategorised(sentences, categories))
    sure, doubtful = [item for item in loose if item.weight >= SURE], [item for item in loose if item.weight < SURE]
    prediction = Prediction(text, aspects, uncategorised=sure, doubtful=doubtful)
    if not with_attention:
        return Explanation(prediction, [])
    sources = {category: set(speaking_of(category, sentences)) for category in wanted}
    attention = [
        attention_of(item, categories, [category for category in wanted if item in sources[category]])
        for item in sentences
    ]
    return Explanation(prediction, attention)


def speaking_of(category: int, sentences: Sequence[ReadSentence]) -> list[ReadSentence]:
    """The sentences in which a category is detected, or failing that the one in which it comes closest."""
    detected = [sentence for sentence in sentences if category in sentence.detected]
    return detected or [max(sentences, key=lambda sentence: sentence.reading.detection[category])]


def aspect_of(name: str, category: int, sentences: Sequence[ReadSentence], detects: bool = True) -> Aspect:
    sources = speaking_of(category, sentences)
    readings = [source.reading for source in sources]
    remarks = [remarks_on(category, reading) for reading in readings]
    polarity, probabilities, mixed = judge(category, readings, remarks)
    evidence = [
        item
        for source, found in zip(sources, remarks, strict=True)
        if source.reading.beta.shape[1]
        for item in _evidence(source, category, found)
    ]
    detection = max(reading.detection[category] for reading in readings)
    return Aspect(
        category=name,
        polarity=polarity,
        confidence=probabilities[polarity],
        detection=round(float(detection), DIGITS) if detects else None,
        probabilities=probabilities,
        mixed=mixed,
        evidence=sorted(evidence, key=lambda item: -item.weight),
        score=round(probabilities["positive"] - probabilities["negative"], DIGITS),
        mentioned=not detects or category in sources[0].detected,
    )


def _evidence(sentence: ReadSentence, category: int, remarks: Sequence[Remark]) -> list[Evidence]:
    tree = sentence.tree
    if sentence.score:
        name, (start, end) = _quote(tree, (0, len(tree.offsets))), sentence.score
        score = Quote(tree.text[start:end], start, end)
        return [Evidence(tree.text[name.start : end], name.start, end, 1.0, sentence.polarity(category), name, score)]
    if remarks:
        return [_quoted(tree, item) for item in opinions_on(category, tree, sentence.reading, remarks)]
    evidence = []
    for node, weight in sentence.phrases.choose(sentence.reading.beta[category]):
        start, end = tree.character_span(node)
        evidence.append(Evidence(tree.text[start:end], start, end, round(weight, DIGITS), sentence.polarity(category)))
    return evidence


def _uncategorised(sentences: Sequence[ReadSentence], categories: Sequence[str]) -> Iterator[Evidence]:
    for sentence in sentences:
        takers = [category for category in sentence.detected if not is_catch_all(categories[category])]
        if sentence.score is None:
            found = (_quoted(sentence.tree, item) for item in left_over(sentence.tree, sentence.reading, takers))
            yield from (item for item in found if is_particular(item.text, sentence.tree.text))
        elif not takers and sentence.polarity(0) == "negative":
            [item] = _evidence(sentence, 0, ())
            if item.target and is_particular(item.target.text, sentence.tree.text):
                yield item


def _quoted(tree: Tree, item: FoundOpinion) -> Evidence:
    return Evidence(
        **vars(_quote(tree, item.phrase)),
        weight=round(item.weight, DIGITS),
        polarity=item.polarity,
        target=item.target and _quote(tree, item.target),
        opinion=_quote(tree, item.words) if item.is_stated else None,
    )


def _quote(tree: Tree, words: Span) -> Quote:
    start, end = tree.character_span(words)
    return Quote(tree.text[start:end], start, end)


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
