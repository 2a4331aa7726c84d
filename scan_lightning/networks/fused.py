"""`CategoryAttention.node_scores` with a hand-written gradient, which `benchmarks.step` shows to pay on a CPU."""

from typing import Any

import torch
from torch import Tensor


def fused_node_scores(nodes: Tensor, weight: Tensor, bias: Tensor, query: Tensor) -> Tensor:
    """tanh(x) is 2 sigmoid(2x) - 1. Sigmoid is faster, and the constant, which cancels in the softmax, is left out."""
    return _NodeScores.apply(2 * nodes, weight, 2 * bias, 2 * query)


class _NodeScores(torch.autograd.Function):
    """`query · sigmoid(x W + b)` for every node and category: [nodes, hidden] to [nodes, categories].

    The sigmoids are by far a step's largest tensor. Autograd's own gradients would make three more of that size, and
    these make one.
    """

    @staticmethod
    def forward(context: Any, nodes: Tensor, weight: Tensor, bias: Tensor, query: Tensor) -> Tensor:
        keys = torch.addmm(bias.flatten(), nodes, weight.flatten(1)).sigmoid_().unflatten(1, query.shape)
        # Under autocast the products come out in a lower precision, which the backward pass has to match.
        nodes, weight, query = (tensor.to(keys.dtype) for tensor in (nodes, weight, query))
        context.save_for_backward(nodes, weight, query, keys)
        return (query.unsqueeze(1) @ keys.permute(1, 2, 0)).squeeze(1).T

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, ...]:
        nodes, weight, query, keys = context.saved_tensors
        for_query = (gradient.T.contiguous().unsqueeze(1) @ keys.transpose(0, 1)).squeeze(1)
        inner = torch.ops.aten.sigmoid_backward(query, keys).mul_(gradient.unsqueeze(-1)).flatten(1)
        for_bias = inner.sum(dim=0).view_as(query)
        return inner @ weight.flatten(1).T, (nodes.T @ inner).view_as(weight), for_bias, for_query
