"""Running a recurrent layer."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn


def run_recurrent(cell: nn.RNNBase, inputs: Tensor) -> Tensor:
    """Outside autocast: most CPUs have no half-precision LSTM, and CUDA would take fp16 even when asked for bf16."""
    device = inputs.device.type
    with torch.autocast(device, enabled=False) if torch.amp.is_autocast_available(device) else nullcontext():
        return cell(inputs.to(cell.all_weights[0][0].dtype))[0]
