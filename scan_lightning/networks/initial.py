"""Layers with Glorot's starting weights in place of PyTorch's own."""

import math

import torch
from torch import nn


def glorot(*shape: int, fans: int) -> nn.Parameter:
    """Glorot-uniform weights for maps whose inputs and outputs together number `fans`."""
    bound = math.sqrt(6 / fans)
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))


def glorot_linear(inputs: int, outputs: int, bias: bool = True) -> nn.Linear:
    layer = nn.Linear(inputs, outputs, bias)
    nn.init.xavier_uniform_(layer.weight)
    return layer


@torch.no_grad()
def remembering_lstm(inputs: int, hidden: int) -> nn.LSTM:
    """An LSTM whose forget gate starts open, so that an opinion reaches the words after it from the first steps."""
    lstm = nn.LSTM(inputs, hidden, batch_first=True)
    for gate in lstm.get_parameter("weight_ih_l0").chunk(4):
        nn.init.xavier_uniform_(gate)
    for gate in lstm.get_parameter("weight_hh_l0").chunk(4):
        nn.init.orthogonal_(gate)
    lstm.get_parameter("bias_hh_l0").zero_()
    _, forget, _, _ = lstm.get_parameter("bias_ih_l0").zero_().chunk(4)
    forget.fill_(1)
    return lstm
