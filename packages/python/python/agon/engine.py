"""The package's own engine, which also plays batches of matches. src/engine/main.ts is its other end."""

from __future__ import annotations

import shutil
import struct
from enum import IntEnum
from pathlib import Path
from typing import Any, Iterable

import numpy as np
from agon_engine.process import BAD_INPUT, NODE_NEEDED, EngineError, EngineProcess, as_json
from numpy.typing import DTypeLike, NDArray

from .errors import OpponentError
from .layout import Layout, observation_from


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

    def ask(self, kind: Request, command: object = None, arrays: Iterable[NDArray[Any]] = ()) -> None:
        self.send(kind, b"" if command is None else as_json(command), b"".join([array.data for array in arrays]))

    def reply(self) -> tuple[int, Any]:
        """The reply's kind and JSON. Its arrays are still to be read."""
        kind, value, _ = self.receive()
        if kind == BAD_INPUT:
            raise ValueError(value)
        if kind == OPPONENT_FAILED:
            raise OpponentError(value)
        return kind, value

    def read_array(self, array: NDArray[Any]) -> None:
        self.read_into(array.data)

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
                self.read_into(parts[name].data)
        return observation_from(parts)

    def read_masks(self, layout: Layout, *rows: int) -> NDArray[np.bool_]:
        return self.read_new((*rows, layout.mask_size), np.bool_)


def read_frame(engine: Engine, size: list[int]) -> NDArray[np.uint8]:
    """By row, column and colour. A canvas also has an alpha channel, which is left out."""
    return engine.read_new((*size, 4), np.uint8)[..., :3].copy()
