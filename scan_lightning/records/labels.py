"""Polarities, and a text with its gold labels."""

from dataclasses import dataclass
from typing import Literal

Polarity = Literal["positive", "negative", "neutral"]
# The order of every [polarities] axis, in tensors and in stored models.
POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
NOT_MENTIONED = -100


@dataclass(frozen=True)
class LabelledText:
    """A text and the polarity of each category that it mentions."""

    text: str
    labels: dict[str, Polarity]

    @property
    def is_hard(self) -> bool:
        """Whether a model must tell the categories apart to get every label right."""
        return len(set(self.labels.values())) > 1
