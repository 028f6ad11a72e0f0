"""A bot's play, or that of replays, as arrays to learn from."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Iterable

import numpy as np
from agon_engine.session import MAX_SEED, checked_integer
from numpy.typing import NDArray

from .arguments import BotName, Config
from .batch import Batch
from .engine import Engine, Request
from .layout import Layout, concatenate, layout_from, row_of
from .opponents import Opponents
from .options import Options, engine_options, game_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

MATCHES_AT_ONCE = 64
MAX_EPISODES = 1_000_000


@dataclass
class Demonstrations:
    """Each array has a row for each decision. An episode is one seat of one match, and has its rows in order."""

    layout: Layout
    observations: Any
    action_masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    rewards: NDArray[np.float32]
    episodes: NDArray[np.int64]
    """The number of the row's episode, from 0."""
    results: NDArray[np.float32]
    """How the row's episode ended: 1 for a win, 0 for a draw, -1 for a loss, and NaN if it was cut short."""

    def __len__(self) -> int:
        return len(self.actions)

    def returns(self, discount: float = 1.0) -> NDArray[np.float32]:
        """For each row, the discounted sum of its reward and the later ones of its episode."""
        if not 0 <= discount <= 1:
            raise ValueError(f"discount must be from 0 to 1, not {discount}")
        totals, episodes = self.rewards.tolist(), self.episodes.tolist()
        for row in reversed(range(len(totals) - 1)):
            if episodes[row] == episodes[row + 1]:
                totals[row] += discount * totals[row + 1]
        return np.array(totals, np.float32)

    @staticmethod
    def from_bot(
        game: str,
        bot: BotName,
        episodes: int,
        *,
        opponents: Opponents = "random",
        seat: int = 0,
        seed: int = 0,
        config: Config = None,
        frame_skip: int | None = None,
        processes: int = 1,
        **options: Unpack[Options],
    ) -> Demonstrations:
        """The bot plays in a learner's place, through the learner's actions. Episode i has the seed `seed + i`."""
        episodes = checked_integer("episodes", episodes, 1, MAX_EPISODES)
        seed = checked_integer("seed", seed, 0, MAX_SEED - episodes - MATCHES_AT_ONCE)
        with Batch(
            game,
            min(episodes, MATCHES_AT_ONCE),
            config=config,
            seats=[seat],
            opponents=opponents,
            frame_skip=frame_skip,
            autoreset="off",
            processes=processes,
            **options,
        ) as batch:
            return played_by(bot, batch, episodes, seed)

    @staticmethod
    def from_replays(
        game: str,
        paths: BotName | Iterable[BotName],
        *,
        seat: int | None = None,
        bot: str | None = None,
        config: Config = None,
        frame_skip: int | None = None,
        **options: Unpack[Options],
    ) -> Demonstrations:
        """Every seat of the replays, or only this `seat`, or only the seats of the `bot` with this name."""
        request = {
            "name": "demonstrations",
            "game": game_of(str(game)),
            "seat": None if seat is None else checked_integer("seat", seat, 0, MAX_SEED),
            "bot": bot,
            "options": engine_options(str(game), config, frame_skip, options),
        }
        files = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
        if not files:
            raise ValueError("no replay was given")
        engine = Engine()
        try:
            return read_from(files, engine, request)
        finally:
            engine.close()


def played_by(bot: BotName, batch: Batch, episodes: int, seed: int) -> Demonstrations:
    # By match, the episode that it plays. Those past the last keep the batch full, and are not kept.
    playing = np.arange(batch.count)
    results = np.full(episodes, np.nan, np.float32)
    columns: list[list[Any]] = []
    observations = batch.reset(seed).observations[0]
    while (is_kept := playing < episodes).any():
        masks, actions = batch.action_masks(), batch.ask(bot)
        step = batch.step(actions)
        columns.append([row_of(each, is_kept) for each in (observations, masks, actions, step.rewards[0], playing)])
        observations = step.observations[0]
        if step.endings:
            ended = step.endings.matches
            results[playing[ended][is_kept[ended]]] = step.endings.results[is_kept[ended], 0]
            playing[ended] = np.minimum(playing.max() + 1 + np.arange(len(ended)), episodes)
            observations = batch.reset((seed + playing).tolist(), step.ended).observations[0]
    *arrays, numbers = (concatenate(column) for column in zip(*columns))
    del columns
    order = np.argsort(numbers, kind="stable")
    observations, masks, actions, rewards = (row_of(each, order) for each in arrays)
    return Demonstrations(
        batch.layouts[0], observations, masks, actions, rewards, numbers[order], results[numbers[order]]
    )


def read_from(files: list[BotName], engine: Engine, request: dict[str, Any]) -> Demonstrations:
    layout: Layout | None = None
    names: set[str] = set()
    columns: list[list[Any]] = []
    for path in files:
        engine.ask(Request.COMMAND, {**request, "path": os.path.abspath(path)})
        reply = engine.reply()[1]
        names.update(reply["bots"])
        for told in reply["seats"]:
            own, count = layout_from(told["layout"]), told["count"]
            layout = layout or own
            if own != layout:
                raise ValueError(
                    f"{path}: the seats differ in their shapes. Give replays of one config, and in Pac-Man a seat"
                )
            observations, masks = engine.read_observation(layout, count), engine.read_masks(layout, count)
            actions = engine.read_new((count, *layout.action_shape), np.int32).astype(np.int64)
            rewards = engine.read_new(count, np.float32)
            results = np.full(count, np.nan if told["result"] is None else told["result"], np.float32)
            columns.append([observations, masks, actions, rewards, np.full(count, len(columns)), results])
    if layout is None:
        where = "" if request["seat"] is None else f" in seat {request['seat']}"
        raise ValueError(f'no replay has the bot "{request["bot"]}"{where}. They have: {", ".join(sorted(names))}')
    return Demonstrations(layout, *(concatenate(column) for column in zip(*columns)))
