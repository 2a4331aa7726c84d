"""What a batch of one domain's texts is asked: which categories, under which names, and the right answers."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from scan_lightning.records.categories import View
from scan_lightning.records.opinions import MarkedOpinion, MarkedText

from .concepts import Concept

_MENTIONED_CONCEPTS, _OTHER_CONCEPTS, _TARGET_NAMES, _TOPICS, _STRANGERS = 18, 4, 2, 8, 3
_COMPOUNDS = 6
_DESCRIBED_SHARE, _SUBJECT_SHARE = 0.15, 0.3
_GENERAL = re.compile(r"\b(overall|general)\b", re.IGNORECASE)
# Enough of a word to tell that "communicating" and "communication" are alike.
_STEM = re.compile(r"(\w{4,5})\w*")


class Question(NamedTuple):
    """For each text, `about` is [opinions], and `known` says whether the labels decide the answer."""

    view: View
    about: list[np.ndarray]
    known: list[bool]


def questions_for(
    texts: Sequence[MarkedText],
    concepts: Sequence[Concept],
    subjects: Sequence[str],
    strangers: Sequence[str],
    chance: random.Random,
) -> list[Question]:
    """`strangers` has the names of all domains, each as often as it is used."""
    covered = [[_covered(item, concept) for item in texts] for concept in concepts]
    mentioned = [place for place, about in enumerate(covered) if any(flags.any() for flags in about)]
    others = sorted(set(range(len(concepts))) - set(mentioned))
    places = _some(chance, mentioned, _MENTIONED_CONCEPTS) + _some(chance, others, _OTHER_CONCEPTS)
    # For each text, whether every opinion has some name.
    is_named = [bool(np.any(own, axis=0).all()) for own in zip(*covered, strict=True)]
    subject = chance.choice(subjects) if subjects and chance.random() < _SUBJECT_SHARE else ""
    questions = [_on_concept(texts, _of_subject(concepts[at], subject), covered[at], is_named, chance) for at in places]
    questions += _on_compounds(texts, concepts, covered, subjects, chance)
    for concept in _own_targets(texts, chance):
        questions.append(_on_concept(texts, concept, [_covered(item, concept) for item in texts], is_named, chance))
    questions += _on_topics(texts, chance)
    absent = _some(chance, strangers, _STRANGERS)
    return questions + [_on_stranger(texts, name, concepts, covered, is_named) for name in absent]


def _some(chance: random.Random, items: Sequence, most: int) -> list:
    return chance.sample(items, min(most, len(items)))


def _covered(item: MarkedText, concept: Concept) -> np.ndarray:
    return np.array([concept.covers(opinion, item.text) for opinion in item.opinions], dtype=bool)


def _on_concept(
    texts: Sequence[MarkedText], concept: Concept, about: list[np.ndarray], is_named: list[bool], chance: random.Random
) -> Question:
    """A concept's word outside the marked spans, or an opinion that no cue fits, may still be about it."""
    known = [
        flags.any() or not item.opinions or not (concept.is_named_in(item.text) or (concept.cues and not named))
        for item, flags, named in zip(texts, about, is_named, strict=True)
    ]
    name = chance.choice(concept.names)
    is_described = concept.description and chance.random() < _DESCRIBED_SHARE
    return Question((name, concept.description) if is_described else (name,), about, list(map(bool, known)))


def _of_subject(concept: Concept, subject: str) -> Concept:
    """As in "course workload", where a text that names the course has said nothing yet of its workload."""
    if not subject:
        return concept
    names = ["general", "overall"] if _GENERAL.search(concept.names[0]) else _shortest(concept.names)
    return replace(concept, names=[name if subject in name else f"{subject} {name}" for name in names])


def _shortest(names: Sequence[str]) -> list[str]:
    """Those that can follow another noun."""
    return [name.lower() for name in names if len(name.split()) <= 2] or [names[0].lower()]


def _on_compounds(
    texts: Sequence[MarkedText],
    concepts: Sequence[Concept],
    covered: list[list[np.ndarray]],
    subjects: Sequence[str],
    chance: random.Random,
) -> list[Question]:
    """A target's word before a quality, as in "driver politeness". One opinion must be about both."""
    heads = [[_head(item, one) for one in item.opinions] for item in texts]
    qualities = [place for place, concept in enumerate(concepts) if concept.cues or len(concept.categories) == 1]
    pairs = sorted(
        {
            (head, place)
            for place in qualities
            for own, flags in zip(heads, covered[place], strict=True)
            for head, is_covered in zip(own, flags, strict=True)
            if is_covered and head.isalpha() and head not in subjects
        }
    )
    true = _some(chance, pairs, _COMPOUNDS // 2)
    crossed = [(head, chance.choice(pairs)[1]) for head, _ in true]
    questions = []
    for head, place in dict.fromkeys(true + crossed):
        concept = concepts[place]
        names = ["general"] if _GENERAL.search(concept.names[0]) else _shortest(concept.names)
        if not (names := [name for name in names if head not in name]):
            continue
        about = [flags & np.equal(np.array(own, str), head) for own, flags in zip(heads, covered[place], strict=True)]
        # Where the quality is judged of something else, that may be another word for the same thing.
        is_doubtful = [
            flags.any() and (not concept.cues or "" in compress(own, flags))
            for own, flags in zip(heads, covered[place], strict=True)
        ]
        known = [bool(flags.any() or not doubt) for flags, doubt in zip(about, is_doubtful, strict=True)]
        questions.append(Question((f"{head} {chance.choice(names)}",), about, known))
    return questions


def _head(item: MarkedText, opinion: MarkedOpinion) -> str:
    return item.text[slice(*opinion.target)].split()[-1].lower() if opinion.target else ""


def _own_targets(texts: Sequence[MarkedText], chance: random.Random) -> list[Concept]:
    """A target's own word is a name too, and the narrowest."""
    heads = {_head(item, one) for item in texts for one in item.opinions}
    return [
        Concept([word], targets=[word]) for word in _some(chance, sorted(filter(str.isalpha, heads)), _TARGET_NAMES)
    ]


def _on_topics(texts: Sequence[MarkedText], chance: random.Random) -> list[Question]:
    """A topic is one remark's own label. Another remark in the same category may or may not share it."""
    opinions, questions = [one for item in texts for one in item.opinions], []
    for topic in _some(chance, sorted({one.topic for one in opinions if one.topic}), _TOPICS):
        near = {one.category for one in opinions if one.topic == topic}
        about = [np.array([one.topic == topic for one in item.opinions], dtype=bool) for item in texts]
        known = [
            bool(flags.any()) or near.isdisjoint(one.category for one in item.opinions)
            for item, flags in zip(texts, about, strict=True)
        ]
        questions.append(Question((topic,), about, known))
    return questions


def _on_stranger(
    texts: Sequence[MarkedText],
    name: str,
    concepts: Sequence[Concept],
    covered: list[list[np.ndarray]],
    is_named: list[bool],
) -> Question:
    """Another domain's name is absent, unless it shares a word with the text or with a name that the text has."""
    stems, known = _stems(name), []
    for place, item in enumerate(texts):
        own = [" ".join(concept.names) for concept, about in zip(concepts, covered, strict=True) if about[place].any()]
        said = " ".join([item.text, *own, *(one.topic for one in item.opinions)])
        known.append(is_named[place] and stems.isdisjoint(_stems(said)))
    return Question((name,), [np.zeros(len(item.opinions), dtype=bool) for item in texts], known)


def _stems(text: str) -> set[str]:
    return set(_STEM.findall(text.lower()))
