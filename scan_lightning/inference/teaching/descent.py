"""Finding the least of a smooth loss, with nothing but NumPy."""

from collections import deque
from collections.abc import Callable

import numpy as np

# From a point to the loss there and its gradient.
Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]
_MOST_STEPS, _REMEMBERED_STEPS, _MOST_HALVINGS = 60, 8, 20
_LEAST_GAIN, _SUFFICIENT_SHARE = 1e-2, 1e-4


def most_probable(misfit: Loss, size: int) -> np.ndarray:
    """The point that best fits the labels, where each coordinate has a standard normal prior. It is L-BFGS from 0."""

    def loss_at(point: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = misfit(point)
        return value + float(point @ point) / 2, gradient + point

    point = np.zeros(size, np.float32)
    loss, gradient = loss_at(point)
    history: deque[tuple[np.ndarray, np.ndarray]] = deque(maxlen=_REMEMBERED_STEPS)
    for _ in range(_MOST_STEPS):
        step = -_scaled(gradient, history)
        for _ in range(_MOST_HALVINGS):
            new_loss, new_gradient = loss_at(point + step)
            if new_loss < loss + _SUFFICIENT_SHARE * (step @ gradient):
                break
            step /= 2
        else:
            break
        # With several sentences to a text, the loss is not convex everywhere.
        if step @ (new_gradient - gradient) > 0:
            history.append((step, new_gradient - gradient))
        gain, point, loss, gradient = loss - new_loss, point + step, new_loss, new_gradient
        if gain < _LEAST_GAIN and gradient @ gradient < 100 * _LEAST_GAIN:
            break
    return point


def _scaled(gradient: np.ndarray, history: deque[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """By the inverse of the curvature that the earlier steps, and the gradient's change over each, have shown."""
    if not history:
        return gradient / max(float(np.linalg.norm(gradient)), 1.0)
    shares = []
    for step, change in reversed(history):
        shares.append(step @ gradient / (step @ change))
        gradient = gradient - shares[-1] * change
    step, change = history[-1]
    gradient = gradient * (step @ change / (change @ change))
    for (step, change), share in zip(history, reversed(shares), strict=True):
        gradient = gradient + (share - change @ gradient / (step @ change)) * step
    return gradient
