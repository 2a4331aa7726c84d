"""Trees on disk, so that each text is parsed once for all datasets, runs and processes."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing

from filelock import FileLock

from scan_lightning.errors import UserError
from scan_lightning.parsing import FlatParser, Parser
from scan_lightning.parsing.breaks import find_breaks
from scan_lightning.parsing.sentences import find_sentences
from scan_lightning.parsing.words import find_words
from scan_lightning.records.trees import Tree, encodable
from scan_lightning.utils.files import cache_dir, digest
from scan_lightning.utils.terminal import progress_bar, say

from .sources import ensure_parser

FORMAT_VERSION = 1
# Part of each file's name since the words were spaCy's. A tree whose words today's rules cut otherwise is not used.
WORD_RULES = "spacy-3.8.21-rules-1"
TEXTS_PER_COMMIT = 64
_BUSY_SECONDS = 600


def cached_trees(texts: Iterable[str], parser: Parser) -> dict[str, Tree]:
    """The tree of each text. Those not in the cache are parsed, and committed a few at a time."""
    wanted = set(texts)
    if isinstance(parser, FlatParser):
        return {tree.text: tree for tree in parser.parse(list(wanted))}
    path = cache_dir("trees", f"v{FORMAT_VERSION}") / f"{digest([parser.identity, WORD_RULES])}.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS trees (text_sha256 BLOB PRIMARY KEY, spans TEXT NOT NULL)")
            trees = _read(database, wanted, parser)
            if len(trees) < len(wanted):
                # Whoever waited here finds most of its work done.
                with FileLock(path.with_suffix(".lock")):
                    trees |= _read(database, wanted - trees.keys(), parser)
                    trees |= _parse_and_store(database, wanted - trees.keys(), parser)
    except sqlite3.DatabaseError as error:
        raise UserError(f"The tree cache {path} is unusable ({error}). Delete it, or set SCAN_CACHE_DIR.") from error
    return trees


def _key(text: str, language: str | None) -> bytes:
    """A text's breaks and language decide its tree, so one that was made with others is not found."""
    breaks = find_breaks(encodable(text))
    rules = f"{breaks or ''}{language or ''}"
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest() + rules.encode()


def _read(database: sqlite3.Connection, texts: set[str], parser: Parser) -> dict[str, Tree]:
    trees = {}
    for text in texts:
        key = _key(text, language := parser.rules_for(text))
        for (spans,) in database.execute("SELECT spans FROM trees WHERE text_sha256 = ?", (key,)).fetchall():
            offsets, phrases, sentences = (tuple(map(tuple, part)) for part in json.loads(spans))
            # Earlier rules may have stored it. Checking costs little, and parsing everything again would cost hours.
            if list(offsets) == find_words(text, language) and list(sentences) == find_sentences(
                text, offsets, language
            ):
                trees[text] = Tree(text, offsets, phrases, sentences)
    return trees


def _parse_and_store(database: sqlite3.Connection, texts: set[str], parser: Parser) -> dict[str, Tree]:
    if not texts:
        return {}
    ensure_parser(parser.name)
    say(f"Parsing {len(texts)} texts with {parser.name}.")
    # Texts of like length parse together with little padding.
    queue = sorted(texts, key=lambda text: (len(text), text))
    trees: dict[str, Tree] = {}
    with progress_bar() as progress:
        task = progress.add_task("Parsing", total=len(queue))
        for start in range(0, len(queue), TEXTS_PER_COMMIT):
            parsed = parser.parse(queue[start : start + TEXTS_PER_COMMIT])
            rows = [
                (_key(tree.text, parser.rules_for(tree.text)), json.dumps([tree.offsets, tree.phrases, tree.sentences]))
                for tree in parsed
            ]
            with database:
                database.executemany("INSERT OR REPLACE INTO trees VALUES (?, ?)", rows)
            trees |= {tree.text: tree for tree in parsed}
            progress.advance(task, len(parsed))
    return trees
