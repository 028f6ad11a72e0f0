"""PettingZoo's interfaces, for self-play."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, Mapping

import numpy as np
import pettingzoo
from agon_engine.session import MAX_SEED
from gymnasium import Space
from numpy.typing import NDArray

from .arguments import BotName, Config
from .batch_of_one import SingleStep
from .options import Options
from .single import SingleMatch
from .spaces import action_space, observation_space

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["AECEnv", "ParallelEnv"]


class SelfPlay(SingleMatch):
    """The agents are `player_0`, `player_1` and so on, by seat."""

    def __init__(
        self,
        game: str,
        *,
        config: Config = None,
        frame_skip: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(game, render_mode, config=config, frame_skip=frame_skip, **options)
        takes_turns = self._batch.takes_turns
        if takes_turns != isinstance(self, AECEnv):
            self.close()
            how, right_class = ("in turns", "AECEnv") if takes_turns else ("by all seats at once", "ParallelEnv")
            raise ValueError(f"{game} is played {how}, so use agon.zoo.{right_class}")
        name = f"agon_{self._batch.game}_{game.rpartition('-')[2] if '/' in game else 'v0'}"
        self.metadata = {
            "name": name,
            "render_modes": self._batch.render_modes,
            "render_fps": self._batch.render_fps,
            "is_parallelizable": not takes_turns,
        }
        self.possible_agents = [f"player_{seat}" for seat in self._batch.seats]
        self.agents: list[str] = []
        self.layouts = dict(zip(self.possible_agents, self._batch.layouts))
        self.observation_spaces = {agent: observation_space(layout) for agent, layout in self.layouts.items()}
        self.action_spaces = {agent: action_space(layout) for agent, layout in self.layouts.items()}
        # Wrappers, such as SuperSuit's, draw from it. The matches do not.
        self.np_random = np.random.default_rng()
        self._is_new_copy = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy goes on with its match, and then plays matches of its own, as SuperSuit makes a vector of copies."""
        vars(self).update(state, _is_new_copy=True)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def action_masks(self, agent: str) -> NDArray[np.bool_]:
        """A flag for each choice of each number of the agent's action: whether it is legal now."""
        return self._batch.action_masks(self._seat_of(agent)).reshape(-1)

    def ask(self, bot: BotName, agent: str) -> Any:
        """The action that a bot would play in the agent's place."""
        return self._batch.ask(bot, self._seat_of(agent))[0]

    def _start(self, seed: int | None) -> SingleStep:
        if seed is None and self._is_new_copy:
            seed = int(np.random.default_rng().integers(MAX_SEED))
        step = self._batch.start(seed)
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        self._is_new_copy = False
        self.agents = list(self.possible_agents)
        return step

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}: the agents are {self.possible_agents}")
        return self.possible_agents.index(agent)

    def _must_have_agents(self) -> None:
        if not self.agents:
            raise RuntimeError("no agent is playing, so the environment must be reset first")

    def _observations(self, step: SingleStep) -> dict[str, Any]:
        return dict(zip(self.possible_agents, step.observations))

    def _results(self, step: SingleStep) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], dict[str, Any]]:
        """Rewards, terminations, truncations and infos. All seats play to the end, dead heroes and ghosts too."""
        agents = self.possible_agents
        rewards = dict(zip(agents, step.rewards))
        infos = {agent: copy.deepcopy(step.ending) if step.ending else {} for agent in agents}
        return rewards, dict.fromkeys(agents, step.terminated), dict.fromkeys(agents, step.truncated), infos


class ParallelEnv(SelfPlay, pettingzoo.ParallelEnv):
    def reset(self, seed: int | None = None, options: object = None) -> tuple[dict[str, Any], dict[str, Any]]:
        step = self._start(seed)
        return self._observations(step), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        if not actions and not self.agents:
            # SuperSuit's black_death steps once more after the end, and takes this answer for the end.
            return {}, {}, {}, {}, {}
        self._must_have_agents()
        if set(actions) != set(self.agents):
            raise ValueError(f"step takes an action for each of {self.agents}, not for {list(actions)}")
        step = self._batch.play(*(actions[agent] for agent in self.agents))
        if step.ending:
            self.agents = []
        return (self._observations(step), *self._results(step))


class AECEnv(SelfPlay, pettingzoo.AECEnv):
    def reset(self, seed: int | None = None, options: object = None) -> None:
        step = self._start(seed)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take(step)

    def observe(self, agent: str) -> Any:
        return self._seen[agent]

    def step(self, action: Any) -> None:
        self._must_have_agents()
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._remove_agent(mover, action)
            return
        idle = {agent: np.zeros(layout.action_shape, np.int32) for agent, layout in self.layouts.items()}
        step = self._batch.play(*{**idle, mover: action}.values())
        self._cumulative_rewards[mover] = 0.0
        self._take(step)

    def _take(self, step: SingleStep) -> None:
        self._seen = self._observations(step)
        self.rewards, self.terminations, self.truncations, self.infos = self._results(step)
        for agent, to_act in zip(self.agents, step.to_act):
            self._cumulative_rewards[agent] += self.rewards[agent]
            if to_act:
                self.agent_selection = agent

    def _remove_agent(self, agent: str, action: object) -> None:
        """An agent whose match is over is selected once more, to see the end, and then leaves."""
        if action is not None:
            raise ValueError(f"the match is over, so {agent} must be stepped with None")
        self.agents.remove(agent)
        for table in (self.terminations, self.truncations, self.infos, self._cumulative_rewards):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]
