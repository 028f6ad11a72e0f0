"""Training environments for Agon's games. Importing it registers them with Gymnasium, where that is installed."""

from .batch import Batch
from .errors import ClosedError, EngineError, OpponentError
from .layout import Layout, Observation
from .policy import as_bot
from .registry import register_with_gymnasium as _register
from .results import Endings, Step

__all__ = ["Batch", "ClosedError", "Endings", "EngineError", "Layout", "Observation", "OpponentError", "Step", "as_bot"]

_register()
