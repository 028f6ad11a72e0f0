from __future__ import annotations

from importlib.util import find_spec
from typing import Any

GAMES = ("tetris", "doto", "pacman", "bomberman")

# A released id keeps its options for good. Better ones get the next version.
FLAT = {"planes": True, "extras": True, "flat": True}
V1_OPTIONS: dict[str, dict[str, Any]] = {
    "tetris": {"placements": True, "reward": {"margin": 0.1, "win": 1}},
    "doto": {**FLAT, "window": 3, "frame_skip": 10, "reward": {"margin": 0.1, "win": 1}},
    "pacman": {**FLAT, "window": 5, "reward": {"margin": 0.02}},
    "bomberman": {**FLAT, "window": 3, "frame_skip": 8, "reward": {"margin": 0.3}},
}

ENVIRONMENTS: dict[str, dict[str, Any]] = {
    f"agon/{game.capitalize()}-v{version}": {"game": game, **options}
    for game in GAMES
    for version, options in enumerate(({}, V1_OPTIONS[game]))
}


def register_with_gymnasium() -> None:
    if find_spec("gymnasium") is None:
        return
    from gymnasium import register

    for name, options in ENVIRONMENTS.items():
        register(name, entry_point="agon.gym:Env", vector_entry_point="agon.gym:VectorEnv", kwargs=options)
