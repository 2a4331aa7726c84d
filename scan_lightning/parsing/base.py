"""What every parser shares: words, sentences, and the nodes above the sentences."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..records.predictions import Span
from ..records.trees import Tree, encodable
from .language import other_language
from .sentences import find_sentences
from .words import find_words


class Sentence(NamedTuple):
    words: list[str]
    space_after: list[bool]
    other_language: str | None = None


class Parser(ABC):
    """Turns texts into trees. A subclass finds the phrases within single sentences."""

    name: str
    # A stored model may have learned from texts that were all cut by the rules for English.
    by_language = True

    @property
    @abstractmethod
    def identity(self) -> str:
        """Equal for two parsers only if they give the same trees."""

    @abstractmethod
    def find_phrases(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        """Nested word spans for each sentence. Repeats and single words are allowed, and dropped later."""

    def rules_for(self, text: str) -> str | None:
        """The language whose rules cut it, or None for English."""
        return other_language(text) if self.by_language else None

    def parse(self, texts: Sequence[str]) -> list[Tree]:
        """One tree for each text. A text without words gets a tree without nodes."""
        offsets, bounds, sentences = [], [], []
        for text in texts:
            language, whole = self.rules_for(text), encodable(text)
            offsets.append(find_words(text, language))
            bounds.append(find_sentences(text, offsets[-1], language))
            sentences += [_sentence(whole, offsets[-1][start:end], language) for start, end in bounds[-1]]
        found = iter(self.find_phrases(sentences))
        trees = []
        for text, spans, sentence_spans in zip(texts, offsets, bounds, strict=True):
            nodes = {(0, len(spans)), *sentence_spans}
            for first, _ in sentence_spans:
                nodes.update((first + start, first + end) for start, end in next(found))
            phrases = tuple(sorted((start, end) for start, end in nodes if end - start > 1))
            trees.append(Tree(text, tuple(spans), phrases, tuple(sentence_spans)))
        return trees


def _sentence(text: str, offsets: Sequence[Span], language: str | None) -> Sentence:
    space_after = [text[end : end + 1].isspace() for _, end in offsets[:-1]]
    return Sentence([text[start:end] for start, end in offsets], [*space_after, False], language)
