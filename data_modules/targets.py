"""Sentences whose opinion targets are marked, as in SemEval 2015 and 2016."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from unicodedata import normalize

from scan_lightning.audit.pointing import TargetedText
from scan_lightning.errors import UserError
from scan_lightning.predictions import Span

from . import sources
from .benchmarks import plain_category
from .corpus import sentence_key
from .readers.names import fold
from .readers.semeval import XmlSentence, read_sentences
from .review_data import ReviewData

_SEMEVAL_FILES = {"val": (sources.TRAIN_2015,), "test": (sources.TEST_2015, sources.TEST_2016)}


def targeted_texts(data: ReviewData, split: str, file: str | None, categories: Sequence[str]) -> list[TargetedText]:
    """Those of `file`. Without one, a benchmark gets SemEval's, less any sentence that is in its training set."""
    if file:
        return _own_targets(Path(file).expanduser(), categories, data.read_options.encoding)
    if data.dataset in (None, "sample"):
        return []
    seen = {sentence_key(text.text) for text in data.corpus.splits["train"]}
    return [text for text in semeval_targets(split, data.hparams["data_dir"]) if sentence_key(text.text) not in seen]


def semeval_targets(split: str, data_dir: str | None) -> list[TargetedText]:
    """In RestLarge's categories. The 2015 training file stands in for a dev set."""
    paths = (sources.dataset_file(name, data_dir) for name in _SEMEVAL_FILES[split])
    return [text for path in paths for text in _read_targets(path, plain_category)]


def _own_targets(path: Path, categories: Sequence[str], encoding: str | None) -> list[TargetedText]:
    if not path.is_file():
        raise UserError(f"There is no file {path}. Check --targets_file.")
    known = {fold(name): name for name in categories}
    return _read_targets(path, lambda name: known.get(fold(name), name), encoding)


def _read_targets(path: Path, rename: Callable[[str], str], encoding: str | None = None) -> list[TargetedText]:
    texts = []
    for sentence in read_sentences(path, encoding):
        targets = defaultdict(set)
        for (category, _), marked in zip(sentence.opinions, sentence.targets, strict=True):
            if marked.words.strip() not in ("", "NULL"):
                targets[rename(category)].add(_locate(marked.words, marked.start, sentence, path))
        texts.append(TargetedText(sentence.text, {category: frozenset(spans) for category, spans in targets.items()}))
    return texts


def _locate(words: str, start: str, sentence: XmlSentence, path: Path) -> Span:
    """The copy of the target nearest to where it is said to be, since tools count characters in different ways."""
    # The sentence and its target may have been saved with different forms of an accent or a space.
    spellings = ({word, normalize("NFC", word), normalize("NFD", word)} for word in words.split())
    pattern = r"\s+".join(f"(?:{'|'.join(map(re.escape, sorted(forms)))})" for forms in spellings)
    places = [found.span(1) for found in re.finditer(f"(?=({pattern}))", sentence.text)]
    if not places:
        raise UserError(f"{path}, line {sentence.line}: the target {words!r} is not in the sentence. Correct it.")
    said = int(start) if start.strip().isdecimal() else 0
    return min(places, key=lambda place: abs(place[0] - said))
