"""Which phrases of a sentence to quote as evidence."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from ..parsing.clauses import SEPARATORS
from ..records.predictions import Span

_PHRASES_PER_SENTENCE = 3
_LEAST_FURTHER_EXCESS = 0.2
_MASK_PENALTY = 2  # an excess lies between -1 and 1


class PhraseChooser:
    """Picks the nodes that hold the most attention beyond their share of the words.

    A node holds its own β and that of the nodes inside it. Trained models spread β over a phrase's words more often
    than they put it on the phrase, so the top node alone is usually one word, and sometimes a full stop.
    """

    def __init__(self, nodes: Sequence[Span], words: Sequence[str]) -> None:
        self._nodes = nodes
        starts, ends = np.array(nodes).T
        self._contains = (starts[:, None] <= starts) & (ends <= ends[:, None])  # [outer nodes, inner nodes]
        self._handicap = (ends - starts) / len(words)
        # A word is quoted with the innermost phrase that it belongs to, if any, and a "but" or comma never alone.
        phrases = self._contains[len(words) :]
        innermost = phrases[phrases[:, len(words) :].sum(axis=1) == 1]
        joints = [word.lower() in SEPARATORS or _is_punctuation(word) for word in words]
        self._handicap[: len(words)] += _MASK_PENALTY * (innermost[:, : len(words)].any(axis=0) | joints)

    def choose(self, beta: np.ndarray) -> list[tuple[Span, float]]:
        """At least one node, none overlapping another, each with the attention that it holds."""
        held = self._contains @ beta
        excess = held - self._handicap
        chosen: list[int] = []
        for node in np.argsort(-excess, kind="stable").tolist():
            if len(chosen) == _PHRASES_PER_SENTENCE or (chosen and excess[node] <= _LEAST_FURTHER_EXCESS):
                break
            if not any(self._contains[node, other] or self._contains[other, node] for other in chosen):
                chosen.append(node)
        return [(self._nodes[node], min(float(held[node]), 1.0)) for node in chosen]


def _is_punctuation(word: str) -> bool:
    """One mark, perhaps repeated. A smiley is made of different ones."""
    return not word.isalnum() and unicodedata.category(word[0])[0] == "P" and len(set(word)) == 1
