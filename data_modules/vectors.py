"""The frozen word vectors that `--data.vectors` names, cached as the small table that a model needs."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from filelock import FileLock
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from scan_lightning.errors import UserError
from scan_lightning.inputs.encoders import fetch_encoder
from scan_lightning.inputs.vocabulary import PieceVocabulary, Vocabulary, WordVectors, WordVocabulary, lookup_form
from scan_lightning.utils.files import atomic_path, cache_dir, digest, local_identity
from scan_lightning.utils.terminal import say

from .sources import PAPER_VECTORS, glove_archive
from .vector_files import read_vectors

FORMAT_VERSION = 1
_FILE_SUFFIXES = {".txt", ".vec", ".bin", ".zip", ".gz", ".bz2", ".xz"}
# About GloVe's. An encoder's own table is several times smaller, which the paper's settings learn from only slowly.
_ENTRY_DEVIATION = 0.4


def vectors_identity(name: str) -> str:
    """Equal for two names only if they give the same vectors."""
    path = Path(name)
    if path.exists():
        return local_identity(name)
    if path.suffix.lower() in _FILE_SUFFIXES or path.is_absolute():
        raise UserError(f"There is no file {name}. Check --data.vectors.")
    return name


def load_vectors(name: str, words: Iterable[str], general_words: int) -> WordVectors:
    """Vectors for `words` and for new text. The source is read only if the cache lacks this table."""
    from_file = name == PAPER_VECTORS or Path(name).is_file()
    needed = {lookup_form(word) for word in words} if from_file else set()
    key = digest([vectors_identity(name), sorted(needed), general_words if from_file else None])
    path = cache_dir("vectors", f"v{FORMAT_VERSION}") / f"{key}.safetensors"
    with FileLock(path.with_suffix(".lock")):
        if not path.is_file():
            say(f"Reading vectors from {name}.")
            vocabulary, rows = _from_file(name, needed, general_words) if from_file else _from_encoder(name)
            table = torch.cat([torch.zeros(1, rows.shape[1]), rows])
            with atomic_path(path) as scratch:
                save_file({"table": table}, scratch, metadata={"vocabulary": json.dumps(vocabulary.to_dict())})
    try:
        with safe_open(path, "pt") as stored:
            vocabulary = Vocabulary.from_dict(json.loads(stored.metadata()["vocabulary"]))
            return WordVectors(vocabulary, stored.get_tensor("table"))
    except SafetensorError as error:
        raise UserError(f"The cached vectors {path} are damaged ({error}). Delete the file.") from error


def _from_file(name: str, needed: set[str], general_words: int) -> tuple[Vocabulary, torch.Tensor]:
    path = glove_archive() if name == PAPER_VECTORS else Path(name)
    vectors = read_vectors(path, needed, general_words)
    found = len(needed & vectors.keys())
    if not found:
        raise UserError(f"{path} has none of the data's words. --data.vectors takes a text file in their language.")
    say(f"Found vectors for {found} of the data's {len(needed)} distinct words. The others read as zero.")
    return WordVocabulary(list(vectors)), torch.from_numpy(np.stack(list(vectors.values())))


def _from_encoder(name: str) -> tuple[Vocabulary, torch.Tensor]:
    encoder, spec = fetch_encoder(name, "--data.vectors")
    rows = encoder.get_input_embeddings().get_parameter("weight").detach()
    centred = rows - rows.mean(dim=0)
    return PieceVocabulary(spec.tokenizer), centred * (_ENTRY_DEVIATION / centred.std())
