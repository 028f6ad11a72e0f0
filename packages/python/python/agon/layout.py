from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, Dict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Observation = Dict[str, NDArray[Any]]
"""`grid`, `features`, and `action_mask` where the game has one."""


@dataclass(frozen=True)
class Layout:
    """The shapes of one seat's observation and action."""

    grid_shape: tuple[int, int]
    grid_codes: int
    features: tuple[str, ...]
    """The name of each. Every feature lies from -1 to 1."""
    choices: tuple[int, ...]
    """An action is this many numbers, each from 0 to below its entry here."""
    has_mask: bool

    @property
    def action_shape(self) -> tuple[int, ...]:
        return () if len(self.choices) == 1 else (len(self.choices),)


def layout_from(told: dict[str, Any]) -> Layout:
    grid = told["grid"]
    shape = (grid["rows"], grid["columns"])
    return Layout(shape, grid["codes"], tuple(told["features"]), tuple(told["choices"]), told["hasMask"])


def empty_observation(layout: Layout, *rows: int, empty: Callable[..., NDArray[Any]] = np.empty) -> Observation:
    """Its arrays are in the order in which the engine sends them."""
    observation: Observation = {
        "grid": empty((*rows, *layout.grid_shape), np.uint8),
        "features": empty((*rows, len(layout.features)), np.float32),
    }
    if layout.has_mask:
        # Gymnasium's `sample` takes no other type.
        observation["action_mask"] = empty((*rows, layout.choices[0]), np.int8)
    return observation


def row_of(observation: Observation, row: int) -> Observation:
    return {key: array[row] for key, array in observation.items()}


def checked_actions(layout: Layout, actions: ArrayLike, *rows: int) -> NDArray[np.int32]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        found = type(actions).__name__ if array.dtype == object else array.dtype
        raise TypeError(f"an action is made of integers, not {found}")
    shape = (*rows, *layout.action_shape)
    if array.shape != shape:
        raise ValueError(f"the action{'s' * len(rows)} must have the shape {shape}, not {array.shape}")
    table = array.reshape(-1, len(layout.choices))
    is_wrong = (table < 0) | (table >= layout.choices)
    if is_wrong.any():
        row, part = np.argwhere(is_wrong)[0]
        place = f"match {row}: " if len(table) > 1 else ""
        what = f"number {part} of an action" if layout.action_shape else "an action"
        raise ValueError(f"{place}{what} must be from 0 to {layout.choices[part] - 1}, not {table[row, part]}")
    return np.ascontiguousarray(table, np.int32)
