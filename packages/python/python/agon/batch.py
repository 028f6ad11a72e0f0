from __future__ import annotations

import os
import sys
import warnings
from typing import TYPE_CHECKING, Any, Callable, Sequence

import numpy as np
from agon_engine.process import as_json
from agon_engine.session import checked_integer
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .arguments import RENDER_MODES, BotName, Config, Seeds, checked_render_mode, flag_array, seed_array
from .engine import Request, read_frame
from .errors import OpponentError
from .layout import checked_actions, layout_from
from .opponents import Opponents, opponent_specs, policy_seats
from .options import Options, engine_options, game_of
from .results import Endings, Step
from .shards import Shard, Shards
from .step_reader import StepReader

if TYPE_CHECKING:
    from typing_extensions import Unpack

MAX_MATCHES = 100_000
MAX_PROCESSES = 256
# A copy needs the actions so far, which in a long match take more memory than the state does.
MAX_MATCHES_WITH_HISTORY = 1024


class Batch:
    """Many matches of one config, stepped in one call. It needs numpy alone.

    `game` is a game's name, or an environment's id, whose options are then the defaults. `seats` are the caller's: by
    default seat 0 if there are `opponents`, and otherwise all. `opponents` is one opponent for all the other seats, or
    a list with one for each. A copy of a batch, or a pickled one, goes on from the same point.
    """

    def __init__(
        self,
        game: str,
        count: int = 1,
        *,
        config: Config = None,
        seats: Sequence[int] | None = None,
        opponents: Opponents | None = None,
        frame_skip: int | None = None,
        autoreset: str = "same_step",
        record: bool = False,
        processes: int = 1,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.count = checked_integer("the number of matches", count, 1, MAX_MATCHES)
        self.game = game_of(str(game))
        self.render_mode = checked_render_mode(render_mode)
        settings = engine_options(str(game), config, frame_skip, options)
        self._request = {
            "name": "open_batch",
            "game": self.game,
            "seats": None if seats is None else list(seats),
            "opponents": opponent_specs(opponents),
            "autoreset": autoreset,
            "record": bool(record),
            "history": bool(record) or self.count <= MAX_MATCHES_WITH_HISTORY,
            "options": settings,
            "folder": os.getcwd(),
        }
        # What JSON cannot hold is refused before a process is started for it.
        as_json(self._request)
        self._processes = checked_integer("processes", processes, 1, MAX_PROCESSES)
        reply = self._open()
        self.seats: tuple[int, ...] = tuple(learner["seat"] for learner in reply["learners"])
        self.seat_count: int = reply["seat_count"]
        self.takes_turns: bool = reply["takes_turns"]
        self.frame_rate: float = reply["frame_rate"]
        self.frame_skip: int = settings.get("frame_skip", 1)
        frames_a_step = self.frame_skip * (self.seat_count / len(self.seats) if self.takes_turns else 1)
        self.render_fps = self.frame_rate / frames_a_step
        # Gymnasium's `check_env` tries every mode that an environment lists.
        self.render_modes = [mode for mode in RENDER_MODES if reply["can_paint"] or mode in ("ansi", render_mode)]
        # What an error about each seat's actions begins with.
        self._places = [f"seat {seat}: " if len(self.seats) > 1 else "" for seat in self.seats]
        self._autoreset = autoreset
        other_seats = [seat for seat in range(self.seat_count) if seat not in self.seats]
        self._policy_seats = policy_seats(opponents, other_seats, self.count)
        self._is_started = False
        # The matches that wait for a reset.
        self._over: tuple[int, ...] = ()
        for message in reply["warnings"]:
            warnings.warn(message, stacklevel=2)

    def reset(self, seed: Seeds = None, only: ArrayLike | None = None) -> Step:
        """A number gives match i the seed `seed + i`, which fixes its later matches too. `only` flags the matches."""
        seeds, flags = seed_array(seed, self.count), flag_array(only, self.count)
        if not flags.all():
            self._must_be_started()
        self._reader.start()
        self._is_started = False
        self._shards.exchange(
            lambda shard: shard.engine.ask(Request.RESET, None, (seeds[shard.rows], flags[shard.rows])),
            self._reader.read,
            answer=self._answer,
        )
        self._is_started = True
        self._over = tuple(match for match in self._over if not flags[match])
        return self._reader.finish()

    def step(self, *actions: ArrayLike) -> Step:
        """Takes an array for each of the caller's seats, with a row for each match. After a bad one, none has moved."""
        self._must_be_started()
        if len(actions) != len(self.seats):
            raise ValueError(f"step takes an array of actions for each of the seats {self.seats}, not {len(actions)}")
        numbers = [
            checked_actions(layout, each, self.count, place=place)
            for layout, each, place in zip(self.layouts, actions, self._places)
        ]
        self._reader.start()
        self._exchange_step(
            lambda shard: shard.engine.ask(Request.STEP, None, [each[shard.rows] for each in numbers]),
            self._reader.read,
        )
        step = self._reader.finish()
        if step.endings:
            self._note_endings(step.endings)
        return step

    def action_masks(self, seat: int | None = None) -> NDArray[np.bool_]:
        """For each match, a flag for each choice of each number of an action: whether it is legal now.

        `seat` is one of the caller's, by default the first.
        """
        learner = self._learner(seat)
        return self._gather({"name": "action_masks", "learner": learner}, (self.layouts[learner].mask_size,), np.bool_)

    def ask(self, bot: BotName, seat: int | None = None) -> NDArray[np.int64]:
        """For each match, the action that a bot would play in the place of this seat, or 0 where it is not to act."""
        if not isinstance(bot, (str, os.PathLike)):
            raise TypeError(f"the bot to ask is a built-in bot's name or a bot's path, not {bot!r}")
        learner = self._learner(seat)
        request = {"name": "ask", "bot": os.fspath(bot), "learner": learner}
        return self._gather(request, self.layouts[learner].action_shape, np.int32).astype(np.int64)

    def render(self, match: int = 0) -> Any:
        """The board as the first of the caller's seats sees it: as text, or as pixels if the mode is "rgb_array"."""
        if self.render_mode == "rgb_array":
            return self._shards.command("render_frame", match, read_frame)
        return self._shards.command("render", match)

    def save_replay(self, path: str | os.PathLike[str], match: int = 0) -> None:
        """The last whole episode of this row, or else as much as has been played of this one. It needs `record`."""
        self._shards.command("save_replay", match, path=os.path.abspath(path))

    def close(self) -> None:
        self._shards.close()

    def __enter__(self) -> Batch:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[dict[str, Any], list[Any]]:
        snapshots: list[Any] = []
        if self._is_started and self._shards.is_running:
            if not self._request["history"]:
                raise ValueError(f"more than {MAX_MATCHES_WITH_HISTORY} matches can be copied only with record=True")
            self._shards.exchange(
                lambda shard: shard.engine.ask(Request.COMMAND, {"name": "snapshot"}),
                lambda _, reply: snapshots.extend(reply),
            )
        return {key: value for key, value in vars(self).items() if key not in ("_shards", "_reader")}, snapshots

    def __setstate__(self, state: tuple[dict[str, Any], list[Any]]) -> None:
        attributes, snapshots = state
        vars(self).update(attributes, _is_started=bool(snapshots))
        self._open()
        if snapshots:
            self._command_all(lambda shard: {"name": "restore", "snapshots": snapshots[shard.rows]})

    def _open(self) -> Any:
        self._shards = Shards(self.count, self._processes)

        def request(shard: Shard) -> dict[str, Any]:
            return {**self._request, "count": shard.rows.stop - shard.rows.start, "python": sys.executable}

        # The first shard opens before the others, as loading an opponent may build it.
        [reply] = self._command_all(request, self._shards.all[:1])
        if len(self._shards.all) > 1:
            self._command_all(request, self._shards.all[1:])
        self.layouts = tuple(layout_from(learner["layout"]) for learner in reply["learners"])
        keeps_final = self._request["autoreset"] == "same_step"
        self._reader = StepReader(self.layouts, self.count, reply["seat_count"], reply["reasons"], keeps_final)
        row_bytes = sum(layout._observation_bytes for layout in self.layouts)
        for engine, rows in self._shards.all:
            engine.share_file(row_bytes * (rows.stop - rows.start))
        return reply

    def _command_all(self, request: Callable[[Shard], object], shards: list[Shard] | None = None) -> list[Any]:
        """For a batch that is being made, which is of no use if this fails."""
        replies: list[Any] = []
        try:
            self._shards.exchange(
                lambda shard: shard.engine.ask(Request.COMMAND, request(shard)),
                lambda _, reply: replies.append(reply),
                shards,
            )
        except BaseException:
            self.close()
            raise
        return replies

    def _exchange_step(self, ask: Callable[[Shard], None], take: Callable[[Shard, Any], None]) -> None:
        if self._over:
            raise RuntimeError(f"match {self._over[0]} is over, so it must be reset before the next step")
        try:
            self._shards.exchange(ask, take, answer=self._answer)
        except OpponentError:
            self._is_started = False
            raise

    def _note_endings(self, endings: Endings) -> None:
        if self._autoreset == "off":
            self._over = tuple(endings.matches.tolist())

    def _gather(self, request: dict[str, Any], shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
        """Sends every engine a command whose reply is an array with a row for each of its matches."""
        self._must_be_started()
        array = np.empty((self.count, *shape), dtype)
        self._shards.exchange(
            lambda shard: shard.engine.ask(Request.COMMAND, request),
            lambda shard, _: shard.engine.read_array(array[shard.rows]),
        )
        return array

    def _answer(self, shard: Shard, question: dict[str, Any]) -> NDArray[np.int32]:
        return self._policy_seats[question["seat"]].answer(shard.engine, question, shard.rows.start)

    def _learner(self, seat: int | None) -> int:
        if seat is not None and seat not in self.seats:
            raise ValueError(f"seat {seat} is not one of the caller's, which are {self.seats}")
        return 0 if seat is None else self.seats.index(seat)

    def _must_be_started(self) -> None:
        self._shards.must_be_open()
        if not self._is_started:
            raise RuntimeError("the environment must be reset first")
