"""Teaches Pac-Man to eat beans and dodge ghosts, with numpy alone. The same file is then a bot.

python pacman_learner.py
agon compare pacman pacman_learner.py random --against greedy --seat 0
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import agon
import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_suffix(".npy")
MATCHES = 256
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 4800
DISCOUNT = 0.9
LEARNING_RATE = 0.05
EXPLORATION = 0.1
# The bonus for a streak of points is so large and so rare that it would drown the beans.
REWARD_RANGE = (-20, 5)

CODES, PACMAN, MOVES, REACH = 14, 10, 5, 5
SPAN = range(-REACH, REACH + 1)
NEARBY = np.array([(row, col) for row in SPAN for col in SPAN if abs(row) + abs(col) <= REACH])


def surroundings(grids: NDArray[np.uint8]) -> Any:
    """For each match and each cell near Pac-Man, the row of weights for what lies there."""
    count, side, _ = grids.shape
    row, col = np.divmod((grids == PACMAN).reshape(count, -1).argmax(1), side)
    rows = np.clip(row[:, None] + NEARBY[:, 0], 0, side - 1)
    cols = np.clip(col[:, None] + NEARBY[:, 1], 0, side - 1)
    return np.arange(len(NEARBY)) * CODES + grids[np.arange(count)[:, None], rows, cols]


def train() -> NDArray[np.float64]:
    """Q-learning: a move's worth is a sum of weights, which each step pulls towards what the move really got."""
    weights = np.zeros((len(NEARBY) * CODES, MOVES))
    chance = np.random.default_rng(0)
    scores: list[float] = []
    with agon.Batch("pacman", MATCHES, opponents="greedy", processes=2) as batch:
        seen = surroundings(batch.reset(seed=0).observations[0]["grid"])
        for number in range(1, STEPS + 1):
            worth = weights[seen].sum(1)
            explores = chance.random(MATCHES) < EXPLORATION
            moves = np.where(explores, chance.integers(MOVES, size=MATCHES), worth.argmax(1))
            step = batch.step(moves)
            following = surroundings(step.observations[0]["grid"])
            target = np.clip(step.rewards[0], *REWARD_RANGE) + DISCOUNT * ~step.ended * weights[following].sum(1).max(1)
            error = target - worth[np.arange(MATCHES), moves]
            change = np.bincount((seen * MOVES + moves[:, None]).ravel(), error.repeat(len(NEARBY)), weights.size)
            weights += LEARNING_RATE / MATCHES * change.reshape(weights.shape)
            seen = following

            if step.endings:
                scores.extend(step.endings.scores[:, 0])
            if number % 1200 == 0:
                print(f"{number * MATCHES:9,} steps: mean score {np.mean(scores):.0f}")
                scores.clear()
    return weights


def policy(observation: agon.Observation) -> Any:
    """It explores as it did in training, which also shakes it out of going back and forth."""
    if np.random.random() < EXPLORATION:
        return np.random.randint(MOVES)
    return learned[surroundings(observation["grid"][None])].sum(1).argmax()


if __name__ == "__main__":
    np.save(WEIGHTS, train())
else:
    learned = np.load(WEIGHTS)
    Bot = agon.as_bot(policy)
