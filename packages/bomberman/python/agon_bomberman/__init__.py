"""Runs MLGame's `class MLPlay` in Agon's Python host."""

from __future__ import annotations

import os
import sys
from types import ModuleType
from typing import Any

from .ml_play import MLPlayBot
from .stand_ins import supply_missing_modules


def prepare(path: str, start: dict[str, Any], options: object) -> None:
    # Bots live in a game's `ml` folder, and import their neighbours as `ml.x`. Last, so that these hide no library.
    sys.path += [os.path.dirname(os.path.dirname(path)), os.getcwd()]
    supply_missing_modules()


def adapt(module: ModuleType, start: dict[str, Any], options: dict[str, Any]) -> MLPlayBot | None:
    return MLPlayBot(module.MLPlay, start["briefing"], options) if hasattr(module, "MLPlay") else None
