"""A Pac-Man bot that times `PacmanEnv` in its first turn, and prints two rates: steps, and copies with a step."""

from __future__ import annotations

import copy
import time
from typing import Callable

from core.gamedata import GameState
from core.GymEnvironment import PacmanEnv

STEPS = 400
REPEATS = 8


def steps_a_second(state: GameState, advance: Callable[[PacmanEnv], PacmanEnv]) -> float:
    """By the wall clock, as the engine's share of the work is done in another process."""
    env = PacmanEnv()
    env.ai_reset(state.gamestate_to_statedict())
    began = time.perf_counter()
    for number in range(STEPS):
        env = advance(env)
        env.step(number // 7 % 5, [number % 5, number // 2 % 5, number // 3 % 5])
    return STEPS / (time.perf_counter() - began)


def ai_func(state: GameState) -> list[int]:
    if state.level == 1 and state.round == 0:
        ways: list[Callable[[PacmanEnv], PacmanEnv]] = [lambda env: env, copy.deepcopy]
        print("rates", *(max(steps_a_second(state, way) for _ in range(REPEATS)) for way in ways))
    return [0]
