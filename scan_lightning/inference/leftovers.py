"""A sentence's complaints that no category takes. SCAN-Open marks opinions, and their sides, whatever it looks for."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..records.labels import POLARITIES
from ..records.predictions import Span
from ..records.readings import Opinions, Reading
from ..records.trees import Tree
from .opinions import LEAST_TARGET_LOGIT, FoundOpinion
from .verdicts import OPINION_ROLE, TARGET_ROLE, run_around

_NEGATIVE = POLARITIES.index("negative")
# A complaint told as a plain event has no sure word of opinion, so the sentence's likeliest stands in.
_LEAST_EVENT_LOGIT = -2.0
# Neutral statements such as "I had a 9pm reservation" lie between these, as do the plainest complaints.
SURE, _DOUBTFUL = 0.75, 0.3
# A category takes an opinion with this much of its weight on the opinion's words, or on their target.
_TAKES_WORDS, _TAKES_TARGET = 0.1, 0.25
_MOST_WORDS = 30


def left_over(tree: Tree, reading: Reading, takers: Sequence[int]) -> list[FoundOpinion]:
    """In the sentence's order. Each is quoted with as much round it as says nothing else. `weight` is its sureness."""
    # Until marked spans have trained the roles, they are all 0.
    if (opinions := reading.opinions) is None or not opinions.role_logits.any():
        return []
    roles, runs = opinions.role_logits, list(_opinion_runs(opinions.role_logits[:, OPINION_ROLE]))
    sureness = [_sureness(opinions, words) for words in runs]
    if max(sureness, default=0) < _DOUBTFUL:
        return []
    on_words, on_targets = opinions.attention[takers], reading.beta[takers, : len(roles)]
    as_target = np.exp(-np.logaddexp(0, -roles[:, TARGET_ROLE]))
    free, others = [], []
    for words, sure in zip(runs, sureness, strict=True):
        head = int((as_target * opinions.pairing[:, slice(*words)].sum(axis=1)).argmax())
        is_target = roles[head, TARGET_ROLE] > LEAST_TARGET_LOGIT
        target = run_around(head, roles[:, TARGET_ROLE] > 0) if is_target else None
        is_taken = _holds(on_words, _clause_of(tree, words), _TAKES_WORDS) or _holds(on_targets, target, _TAKES_TARGET)
        if sure < _DOUBTFUL or is_taken:
            others.append(words)
        else:
            is_stated = bool(roles[words[0], OPINION_ROLE] > 0)
            free.append(FoundOpinion(words, target, words, is_stated, sure, "negative"))
    found: list[FoundOpinion] = []
    for item in free:
        phrase = _widest_phrase(tree, item.words, others)
        if not found or found[-1].phrase[1] <= phrase[0]:
            found.append(item._replace(phrase=phrase))
        elif item.weight > found[-1].weight:
            found[-1] = item._replace(phrase=(min(phrase[0], found[-1].phrase[0]), max(phrase[1], found[-1].phrase[1])))
    return found


def _opinion_runs(logits: np.ndarray) -> Iterator[Span]:
    peak = int(logits.argmax())
    if logits[peak] > 0:
        edges = np.flatnonzero(np.diff(logits > 0, prepend=False, append=False)).tolist()
        yield from zip(edges[::2], edges[1::2], strict=True)
    elif logits[peak] > _LEAST_EVENT_LOGIT:
        yield run_around(peak, logits > logits[peak] - 1)


def _sureness(opinions: Opinions, words: Span) -> float:
    logits = opinions.polarity_logits[slice(*words)].mean(axis=0)
    # Under a heading such as "Cons", these are no logits but the side itself.
    if logits[_NEGATIVE] == logits.sum() == 1:
        return 1.0
    as_opinion = opinions.role_logits[slice(*words), OPINION_ROLE].max() - _LEAST_EVENT_LOGIT
    return float(1 / np.exp(logits - logits[_NEGATIVE]).sum() / (1 + np.exp(-as_opinion)))


def _holds(weights: np.ndarray, span: Span | None, least: float) -> bool:
    return span is not None and bool((weights[:, slice(*span)].sum(axis=1) >= least).any())


def _around(tree: Tree, words: Span) -> list[Span]:
    """The narrowest first."""
    phrases = (phrase for phrase in tree.phrases if phrase[0] <= words[0] and words[1] <= phrase[1])
    return sorted(phrases, key=lambda phrase: phrase[1] - phrase[0]) or [words]


def _clause_of(tree: Tree, words: Span) -> Span:
    return _around(tree, words)[0]


def _widest_phrase(tree: Tree, words: Span, others: Sequence[Span]) -> Span:
    narrowest, *wider = _around(tree, words)
    clear = [
        (start, end)
        for start, end in wider
        if end - start <= _MOST_WORDS and not any(first < end and start < last for first, last in others)
    ]
    return clear[-1] if clear else narrowest
