"""What the small networks share: a loss, and learning by following its gradient."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import value_and_grad
from autograd.tracer import getval
from numpy.typing import NDArray

Array = NDArray[Any]
Weights = list[Array]


def log_softmax(scores: Array) -> Array:
    shifted = scores - getval(scores).max(axis=-1, keepdims=True)  # The shift cancels out, so it needs no gradient.
    logs: Array = shifted - anp.log(anp.sum(anp.exp(shifted), axis=-1, keepdims=True))
    return logs


def softmax(scores: Array) -> Array:
    return np.asarray(np.exp(log_softmax(scores)))


def adam(loss: Callable[[Weights], Any], weights: Weights, rate: float) -> Iterator[float]:
    """Change `weights` in place, a step at a time, and yield the loss before each step."""
    gradient = value_and_grad(loss)
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    for step in count(1):
        value, slopes = gradient(weights)
        for each, slope, (mean, square) in zip(weights, slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            each -= rate * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
        yield float(value)
