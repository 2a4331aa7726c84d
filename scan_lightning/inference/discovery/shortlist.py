"""The names worth trying on a sample: those of the library that are near its sentences, and its own."""

from collections import Counter, defaultdict
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...analysis.particulars import stems_of
from ...records.categories import Wording
from ..onnx_reader import OnnxReader
from ..teaching.phrases import Target
from ..teaching.readers import reader_of
from .library import Entry, abstract_stems, entries, uncommon_words
from .non_aspects import non_aspects
from .own_names import own_names
from .sample import Sample

_FROM_LIBRARY, _FROM_TEXTS, _NEAREST, _SYNONYMS = 130, 50, 8, 3
# A name of so many settings is always tried, since it may be near to no one sentence.
_SETTINGS_OF_A_STAPLE = 7
_SETTINGS_OF_A_SET_PHRASE, _SETTINGS_THAT_DESCRIBE = 3, 4


class Candidate(NamedTuple):
    """`synonyms` are the library's, and `settings` is in how many of its settings the name is used.

    `is_own` says whether the texts themselves often judge a thing of that name.
    """

    name: str
    description: str = ""
    synonyms: tuple[str, ...] = ()
    settings: int = 0
    is_own: bool = False

    @property
    def wording(self) -> Wording:
        return Wording(description=self.description)


def shortlist(sample: Sample) -> list[Candidate]:
    """With no name twice."""
    chosen = set(sample.numbers.tolist())
    targets = [target for target in sample.texts.targets() if target.sentence in chosen]
    names = list(_by_name())
    votes = dict(zip(names, _votes(sample, targets).tolist(), strict=True))
    fit: dict[int, list[float]] = defaultdict(list)
    for entry in entries():
        fit[entry.setting].append(np.sqrt(votes[entry.name] / len(_by_name()[entry.name])))
    nearest = nlargest(_SETTINGS_THAT_DESCRIBE, fit, key=lambda at: sum(fit[at]) / np.sqrt(len(fit[at])))
    ranked = sorted(names, key=lambda name: (len(_by_name()[name]) < _SETTINGS_OF_A_STAPLE, -votes[name]))
    suiting = islice((name for name in ranked if _is_shared(name) and _names_suit(name, sample)), _FROM_LIBRARY)
    own = own_names(sample, targets, _FROM_TEXTS)
    own_stems = {stems_of(name, None) for name in own}
    found: dict[frozenset[str], Candidate] = {}
    # Of "price" and "prices", the one that more settings use is kept.
    for name in sorted([*suiting, *own], key=lambda name: -len(_by_name().get(name, ()))):
        stems = stems_of(name, None)
        found.setdefault(stems, _candidate(name, nearest, sample)._replace(is_own=stems in own_stems))
    whole, others = non_aspects(sample)
    return [
        one
        for one in found.values()
        if not stems_of(one.name, sample.language) <= (whole if one.settings >= _SETTINGS_OF_A_STAPLE else others)
    ]


@lru_cache(1)
def _by_name() -> dict[str, list[Entry]]:
    by_name = defaultdict(list)
    for entry in entries():
        by_name[entry.name].append(entry)
    return dict(by_name)


_remembered: dict[str, np.ndarray] = {}


def _library_vectors(reader: OnnxReader) -> np.ndarray:
    if reader.identity not in _remembered:
        _remembered[reader.identity] = _centred(reader.meanings(list(_by_name())))
    return _remembered[reader.identity]


def _centred(vectors: np.ndarray) -> np.ndarray:
    centred = vectors - vectors.mean(axis=0)
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)


def _votes(sample: Sample, targets: list[Target]) -> np.ndarray:
    """[names]. Each sentence, and each thing that one judges, votes for the names that are nearest to it."""
    own = [one for one in sample.sentences if one.is_foreign == sample.is_foreign]
    points = [(one.states.codes * one.states.scales).mean(axis=0) for one in own]
    points += [one.state for one in targets if sample.texts.sentences[one.sentence].is_foreign == sample.is_foreign]
    cosines = np.array(points) @ _library_vectors(reader_of(sample.model, sample.is_foreign)).T
    return np.bincount(np.argpartition(-cosines, _NEAREST)[:, :_NEAREST].ravel(), minlength=cosines.shape[1])


def _is_shared(name: str) -> bool:
    """A phrase that only one setting has, such as "being thanked", is odd in any other."""
    return " " not in name or len(_by_name()[name]) > 1


def _names_suit(name: str, sample: Sample) -> bool:
    """The model finds prices by the name "game prices" too, so each word must be abstract or one of the texts' own."""
    stems, settings = stems_of(name, None), len(_by_name().get(name, ()))
    is_usual = settings >= _SETTINGS_OF_A_SET_PHRASE
    if sample.language is not None:
        return is_usual if " " in name else settings > 1 or stems <= abstract_stems()
    return sample.often_says(stems - abstract_stems() if is_usual or " " not in name else stems)


def _description_suits(entry: Entry, sample: Sample) -> bool:
    """Whether it has no word of another setting's, as "ward" is for a hotel. Only English texts can show that."""
    stems = stems_of(" ".join(uncommon_words(entry.description)), None) - abstract_stems()
    return sample.language is None and all(sample.often_says([stem]) for stem in stems)


def are_akin(name: str, other: str) -> bool:
    """Whether any setting of the library has `other` as another word for `name`."""
    return any(other in entry.words for entry in _by_name().get(name, ()))


def _candidate(name: str, nearest: list[int], sample: Sample) -> Candidate:
    """Its description is from one of the `nearest` settings, or it has none."""
    own = _by_name().get(name, [])
    near = (entry for setting in nearest for entry in own if entry.setting == setting)
    description = next((entry.description for entry in near if _description_suits(entry, sample)), "")
    words = Counter(word for entry in own for word in entry.words)
    synonyms = islice((word for word, _ in words.most_common() if _names_suit(word, sample)), _SYNONYMS)
    return Candidate(name, description, tuple(synonyms), len(own))
