"""Probabilities in 16 bits each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# A value is kept as its logarithm: from e^-48 to e^16, to within 0.05%.
_STEPS_PER_NAT = 1024
_LOWEST_LOG = -48
ONE = -_LOWEST_LOG * _STEPS_PER_NAT

_VALUES = np.exp(np.arange(1 << 16, dtype=np.float32) / _STEPS_PER_NAT + _LOWEST_LOG)


def encode(values: NDArray[np.floating[Any]]) -> NDArray[np.uint16]:
    steps = (np.log(values, dtype=np.float64) - _LOWEST_LOG) * _STEPS_PER_NAT
    return np.asarray(np.clip(steps.round(), 0, len(_VALUES) - 1), np.uint16)


class Coded:
    """Indexed like an array, and decoded only then: all of a model's millions would slow every start."""

    def __init__(self, codes: NDArray[np.integer[Any]]) -> None:
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, where: slice | NDArray[Any]) -> NDArray[np.float32]:
        return _VALUES.take(self._codes[where])

    def item(self, index: int) -> float:
        return float(_VALUES.item(self._codes.item(index)))
