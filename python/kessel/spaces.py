"""The parts of Gymnasium's spaces that a PettingZoo loop uses, so that the package needs only NumPy."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Box:
    shape: tuple[int, ...]
    dtype: type[np.generic]
    low: float
    high: float

    def contains(self, array: NDArray[Any]) -> bool:
        fits = array.shape == self.shape and array.dtype == self.dtype
        return fits and bool(np.all((self.low <= array) & (array <= self.high)))


class Discrete:
    def __init__(self, n: int) -> None:
        self.n = n
        self.seed()

    def seed(self, seed: int | None = None) -> None:
        self._random = np.random.default_rng(seed)

    def contains(self, action: object) -> bool:
        return isinstance(action, int | np.integer) and 0 <= int(action) < self.n

    def sample(self, mask: NDArray[np.int8] | None = None) -> int:
        return int(self._random.choice(self.n if mask is None else np.flatnonzero(mask)))
