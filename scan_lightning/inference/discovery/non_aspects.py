"""Nouns that reviews often judge, and that still name no aspect."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...analysis.particulars import stems_of, telling_stems
from .sample import Sample

# Reviewers write "this laptop" of what they review, and "the screen" of its parts.
_POINTING = "this these este esta estos estas ce cet cette ces dieser diese dieses diesem diesen deze questo questa"
_FEWEST_POINTED_AT, _LEAST_POINTED_AT = 2, 0.08
# "It hurts my ears" judges the fit, and not the ears.
_BODY = "ear foot feet toe heel ankle leg hand finger wrist arm shoulder neck head eye nose mouth face"

_telling_stems = lru_cache(20_000)(telling_stems)


class NonAspects(NamedTuple):
    """Stems. `whole` is the usual word for what is reviewed. `others` has further ones, and the reviewer's body."""

    whole: frozenset[str]
    others: frozenset[str]


def non_aspects(sample: Sample) -> NonAspects:
    uses: Counter[frozenset[str]] = Counter()
    pointed_at: Counter[frozenset[str]] = Counter()
    pointing = set(_POINTING.split())
    for sentence in sample.sentences:
        for before, word in pairwise(["", *map(str.lower, sentence.tree.words)]):
            if stems := _telling_stems(word, sample.language):
                uses[stems] += 1
                pointed_at[stems] += before in pointing
    wholes = [
        stems
        for stems, count in pointed_at.most_common()
        if count >= max(_FEWEST_POINTED_AT, _LEAST_POINTED_AT * uses[stems])
    ]
    return NonAspects(wholes[0] if wholes else frozenset(), stems_of(_BODY, None).union(*wholes))
