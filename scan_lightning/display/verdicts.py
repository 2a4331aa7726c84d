"""The four answers that a reader is shown for a category: the three polarities, and mixed."""

from ..records.predictions import VERDICTS, Aspect, Verdict

__all__ = ["TERMINAL_STYLES", "VERDICTS", "Verdict", "polarity_needs_saying", "verdict_of"]

# Blue and orange stay apart for colour-blind readers, where green and red do not.
TERMINAL_STYLES: dict[Verdict, str] = {
    "positive": "dodger_blue1",
    "negative": "dark_orange3",
    "neutral": "grey50",
    "mixed": "medium_purple",
}


def verdict_of(aspect: Aspect) -> Verdict:
    return aspect.verdict


def polarity_needs_saying(aspect: Aspect) -> bool:
    return aspect.has_other_polarities
