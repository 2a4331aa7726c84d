"""Running a Hugging Face encoder on framed sentences."""

from typing import TYPE_CHECKING, Any

from torch import Tensor

from ..pieces import PairRows

if TYPE_CHECKING:
    from transformers import PreTrainedModel


def for_fine_tuning(encoder: "PreTrainedModel", with_pooler: bool = False) -> "PreTrainedModel":
    # DDP stops at a trainable weight that gets no gradient.
    for name, weight in encoder.named_parameters():
        weight.requires_grad_(with_pooler or not name.startswith("pooler"))
    # `from_pretrained` leaves a model in eval mode, and Lightning would train it so, without dropout.
    return encoder.train()


def run_encoder(encoder: "PreTrainedModel", rows: PairRows) -> Any:
    config = encoder.config
    # Given a flat mask, transformers reads it back to see whether it is all true, which is a GPU sync.
    mask = rows.mask[:, None, None, :] if config._attn_implementation == "sdpa" else rows.mask.long()
    segments = {"token_type_ids": rows.segments} if getattr(config, "type_vocab_size", 0) > 1 else {}
    return encoder(input_ids=rows.ids, attention_mask=mask, **segments)


def encode_slots(encoder: "PreTrainedModel", rows: PairRows, pairs: int, slots: int) -> Tensor:
    """[pairs, slots, hidden]: the state at `[CLS]`, then each word and each name as the mean of its pieces."""
    pieces = run_encoder(encoder, rows).last_hidden_state
    weighted = (pieces * rows.weights.unsqueeze(-1)).flatten(0, 1)
    table = weighted.new_zeros(pairs * slots, weighted.shape[1])
    return table.index_add(0, rows.slots.flatten(), weighted).unflatten(0, (pairs, slots))
