"""A prediction as one row of a table, with a few columns for each category."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from ..records.predictions import Aspect, Prediction

NOT_MENTIONED = "not mentioned"
_FIELDS: dict[str, type] = {"polarity": str, "score": float, "confidence": float, "evidence": str}


def free_names(
    names: Iterable[str], reserved: Collection[str], also_taken: Iterable[str] = (), prefix: str = "input_"
) -> list[str]:
    """Each name as it is, or if it is reserved, with `prefix` in front as often as it takes to be free."""
    names = list(names)
    taken = {*names, *reserved, *also_taken}
    for index, name in enumerate(names):
        if name in reserved:
            while name in taken:
                name = f"{prefix}{name}"
            taken.add(name)
            names[index] = name
    return names


def evidence_cell(aspect: Aspect) -> str:
    labelled = aspect.has_other_polarities
    return " | ".join(f"{item.text} ({item.polarity})" if labelled else item.text for item in aspect.evidence)


class FlatColumns:
    """The columns that follow the input's own.

    Args:
        named: The caller named the categories, so each has a polarity, and a column to say if it is mentioned.
    """

    def __init__(self, categories: Sequence[str], named: bool) -> None:
        self._categories = list(dict.fromkeys(categories))
        self._fields = _FIELDS | ({"mentioned": bool} if named else {})
        of_categories = {f"{name}_{field}": kind for name in self._categories for field, kind in self._fields.items()}
        self.types: dict[str, type] = {"text": str, **of_categories, "error": str}

    def cells(self, prediction: Prediction) -> list[Any]:
        """A value for each of `types`, with None for an empty cell."""
        aspects = {aspect.category: aspect for aspect in prediction.aspects}
        absent = [None if prediction.error else NOT_MENTIONED, None, None, None, None]
        cells: list[Any] = [prediction.text]
        for category in self._categories:
            cells += (_aspect_cells(aspects[category]) if category in aspects else absent)[: len(self._fields)]
        return [*cells, prediction.error]


def _aspect_cells(aspect: Aspect) -> list[Any]:
    # The confidence belongs to one polarity, and beside "mixed" it would be read as that of being mixed.
    confidence = None if aspect.mixed else aspect.confidence
    return [aspect.verdict, aspect.score, confidence, evidence_cell(aspect) or None, aspect.mentioned]
