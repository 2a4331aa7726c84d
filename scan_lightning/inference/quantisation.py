"""Running an encoder in 8-bit integers."""

import torch
from torch import Tensor, nn

from ..errors import UserError
from ..models import AspectModel, ScanOpen
from .onnx_encoder import OnnxEncoder
from .onnx_graphs import LARGEST_STATE, LARGEST_WEIGHT, TINY


def suits_int8(model: AspectModel, device: torch.device) -> bool:
    """Only for a starter is the cost known. A model that was trained here answers as its `fit` scored it."""
    return isinstance(model, ScanOpen) and not model.is_fine_tuned and device.type == "cpu"


def quantise_encoder(model: AspectModel, device: torch.device) -> None:
    """Change a model in place, for prediction only. Its heads stay exact."""
    if model.transformer is None:
        raise UserError(f"int8 is for models with an encoder, and {type(model).__name__} has none. Leave it out.")
    if device.type != "cpu":
        raise UserError("int8 is for the CPU. Leave it out, or choose the CPU with --trainer.accelerator cpu.")
    if not isinstance(model.transformer, OnnxEncoder):
        model.network.encoder = OnnxEncoder(model.transformer).eval()  # type: ignore[arg-type]
    model.reads_in_threads = True


class Int8Linear(nn.Module):
    """A linear layer that rounds as `OnnxEncoder` does, in plain torch. Release 0.1.0 offered it."""

    def __init__(self, exact: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = _rounded(exact.weight.detach(), LARGEST_WEIGHT), exact.bias

    def forward(self, states: Tensor) -> Tensor:
        return nn.functional.linear(_rounded(states, LARGEST_STATE), self.weight, self.bias)


def _rounded(rows: Tensor, largest: int) -> Tensor:
    unit = rows.abs().amax(dim=-1, keepdim=True).clamp_min(TINY) / largest
    return (rows / unit).round() * unit
