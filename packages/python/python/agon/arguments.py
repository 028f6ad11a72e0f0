"""Checks of what only Python can get wrong. The engine checks the rest."""

from __future__ import annotations

import os
from typing import Any, Mapping, Optional, Sequence, Union

import numpy as np
from agon_engine.session import MAX_SEED, checked_integer
from numpy.typing import ArrayLike, NDArray

Config = Optional[Mapping[str, Any]]
BotName = Union[str, "os.PathLike[str]"]
Seeds = Union[int, Sequence[Optional[int]], None]

NO_SEED = -1
RENDER_MODES = ["ansi", "rgb_array"]


def checked_config(config: Config) -> dict[str, Any]:
    if config is not None and not isinstance(config, Mapping):
        raise TypeError(f"config must be a dict, not {type(config).__name__}")
    return dict(config or {})


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def seed_array(seed: Seeds, count: int) -> NDArray[np.float64]:
    if seed is None:
        return np.full(count, NO_SEED, np.float64)
    if not isinstance(seed, (list, tuple, np.ndarray)):
        return checked_integer("seed", seed, 0, MAX_SEED - count + 1) + np.arange(count, dtype=np.float64)
    if len(seed) != count:
        raise ValueError(f"seed must have {count} entries, one for each match, not {len(seed)}")
    seeds = [NO_SEED if each is None else checked_integer("seed", each, 0, MAX_SEED) for each in seed]
    return np.array(seeds, np.float64)


def flag_array(only: ArrayLike | None, count: int) -> NDArray[np.bool_]:
    flags = np.ones(count, np.bool_) if only is None else np.asarray(only)
    if flags.dtype != np.bool_ or flags.shape != (count,):
        raise ValueError(f"the matches to reset must be {count} booleans, not {flags.dtype} of shape {flags.shape}")
    return np.ascontiguousarray(flags)
