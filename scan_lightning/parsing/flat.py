"""What stands in for a parser where a model reads no trees."""

from collections.abc import Sequence

from ..records.predictions import Span
from .base import Parser, Sentence


class FlatParser(Parser):
    """Finds words and sentences, and no phrases."""

    name = "none"

    @property
    def identity(self) -> str:
        return "none-1"

    def find_phrases(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        return [[] for _ in sentences]
