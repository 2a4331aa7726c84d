"""Encoding texts of any lengths in one pass with next to no padding, by laying them end to end in rows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from ..inputs.pieces import PairRows
from .encoding import attention_kernels, run_encoder

if TYPE_CHECKING:
    from transformers import PreTrainedModel

_ROW_LENGTH = 48


def encode_packed(encoder: "PreTrainedModel", groups: Sequence[PairRows]) -> list[Tensor]:
    """Each group's states, [rows, pieces, hidden], as `run_encoder` gives them for the real pieces."""
    # Other families count their positions in ways of their own.
    if encoder.config.model_type != "bert" or encoder.config._attn_implementation != "sdpa":
        return [run_encoder(encoder, rows).last_hidden_state for rows in groups]
    lengths = torch.cat([rows.mask.sum(dim=1) for rows in groups])
    starts, shape = _places(lengths.tolist())
    owners = torch.repeat_interleave(lengths)
    positions = torch.cat([rows.mask.nonzero()[:, 1] for rows in groups])
    places = lengths.new_tensor(starts)[owners] + positions

    def packed(values: Tensor) -> Tensor:
        return values.new_zeros(shape).flatten().index_put((places,), values).view(shape)

    ids, texts = packed(torch.cat([rows.ids[rows.mask] for rows in groups])), packed(1 + owners)
    same_text = (texts.unsqueeze(1) == texts.unsqueeze(2)).unsqueeze(1)
    with attention_kernels(ids.device):
        states = encoder(input_ids=ids, attention_mask=same_text, position_ids=packed(positions)).last_hidden_state
    by_group = states.flatten(0, 1)[places].split([int(rows.mask.sum()) for rows in groups])
    return [
        own.new_zeros(*rows.mask.shape, own.shape[1]).index_put((rows.mask,), own)
        for rows, own in zip(groups, by_group, strict=True)
    ]


def _places(lengths: list[int]) -> tuple[list[int], tuple[int, int]]:
    """Where each text starts in the flattened rows, and their shape. The longest go first, each where it fits."""
    width, starts, used = max(_ROW_LENGTH, *lengths), [0] * len(lengths), list[int]()
    for text in sorted(range(len(lengths)), key=lambda text: -lengths[text]):
        row = next((row for row, taken in enumerate(used) if taken + lengths[text] <= width), len(used))
        if row == len(used):
            used.append(0)
        starts[text] = row * width + used[row]
        used[row] += lengths[text]
    return starts, (len(used), width)
