"""Running a Hugging Face encoder on framed sentences."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from ..inputs.pieces import PairRows
from .unpadded import run_unpadded, skips_padding

if TYPE_CHECKING:
    from transformers import PreTrainedModel

# Other encoders make masks of their own from a flat one, such as ModernBERT's sliding window.
_PADDING_MASK_ONLY = {"bert", "roberta", "xlm-roberta", "distilbert"}
# cuDNN's builds a plan for each new shape, and with batches of like length nearly every shape is new.
_ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def for_fine_tuning(encoder: "PreTrainedModel", with_pooler: bool = False) -> "PreTrainedModel":
    # DDP stops at a trainable weight that gets no gradient.
    for name, weight in encoder.named_parameters():
        weight.requires_grad_(with_pooler or not name.startswith("pooler"))
    # `from_pretrained` leaves a model in eval mode, and Lightning would train it so, without dropout.
    return encoder.train()


def attention_kernels(device: torch.device) -> AbstractContextManager:
    """The choice holds for the whole process, so none is made where a CPU's threads may read side by side."""
    if device.type != "cpu":
        return sdpa_kernel(_ATTENTION_KERNELS)
    # In bf16, a CPU's fused kernel takes over three times as long as the plain one.
    return sdpa_kernel(SDPBackend.MATH) if torch.is_autocast_enabled("cpu") else nullcontext()


def run_encoder(encoder: "PreTrainedModel", rows: PairRows) -> Any:
    config = encoder.config
    segments = {"token_type_ids": rows.segments} if getattr(config, "type_vocab_size", 0) > 1 else {}
    if skips_padding(encoder, rows):
        return run_unpadded(encoder, rows.ids, rows.mask, **segments)
    # Given a flat mask, transformers reads it back to see whether it is all true, which is a GPU sync.
    is_ready = config.model_type in _PADDING_MASK_ONLY and config._attn_implementation == "sdpa"
    mask = rows.mask[:, None, None, :] if is_ready else rows.mask.long()
    with attention_kernels(rows.ids.device):
        return encoder(input_ids=rows.ids, attention_mask=mask, **segments)


def encode_slots(encoder: "PreTrainedModel", rows: PairRows, pairs: int, slots: int) -> Tensor:
    """[pairs, slots, hidden]: the state at `[CLS]`, then each word and each name as the mean of its pieces."""
    return in_slots(run_encoder(encoder, rows).last_hidden_state, rows, pairs, slots)


def in_slots(pieces: Tensor, rows: PairRows, pairs: int, slots: int) -> Tensor:
    weighted = (pieces * rows.weights.unsqueeze(-1)).flatten(0, 1)
    table = weighted.new_zeros(pairs * slots, weighted.shape[1])
    where = rows.slots.flatten()
    # Each adds in a fixed order only on its kind of device.
    sums = table.index_add(0, where, weighted) if table.is_cpu else table.index_put((where,), weighted, accumulate=True)
    return sums.unflatten(0, (pairs, slots))
