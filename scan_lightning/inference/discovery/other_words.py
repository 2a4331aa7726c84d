"""The other words for each chosen name: those that find its sentences, and a few more of the same kind."""

from collections.abc import Sequence

import numpy as np

from ...analysis.particulars import stems_of
from .choosing import are_twins, inside

_MOST, _FEWEST_FOUND, _LEAST_INSIDE = 4, 3, 0.6


def other_words(
    names: Sequence[str], detected: np.ndarray, words: Sequence[str], found: np.ndarray, offered: np.ndarray
) -> list[list[int]]:
    """For each name, its places in `words`. No word goes to two names, or makes twins of them.

    Args:
        detected: [sentences, names], and `found` is [sentences, words].
        offered: [words, names], whether a word may go to a name.
    """
    shares = inside(found, detected)
    is_free = ~detected.any(axis=1)
    # A word should add sentences that no category has, and not another category's.
    worth = found[is_free].sum(axis=0) - (found & ~detected[:, shares.argmax(axis=1)])[~is_free].sum(axis=0)
    used = {stems_of(name, None) for name in names}
    given: list[list[int]] = [[] for _ in names]
    with_words = detected.copy()
    for word in np.lexsort((-found.sum(axis=0), -worth)).tolist():
        name, stems = int(shares[word].argmax()), stems_of(words[word], None)
        is_safe = shares[word, name] >= _LEAST_INSIDE and worth[word] >= -0.1 * found[:, word].sum()
        is_wanted = offered[word, name] and len(given[name]) < _MOST and stems not in used
        if not (is_safe and is_wanted and found[:, word].sum() >= _FEWEST_FOUND):
            continue
        widened = with_words[:, [name]] | found[:, [word]]
        if not are_twins(widened, np.delete(with_words, name, axis=1)).any():
            with_words[:, [name]] = widened
            given[name].append(word)
            used.add(stems)
    return given
