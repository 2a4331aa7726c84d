"""Running an encoder in 8-bit integers."""

import warnings

import torch
from torch import Tensor, nn

from .errors import UserError
from .models import AspectModel

# AVX2 adds two products in 16 bits, so one factor must keep to 7. Weights bear that better than activations do.
_LARGEST_WEIGHT = 63
_TINY = 1e-12


class Int8Linear(nn.Module):
    """A linear layer in which each piece has a scale of its own.

    PyTorch's `quantize_dynamic` has one scale for a batch, which a few huge states set, and so errs four times as much.
    torchao scales by piece, but is fast only after compiling, which needs a C++ compiler and minutes.
    """

    def __init__(self, exact: nn.Linear) -> None:
        super().__init__()
        weight = exact.weight.detach()
        scales = weight.abs().amax(dim=1).clamp_min(_TINY) / _LARGEST_WEIGHT
        with warnings.catch_warnings():
            # PyTorch points to torchao.
            warnings.simplefilter("ignore")
            rounded = torch.quantize_per_channel(weight, scales, torch.zeros(len(weight)).long(), 0, torch.qint8)
            self.packed = torch.ops.quantized.linear_prepack(rounded, None)
        self.bias = weight.new_zeros(len(weight)) if exact.bias is None else exact.bias.detach()

    def forward(self, states: Tensor) -> Tensor:
        size = torch.maximum(states.amax(dim=-1, keepdim=True), -states.amin(dim=-1, keepdim=True)).clamp_min(_TINY)
        product = torch.ops.quantized.linear_dynamic(states / size, self.packed, reduce_range=False)
        return torch.addcmul(self.bias, product, size, out=product)


def quantise_encoder(model: AspectModel, device: torch.device) -> None:
    """Change a model in place, for prediction only. Its heads stay exact.

    Rounding follows the range of a whole batch, so a sentence's figures depend slightly on its neighbours.
    """
    encoder = getattr(model.network, "encoder", None)
    if encoder is None:
        raise UserError(f"int8 is for models with an encoder, and {type(model).__name__} has none. Leave it out.")
    if device.type != "cpu":
        raise UserError("int8 is for the CPU. Leave it out, or choose the CPU with --trainer.accelerator cpu.")
    encoder.requires_grad_(False)
    for name, layer in list(encoder.named_modules()):
        if isinstance(layer, nn.Linear):
            encoder.set_submodule(name, Int8Linear(layer))
