"""From rows to encoded sentences, and the cache that keeps them. It can always be made again."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from ...parsing.reviews.passages import Passage
from ...records.labels import POLARITIES
from ...records.predictions import InputRow
from ...records.readings import Opinions, Reading
from ...records.trees import Tree
from ...storage import identity_of
from ...utils.files import atomic_path, digest
from ..onnx_reader import OnnxReader, WordStates, stacked
from ..structure import in_users_text, under_heading
from .readers import Model, reader_of
from .sentences import NO_SIDE, Sentence

# Raise when the same row would give other sentences or states, or when the files change.
CACHE_VERSION = 1
# The sentences of each row, by `key_of`. They have no place or text yet.
Encoded = dict[str, list[Sentence]]


def key_of(row: InputRow, has_foreign_name: bool = False) -> str:
    return hashlib.sha256(json.dumps([row.text, row.parts, has_foreign_name]).encode()).hexdigest()[:32]


def encode_rows(model: Model, rows: Mapping[str, InputRow]) -> tuple[Encoded, dict[str, str]]:
    """Those that can be read, and why the others cannot."""
    keys, errors = list(rows), {}
    by_language: dict[bool, list[tuple[int, Passage]]] = {}
    for at, (key, row) in enumerate(rows.items()):
        passages, chosen = model.passages_of(row)
        if isinstance(chosen, str):
            errors[key] = chosen
        else:
            by_language.setdefault(chosen is not model.readers.own, []).extend((at, one) for one in passages)
    encoded: Encoded = {key: [] for key in keys if key not in errors}
    for is_foreign, placed in by_language.items():
        reader, sentences = reader_of(model, is_foreign), model.sentences_in(placed)
        word_states = reader.word_states([tree for *_, tree in sentences])
        for (at, passage, tree), states in zip(sentences, word_states, strict=True):
            side = NO_SIDE if passage.side is None else POLARITIES.index(passage.side)
            is_ruled = side != NO_SIDE and _is_ruled(reader, states, tree, passage)
            tree = replace(in_users_text(tree, passage, rows[keys[at]].text), text="")
            encoded[keys[at]].append(Sentence(0, tree, states, passage.score, side, is_ruled, is_foreign))
    return encoded, errors


def _is_ruled(reader: OnnxReader, states: WordStates, tree: Tree, passage: Passage) -> bool:
    """Whether its heading would overrule both sure praise and a sure complaint."""
    sure, unread = np.eye(len(POLARITIES))[[POLARITIES.index("positive"), POLARITIES.index("negative")]], np.zeros(0)
    opinions = Opinions(unread, unread, sure, reader.head.roles(stacked([states]))[0])
    first, second = under_heading(Reading(sure, unread, unread, unread, unread, opinions), tree, passage).probabilities
    return np.array_equal(first, second)


class EncodedFiles:
    """A file for each chunk and language, named after its content. It has offsets and states, and no text."""

    def __init__(self, root: Path, model: Model) -> None:
        second = model.stored.for_other_languages
        parser = model.parser.identity, model.parser.by_language
        made_by = [reader_of(model).identity, second and identity_of(second), parser]
        self._folder = root / f"encoded-{CACHE_VERSION}" / digest(made_by)

    def read(self) -> Encoded:
        encoded: Encoded = {}
        for path in self._folder.glob("*.safetensors"):
            if _checksum(content := path.read_bytes()) == path.stem:
                encoded |= _unpacked(load(content))
            else:
                path.unlink()
        return encoded

    def write(self, encoded: Encoded) -> None:
        for is_foreign in (False, True):
            if alike := {key: own for key, own in encoded.items() if own and own[0].is_foreign == is_foreign}:
                content = save(_packed(alike))
                with atomic_path(self._folder / f"{_checksum(content)}.safetensors") as scratch:
                    scratch.write_bytes(content)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _packed(encoded: Encoded) -> dict[str, np.ndarray]:
    sentences = [(key, one) for key, own in encoded.items() for one in own]
    outline = [
        [key, one.tree.offsets, one.tree.phrases, one.score, one.side, one.is_ruled, one.is_foreign]
        for key, one in sentences
    ]
    return {
        "outline": np.frombuffer(json.dumps(outline, separators=(",", ":")).encode(), np.uint8),
        "codes": np.concatenate([one.states.codes for _, one in sentences]),
        "scales": np.concatenate([one.states.scales for _, one in sentences]),
    }


def _unpacked(arrays: Mapping[str, np.ndarray]) -> Encoded:
    encoded: Encoded = {}
    end = 0
    for key, offsets, phrases, score, *rest in json.loads(arrays["outline"].tobytes()):
        start, end = end, end + len(offsets)
        tree = Tree("", _spans(offsets), _spans(phrases), ((0, len(offsets)),))
        states = WordStates(arrays["codes"][start:end], arrays["scales"][start:end])
        encoded.setdefault(key, []).append(Sentence(0, tree, states, score and (score[0], score[1]), *rest))
    return encoded


def _spans(pairs: Sequence[Sequence[int]]) -> tuple[tuple[int, int], ...]:
    return tuple((start, end) for start, end in pairs)
