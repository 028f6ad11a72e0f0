from __future__ import annotations

import os
from typing import Any

from .batch_of_one import BatchOfOne

RENDER_MODES = ["ansi", "rgb_array"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {mode!r}')
    return mode


class SingleMatch:
    """What the environments of one match share."""

    def __init__(self, game: str, render_mode: str | None, **options: Any) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = BatchOfOne(game, **options)

    def render(self) -> Any:
        return self._batch.render() if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """The last whole episode, or else as much as has been played of the first."""
        self._batch.save_replay(path)

    def close(self) -> None:
        self._batch.close()
