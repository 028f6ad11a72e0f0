from __future__ import annotations

import os
from typing import Any, Sequence

from numpy.typing import ArrayLike

from .batch import Batch
from .layout import checked_actions, row_of
from .results import Step

RENDER_MODES = ["ansi", "rgb_array"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {mode!r}')
    return mode


class SingleMatch:
    """What the environments of one match share: a batch of one, which is recorded and never resets by itself."""

    def __init__(self, game: str, render_mode: str | None, **options: Any) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = Batch(game, autoreset="off", record=True, **options)

    def render(self) -> Any:
        return self._batch.render() if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """The last whole episode, or else as much as has been played of the first."""
        self._batch.save_replay(path)

    def close(self) -> None:
        self._batch.close()

    def _play(self, actions: Sequence[ArrayLike]) -> Step:
        rows = [
            checked_actions(layout, action).reshape(1, *layout.action_shape)
            for layout, action in zip(self._batch.layouts, actions)
        ]
        return self._batch.step(*rows)


def observations_of(step: Step) -> list[Any]:
    return [row_of(observation, 0) for observation in step.observations]


def info_of(step: Step) -> dict[str, Any]:
    endings = step.endings
    if endings is None:
        return {}
    return {"scores": endings.scores[0].tolist(), "ranks": endings.ranks[0].tolist(), "reason": endings.reasons[0]}
