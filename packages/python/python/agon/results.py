"""What a batch's reset and step give back, and how it is read from the engines."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from .layout import Layout, empty_parts, observation_from
from .pool import ArrayPool
from .shards import Shard

# The reason of an episode that reached `max_episode_steps` before its match ended.
CUT_SHORT = "truncated"


@dataclass
class Endings:
    """The episodes that ended in a step. Each array has a row for each of them."""

    matches: NDArray[np.intp]
    scores: NDArray[np.float64]
    """By match, then by seat, the bots' too."""
    ranks: NDArray[np.uint8]
    """All 0 if the match was cut short."""
    reasons: list[str]
    observations: list[Any]
    """The last that each of the caller's seats saw. Empty unless `autoreset` is "same_step"."""
    truncated: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, np.bool_))
    """Whether the episode reached `max_episode_steps`."""
    results: NDArray[np.float32] = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """By match, then by the caller's seat: 1 for a win, 0 for a draw, -1 for a loss, and NaN if it was cut short."""

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """Whether the match came to its own end."""
        return self.ranks[:, 0] > 0


@dataclass
class Step:
    """Each list has an entry for each of the caller's seats, and each array a row for each match. All are new."""

    observations: list[Any]
    rewards: list[NDArray[np.float32]]
    to_act: list[NDArray[np.bool_]]
    """Whether the seat's next action will be used."""
    ended: NDArray[np.bool_]
    """Whether the episode is over, as terminated or as truncated."""
    endings: Endings | None = None

    @property
    def terminated(self) -> NDArray[np.bool_]:
        flags = self.ended.copy()
        if self.endings:
            flags[self.endings.matches] = self.endings.terminated
        return flags

    @property
    def truncated(self) -> NDArray[np.bool_]:
        flags = self.ended.copy()
        if self.endings:
            flags[self.endings.matches] = self.endings.truncated
        return flags


class StepReader:
    """Fills one `Step`, a shard at a time, straight from the pipes."""

    def __init__(self, layouts: Sequence[Layout], count: int, pool: ArrayPool) -> None:
        self._layouts = layouts
        self._endings: list[list[NDArray[Any]]] = []
        self._parts = [empty_parts(layout, count, empty=pool.empty) for layout in layouts]
        self.step = Step(
            observations=list(map(observation_from, self._parts)),
            rewards=[np.empty(count, np.float32) for _ in layouts],
            to_act=[np.empty(count, np.bool_) for _ in layouts],
            ended=np.zeros(count, np.bool_),
        )

    def read_seats(self, shard: Shard) -> None:
        engine, rows = shard
        repeats_grid = engine.read_new(len(self._parts), np.bool_)
        for index, parts in enumerate(self._parts):
            first, *others = parts.values()
            if repeats_grid[index]:
                first[rows] = self._parts[index - 1]["grid"][rows].reshape(first[rows].shape)
            else:
                engine.read_array(first[rows])
            for array in (*others, self.step.rewards[index], self.step.to_act[index]):
                engine.read_array(array[rows])

    def read_step(self, shard: Shard, seat_count: int, keeps_final: bool) -> None:
        ended = self.step.ended[shard.rows]
        shard.engine.read_array(ended)
        self.read_seats(shard)
        rows = int(np.count_nonzero(ended))
        if rows == 0:
            return
        arrays: list[NDArray[Any]] = [np.empty((rows, seat_count)), np.empty((rows, seat_count), np.uint8)]
        arrays += [np.empty(rows, np.uint8), np.empty(rows, np.bool_), np.empty((rows, len(self._layouts)), np.float32)]
        if keeps_final:
            arrays += [array for layout in self._layouts for array in empty_parts(layout, rows).values()]
        for array in arrays:
            shard.engine.read_array(array)
        self._endings.append(arrays)

    def with_endings(self, reasons: Sequence[str]) -> Step:
        if self._endings:
            whole = self._endings[0] if len(self._endings) == 1 else map(np.concatenate, zip(*self._endings))
            scores, ranks, codes, truncated, results, *finals = whole
            arrays = iter(finals)
            seen = [observation_from({key: next(arrays) for key in parts}) for parts in self._parts] if finals else []
            named = [reasons[code] for code in codes.tolist()]
            self.step.endings = Endings(np.flatnonzero(self.step.ended), scores, ranks, named, seen, truncated, results)
        return self.step
