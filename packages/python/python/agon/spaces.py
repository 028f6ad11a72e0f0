from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from .layout import Layout


def observation_space(layout: Layout) -> spaces.Space[Any]:
    if layout.flat_size:
        return spaces.Box(-1, 1, (layout.flat_size,), np.float32)
    parts: dict[str, spaces.Space[Any]] = {
        "grid": spaces.Box(0, 1 if layout.has_planes else layout.grid_codes - 1, layout.grid_shape, np.uint8),
        "features": spaces.Box(-1, 1, (len(layout.features),), np.float32),
    }
    if layout.has_mask:
        parts["action_mask"] = spaces.MultiBinary(layout.mask_size)
    if layout.placements:
        parts["placements"] = spaces.Box(0, 255, (layout.choices[0], len(layout.placements)), np.uint8)
    return spaces.Dict(parts)


def action_space(layout: Layout) -> spaces.Space[Any]:
    return spaces.MultiDiscrete(list(layout.choices)) if layout.action_shape else spaces.Discrete(layout.choices[0])
