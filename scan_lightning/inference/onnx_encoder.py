"""An encoder that ONNX Runtime runs in 8-bit integers, converted once and cached."""

import hashlib
import math
from types import SimpleNamespace
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

from ..utils.files import atomic_path, cache_dir
from ..utils.terminal import say
from .onnx_graphs import graph_of, open_session, quantise_products

if TYPE_CHECKING:
    from transformers import PreTrainedModel

# Raise when the graph of the same weights changes.
CACHE_VERSION = 1
# The first with a fused attention.
_OPSET = 23
# Few enough that a layer's states stay in a core's own cache. Three times as many take a third longer for each.
_PIECES_PER_RUN = 256


class _Unpadded(nn.Module):
    """The table of pieces stays outside the graph. It is most of a small encoder's size, and none of its time."""

    def __init__(self, encoder: "PreTrainedModel") -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, embeddings: Tensor, segments: Tensor) -> Tensor:
        has_segments = getattr(self.encoder.config, "type_vocab_size", 0) > 1
        return self.encoder(inputs_embeds=embeddings, **{"token_type_ids": segments} if has_segments else {})[0]


class OnnxEncoder(nn.Module):
    """Stands in for a Hugging Face encoder in prediction.

    Rows of one length are run together, with no padding. A row's states are then the same, bit for bit, whatever rows
    come with it, where rounding to 8 bits would magnify the least difference.
    """

    def __init__(self, exact: "PreTrainedModel") -> None:
        super().__init__()
        self.config, self.table = exact.config, exact.get_input_embeddings()
        self.pooler = getattr(exact, "pooler", None)
        self.session = open_session(_converted(exact))
        self._inputs = [item.name for item in self.session.get_inputs()]

    def forward(
        self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None
    ) -> SimpleNamespace:
        given = {
            "embeddings": self.table(input_ids).detach().numpy(),
            "segments": (torch.zeros_like(input_ids) if token_type_ids is None else token_type_ids).numpy(),
        }
        lengths = attention_mask.flatten(1).sum(dim=1).numpy()
        states = np.zeros((*input_ids.shape, self.config.hidden_size), np.float32)
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for rows in np.array_split(alike, min(math.ceil(len(alike) * length / _PIECES_PER_RUN), len(alike))):
                inputs = {name: given[name][rows, :length] for name in self._inputs}
                (states[rows, :length],) = self.session.run(None, inputs)
        last = torch.from_numpy(states)
        return SimpleNamespace(last_hidden_state=last, pooler_output=self.pooler and self.pooler(last))


def _converted(encoder: "PreTrainedModel") -> bytes:
    """A cached graph is named after the weights that it was made from, and after its own content."""
    folder, key = cache_dir(f"onnx-{CACHE_VERSION}"), _identity(encoder)
    for path in folder.glob(f"{key}-*.onnx"):
        if path.stem.endswith(_checksum(graph := path.read_bytes())):
            return graph
    say("Converting the encoder for ONNX Runtime, which is done once.")
    ids = torch.zeros(2, 3, dtype=torch.long)
    example = {"embeddings": encoder.get_input_embeddings()(ids).detach(), "segments": ids}
    model = graph_of(_Unpadded(encoder), example, free_axes=2, outputs=["states"], opset=_OPSET)
    quantise_products(model)
    graph = model.SerializeToString()
    with atomic_path(folder / f"{key}-{_checksum(graph)}.onnx") as scratch:
        scratch.write_bytes(graph)
    return graph


def _identity(encoder: "PreTrainedModel") -> str:
    content, table = hashlib.sha256(encoder.config.to_json_string().encode()), encoder.get_input_embeddings().weight
    for weight in encoder.parameters():
        if weight is not table:
            content.update(weight.detach().contiguous().numpy().data)
    return content.hexdigest()[:16]


def _checksum(graph: bytes) -> str:
    return hashlib.sha256(graph).hexdigest()[:16]
