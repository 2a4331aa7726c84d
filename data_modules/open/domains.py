"""A domain's marked texts, and the many ways to name what they speak of."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from scan_lightning.records.labels import LabelledText
from scan_lightning.records.opinions import MarkedOpinion, MarkedText

from ..benchmarks import benchmark_texts
from ..corpus import merge_opinions, sentence_key
from .public import PUBLIC_DOMAINS, read_public, read_tuples

_FOLDER = Path(__file__).parent
WRITTEN_DOMAINS = tuple(sorted(path.stem for path in (_FOLDER / "written").glob("*.txt")))
DOMAINS = (*PUBLIC_DOMAINS, *WRITTEN_DOMAINS)


@dataclass(frozen=True)
class Concept:
    """What someone might look for: the opinions in some of a source's `categories`, or those about some `targets`."""

    names: list[str]
    categories: Collection[str] = ()
    targets: Collection[str] = ()

    def covers(self, opinion: MarkedOpinion, text: str) -> bool:
        if self.targets:
            return opinion.target is not None and self.is_named_in(text[slice(*opinion.target)])
        return any(fnmatchcase(opinion.category, pattern) for pattern in self.categories)

    def is_named_in(self, text: str) -> bool:
        """Whether one of the target words is there, perhaps in the plural."""
        words = re.findall(r"[\w-]+", text.lower())
        forms = {form for word in words for form in (word, word.removesuffix("s"), word.removesuffix("es"))}
        return not forms.union(word[:-3] + "y" for word in words if word.endswith("ies")).isdisjoint(self.targets)


def concepts_of(domain: str) -> list[Concept]:
    return [Concept(**entry) for entry in yaml.safe_load((_FOLDER / "names" / f"{domain}.yaml").read_bytes())]


def training_texts(domains: Collection[str], data_dir: str | None) -> dict[str, list[MarkedText]]:
    """By domain, less every text that is in any split of a benchmark."""
    unseen = set(map(sentence_key, benchmark_texts(data_dir)))
    texts = {}
    for name in domains:
        is_written = name in WRITTEN_DOMAINS
        found = read_tuples(_FOLDER / "written" / f"{name}.txt") if is_written else read_public(name, "train", data_dir)
        texts[name] = [item for item in found if item.text.strip() and sentence_key(item.text) not in unseen]
    return texts


def scored_texts(domain: str, split: str, data_dir: str | None) -> tuple[list[str], list[LabelledText]]:
    """A public domain's own categories, each under its first name, and the texts that are labelled with any."""
    marked = read_public(domain, split, data_dir)
    exact = (concept for concept in reversed(concepts_of(domain)) if len(concept.categories) == 1)
    name_of = {
        category: concept.names[0] for concept in exact for category in concept.categories if "*" not in category
    }
    texts = []
    for item in marked:
        opinions = ((name_of[one.category], one.polarity) for one in item.opinions if one.category in name_of)
        texts.append(LabelledText(item.text, merge_opinions(opinions)[0]))
    return sorted(name_of.values()), [text for text in texts if text.labels]
