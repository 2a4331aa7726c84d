"""A text as SCAN's graph: words, and nested phrases over them."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass

from .labels import LabelledText
from .predictions import Span


@dataclass(frozen=True)
class Tree:
    """A constituency graph. Each word is linked to every node that spans it, so the spans say it all.

    Attributes:
        text: The input, unchanged.
        offsets: Character span of each word in `text`.
        phrases: Word spans of two or more words, sorted, each once: a unary chain is one node.
        sentences: Word spans that tile the words.
    """

    text: str
    offsets: tuple[Span, ...]
    phrases: tuple[Span, ...]
    sentences: tuple[Span, ...]

    @property
    def words(self) -> list[str]:
        text = encodable(self.text)
        return [text[start:end] for start, end in self.offsets]

    @property
    def nodes(self) -> list[Span]:
        """The order of every [nodes] axis: the words, then the phrases."""
        return [(word, word + 1) for word in range(len(self.offsets))] + list(self.phrases)

    def character_span(self, node: Span) -> Span:
        return self.offsets[node[0]][0], self.offsets[node[1] - 1][1]

    def keeping(self, words: Collection[int]) -> "Tree":
        """The tree with every other word cut out, and no new parse. Offsets still point into the whole text."""
        kept = sorted(words)

        def shrunk(spans: tuple[Span, ...], shortest: int) -> tuple[Span, ...]:
            moved = {(bisect_left(kept, start), bisect_left(kept, end)) for start, end in spans}
            return tuple(sorted((start, end) for start, end in moved if end - start >= shortest))

        offsets = tuple(self.offsets[word] for word in kept)
        return Tree(self.text, offsets, shrunk(self.phrases, 2), shrunk(self.sentences, 1))

    def split(self) -> list["Tree"]:
        """One tree for each sentence, with offsets that still point into the whole text."""
        if len(self.sentences) == 1:
            return [self]
        sentence_of_word = [index for index, (start, end) in enumerate(self.sentences) for _ in range(start, end)]
        phrases: list[list[Span]] = [[] for _ in self.sentences]
        for start, end in self.phrases:
            index = sentence_of_word[start]
            if index == sentence_of_word[end - 1]:
                first = self.sentences[index][0]
                phrases[index].append((start - first, end - first))
        return [
            Tree(self.text, self.offsets[start:end], tuple(inner), ((0, end - start),))
            for (start, end), inner in zip(self.sentences, phrases, strict=True)
        ]


@dataclass(frozen=True)
class Example:
    """A labelled text with its tree."""

    gold: LabelledText
    tree: Tree


def encodable(text: str) -> str:
    """Replace each half of a broken emoji, which tokenizers cannot take, keeping every offset."""
    return text if text.isascii() else text.encode("utf-8", "replace").decode("utf-8")
