"""SCAN-Open with what `teach` added to it. `Head.decide` is the same mathematics in NumPy."""

import copy
from typing import Self

import torch
from torch import Tensor, nn

from ..inputs.batches import Output
from ..inputs.sentences import SentenceInputs
from ..records.lessons import Terms
from .scan_open import Names, ScanOpenNetwork


class _BesideStates(nn.Module):
    """A layer's output, and then the states that it read."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, states: Tensor) -> Tensor:
        return torch.cat([nn.functional.linear(states, self.weight, self.bias).to(states.dtype), states], dim=-1)


class TaughtNetwork(ScanOpenNetwork):
    """Until it is given terms, it is just a `ScanOpenNetwork`. They are not among the weights that it stores."""

    scales: Tensor
    shifts: Tensor
    directions: Tensor
    polarity: Tensor

    def with_terms(self, terms: Terms) -> Self:
        """A network with these same weights."""
        other = copy.copy(self)
        # Lessons read the words' states, which are handed on with their roles.
        other._modules, other._buffers = {**self._modules, "roles": _BesideStates(self.roles)}, {}
        for name, values in terms._asdict().items():
            other.register_buffer(name, torch.tensor(values).to(self.target_query), persistent=False)
        return other

    def forward(self, inputs: SentenceInputs, sought: Names, rivalry: float = 0.0) -> Output:
        output = super().forward(inputs, sought, rivalry)
        if not self._buffers:
            return output
        assert output.opinions is not None
        on_opinions, _, word_polarities, beside = output.opinions
        roles, words = beside[..., : len(self.roles.bias)], beside[..., len(self.roles.bias) :]
        word_polarities = word_polarities + words @ self.polarity[:-1] + self.polarity[-1]
        fit = (output.beta[..., : words.shape[1]] * (self.directions @ words.mT)).sum(dim=-1)
        detection = self.scales * output.detection_logits.diagonal(dim1=1, dim2=2) + self.shifts + fit
        return output._replace(
            polarity_logits=on_opinions @ word_polarities,
            detection_logits=torch.diag_embed(detection),
            opinions=output.opinions._replace(polarity_logits=word_polarities, role_logits=roles),
        )
