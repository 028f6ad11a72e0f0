from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Dict, Sequence

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Observation = Dict[str, NDArray[Any]]
"""`grid` and `features`, and `action_mask` and `placements` where the layout has them. A flat one is one array."""

FLAT = "flat"
# Gymnasium's `sample` takes no other type.
MASK_TYPE = np.int8


@dataclass(frozen=True)
class Layout:
    """The shapes of one seat's observation and action."""

    grid_shape: tuple[int, ...]
    """Rows and columns, after a number of channels if there are planes or several windows."""
    grid_codes: int
    features: tuple[str, ...]
    """The name of each. Every feature lies from -1 to 1."""
    choices: tuple[int, ...]
    """An action is this many numbers, each from 0 to below its entry here."""
    has_mask: bool
    """Whether the mask is a part of the observation."""
    has_planes: bool = False
    placements: tuple[str, ...] = ()
    """The name of each feature of a placement."""
    flat_size: int = 0
    """0 unless the observation is flat."""

    @cached_property
    def action_shape(self) -> tuple[int, ...]:
        return () if len(self.choices) == 1 else (len(self.choices),)

    @property
    def mask_size(self) -> int:
        """A mask has a flag for each choice of each of an action's numbers."""
        return sum(self.choices)

    @cached_property
    def _limits(self) -> NDArray[np.uint64]:
        return np.array(self.choices, np.uint64).reshape(self.action_shape)

    @property
    def _observation_bytes(self) -> int:
        return sum(math.prod(shape) * np.dtype(dtype).itemsize for _, shape, dtype in self._parts)

    @cached_property
    def _parts(self) -> list[tuple[str, tuple[int, ...], DTypeLike]]:
        """In the order in which the engine sends them."""
        if self.flat_size:
            return [(FLAT, (self.flat_size,), np.float32)]
        parts: list[tuple[str, tuple[int, ...], DTypeLike]] = [
            ("grid", self.grid_shape, np.uint8),
            ("features", (len(self.features),), np.float32),
        ]
        if self.has_mask:
            parts.append(("action_mask", (self.mask_size,), MASK_TYPE))
        if self.placements:
            parts.append(("placements", (self.choices[0], len(self.placements)), np.uint8))
        return parts


def layout_from(told: dict[str, Any]) -> Layout:
    return Layout(
        grid_shape=tuple(told["gridShape"]),
        grid_codes=told["grid"]["codes"],
        features=tuple(told["features"]),
        choices=tuple(told["choices"]),
        has_mask=told["hasMask"],
        has_planes=told["hasPlanes"],
        placements=tuple(told["placements"]),
        flat_size=told["flatSize"],
    )


def observation_from(parts: Observation) -> Any:
    return parts.get(FLAT, parts)


def row_of(observation: Any, row: Any) -> Any:
    """`row` is any index of numpy's."""
    if isinstance(observation, dict):
        return {key: array[row] for key, array in observation.items()}
    return observation[row]


def concatenate(observations: Sequence[Any]) -> Any:
    if isinstance(observations[0], dict):
        return {key: np.concatenate([each[key] for each in observations]) for key in observations[0]}
    return np.concatenate(observations)


def wrong_shape(rows: tuple[int, ...], shape: tuple[int, ...], found: object) -> str:
    return f"the action{'s' * len(rows)} must have the shape {shape}, not {found}"


def type_in(array: NDArray[Any]) -> str:
    """What an array holds in place of numpy's integers."""
    if array.dtype != object:
        return str(array.dtype)
    others = (type(each).__name__ for each in array.flat if not isinstance(each, (int, np.integer)))
    return next(others, "an array of objects, as numpy makes of numbers that need over 64 bits")


def checked_actions(layout: Layout, actions: ArrayLike, *rows: int, place: str = "") -> NDArray[np.int32]:
    """`place` goes in front of an error's message."""
    if isinstance(actions, tuple) and actions and actions[-1] is None:
        raise TypeError(f"{place}an action is made of integers, not a tuple with None: of `predict`'s result, take [0]")
    shape = (*rows, *layout.action_shape)
    try:
        array = np.asarray(actions)
    except ValueError:
        raise ValueError(place + wrong_shape(rows, shape, "rows of different lengths")) from None
    if array.dtype.kind not in "iu" and array.size > 0:
        raise TypeError(f"{place}an action is made of integers, not {type_in(array)}")
    if array.shape != shape:
        raise ValueError(place + wrong_shape(rows, shape, array.shape))
    # As unsigned numbers, the negative ones are too large as well.
    is_wrong = array.astype(np.uint64) >= layout._limits
    # A search of the bytes costs less than `any`.
    if True in is_wrong.tobytes():
        table = array.reshape(-1, len(layout.choices))
        row, part = np.argwhere(is_wrong.reshape(table.shape))[0]
        place += f"match {row}: " if len(table) > 1 else ""
        what = f"number {part} of an action" if layout.action_shape else "an action"
        raise ValueError(f"{place}{what} must be from 0 to {layout.choices[part] - 1}, not {table[row, part]}")
    return array.astype(np.int32, "C")
