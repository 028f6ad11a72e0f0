"""Stable-Baselines3's vector interface, for one learner against bots."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvObs, VecEnvStepReturn

from .arguments import BotName, Config
from .gym import METHODS, VectorEnv
from .opponents import Opponents
from .options import Options
from .placement_policy import PlacementPolicy

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["PlacementPolicy", "VecEnv"]


class VecEnv(vec_env.VecEnv):
    """What `DummyVecEnv` makes of single environments, with all the matches stepped in one call.

    `game` is a game's name, or an environment's id.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        config: Config = None,
        seat: int = 0,
        opponents: Opponents = "random",
        frame_skip: int | None = None,
        render_mode: str | None = "rgb_array",
        record: bool = False,
        processes: int = 1,
        **options: Unpack[Options],
    ) -> None:
        self._envs = envs = VectorEnv(
            game,
            num_envs,
            config=config,
            seat=seat,
            opponents=opponents,
            frame_skip=frame_skip,
            render_mode=render_mode,
            autoreset_mode=AutoresetMode.SAME_STEP,
            record=record,
            processes=processes,
            **options,
        )
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.layout = envs.layout
        self.metadata = envs.metadata

    def reset(self) -> VecEnvObs:
        observations: VecEnvObs = self._envs.reset(seed=self._seeds)[0]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        dones = terminated | truncated
        infos: list[dict[str, Any]] = [{"TimeLimit.truncated": flag} for flag in (truncated & ~terminated).tolist()]
        for index in np.flatnonzero(dones):
            final = info["final_info"]
            infos[index].update(
                scores=final["scores"][index].tolist(),
                ranks=final["ranks"][index].tolist(),
                reason=final["reason"][index],
                terminal_observation=info["final_obs"][index],
            )
        return observations, rewards, dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, a flag for each choice of each number of an action: whether it is legal now."""
        return self._envs.action_masks()

    def ask(self, bot: BotName) -> NDArray[np.int64]:
        """For each environment, the action that a bot would play in the learner's place."""
        return self._envs.ask(bot)

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """The last whole episode of one environment. It needs `record=True`."""
        self._envs.save_replay(path, index)

    def get_images(self) -> list[NDArray[np.uint8]]:
        if self.render_mode != "rgb_array":
            raise ValueError(f'images need render_mode="rgb_array", not {self.render_mode!r}')
        return self.env_method("render")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        results = self._envs.call(method_name, *args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        # Gymnasium's `get_attr` would call a method, and MaskablePPO looks for one before the first reset.
        if attr_name in METHODS:
            return [partial(self._call_one, index, attr_name) for index in self._get_indices(indices)]
        values = self._envs.get_attr(attr_name)
        return [values[index] for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """Keeps a value for `get_attr`, which gives `None` where none was set. The matches do not read it."""
        values = self.get_attr(attr_name) if self.has_attr(attr_name) else [None] * self.num_envs
        for index in self._get_indices(indices):
            values[index] = value
        self._envs.set_attr(attr_name, values)

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self._envs.close()

    def _call_one(self, index: int, name: str, *args: Any, **kwargs: Any) -> Any:
        return self._envs.call(name, *args, **kwargs)[index]
