from __future__ import annotations

import os
import tempfile
import weakref
from typing import Any, Callable, Sequence

from numpy.typing import NDArray

# Linux keeps this folder in memory.
FOLDER = "/dev/shm"
# Fewer bytes go faster through the pipe.
MIN_BYTES = 1 << 15
# A container has 64 MB there for all its programs.
MAX_BYTES = 1 << 24


class SharedFile:
    """A file in memory that carries an engine's observations. A pipe would allocate and free a page for every 4 KB.

    `tell_engine` gets its path. After that it has none, so it goes with the two processes, however they end.
    """

    def __init__(self, size: int, tell_engine: Callable[[str], object]) -> None:
        with tempfile.NamedTemporaryFile(dir=FOLDER, prefix="agon-") as file:
            os.posix_fallocate(file.fileno(), 0, size)
            self._descriptor = os.dup(file.fileno())
            weakref.finalize(self, os.close, self._descriptor)
            tell_engine(file.name)

    def read(self, arrays: Sequence[NDArray[Any]]) -> None:
        os.preadv(self._descriptor, arrays, 0)  # type: ignore[arg-type]
