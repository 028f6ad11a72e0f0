from __future__ import annotations

from typing import Any

import numpy as np


class Discrete:
    shape = ()

    def __init__(self, n: int) -> None:
        self.n = int(n)

    def sample(self) -> int:
        return int(np.random.randint(self.n))


class MultiDiscrete:
    def __init__(self, nvec: Any) -> None:
        self.nvec = np.array(nvec, dtype=np.int64)
        self.shape = self.nvec.shape

    def sample(self) -> Any:
        return np.random.randint(self.nvec)
