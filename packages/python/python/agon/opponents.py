"""Opponents that are Python functions of many observations at once, for self-play."""

from __future__ import annotations

import math
import os
from typing import Any, Iterable, Sequence, Union

import numpy as np
from numpy.typing import NDArray

from .arguments import BotName
from .engine import Engine
from .layout import Layout, checked_actions, layout_from, row_of
from .policy import Policy, with_masks


def check_weights(weights: Sequence[float], count: int) -> None:
    if len(weights) != count:
        raise ValueError(f"there must be a weight for each of the pool's {count} policies, not {len(weights)}")
    for weight in weights:
        if not 0 <= weight < math.inf:
            raise ValueError(f"a weight must be a number from 0, not {weight}")


class OpponentPool:
    """Policies, of which each match draws one at its start, by their weights. It may grow while it is in use."""

    def __init__(self, policies: Iterable[Policy] = (), weights: Iterable[float] | None = None) -> None:
        self.policies: list[Policy] = []
        self.weights: list[float] = []
        if callable(policies):
            raise TypeError("a pool takes a list of policies, not one")
        policies = list(policies)
        weights = [1.0] * len(policies) if weights is None else list(weights)
        check_weights(weights, len(policies))
        for policy, weight in zip(policies, weights):
            self.add(policy, weight)

    def add(self, policy: Policy, weight: float = 1.0) -> None:
        """The matches that start from now on may draw it."""
        with_masks(policy)
        check_weights([weight], 1)
        self.policies.append(policy)
        self.weights.append(weight)

    def __len__(self) -> int:
        return len(self.policies)

    def _draw(self, seed: int, seat: int) -> Policy:
        check_weights(self.weights, len(self))
        total = sum(self.weights)
        if not total > 0:
            raise ValueError("the pool has no policy with a weight above 0")
        if len(self) == 1:
            return self.policies[0]
        return self.policies[np.random.default_rng([seed, seat]).choice(len(self), p=np.divide(self.weights, total))]


Opponent = Union[BotName, Policy, OpponentPool]
Opponents = Union[Opponent, Sequence[Opponent]]


def opponent_specs(opponents: Opponents | None) -> Any:
    """What the engine is told: a bot's name or path, or True for an opponent that Python plays."""

    def spec_of(opponent: object) -> str | bool:
        if opponent == "human":
            raise ValueError("a person cannot be an opponent in training: use `agon play` with a bot made by `as_bot`")
        if isinstance(opponent, (str, os.PathLike)):
            return str(os.fspath(opponent))
        if isinstance(opponent, OpponentPool) or (callable(opponent) and not isinstance(opponent, type)):
            return True
        raise TypeError(
            f"an opponent is a built-in bot's name or a bot's path, a function or an OpponentPool, not {opponent!r}"
        )

    if isinstance(opponents, (list, tuple)):
        return [spec_of(opponent) for opponent in opponents]
    return None if opponents is None else spec_of(opponents)


class PolicySeat:
    """Answers the engines' questions about one seat, with the policy that each match has drawn."""

    def __init__(self, seat: int, opponent: Policy | OpponentPool, count: int) -> None:
        self._seat = seat
        self._pool = opponent if isinstance(opponent, OpponentPool) else OpponentPool([opponent])
        self._layout: Layout
        # By match: its policy, and the number of the match that drew it.
        self._policies: list[Any] = [None] * count
        self._match_numbers = np.zeros(count, np.int32)

    def answer(self, engine: Engine, question: dict[str, Any], first_match: int) -> NDArray[np.int32]:
        """It reads all of the question before it calls a policy, which may fail."""
        if "layout" in question:
            self._layout = layout_from(question["layout"])
        layout, count = self._layout, question["count"]
        matches = engine.read_new(count, np.int32) + first_match
        seeds, match_numbers = engine.read_new(count, np.float64), engine.read_new(count, np.int32)
        observations, masks = engine.read_observation(layout, count), engine.read_masks(layout, count)

        for row in np.flatnonzero(self._match_numbers[matches] != match_numbers):
            self._policies[matches[row]] = self._pool._draw(int(seeds[row]), self._seat)
        self._match_numbers[matches] = match_numbers
        policies = [self._policies[match] for match in matches.tolist()]
        identities = np.array(list(map(id, policies)))
        actions = np.empty((count, *layout.action_shape), np.int32)
        for identity, policy in {id(policy): policy for policy in policies}.items():
            rows = np.flatnonzero(identities == identity)
            chosen = slice(None) if len(rows) == count else rows
            answer = with_masks(policy)(row_of(observations, chosen), masks[chosen])
            actions[chosen] = checked_actions(layout, answer, len(rows))
        return actions


def policy_seats(opponents: Opponents | None, seats: Sequence[int], count: int) -> dict[int, PolicySeat]:
    """`seats` are those that the caller leaves to opponents, in order."""
    by_seat = opponents if isinstance(opponents, (list, tuple)) else [opponents] * len(seats)
    return {
        seat: PolicySeat(seat, opponent, count)
        for seat, opponent in zip(seats, by_seat)
        if not isinstance(opponent, (str, os.PathLike))
    }
