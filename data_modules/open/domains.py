"""Each domain's marked texts, to train on or to score."""

from collections.abc import Collection
from pathlib import Path

from scan_lightning.records.categories import Worded, Wording
from scan_lightning.records.labels import LabelledText
from scan_lightning.records.opinions import MarkedText

from ..benchmarks import benchmark_texts
from ..corpus import merge_opinions, sentence_key
from .concepts import concepts_of
from .formats import read_tuples
from .public import read_public

_WRITTEN = Path(__file__).with_name("written")
WRITTEN_DOMAINS = tuple(sorted(path.stem for path in _WRITTEN.glob("*.txt")))
# Named as in `es/hotels`.
WRITTEN_IN_OTHER_LANGUAGES = tuple(sorted(f"{path.parent.name}/{path.stem}" for path in _WRITTEN.glob("*/*.txt")))


def is_written(domain: str) -> bool:
    return domain in WRITTEN_DOMAINS or domain in WRITTEN_IN_OTHER_LANGUAGES


def language_of(domain: str) -> str:
    """Empty for English."""
    return domain.partition("@")[2] or domain.rpartition("/")[0]


def marked_texts(domain: str, split: str, data_dir: str | None) -> list[MarkedText]:
    """A model-written setting has no splits. It is trained on, or left out, as a whole."""
    return read_tuples(_WRITTEN / f"{domain}.txt") if is_written(domain) else read_public(domain, split, data_dir)


def training_texts(domains: Collection[str], data_dir: str | None) -> dict[str, list[MarkedText]]:
    """By domain, less every text that is in any split of a benchmark."""
    unseen = set(map(sentence_key, benchmark_texts(data_dir)))
    return {
        name: [
            item
            for item in marked_texts(name, "train", data_dir)
            if item.text.strip() and sentence_key(item.text) not in unseen
        ]
        for name in domains
    }


def scheme_of(domain: str) -> dict[str, tuple[str, Wording]]:
    """For each of a source's own categories, its first name and its description."""
    exact = (concept for concept in reversed(concepts_of(domain)) if len(concept.categories) == 1)
    return {
        category: (concept.names[0], Wording(description=concept.description))
        for concept in exact
        for category in concept.categories
        if "*" not in category
    }


def described_categories(domain: str) -> Worded:
    return dict(sorted(scheme_of(domain).values(), key=lambda named: named[0]))


def scored_texts(domain: str, split: str, data_dir: str | None) -> tuple[list[str], list[LabelledText]]:
    """A domain's own categories, each under its first name, and its texts.

    Of a public domain only those with a label are scored, as its authors do.
    """
    scheme, texts = scheme_of(domain), []
    for item in marked_texts(domain, split, data_dir):
        opinions = ((scheme[one.category][0], one.polarity) for one in item.opinions if one.category in scheme)
        texts.append(LabelledText(item.text, merge_opinions(opinions)[0]))
    return list(described_categories(domain)), [text for text in texts if text.labels or is_written(domain)]
