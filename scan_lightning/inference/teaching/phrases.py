"""The words behind the answers for encoded sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...records.labels import POLARITIES
from ...records.predictions import Evidence, Span
from ..evidence import ReadSentence, aspect_of
from ..head import softmax
from ..onnx_reader import OnnxReader
from ..verdicts import TARGET_ROLE
from .readers import Model
from .sentences import NO_SIDE, Sentences

# Each reader, with the numbers of the sentences that are its to read.
ByReader = Iterable[tuple[OnnxReader, np.ndarray]]
# The surest sentences often say the same few words.
_TRIED_PER_EXAMPLE = 4


class Target(NamedTuple):
    """Words that a sentence judges, with their mean `state` [hidden], and the probability that it faults them."""

    sentence: int
    words: Span
    text: str
    state: np.ndarray
    complaint: float


def read_sentences(sentences: Sentences, by_reader: ByReader) -> dict[int, list[ReadSentence]]:
    """By the place of their text."""
    read = defaultdict(list)
    for number, sentence in _read(sentences, by_reader):
        read[sentences.all[number].place].append(sentence)
    return read


def _read(sentences: Sentences, by_reader: ByReader) -> Iterator[tuple[int, ReadSentence]]:
    for reader, numbers in by_reader:
        chosen = [sentences.all[number] for number in numbers.tolist()]
        readings = reader.read_encoded([one.tree for one in chosen], [one.states for one in chosen])
        for number, sentence, reading in zip(numbers.tolist(), chosen, readings, strict=True):
            if sentence.side != NO_SIDE and (opinions := reading.opinions):
                ruled = sentences.under_headings(np.array([number]), reading.probabilities, opinions.polarity_logits)
                opinions = opinions._replace(polarity_logits=ruled[1][0])
                reading = reading._replace(probabilities=ruled[0][0], opinions=opinions)
            detected = np.flatnonzero(reading.detection > reader.threshold).tolist()
            yield number, ReadSentence(sentence.tree, reading, detected, sentence.score)


def surest_phrases(
    sentences: Sentences, model: Model, logits: np.ndarray, count: int
) -> dict[str, list[tuple[int, Evidence]]]:
    """`logits` are of the first sentences, and above 0 where a category is detected."""
    ranked = np.argsort(-logits, axis=0, kind="stable")[: count * _TRIED_PER_EXAMPLE].T
    surest = [numbers[column[numbers] > 0] for numbers, column in zip(ranked, logits.T, strict=True)]
    read = dict(_read(sentences, sentences.by_reader(model, np.unique(np.concatenate(surest)))))
    examples = {}
    for category, (name, numbers) in enumerate(zip(model.categories, surest, strict=True)):
        distinct: dict[str, tuple[int, Evidence]] = {}
        for number in numbers.tolist():
            phrase = aspect_of(name, category, [read[number]]).evidence[0]
            distinct.setdefault(phrase.text.casefold(), (sentences.all[number].place, phrase))
        examples[name] = list(distinct.values())[:count]
    return examples


def targets_in(sentences: Sentences, reader: OnnxReader, numbers: np.ndarray) -> Iterator[Target]:
    head = reader.head
    for batch, words in sentences.batches(numbers):
        word_polarities = head.word_polarities(words, reader.terms)
        judged = softmax(sentences.pairing(reader, batch, words) @ word_polarities * head.polarity_scale)
        faulted = sentences.under_headings(batch, judged, word_polarities)[0][..., POLARITIES.index("negative")]
        rows, edges = np.nonzero(np.diff(head.roles(words)[..., TARGET_ROLE] > 0, prepend=False, append=False))
        for row, (start, end) in zip(rows[::2].tolist(), edges.reshape(-1, 2).tolist(), strict=True):
            tree, inside = sentences.all[batch[row]].tree, (row, slice(start, end))
            text = tree.text[slice(*tree.character_span((start, end)))]
            yield Target(int(batch[row]), (start, end), text, words[inside].mean(axis=0), float(faulted[inside].mean()))
