"""Gymnasium's interfaces, for one learner against bots."""

from __future__ import annotations

import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .arguments import Config, Opponents, Seeds
from .batch import Batch
from .layout import Observation, row_of
from .results import Endings
from .single import RENDER_MODES, SingleMatch, checked_render_mode, info_of, observations_of
from .spaces import action_space, observation_space

__all__ = ["Env", "VectorEnv"]

AUTORESETS = {AutoresetMode.NEXT_STEP: "next_step", AutoresetMode.SAME_STEP: "same_step", AutoresetMode.DISABLED: "off"}


class Env(SingleMatch, gymnasium.Env[Observation, Any], EzPickle):
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        game: str,
        *,
        config: Config = None,
        seat: int = 0,
        opponents: Opponents = "random",
        frame_skip: int = 1,
        render_mode: str | None = None,
    ) -> None:
        options = {"config": config, "opponents": opponents, "frame_skip": frame_skip}
        EzPickle.__init__(self, game, seat=seat, render_mode=render_mode, **options)
        SingleMatch.__init__(self, game, render_mode, seats=[seat], **options)
        self.layout = self._batch.layouts[0]
        self.observation_space = observation_space(self.layout)
        self.action_space = action_space(self.layout)
        self.metadata = {**self.metadata, "render_fps": self._batch.frame_rate / frame_skip}

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Observation, dict[str, Any]]:
        step = self._batch.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return observations_of(step)[0], {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        step = self._play([action])
        return observations_of(step)[0], float(step.rewards[0][0]), bool(step.ended[0]), False, info_of(step)


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        config: Config = None,
        seat: int = 0,
        opponents: Opponents = "random",
        frame_skip: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        record: bool = False,
        processes: int = 1,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        mode = AutoresetMode(autoreset_mode)
        self._batch = Batch(
            game,
            num_envs,
            config=config,
            seats=[seat],
            opponents=opponents,
            frame_skip=frame_skip,
            autoreset=AUTORESETS[mode],
            record=record,
            processes=processes,
        )
        self.num_envs = self._batch.count
        self.layout = self._batch.layouts[0]
        self.single_observation_space = observation_space(self.layout)
        self.single_action_space = action_space(self.layout)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.metadata = {**self.metadata, "autoreset_mode": mode, "render_fps": self._batch.frame_rate / frame_skip}

    def reset(self, *, seed: Seeds = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        step = self._batch.reset(seed, (options or {}).get("reset_mask"))
        super().reset(seed=seed if isinstance(seed, int) else None)
        return step.observations[0], {}

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        step = self._batch.step(actions)
        info = self._info(step.endings, step.ended) if step.endings else {}
        return step.observations[0], step.rewards[0], step.ended, np.zeros(self.num_envs, np.bool_), info

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._batch.render(match) for match in range(self.num_envs)) if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """The last whole episode of one environment. It needs `record=True`."""
        self._batch.save_replay(path, index)

    def close_extras(self, **_: object) -> None:
        # Gymnasium also closes one whose making failed.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _info(self, endings: Endings, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """Gymnasium wants a row for every environment, and beside each key a mask of the rows that count."""

        def spread(key: str, rows: NDArray[Any]) -> dict[str, Any]:
            shape = (self.num_envs, *rows.shape[1:])
            whole = np.full(shape, None if rows.dtype == object else 0, rows.dtype)
            whole[endings.matches] = rows
            return {key: whole, f"_{key}": ended.copy()}

        reasons = np.array(endings.reasons, object)
        info = {**spread("scores", endings.scores), **spread("ranks", endings.ranks), **spread("reason", reasons)}
        if not endings.observations:
            return info
        finals = np.array([row_of(endings.observations[0], row) for row in range(len(reasons))], object)
        return {**spread("final_obs", finals), "final_info": info, "_final_info": ended.copy()}
