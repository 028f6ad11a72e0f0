from __future__ import annotations

import struct
from typing import Any, NamedTuple, Sequence

import numpy as np
from numpy.typing import ArrayLike

from .batch import Batch
from .engine import Request
from .layout import Layout, checked_actions, row_of
from .shards import Shard

ONE_NUMBER = struct.Struct("=i")
INTEGER_TYPES = (int, np.int64, np.int32)


class SingleStep(NamedTuple):
    """Each sequence has an entry for each of the caller's seats."""

    observations: Sequence[Any]
    rewards: Sequence[float]
    to_act: Sequence[bool]
    terminated: bool = False
    truncated: bool = False
    ending: dict[str, Any] | None = None
    """The scores, the ranks and the reason, once the episode is over."""


def action_bytes(layout: Layout, action: Any) -> bytes:
    if type(action) in INTEGER_TYPES and not layout.action_shape and 0 <= action < layout.choices[0]:
        return ONE_NUMBER.pack(action)
    return checked_actions(layout, action).tobytes()


class BatchOfOne(Batch):
    """One match that is recorded and never resets by itself.

    Its steps give plain numbers, as arrays of one row would cost several times as much as the game does.
    """

    def __init__(self, game: str, **options: Any) -> None:
        super().__init__(game, autoreset="off", **{**options, "record": True})
        seats = len(self.seats)
        # What comes before the observations in a reply. src/engine/step-sender.ts gives the order.
        self._head = f"=?{seats}s" + "f?" * seats

    def start(self, seed: int | None) -> SingleStep:
        # Stable-Baselines3's `check_env` resets an environment that it has closed, as Gymnasium's own allow.
        if self._shards.is_closed:
            self._open()
        step = self.reset(seed)
        observations = [row_of(observation, 0) for observation in step.observations]
        return SingleStep(observations, [0.0] * len(observations), [bool(flags[0]) for flags in step.to_act])

    def play(self, *actions: ArrayLike) -> SingleStep:
        self._must_be_started()
        data = b"".join(map(action_bytes, self.layouts, actions))
        steps: list[SingleStep] = []
        self._exchange_step(
            lambda shard: shard.engine.send(Request.STEP, b"", data), lambda shard, _: steps.append(self._read(shard))
        )
        return steps[0]

    def _read(self, shard: Shard) -> SingleStep:
        engine = shard.engine
        head = engine.read_values(self._head)
        observations: list[Any] = []
        for layout, repeats_grid in zip(self.layouts, head[1]):
            observations.append(
                engine.read_observation(layout, grid=observations[-1]["grid"] if repeats_grid else None)
            )
        if not head[0]:
            return SingleStep(observations, head[2::2], head[3::2])
        self._reader.read_endings(engine, 1)
        endings = self._reader.take_endings(np.zeros(1, np.intp))
        self._note_endings(endings)
        ending = {
            "scores": endings.scores[0].tolist(),
            "ranks": endings.ranks[0].tolist(),
            "reason": endings.reasons[0],
        }
        flags = bool(endings.terminated[0]), bool(endings.truncated[0])
        return SingleStep(observations, head[2::2], head[3::2], *flags, ending)
