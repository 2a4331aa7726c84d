"""BERT's layers on the real pieces alone, for training on a CPU.

A fifth of a batch of pairs is padding, and the linear layers take four fifths of a step.
"""

from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor
from torch.nn import functional

from ..inputs.pieces import PairRows

if TYPE_CHECKING:
    from transformers import PreTrainedModel


def skips_padding(encoder: "PreTrainedModel", rows: PairRows) -> bool:
    """On a GPU, finding the real pieces would be a sync. In bf16, oneDNN builds a kernel for each new shape."""
    is_bert = encoder.config.model_type == "bert" and not getattr(encoder.config, "is_decoder", False)
    return is_bert and encoder.training and rows.ids.is_cpu and not torch.is_autocast_enabled("cpu")


def run_unpadded(bert: Any, ids: Tensor, mask: Tensor, token_type_ids: Tensor | None = None) -> Any:
    """What the encoder's own `forward` gives for the real pieces, with zeros for the padding."""
    from transformers.modeling_outputs import BaseModelOutputWithPooling

    places = mask.flatten().nonzero().squeeze(1)

    def real(states: Tensor) -> Tensor:
        return states.flatten(0, 1).index_select(0, places)

    def padded(states: Tensor) -> Tensor:
        return states.new_zeros(mask.numel(), states.shape[1]).index_copy_(0, places, states).unflatten(0, mask.shape)

    states = real(bert.embeddings(input_ids=ids, token_type_ids=token_type_ids))
    for layer in bert.encoder.layer:
        attention = layer.attention.self
        query, key, value = (
            padded(project(states)).unflatten(2, (attention.num_attention_heads, -1)).transpose(1, 2)
            for project in (attention.query, attention.key, attention.value)
        )
        heads = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None, :], attention.dropout.p)
        states = layer.feed_forward_chunk(layer.attention.output(real(heads.transpose(1, 2).flatten(2)), states))
    pieces: Any = padded(states)
    return BaseModelOutputWithPooling(pieces, None if bert.pooler is None else bert.pooler(pieces))
