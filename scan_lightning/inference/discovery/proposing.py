"""From encoded texts to a set of categories for them."""

from collections.abc import Sequence

import numpy as np

from ...analysis.likeness import clause_around
from ...analysis.particulars import is_catch_all, stems_of
from ...errors import UserError
from ...records.categories import Worded, Wording
from ...records.proposals import Proposal
from ..predictor import Predictor
from ..teaching.encoded import EncodedTexts
from ..teaching.readers import reader_of
from .choosing import are_twins, choose, inside
from .other_words import other_words
from .sample import Sample
from .shortlist import Candidate, are_akin, shortlist

DEFAULT_COUNT = 12
_OVERALL, _OVERALL_WORDING = "overall", Wording(("general", "overall experience", "recommendation"))
# A name that takes this much of what "overall" does is a catch-all in disguise, as "course" is in reviews of courses.
_LIKE_OVERALL = 0.5
# So is one that has little else, as "machine" is in reviews of laptops.
_WITHIN_OVERALL = 0.65
_LEAST_ONLY_OVERALL = 0.04
_PART_OF_WHOLE, _MOST_OF_WHOLE = 0.5, 0.7
# Names whose cosine is this high are twins from a smaller overlap on.
_NEAR_IN_MEANING, _TWIN_IF_NEAR = 0.35, 0.4
_PHRASES, _REVIEWS_FOR_PHRASES, _PHRASE_WORDS = 3, 10, range(3, 16)
_OF_STAPLES, _OF_OWN, _OF_FURTHER_WORD = 0.08, 0.1, 0.12


def discover(
    texts: EncodedTexts, model: Predictor, count: int | None = None, known: Worded | None = None
) -> list[Proposal]:
    """At most `count` categories, the commonest first, but with "overall" last. They are those that `known` lacks."""
    count, known = DEFAULT_COUNT if count is None else count, known or {}
    if count < 1:
        raise UserError(f"The count of categories must be at least 1, and is {count}.")
    if not len(sample := Sample(texts, model)):
        return []
    candidates = _unlike(known, shortlist(sample))
    logits = sample.logits({one.name: one.wording for one in candidates})
    overall = sample.logits({_OVERALL: _OVERALL_WORDING}) > 0
    taken = sample.logits({name: wording for name, wording in known.items() if not is_catch_all(name)})
    is_general = (inside(overall, logits > 0)[0] >= _LIKE_OVERALL) & (overall.mean() >= _LEAST_ONLY_OVERALL)
    is_general |= inside(logits > 0, overall)[:, 0] >= _WITHIN_OVERALL
    appeal = _appeal(candidates) * ~is_general
    chosen = choose(logits, taken, appeal, _clashes(sample, candidates, logits), count)
    is_left = overall[:, 0] & ~(np.hstack([logits[:, chosen], taken]) > 0).any(axis=1)
    wants_overall = count > 1 and is_left.mean() >= _LEAST_ONLY_OVERALL and not any(map(is_catch_all, known))
    found = _with_words(sample, candidates, logits, chosen[: count - wants_overall], ~is_general, taken)
    proposals = _proposals(sample, found)
    return proposals + _proposals(sample, {_OVERALL: _OVERALL_WORDING}) if wants_overall else proposals


def split(texts: EncodedTexts, model: Predictor, category: str, known: Worded, count: int = 3) -> list[Proposal]:
    """Narrower categories to take the place of one of those `known`. There are none unless there are two."""
    sample = Sample(texts, model)
    whole = sample.logits({category: known[category]}) > 0
    if not whole.any():
        return []
    others = {name: wording for name, wording in known.items() if name != category}
    candidates = shortlist(Sample(texts, model, sample.numbers[whole[:, 0]].tolist()))
    candidates = _unlike({category: Wording(), **others}, candidates)
    logits = sample.logits({one.name: one.wording for one in candidates})
    is_part = inside(logits > 0, whole)[:, 0] >= _PART_OF_WHOLE
    is_part &= inside(whole, logits > 0)[0] <= _MOST_OF_WHOLE
    rows, taken = whole[:, 0], sample.logits({name: one for name, one in others.items() if not is_catch_all(name)})
    chosen = choose(
        logits[rows], taken[rows], _appeal(candidates) * is_part, _clashes(sample, candidates, logits), count
    )
    return _proposals(sample, _with_words(sample, candidates, logits, chosen, is_part, taken)) if chosen[1:] else []


