from __future__ import annotations

import math
import weakref
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

SMALL_BYTES = 1 << 15
MAX_POOLED = 16
CACHE_LINE_BYTES = 64


def aligned_memory(size: int) -> memoryview:
    """Some processors copy a file's pages several times more slowly to a place just past the start of a page."""
    memory = bytearray(size + CACHE_LINE_BYTES)
    start = -np.frombuffer(memory, np.uint8).ctypes.data % CACHE_LINE_BYTES
    return memoryview(memory)[start : start + size]


class ArrayPool:
    """Makes arrays in the memory of earlier ones that nobody holds any more, not even through a view.

    The system takes a large array's memory back as soon as it is freed, and the page faults of getting it again
    would cost more than the engine's step.
    """

    def __init__(self) -> None:
        self._lent: deque[tuple[memoryview, weakref.ref[NDArray[Any]]]] = deque(maxlen=MAX_POOLED)

    def empty(self, shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
        size = math.prod(shape) * np.dtype(dtype).itemsize
        if size < SMALL_BYTES:
            return np.empty(shape, dtype)
        memory = self._reclaim(size) or aligned_memory(size)
        array = np.ndarray(shape, dtype, memory)
        self._lent.append((memory, weakref.ref(array)))
        return array

    def _reclaim(self, size: int) -> memoryview | None:
        for index, (memory, borrower) in enumerate(self._lent):
            if len(memory) == size and borrower() is None:
                del self._lent[index]
                return memory
        return None
