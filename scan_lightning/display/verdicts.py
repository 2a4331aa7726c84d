"""The four answers that a reader is shown for a category: the three polarities, and mixed."""

from typing import Literal

from scan_lightning.labels import POLARITIES, Polarity
from scan_lightning.predictions import Aspect

Verdict = Polarity | Literal["mixed"]
VERDICTS: tuple[Verdict, ...] = (*POLARITIES, "mixed")

# Blue and orange stay apart for colour-blind readers, where green and red do not.
TERMINAL_STYLES: dict[Verdict, str] = {
    "positive": "dodger_blue1",
    "negative": "dark_orange3",
    "neutral": "grey50",
    "mixed": "medium_purple",
}


def verdict_of(aspect: Aspect) -> Verdict:
    return "mixed" if aspect.mixed else aspect.polarity


def polarity_needs_saying(aspect: Aspect) -> bool:
    """Whether the aspect's own polarity would give a wrong idea of any of its evidence."""
    return aspect.mixed or any(item.polarity != aspect.polarity for item in aspect.evidence)