def _unlike(known: Worded, candidates: Sequence[Candidate]) -> list[Candidate]:
    used = {stems_of(word, None) for name, wording in known.items() for word in (name, *wording.other_words)}
    return [one for one in candidates if stems_of(one.name, None) not in used and not is_catch_all(one.name)]


def _appeal(candidates: Sequence[Candidate]) -> np.ndarray:
    """Of names that detect much the same, a manager would use the short and usual one, or the reviewers' own."""
    return np.array(
        [
            1 + _OF_STAPLES * np.log1p(one.settings) + _OF_OWN * one.is_own - _OF_FURTHER_WORD * one.name.count(" ")
            for one in candidates
        ]
    )


def _clashes(sample: Sample, candidates: Sequence[Candidate], logits: np.ndarray) -> np.ndarray:
    """[names, names]: "food" beside "food quality", "price" beside "cost", and "safety" beside "crime"."""
    if not candidates:
        return np.zeros((0, 0), bool)
    meanings = reader_of(sample.model, sample.is_foreign).meanings([one.name for one in candidates])
    stems = [stems_of(one.name, None) for one in candidates]
    clashes = np.array([[own <= other for other in stems] for own in stems])
    clashes |= (meanings @ meanings.T >= _NEAR_IN_MEANING) & are_twins(logits > 0, logits > 0, _TWIN_IF_NEAR)
    for place, one in enumerate(candidates):
        clashes[place] |= [are_akin(one.name, other.name) for other in candidates]
    return clashes | clashes.T


def _with_words(
    sample: Sample,
    candidates: Sequence[Candidate],
    logits: np.ndarray,
    chosen: Sequence[int],
    is_usable: np.ndarray,
    taken: np.ndarray,
) -> Worded:
    """Other words are the library's synonyms, and the things that the texts judge."""
    if not chosen:
        return {}
    named = [candidates[at] for at in chosen]
    own = [one.name for one, usable in zip(candidates, is_usable, strict=True) if usable and one.is_own]
    words = list(dict.fromkeys([*(word for one in named for word in one.synonyms), *own]))
    offered = np.zeros((len(words), len(named) + taken.shape[1]), bool)
    for place, one in enumerate(named):
        offered[:, place] = [word in one.synonyms or word in own for word in words]
    names = [one.name for one in named] + [""] * taken.shape[1]
    found = sample.logits(dict.fromkeys(words, Wording())) > 0
    given = other_words(names, np.hstack([logits[:, chosen], taken]) > 0, words, found, offered)
    return {
        one.name: Wording(tuple(words[at] for at in places), one.description)
        for one, places in zip(named, given, strict=False)
    }


def _proposals(sample: Sample, categories: Worded) -> list[Proposal]:
    proposals = [
        Proposal(name, wording, sample.share(column > 0), _phrases(sample, name, wording, column))
        for (name, wording), column in zip(categories.items(), sample.logits(categories).T, strict=True)
    ]
    return sorted(proposals, key=lambda one: -one.share)


def _phrases(sample: Sample, name: str, wording: Wording, logits: np.ndarray) -> list[str]:
    """From the surer half of its sentences, at even steps, since the very surest only repeat its name."""
    ranked = np.argsort(-logits, kind="stable")[: (logits > 0).sum()]
    places = sample.places[ranked[:: max(len(ranked) // (2 * _REVIEWS_FOR_PHRASES), 1)][:_REVIEWS_FOR_PHRASES]]
    model = sample.model.looking_for(detect={name: wording})
    clauses = {}
    for explanation in sample.texts.explanations(model, list(dict.fromkeys(places.tolist())), with_attention=False):
        for aspect in explanation.prediction.mentions:
            clause = clause_around(aspect.evidence[0], explanation.prediction.text, sample.language)
            clauses[clause.casefold()] = clause
    return sorted(filter(None, clauses.values()), key=lambda one: len(one.split()) not in _PHRASE_WORDS)[:_PHRASES]
