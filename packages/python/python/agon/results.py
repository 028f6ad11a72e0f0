"""What a batch's reset and step give back, and how it is read from the engines."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from .engine import Engine
from .layout import Layout, concatenate, empty_parts, observation_from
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


class EndingsReader:
    """Gathers the episodes that ended in one step, a shard at a time."""

    def __init__(self, seat_count: int, layouts: Sequence[Layout], keeps_final: bool) -> None:
        self._seat_count = seat_count
        self._layouts = layouts
        self._final_layouts = layouts if keeps_final else ()
        self._shards: list[list[Any]] = []

    def read(self, engine: Engine, rows: int) -> None:
        by_seat, by_learner = (rows, self._seat_count), (rows, len(self._layouts))
        kinds = (by_seat, np.float64), (by_seat, np.uint8), (rows, np.uint8), (rows, np.bool_), (by_learner, np.float32)
        arrays = [engine.read_new(shape, dtype) for shape, dtype in kinds]
        self._shards.append(arrays + [engine.read_observation(layout, rows) for layout in self._final_layouts])

    def endings(self, matches: NDArray[np.intp], reasons: Sequence[str]) -> Endings:
        whole = self._shards[0] if len(self._shards) == 1 else map(concatenate, zip(*self._shards))
        scores, ranks, codes, truncated, results, *finals = whole
        return Endings(matches, scores, ranks, [reasons[code] for code in codes.tolist()], finals, truncated, results)


class StepReader:
    """Fills one `Step`, a shard at a time, straight from the pipes. src/engine/step-sender.ts gives the order."""

    def __init__(self, layouts: Sequence[Layout], count: int, pool: ArrayPool) -> None:
        self._parts = [empty_parts(layout, count, empty=pool.empty) for layout in layouts]
        self.step = Step(
            observations=list(map(observation_from, self._parts)),
            rewards=[np.empty(count, np.float32) for _ in layouts],
            to_act=[np.empty(count, np.bool_) for _ in layouts],
            ended=np.empty(count, np.bool_),
        )

    def read(self, shard: Shard, endings: EndingsReader | None = None) -> None:
        """The reply to a reset has no endings."""
        engine, rows = shard
        ended = self.step.ended[rows]
        engine.read_array(ended)
        repeats_grid = engine.read_new(len(self._parts), np.bool_)
        for rewards, to_act in zip(self.step.rewards, self.step.to_act):
            engine.read_array(rewards[rows])
            engine.read_array(to_act[rows])
        for index, parts in enumerate(self._parts):
            for name, array in parts.items():
                if name == "grid" and repeats_grid[index]:
                    array[rows] = self._parts[index - 1]["grid"][rows]
                else:
                    engine.read_array(array[rows])
        if endings is None:
            ended[:] = False
        elif count := int(np.count_nonzero(ended)):
            endings.read(engine, count)
