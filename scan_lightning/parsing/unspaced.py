"""Words in Chinese and Japanese, which have no spaces between them.

They are the multilingual encoder's own pieces, most of which are words. A single character would often be half of a
piece, which the encoder gives no state of its own, and so could never be a target.
"""

from functools import cache
from pathlib import Path

import regex
from tokenizers import Tokenizer
from tokenizers.models import Unigram

LETTERS = "\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff"
# Each line has a log probability, then the pieces that have it. `pieces_in` wrote it.
PIECES_FILE = Path(__file__).with_name("unspaced_pieces.txt")
_AFTER_SPACE = "▁"
_PIECE = regex.compile(rf"{_AFTER_SPACE}?[{LETTERS}]*")
_KATAKANA = regex.compile("[\u30a1-\u30fa\u30fc]+")


def cut_unspaced(run: str, is_after_space: bool) -> list[str]:
    pieces = _tokenizer().encode(_AFTER_SPACE * is_after_space + run).tokens
    words: list[str] = []
    for piece in filter(None, (piece.removeprefix(_AFTER_SPACE) for piece in pieces)):
        # A borrowed word, which Japanese writes in katakana, is often several pieces.
        if words and _KATAKANA.fullmatch(words[-1][-1] + piece[0]):
            words[-1] += piece
        else:
            words.append(piece)
    return words


def pieces_in(vocabulary: list[tuple[str, float]]) -> str:
    """The text of `PIECES_FILE`, from the vocabulary in the encoder's tokenizer.json."""
    by_score: dict[float, list[str]] = {}
    for piece, score in vocabulary:
        if _PIECE.fullmatch(piece):
            by_score.setdefault(round(score, 2), []).append(piece)
    return "".join(f"{score} {' '.join(by_score[score])}\n" for score in sorted(by_score, reverse=True))


@cache
def _tokenizer() -> Tokenizer:
    lines = map(str.split, PIECES_FILE.read_text(encoding="utf-8").splitlines())
    scored = [(piece, float(score)) for score, *pieces in lines for piece in pieces]
    return Tokenizer(Unigram([("<unk>", 0.0), *scored], unk_id=0, byte_fallback=False))
