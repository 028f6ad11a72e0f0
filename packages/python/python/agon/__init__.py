"""Agon's games for Python: states to search on, and training environments.

Importing it registers the environments with Gymnasium, where that is installed.
"""

from . import _checkout  # noqa: F401

# isort: split
from agon_engine import EngineError, State, expand, rollout, start_engine, state

from .batch import Batch
from .errors import ClosedError, OpponentError
from .imitation import Demonstrations
from .layout import Layout, Observation
from .matches import Replay, read_replay
from .matches import new_match as _new_match
from .opponents import OpponentPool
from .policy import as_bot
from .registry import register_with_gymnasium as _register
from .results import Endings, Step

__all__ = [
    "Batch",
    "ClosedError",
    "Demonstrations",
    "Endings",
    "EngineError",
    "Layout",
    "Observation",
    "OpponentError",
    "OpponentPool",
    "Replay",
    "State",
    "Step",
    "as_bot",
    "expand",
    "read_replay",
    "rollout",
    "start_engine",
    "state",
]

State._new_match = _new_match
_register()
