"""Prints one game's steps a second from Python, by the wall clock, with Python and the engine held to one core."""

from __future__ import annotations

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "packages/python/python"))
import agon

GAME, COUNT = sys.argv[1], int(sys.argv[2])
# Whole matches, so that the resets are in the figure.
CALLS = {"tetris": 600, "doto": 6000, "pacman": 1200, "bomberman": 1800}[GAME]
VARIETY = 64
chance = np.random.default_rng(0)


def random_actions(layout: agon.Layout, observation: agon.Observation) -> Any:
    if layout.has_mask:
        mask = observation["action_mask"]
        return (mask * chance.integers(1, 128, mask.shape, np.int8)).argmax(1)
    return chance.integers(layout.choices, size=(COUNT, len(layout.choices))).reshape(COUNT, *layout.action_shape)


def measure(opponents: str | None, calls: int, runs: int) -> float:
    """Actions are chosen beforehand, so that the choice is not measured. The same seed brings the same masks again."""
    with agon.Batch(GAME, COUNT, opponents=opponents) as batch:
        script = []
        step = batch.reset(0)
        for _ in range(calls if batch.layouts[0].has_mask else VARIETY):
            script.append(list(map(random_actions, batch.layouts, step.observations)))
            step = batch.step(*script[-1])
        best = 0.0
        for _ in range(runs):
            began = time.perf_counter()
            batch.reset(0)
            for call in range(calls - 1):
                batch.step(*script[call % len(script)])
            best = max(best, (calls - 1) * COUNT / (time.perf_counter() - began))
        return best


if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
rates = {
    "alone": measure(None, CALLS, 3),
    "random": measure("random", CALLS, 1),
    "greedy": measure("greedy", min(CALLS, 600), 1),
}
print(json.dumps(rates))
