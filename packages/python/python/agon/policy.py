from __future__ import annotations

import inspect
from typing import TYPE_CHECKING, Any, Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arguments import Config
from .engine import QUESTION, Engine, Request
from .layout import Layout, checked_actions, layout_from
from .options import NAMES, BotOptions, engine_options, game_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Policy = Callable[..., ArrayLike]
"""A function of an observation. If it has a parameter named `action_masks`, it is given the masks too."""


def with_masks(policy: Policy) -> Callable[[Any, NDArray[np.bool_]], ArrayLike]:
    """The policy as a function of an observation and its masks."""
    if not callable(policy):
        raise TypeError(f"a policy is a function of an observation, not {type(policy).__name__}")
    try:
        wants_masks = "action_masks" in inspect.signature(policy).parameters
    except ValueError:
        # Some functions that are written in C tell no signature.
        wants_masks = False
    if wants_masks:
        return lambda observation, masks: policy(observation, action_masks=masks)
    return lambda observation, _: policy(observation)


def as_bot(
    policy: Policy,
    env_id: str | None = None,
    *,
    frame_skip: int | None = None,
    config: Config = None,
    **options: Unpack[BotOptions],
) -> type:
    """The `Bot` class of a bot file, whose `policy(observation)` sees exactly what one environment showed it.

    Give the id and the options of the training. With `config`, a match that has other shapes is refused, and
    Pac-Man's grid has the size that it had in training.
    """
    choose = with_masks(policy)
    game = None if env_id is None else game_of(str(env_id))
    unused = BotOptions.__annotations__.keys() - NAMES
    used = {name: value for name, value in options.items() if name not in unused}
    settings = engine_options(str(env_id), config, frame_skip, used)

    class Bot:
        def __init__(self, start: dict[str, Any]) -> None:
            if game is not None and game != start["game"]:
                raise ValueError(f"this policy is for {env_id}, and the match is one of {start['game']}")
            self._engine = Engine()
            self._layout: Layout
            self._engine.ask(Request.COMMAND, {"name": "open_policy", "start": start, "options": settings})
            self._engine.reply()

        def act(self, observation: object, turn: object = None) -> Any:
            self._engine.ask(Request.COMMAND, {"name": "act", "observation": observation})
            kind, reply = self._engine.reply()
            if kind != QUESTION:
                return reply
            if reply is not None:
                self._layout = layout_from(reply)
            action = choose(self._engine.read_observation(self._layout), self._engine.read_masks(self._layout))
            self._engine.ask(Request.CHOICE, None, [checked_actions(self._layout, action)])
            return self._engine.reply()[1]

        def end(self, observation: object, outcome: object) -> None:
            self._engine.close()

    return Bot
