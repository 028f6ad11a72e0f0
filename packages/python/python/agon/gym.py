"""Gymnasium's interfaces, for one learner against bots."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Sequence

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .arguments import RENDER_MODES, BotName, Config, Seeds
from .batch import Batch
from .layout import row_of
from .opponents import Opponents
from .options import Options
from .results import Endings
from .single import SingleMatch
from .spaces import action_space, observation_space

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Env", "VectorEnv"]

AUTORESETS = {AutoresetMode.NEXT_STEP: "next_step", AutoresetMode.SAME_STEP: "same_step", AutoresetMode.DISABLED: "off"}
# Those of a single environment that a vector environment can call for each of its own.
METHODS = ("action_masks", "ask", "render")


class Env(SingleMatch, gymnasium.Env[Any, Any]):
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        game: str,
        *,
        config: Config = None,
        seat: int = 0,
        opponents: Opponents = "random",
        frame_skip: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(
            game, render_mode, config=config, seats=[seat], opponents=opponents, frame_skip=frame_skip, **options
        )
        self.layout = self._batch.layouts[0]
        self.observation_space = observation_space(self.layout)
        self.action_space = action_space(self.layout)
        self.metadata = {"render_modes": self._batch.render_modes, "render_fps": self._batch.render_fps}

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, dict[str, Any]]:
        step = self._batch.start(seed)
        super().reset(seed=None if seed is None else int(seed))
        return step.observations[0], {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observations, rewards, _, terminated, truncated, ending = self._batch.play(action)
        return observations[0], rewards[0], terminated, truncated, ending or {}

    def action_masks(self) -> NDArray[np.bool_]:
        """A flag for each choice of each number of an action: whether it is legal now."""
        return self._batch.action_masks().reshape(-1)

    def ask(self, bot: BotName) -> Any:
        """The action that a bot would play in the learner's place."""
        return self._batch.ask(bot)[0]


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, NDArray[Any]]):
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        config: Config = None,
        seat: int = 0,
        opponents: Opponents = "random",
        frame_skip: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        record: bool = False,
        processes: int = 1,
        **options: Unpack[Options],
    ) -> None:
        self.render_mode = render_mode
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
            render_mode=render_mode,
            **options,
        )
        self.num_envs = self._batch.count
        self.layout = self._batch.layouts[0]
        self.single_observation_space = observation_space(self.layout)
        self.single_action_space = action_space(self.layout)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.metadata = {
            "render_modes": self._batch.render_modes,
            "autoreset_mode": mode,
            "render_fps": self._batch.render_fps,
        }
        self._attributes: dict[str, tuple[Any, ...]] = {}

    def reset(self, *, seed: Seeds = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        step = self._batch.reset(seed, (options or {}).get("reset_mask"))
        super().reset(seed=seed if isinstance(seed, int) else None)
        return step.observations[0], {}

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        step = self._batch.step(actions)
        if step.endings is None:
            return step.observations[0], step.rewards[0], step.ended, step.ended.copy(), {}
        info = self._info(step.endings, step.ended)
        return step.observations[0], step.rewards[0], step.terminated, step.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, a flag for each choice of each number of an action: whether it is legal now."""
        return self._batch.action_masks()

    def ask(self, bot: BotName) -> NDArray[np.int64]:
        """For each environment, the action that a bot would play in the learner's place."""
        return self._batch.ask(bot)

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each environment, what a single one's method would return, or the value of its attribute."""
        if name in self._attributes:
            return self._attributes[name]
        if name in METHODS:
            rows = getattr(self, name)(*args, **kwargs)
            return (None,) * self.num_envs if rows is None else tuple(rows)
        if name in ("observation_space", "action_space"):
            return (getattr(self, f"single_{name}"),) * self.num_envs
        if name in ("layout", "metadata", "render_mode", "spec"):
            return (getattr(self, name),) * self.num_envs
        if hasattr(Env, name):
            raise AttributeError(f"{name} cannot be called for each environment: use the vector environment's own")
        raise AttributeError(f"the environments have no attribute {name!r}")

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Keeps a value for `get_attr`, or a list with one for each environment. The matches do not read it."""
        values = tuple(values) if isinstance(values, (list, tuple)) else (values,) * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"there must be {self.num_envs} values, one for each environment, not {len(values)}")
        self._attributes[name] = values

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
        info = {
            "scores": self._spread_rows(endings, endings.scores),
            "_scores": ended.copy(),
            "ranks": self._spread_rows(endings, endings.ranks),
            "_ranks": ended.copy(),
            "reason": self._spread_objects(endings, endings.reasons),
            "_reason": ended.copy(),
        }
        if not endings.observations:
            return info
        finals = [row_of(endings.observations[0], row) for row in range(len(endings.matches))]
        return {
            "final_obs": self._spread_objects(endings, finals),
            "_final_obs": ended.copy(),
            "final_info": info,
            "_final_info": ended.copy(),
        }

    def _spread_rows(self, endings: Endings, rows: NDArray[Any]) -> NDArray[Any]:
        whole = np.zeros((self.num_envs, rows.shape[1]), rows.dtype)
        whole[endings.matches] = rows
        return whole

    def _spread_objects(self, endings: Endings, objects: Sequence[object]) -> NDArray[np.object_]:
        # An empty array of objects holds None.
        whole = np.empty(self.num_envs, object)
        for match, each in zip(endings.matches.tolist(), objects):
            whole[match] = each
        return whole
