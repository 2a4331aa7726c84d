"""The many ways to name what a domain's texts speak of."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path

import yaml

from scan_lightning.records.opinions import MarkedOpinion

_WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Concept:
    """What someone might look for.

    Attributes:
        categories: It covers the opinions in these of a source's categories, which may be patterns.
        targets, cues: Or it covers those whose target has one of these words, and those whose own words have a cue.
    """

    names: list[str]
    description: str = ""
    categories: Collection[str] = ()
    targets: Collection[str] = ()
    cues: Collection[str] = ()

    def covers(self, opinion: MarkedOpinion, text: str) -> bool:
        if self.categories:
            return any(fnmatchcase(opinion.category, pattern) for pattern in self.categories)
        target, words = (text[slice(*span)] if span else "" for span in (opinion.target, opinion.words))
        return not (_forms(target).isdisjoint(self.targets) and _phrases(words).isdisjoint(self.cues))

    def is_named_in(self, text: str) -> bool:
        return not (_forms(text).isdisjoint(self.targets) and _phrases(text).isdisjoint(self.cues))


@lru_cache(1_000)
def _forms(text: str) -> set[str]:
    """Its words, and what they may be the plurals of."""
    words = _WORD.findall(text.lower())
    forms = {form for word in words for form in (word, word.removesuffix("s"), word.removesuffix("es"))}
    return forms.union(word[:-3] + "y" for word in words if word.endswith("ies"))


@lru_cache(1_000)
def _phrases(text: str) -> set[str]:
    # DMASTE has "well -made".
    words = text.lower().replace(" -", "-").split()
    return {" ".join(words[start : start + length]) for length in (1, 2, 3) for start in range(len(words))}


@cache
def _subjects() -> dict[str, list[str]]:
    return yaml.load(Path(__file__).with_name("subjects.yaml").read_bytes(), yaml.BaseLoader)


def subjects_of(domain: str) -> list[str]:
    return _subjects().get(domain, [])


@cache
def concepts_of(domain: str) -> list[Concept]:
    """A translation has those of its original."""
    path = Path(__file__).parent / "names" / f"{domain.partition('@')[0]}.yaml"
    return [Concept(**entry) for entry in yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))]
