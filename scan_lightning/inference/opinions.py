"""From SCAN-Open's weights on words to whole opinions: a target, the words that judge it, and their phrase."""

from collections.abc import Sequence
from typing import NamedTuple

from ..records.labels import Polarity
from ..records.predictions import Span
from ..records.readings import Reading
from ..records.trees import Tree
from .verdicts import OPINION_ROLE, TARGET_ROLE, Remark, remarks_on, run_around

# A word joins a span where its role is likelier than not. The most attended word needs far less to be quoted.
LEAST_TARGET_LOGIT, _LEAST_OPINION_LOGIT = -1.5, -3.0
# Where the parser has no phrase within this many words of a target and its opinion, just they are quoted.
_MOST_SPARE_WORDS = 2
# A weaker remark than this is often another category's, so it is quoted only if it takes another side.
_LEAST_REPEATING_WEIGHT = 0.35


class FoundOpinion(NamedTuple):
    """Word spans. `words` are the most attended, and `is_stated` says whether they look like an opinion."""

    phrase: Span
    target: Span | None
    words: Span
    is_stated: bool
    weight: float
    polarity: Polarity


def opinions_on(category: int, tree: Tree, reading: Reading, remarks: Sequence[Remark] = ()) -> list[FoundOpinion]:
    """At least one, strongest first. A phrase is quoted once."""
    assert reading.opinions is not None
    _, pairing, _, roles = reading.opinions
    on_targets = reading.beta[category, : len(roles)]
    found: dict[tuple[Span, Polarity], FoundOpinion] = {}
    for peak, words, weight, polarity in remarks or remarks_on(category, reading):
        if weight < _LEAST_REPEATING_WEIGHT and any(item.polarity == polarity for item in found.values()):
            continue
        head = int((on_targets * pairing[:, peak]).argmax())
        is_target = roles[head, TARGET_ROLE] > LEAST_TARGET_LOGIT
        target = run_around(head, roles[:, TARGET_ROLE] > 0) if is_target else None
        is_stated = bool(roles[peak, OPINION_ROLE] > _LEAST_OPINION_LOGIT)
        phrase = _smallest_phrase(tree, words, target, is_stated)
        first = found.get((phrase, polarity), FoundOpinion(phrase, target, words, is_stated, 0.0, polarity))
        found[phrase, polarity] = first._replace(weight=min(first.weight + weight, 1.0))
    return sorted(found.values(), key=lambda item: -item.weight)


def _smallest_phrase(tree: Tree, words: Span, target: Span | None, is_stated: bool) -> Span:
    start, end = (min(words[0], target[0]), max(words[1], target[1])) if target else words
    around = [phrase for phrase in tree.phrases if phrase[0] <= start and end <= phrase[1]]
    first, last = min(around, key=lambda phrase: phrase[1] - phrase[0], default=(start, end))
    # An opinion that no word states can be seen only in its whole phrase.
    return (
        (start, end) if is_stated and target and (last - first) - (end - start) > _MOST_SPARE_WORDS else (first, last)
    )
