"""Running an encoder in 8-bit integers."""

import warnings

import torch
from torch import nn

from .errors import UserError
from .models import AspectModel


def quantise_encoder(model: AspectModel, device: torch.device) -> None:
    """Change a model in place, for prediction only. Its heads stay exact.

    Activations are scaled batch by batch, so a sentence's figures then depend slightly on its neighbours.
    """
    encoder = getattr(model.network, "encoder", None)
    if encoder is None:
        raise UserError(f"int8 is for models with an encoder, and {type(model).__name__} has none. Leave it out.")
    if device.type != "cpu":
        raise UserError("int8 is for the CPU. Leave it out, or choose the CPU with --trainer.accelerator cpu.")
    with warnings.catch_warnings():
        # PyTorch points to torchao, whose int8 is fast only after compiling, which needs a C++ compiler and minutes.
        warnings.simplefilter("ignore")
        from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic

        quantize_dynamic(encoder, {nn.Linear: per_channel_dynamic_qconfig}, inplace=True)
