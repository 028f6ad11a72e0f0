"""The package's own engine, which also plays batches of matches. src/engine/main.ts is its other end."""

from __future__ import annotations

import contextlib
import shutil
import struct
import sys
from enum import IntEnum
from pathlib import Path
from typing import Any, Iterable, Sequence

import numpy as np
from agon_engine.process import BAD_INPUT, NODE_NEEDED, EngineError, EngineProcess, as_json
from numpy.typing import DTypeLike, NDArray

from .errors import OpponentError
from .layout import Layout, observation_from
from .shared_file import MAX_BYTES, MIN_BYTES, SharedFile


class Request(IntEnum):
    COMMAND = 0
    STEP = 64
    RESET = 65
    CHOICE = 66


OPPONENT_FAILED = 64
QUESTION = 65


def engine_script() -> Path:
    """The wheel's own, or else that of the checkout which this file is in."""
    here = Path(__file__).resolve().parent
    for script in (here / "node/engine.js", here.parent.parent / "dist/engine.js"):
        if script.exists():
            return script
    raise EngineError("the engine is not built: run `npm run wheel` in the checkout")


class Engine(EngineProcess):
    def __init__(self) -> None:
        node = shutil.which("node")
        if node is None:
            raise EngineError(f"{NODE_NEEDED}, and found none")
        # Ctrl-C is for Python to handle.
        super().__init__([node, str(engine_script())], new_session=True)
        self._shared: SharedFile | None = None

    def share_file(self, size: int) -> None:
        """Has the observations of each step, which take `size` bytes, come through a file if the system allows it."""
        if sys.platform != "linux" or not MIN_BYTES < size <= MAX_BYTES:
            return
        with contextlib.suppress(OSError, ValueError):
            self._shared = SharedFile(
                size, lambda path: self.call(Request.COMMAND, as_json({"name": "share_file", "path": path}))
            )

    def end(self) -> None:
        self.close()
        self._shared = None

    def ask(self, kind: Request, command: object = None, arrays: Iterable[NDArray[Any]] = ()) -> None:
        self.send(kind, b"" if command is None else as_json(command), b"".join(arrays))  # type: ignore[arg-type]

    def reply(self) -> tuple[int, Any]:
        """The reply's kind and JSON. Its arrays are still to be read."""
        kind, value, _ = self.receive()
        if kind == BAD_INPUT:
            raise ValueError(value)
        if kind == OPPONENT_FAILED:
            raise OpponentError(value)
        return kind, value

    def read_array(self, array: NDArray[Any]) -> None:
        # An array is a buffer, though its type says so only from Python 3.12 on.
        if self._output.readinto(array) < array.nbytes:  # type: ignore[arg-type]
            self._report_exit()

    def read_step_observations(self, arrays: Sequence[NDArray[Any]]) -> None:
        if self._shared:
            self._shared.read(arrays)
        else:
            for array in arrays:
                self.read_array(array)

    def read_new(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
        array = np.empty(shape, dtype)
        self.read_array(array)
        return array

    def read_values(self, struct_format: str) -> tuple[Any, ...]:
        return struct.unpack(struct_format, self._read(struct.calcsize(struct_format)))

    def read_observation(self, layout: Layout, *rows: int, grid: NDArray[Any] | None = None) -> Any:
        """`grid` is given if the engine has left out one that is the same."""
        parts = {}
        for name, shape, dtype in layout._parts:
            if grid is not None and name == "grid":
                parts[name] = grid.copy()
            else:
                parts[name] = np.empty(rows + shape, dtype)
                self.read_array(parts[name])
        return observation_from(parts)

    def read_masks(self, layout: Layout, *rows: int) -> NDArray[np.bool_]:
        return self.read_new((*rows, layout.mask_size), np.bool_)


def read_frame(engine: Engine, size: list[int]) -> NDArray[np.uint8]:
    """By row, column and colour. A canvas also has an alpha channel, which is left out."""
    return engine.read_new((*size, 4), np.uint8)[..., :3].copy()
