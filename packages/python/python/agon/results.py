"""What a batch's reset and step give back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The reason of an episode that reached `max_episode_steps` before its match ended.
CUT_SHORT = "truncated"


@dataclass
class Endings:
    """The episodes that ended in a step. Each array has a row for each of them."""

    matches: NDArray[np.intp]
    scores: NDArray[np.float64]
    """By match, then by seat, the bots' too."""
    ranks: NDArray[np.uint8]
    """All 0 if the match was cut short."""
    reasons: list[str]
    observations: list[Any]
    """The last that each of the caller's seats saw. Empty unless `autoreset` is "same_step"."""
    truncated: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, np.bool_))
    """Whether the episode reached `max_episode_steps`."""
    results: NDArray[np.float32] = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """By match, then by the caller's seat: 1 for a win, 0 for a draw, -1 for a loss, and NaN if it was cut short."""

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """Whether the match came to its own end."""
        return self.ranks[:, 0] > 0


@dataclass
class Step:
    """Each list has an entry for each of the caller's seats, and each array a row for each match. All are new."""

    observations: list[Any]
    rewards: list[NDArray[np.float32]]
    to_act: list[NDArray[np.bool_]]
    """Whether the seat's next action will be used."""
    ended: NDArray[np.bool_]
    """Whether the episode is over, as terminated or as truncated."""
    endings: Endings | None = None

    @property
    def terminated(self) -> NDArray[np.bool_]:
        flags = self.ended.copy()
        if endings := self._endings_if_truncated():
            flags[endings.matches] = endings.terminated
        return flags

    @property
    def truncated(self) -> NDArray[np.bool_]:
        flags = np.zeros(len(self.ended), np.bool_)
        if endings := self._endings_if_truncated():
            flags[endings.matches] = endings.truncated
        return flags

    def _endings_if_truncated(self) -> Endings | None:
        """Few steps truncate an episode, and the others are spared numpy's slow indexing."""
        return self.endings if self.endings and True in self.endings.truncated.tobytes() else None
