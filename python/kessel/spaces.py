"""The parts of Gymnasium's spaces that a PettingZoo loop uses, so that the package needs only NumPy."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Box:
    shape: tuple[int, ...]
    dtype: type[np.generic]
    low: float
    high: float


class Discrete:
    def __init__(self, n: int) -> None:
        self.n = n
        self.seed()

    def seed(self, seed: int | None = None) -> None:
        self._random = np.random.default_rng(seed)

    def sample(self, mask: NDArray[np.int8] | None = None) -> int:
        return int(self._random.choice(self.n if mask is None else np.flatnonzero(mask)))
