"""How many texts are taken for another language than English: few of the English ones should be, and all the rest."""

import argparse
import re
import time
from pathlib import Path

from scan_lightning.inference.languages import MULTILINGUAL_LANGUAGES
from scan_lightning.parsing.language import other_language

from .real_texts import _LANGUAGES, _english, _lines

_SHORT_WORDS, _SHORT_CHARACTERS = 3, 20
_CLAUSE_END = re.compile(r"[.!?,;]+(?:\s|$)")


def _clauses(texts: set[str]) -> set[str]:
    """They stand in for titles and one-line answers, which the sets have few of."""
    clauses = {clause.strip() for text in texts for clause in _CLAUSE_END.split(text)}
    return {clause for clause in clauses if 0 < len(clause.split()) <= _SHORT_WORDS}


def _report(name: str, texts: set[str], shown: int, is_english: bool) -> None:
    found = {text: other_language(text) for text in sorted(texts)}
    others = [language for language in found.values() if language]
    unknown = sum(language not in MULTILINGUAL_LANGUAGES for language in others)
    print(f"{name}: {len(others)} of {len(texts)} ({len(others) / len(texts):.2%}), {unknown} in an unknown language")
    wrong = [(language, text[:70]) for text, language in found.items() if bool(language) == is_english]
    for example in wrong[:shown]:
        print("   ", *example)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", type=Path)
    parser.add_argument("--split", default="dev", help="M-ABSA's")
    parser.add_argument("--show", type=int, default=0, help="so many of each set's mistakes")
    options = parser.parse_args()
    english = {name: set(texts) for name, texts in _english(options.datasets).items()}
    english["OATS sentences"] = set(_lines(options.datasets, "open/OATS-ABSA/data/*/quads/*.txt"))
    unlabelled = (path.read_text(encoding="utf-8") for path in (options.datasets / "open/DMASTE/amazon").glob("*.txt"))
    english["Amazon reviews"] = {line.rpartition("####")[2] for text in unlabelled for line in text.splitlines()}
    start = time.process_time()
    for name, texts in english.items():
        _report(name, texts, options.show, is_english=True)
    print(f"{sum(map(len, english.values())) / (time.process_time() - start):.0f} texts a second")
    _report("Their short clauses", _clauses(set().union(*english.values())), options.show, is_english=True)
    pattern = f"open/M-ABSA/data/*/{{}}/{options.split}.txt"
    untranslated = set(_lines(options.datasets, pattern.format("en")))
    for language in _LANGUAGES:
        texts = set(_lines(options.datasets, pattern.format(language))) - untranslated
        short = {text for text in texts if len(text.split()) <= _SHORT_WORDS and len(text) <= _SHORT_CHARACTERS}
        _report(f"M-ABSA {language}", texts, options.show, is_english=False)
        _report(f"M-ABSA {language}, short", short, 0, is_english=False)


if __name__ == "__main__":
    main()
