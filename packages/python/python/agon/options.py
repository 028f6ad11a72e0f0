"""The options that environments, bots and demonstrations share, and the ids that stand for sets of them."""

from __future__ import annotations

import json
from difflib import get_close_matches
from typing import Any, Iterable, Literal, Mapping, TypedDict, Union

from agon_engine.process import as_json

from .arguments import Config, checked_config
from .registry import ENVIRONMENTS

Reward = Union[Literal["score", "margin", "win"], Mapping[str, float]]


class Options(TypedDict, total=False):
    """docs/training.md describes each. `None` stands for the default of a -v0 environment."""

    planes: bool | None
    window: int | None
    masks: bool | None
    placements: bool | None
    extras: bool | None
    flat: bool | None
    reward: Reward | None
    max_episode_steps: int | None


class BotOptions(Options, total=False):
    """A bot accepts all of an environment's options, so that one dict serves both. These have no effect on it."""

    seat: int
    opponents: object
    render_mode: str | None


NAMES = ("config", "frame_skip", *Options.__annotations__)
# A misspelt one of these arrives among the options.
OTHER_PARAMETERS = ("opponents", "seat", "seats", "num_envs", "render_mode", "processes", "record")


def game_of(name: str) -> str:
    """`name` is a game's, or an environment's id."""
    if "/" not in name:
        return name
    if name not in ENVIRONMENTS:
        raise ValueError(f'there is no environment "{name}". {suggestion(name, ENVIRONMENTS)}')
    return str(ENVIRONMENTS[name]["game"])


def engine_options(name: str, config: Config, frame_skip: int | None, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were given, laid over those of the environment that `name` may be the id of."""
    for key in given:
        if key not in NAMES:
            raise TypeError(f'there is no option "{key}" here. {suggestion(key, NAMES + OTHER_PARAMETERS)}')
    options = {**ENVIRONMENTS.get(name, {}), **given, "game": None}
    if config is not None:
        options["config"] = checked_config(config)
    if frame_skip is not None:
        options["frame_skip"] = frame_skip
    return {key: as_plain(key, value) for key, value in options.items() if value is not None}


def as_plain(name: str, value: object) -> object:
    """A copy that JSON can hold, so that a wrong value is refused before a process is started for it."""
    try:
        return json.loads(as_json(dict(value) if isinstance(value, Mapping) else value))
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name}: {error}") from None


def suggestion(word: str, words: Iterable[str]) -> str:
    close = get_close_matches(word, set(words) - {word}, 1)
    return f'Did you mean "{close[0]}"?' if close else "See docs/training.md."
