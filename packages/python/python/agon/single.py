from __future__ import annotations

import os
from typing import Any

from .batch_of_one import BatchOfOne


class SingleMatch:
    """What the environments of one match share."""

    def __init__(self, game: str, render_mode: str | None, **options: Any) -> None:
        self.render_mode = render_mode
        self._batch = BatchOfOne(game, render_mode=render_mode, **options)

    def render(self) -> Any:
        return self._batch.render() if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """The last whole episode, or else as much as has been played of this one."""
        self._batch.save_replay(path)

    def close(self) -> None:
        self._batch.close()
