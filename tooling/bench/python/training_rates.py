"""Prints steps a second from Python, by the wall clock, with Python and the engine held to one core.

Arguments: the game, the number of matches, and the names of the rates that are wanted.
"""

from __future__ import annotations

import json
import os
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "packages/python/python"))
import agon

if TYPE_CHECKING:
    from collections.abc import Callable

GAME, COUNT, WANTED = sys.argv[1], int(sys.argv[2]), sys.argv[3:]
V0, V1 = (f"agon/{GAME.capitalize()}-v{version}" for version in (0, 1))
# Whole matches, so that the resets are in the figure.
CALLS = {"tetris": 600, "doto": 6000, "pacman": 1200, "bomberman": 1800}[GAME]
SHORT_CALLS = 600
SINGLE_CALLS = 20_000
# A game without a mask goes round this many sets of actions.
VARIETY = 64
RUNS = 3
chance = np.random.default_rng(0)


def has_mask(observation: Any) -> bool:
    return isinstance(observation, dict) and "action_mask" in observation


def any_legal(mask: Any) -> Any:
    return (mask * chance.integers(1, 128, mask.shape, np.int8)).argmax(-1)


def calls_a_second(
    reset: Callable[[], Any], step: Callable[[Any], Any], choose: Callable[[Any], Any], calls: int
) -> float:
    """The best of several runs. `reset` and `step` give the observation.

    Actions are chosen beforehand, so that the choice is not measured. The same seed brings the same masks again.
    """
    script = []
    observation = reset()
    for _ in range(calls if GAME == "tetris" else VARIETY):
        script.append(choose(observation))
        observation = step(script[-1])
    best = 0.0
    for _ in range(RUNS):
        began = time.perf_counter()
        reset()
        for call in range(calls):
            step(script[call % len(script)])
        best = max(best, calls / (time.perf_counter() - began))
    return best


def every_seat() -> float:
    def choose(layout: agon.Layout, observation: Any) -> Any:
        if layout.has_mask:
            return any_legal(observation["action_mask"])
        return chance.integers(layout.choices, size=(COUNT, len(layout.choices))).reshape(COUNT, *layout.action_shape)

    with agon.Batch(GAME, COUNT, opponents=None) as batch:
        return COUNT * calls_a_second(
            lambda: batch.reset(0).observations,
            lambda actions: batch.step(*actions).observations,
            lambda observations: list(map(choose, batch.layouts, observations)),
            CALLS,
        )


def chooser(space: gymnasium.Space[Any]) -> Callable[[Any], Any]:
    space.seed(0)
    return lambda observation: any_legal(observation["action_mask"]) if has_mask(observation) else space.sample()


def vector(name: str, calls: int, **options: Any) -> float:
    with closing(gymnasium.make_vec(name, COUNT, **options)) as env:
        choose = chooser(env.action_space)
        return COUNT * calls_a_second(lambda: env.reset(seed=0)[0], lambda actions: env.step(actions)[0], choose, calls)


def single() -> float:
    with gymnasium.make(V0) as env:

        def step(action: Any) -> Any:
            observation, _, terminated, truncated, _ = env.step(action)
            return env.reset()[0] if terminated or truncated else observation

        return calls_a_second(lambda: env.reset(seed=0)[0], step, chooser(env.action_space), SINGLE_CALLS)


RATES: dict[str, Callable[[], float]] = {
    "alone": every_seat,
    "cartpole": lambda: vector("CartPole-v1", SHORT_CALLS, vectorization_mode="sync"),
    "random": lambda: vector(V0, CALLS, opponents="random"),
    "greedy": lambda: vector(V0, CALLS, opponents="greedy"),
    "single": single,
    "v1": lambda: vector(V1, SHORT_CALLS, opponents="random"),
}

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
print(json.dumps({name: RATES[name]() for name in WANTED}))
