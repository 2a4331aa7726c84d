"""An encoder's input for (sentence, category) pairs, aligned to the parser's words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .batches import pad
from .encoders import EncoderSpec, tokenizer_from_json
from .errors import UserError
from .trees import Tree, encodable


class Pieces(NamedTuple):
    """A text's word pieces, and the word that each belongs to. A word that the tokenizer deletes has none."""

    ids: np.ndarray
    words: np.ndarray


class PairRows(NamedTuple):
    """`[CLS] sentence [SEP] category [SEP]`, in several rows where a sentence is longer than the encoder's input.

    Attributes:
        ids, segments, mask: [rows, pieces].
        slots: [rows, pieces], where each piece's state is added in a flat [pairs, 1 + tokens] table, whose first
            column is for `[CLS]`.
        weights: [rows, pieces], which make each of those sums a mean. They are zero for pieces that are no word's.
    """

    ids: Tensor
    segments: Tensor
    mask: Tensor
    slots: Tensor
    weights: Tensor


class PairTokenizer:
    """Tokenises word by word, so that pieces cannot drift from the words, and never truncates a sentence."""

    def __init__(self, spec: EncoderSpec, categories: Sequence[str]) -> None:
        self._tokenizer = tokenizer_from_json(spec.tokenizer)
        self._pad_id = spec.config.get("pad_token_id") or 0
        self._max_pieces = spec.max_pieces
        # What stands around the sentence is read off a real pair, since each family of encoders has its own marks.
        self._frames = [self._frame(encodable(category)) for category in categories]

    def _frame(self, category: str) -> tuple[np.ndarray, np.ndarray]:
        """The ids and segments, [2, pieces], before the sentence and after it."""
        name = self._tokenizer.encode(category, add_special_tokens=False)
        name.truncate(self._max_pieces // 4)
        sentence = self._tokenizer.encode("a", add_special_tokens=False)
        pair = self._tokenizer.post_process(sentence, name)
        start = pair.special_tokens_mask.index(0)
        if start == 0:
            raise UserError("This encoder's input does not start with a [CLS]-like mark. Change --model.encoder.")
        rows = np.array([pair.ids, pair.type_ids])
        return rows[:, :start], rows[:, start + len(sentence) :]

    def split(self, tree: Tree) -> Pieces:
        # Byte-level tokenizers tell a word's first piece by the space before it.
        spaced = [
            " " + word if start > 0 and tree.text[start - 1].isspace() else word
            for word, (start, _) in zip(tree.words, tree.offsets, strict=True)
        ]
        encoding = self._tokenizer.encode(spaced, is_pretokenized=True, add_special_tokens=False)
        return Pieces(np.array(encoding.ids, dtype=np.int64), np.array(encoding.word_ids, dtype=np.int64))

    def collate(self, pairs: Sequence[tuple[Pieces, int]], tokens: int) -> PairRows:
        """Batch (sentence, category index) pairs whose sentences have at most `tokens` words."""
        ids, segments, slots = [], [], []
        for number, (pieces, category) in enumerate(pairs):
            before, after = self._frames[category]
            room = self._max_pieces - before.shape[1] - after.shape[1]
            first_slot = number * (1 + tokens)
            for start in range(0, max(len(pieces.ids), 1), room):
                window = slice(start, start + room)
                ids.append(np.concatenate([before[0], pieces.ids[window], after[0]]))
                segments.append(np.concatenate([before[1], np.zeros_like(pieces.ids[window]), after[1]]))
                row = np.full(len(ids[-1]), -1)
                row[0] = first_slot
                row[before.shape[1] : len(row) - after.shape[1]] = first_slot + 1 + pieces.words[window]
                slots.append(row)
        slot = pad(slots, fill=-1)
        used = slot >= 0
        slot = slot.clip(min=0)
        weights = (used / np.bincount(slot[used])[slot]).astype(np.float32)
        mask = pad([np.ones(len(row), dtype=bool) for row in ids])
        return PairRows(*map(torch.from_numpy, (pad(ids, self._pad_id), pad(segments), mask, slot, weights)))
