"""Reads the replies to a batch's resets and steps. src/engine/step-sender.ts gives their order.

An engine's step leaves none of this code in the processor's cache, so every call and every array here counts.
"""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from .engine import Engine
from .layout import Layout, concatenate, observation_from
from .pool import ArrayPool
from .results import CUT_SHORT, Endings, Step
from .shards import Shard


class StepReader:
    """Fills one `Step` after another, a shard at a time."""

    def __init__(
        self, layouts: Sequence[Layout], count: int, seat_count: int, reasons: Sequence[str], keeps_final: bool
    ) -> None:
        self._layouts = layouts
        self._count = count
        self._seat_count = seat_count
        self._reasons = [*reasons, CUT_SHORT]
        self._final_layouts = layouts if keeps_final else ()
        self._repeats_grid = f"{len(layouts)}?"
        self._pool = ArrayPool()
        # Of the step that is being read: each seat's arrays by name, and what each shard has sent of its endings.
        self._parts: list[dict[str, NDArray[Any]]] = []
        self._endings: list[list[Any]] = []

    def start(self) -> None:
        count, empty = self._count, self._pool.empty
        self._step = step = Step([], [], [], np.empty(count, np.bool_))
        self._parts, self._endings = [], []
        for layout in self._layouts:
            parts = {name: empty((count, *shape), dtype) for name, shape, dtype in layout._parts}
            self._parts.append(parts)
            step.observations.append(observation_from(parts))
            step.rewards.append(np.empty(count, np.float32))
            step.to_act.append(np.empty(count, np.bool_))

    def read(self, shard: Shard, _: object) -> None:
        engine, rows = shard
        step = self._step
        ended = step.ended[rows]
        engine.read_array(ended)
        repeats_grid = engine.read_values(self._repeats_grid)
        sent = []
        for rewards, to_act, parts, repeats in zip(step.rewards, step.to_act, self._parts, repeats_grid):
            engine.read_array(rewards[rows])
            engine.read_array(to_act[rows])
            # A grid is the first part.
            sent += [array[rows] for array in parts.values()][repeats:]
        engine.read_step_observations(sent)
        for index, repeats in enumerate(repeats_grid):
            if repeats:
                self._parts[index]["grid"][rows] = self._parts[index - 1]["grid"][rows]
        if count := ended.tobytes().count(True):
            self.read_endings(engine, count)

    def finish(self) -> Step:
        """The reader keeps nothing of the step, so that its memory is free once the caller has done with it."""
        step, self._parts = self._step, []
        del self._step
        if self._endings:
            step.endings = self.take_endings(step.ended.nonzero()[0])
        return step

    def read_endings(self, engine: Engine, rows: int) -> None:
        by_seat, by_learner = (rows, self._seat_count), (rows, len(self._layouts))
        arrays = [
            engine.read_new(by_seat, np.float64),
            engine.read_new(by_seat, np.uint8),
            engine.read_new(rows, np.uint8),
            engine.read_new(rows, np.bool_),
            engine.read_new(by_learner, np.float32),
        ]
        for layout in self._final_layouts:
            arrays.append(engine.read_observation(layout, rows))
        self._endings.append(arrays)

    def take_endings(self, matches: NDArray[np.intp]) -> Endings:
        shards, self._endings = self._endings, []
        scores, ranks, codes, truncated, results, *finals = (
            shards[0] if len(shards) == 1 else map(concatenate, zip(*shards))
        )
        reasons = [self._reasons[code] for code in codes.tobytes()]
        return Endings(matches, scores, ranks, reasons, finals, truncated, results)
