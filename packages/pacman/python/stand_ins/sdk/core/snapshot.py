"""A state as it travels to and from the engine: an observation whose board is in base64, a byte a cell."""

from __future__ import annotations

from base64 import b64decode, b64encode
from functools import lru_cache
from typing import Any, Dict

import numpy as np
from gym import spaces

from .gamedata import OPERATION_NUM, SPACE_CATEGORY, Space

PLAIN_FIELDS = ("level", "round", "board_size", "pacman_score", "ghosts_score", "beannumber", "portal_available")


class Shared(Dict[str, Any]):
    """Replaced, never changed, so deep copies can share it. That is what makes copying an environment cheap."""

    def __deepcopy__(self, memo: object) -> Shared:
        return self


def snapshot_of(observation: dict[str, Any]) -> Shared:
    return Shared(observation, board=b64encode(b"".join(map(bytes, observation["board"]))).decode())


@lru_cache(maxsize=None)
def spaces_for(size: int) -> Shared:
    return Shared(
        observation_space=spaces.MultiDiscrete(np.full((size, size), SPACE_CATEGORY)),
        pacman_action_space=spaces.Discrete(OPERATION_NUM),
        ghost_action_space=spaces.MultiDiscrete(np.full(3, OPERATION_NUM)),
    )


def fields_of(snapshot: Shared) -> dict[str, Any]:
    """Those of a `GameState`, all fresh."""
    size = snapshot["board_size"]
    board = np.frombuffer(b64decode(snapshot["board"]), dtype=np.uint8).astype(int).reshape(size, size)
    portal_row, portal_col = snapshot["portal_coord"]
    if portal_row >= 0:
        # Bots look for the portal on the board, whatever the ruleset puts there.
        board[portal_row, portal_col] = Space.PORTAL.value
    return {
        **{name: snapshot[name] for name in PLAIN_FIELDS},
        "space_info": spaces_for(size),
        "board": board,
        "pacman_skill_status": list(snapshot["pacman_skill_status"]),
        "pacman_pos": np.array(snapshot["pacman_pos"]),
        "ghosts_pos": [np.array(position) for position in snapshot["ghosts_pos"]],
        "portal_coord": np.array(snapshot["portal_coord"]),
    }
