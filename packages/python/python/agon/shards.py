from __future__ import annotations

import contextlib
from typing import Any, Callable, NamedTuple

from numpy.typing import NDArray

from .engine import QUESTION, Engine, Request
from .errors import ClosedError, EngineError, OpponentError


class Shard(NamedTuple):
    engine: Engine
    rows: slice


Answer = Callable[[Shard, Any], NDArray[Any]]
Reader = Callable[[Engine, Any], Any]


def final_reply(shard: Shard, answer: Answer | None) -> Any:
    """Before its reply, an engine may ask any number of questions of the opponents that are Python functions."""
    kind, reply = shard.engine.reply()
    while kind == QUESTION and answer:
        try:
            actions = answer(shard, reply)
        except Exception as error:
            # No actions tell the engine to give up, and it confirms that.
            shard.engine.ask(Request.CHOICE)
            with contextlib.suppress(OpponentError):
                shard.engine.reply()
            raise OpponentError(f"the opponent in seat {reply['seat']} failed: {error!r}") from error
        shard.engine.ask(Request.CHOICE, None, [actions])
        kind, reply = shard.engine.reply()
    return reply


class Shards:
    """The engines of one batch, each with a run of its matches. They work at the same time."""

    def __init__(self, count: int, processes: int) -> None:
        parts = min(processes, count)
        edges = [count * part // parts for part in range(parts + 1)]
        self.all = [Shard(Engine(), slice(edges[part], edges[part + 1])) for part in range(parts)]
        self.is_closed = False

    @property
    def is_running(self) -> bool:
        """Not once it is closed or has failed, nor in a forked process, which has none of its parent's engines."""
        return all(shard.engine.close.alive for shard in self.all)

    def exchange(
        self,
        ask: Callable[[Shard], None],
        take: Callable[[Shard, Any], None],
        shards: list[Shard] | None = None,
        answer: Answer | None = None,
    ) -> None:
        """Asks every engine before it waits for any. `take` gets a reply's JSON, and must read all its arrays."""
        self.must_be_open()
        refusal: Exception | None = None
        try:
            for shard in shards or self.all:
                ask(shard)
            for shard in shards or self.all:
                try:
                    reply = final_reply(shard, answer)
                except (ValueError, OpponentError) as error:
                    refusal = refusal or error
                else:
                    take(shard, reply)
        except BaseException as error:
            # Replies are now out of step with requests.
            cut_short = f"a call was cut short by {type(error).__name__}, so make a new environment"
            for shard in self.all:
                shard.engine.abandon(str(error) if isinstance(error, EngineError) else cut_short)
            raise
        if refusal:
            raise refusal

    def command(self, name: str, match: int, read: Reader = lambda _, reply: reply, **details: object) -> Any:
        """Sends a command to the engine that plays this match, and returns what `read` makes of its reply."""
        count = self.all[-1].rows.stop
        if not 0 <= match < count:
            raise ValueError(f"there is no match {match}: the matches are 0 to {count - 1}")
        engine, rows = owner = next(shard for shard in self.all if match < shard.rows.stop)
        request = {"name": name, "match": match - rows.start, **details}
        replies: list[Any] = []
        self.exchange(
            lambda _: engine.ask(Request.COMMAND, request),
            lambda _, reply: replies.append(read(engine, reply)),
            [owner],
        )
        return replies[0]

    def must_be_open(self) -> None:
        if self.is_closed:
            raise ClosedError("the environment is closed")

    def close(self) -> None:
        self.is_closed = True
        for shard in self.all:
            shard.engine.end()
