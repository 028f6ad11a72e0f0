class EngineError(RuntimeError):
    """The engine's process could not be started, or has ended."""


class ClosedError(RuntimeError):
    """The environment was used after `close`."""


class OpponentError(RuntimeError):
    """A bot crashed, hung or broke the protocol. The environment can go on after a reset."""
