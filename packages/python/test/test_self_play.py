import copy

import agon
import gymnasium
import numpy as np
import pytest
from playing import plain


def lowest(observation, action_masks):
    return (action_masks * (1 + np.arange(600) % 150)).argmax(-1)


def test_a_function_plays_as_the_same_policy_does_as_a_bot_file(tmp_path):
    (tmp_path / "lowest.py").write_text(
        "import agon\nfrom test_self_play import lowest\nBot = agon.as_bot(lowest, flat=True, masks=False)\n"
    )
    sizes = []

    def counted(observation, action_masks):
        sizes.append(len(observation))
        return lowest(observation, action_masks)

    results = []
    for opponent in (counted, tmp_path / "lowest.py"):
        options = {"config": {"rounds": 3}, "seats": [1], "flat": True, "masks": False}
        with agon.Batch("tetris", 2, opponents=opponent, **options) as batch:
            steps = [batch.reset(seed=1)]
            steps += [batch.step(batch.action_masks().argmax(1)) for _ in range(4)]
        assert all(step.to_act[0].all() for step in steps)
        results.append(plain([[step.observations, step.rewards, step.ended] for step in steps]))
    assert results[0] == results[1]
    assert sizes == [2] * 5


def always(action):
    return lambda observation: np.full(len(observation["grid"]), action)


def directions(batch):
    """By match, which way the opponent walks in an episode of one step."""
    column = batch.layouts[0].features.index("player_1_x")
    before = batch.reset(seed=0).observations[0]["features"][:, column]
    return np.sign(batch.step(np.zeros(batch.count, int)).observations[0]["features"][:, column] - before).tolist()


def test_each_match_draws_from_the_pool_by_its_seed_and_the_weights():
    pool = agon.OpponentPool([always(0)])
    batch, split = (agon.Batch("bomberman", 40, opponents=pool, processes=count) for count in (1, 3))
    with batch, split:
        assert set(directions(batch)) == {0}
        pool.add(always(1), weight=3)
        pool.add(always(2), weight=0)
        drawn = directions(batch)
        assert set(drawn) == {0, -1}
        assert 22 < drawn.count(-1) < 38
        assert directions(split) == drawn


def test_a_match_keeps_the_policy_that_it_drew_also_in_a_copy():
    calls = []

    def noted(name):
        return lambda observation: calls.append(name) or np.zeros(1, int)

    pool = agon.OpponentPool([noted("old")])
    with gymnasium.make("agon/Bomberman-v0", opponents=pool) as env:
        env.reset(seed=1)
        env.step(0)
        pool.weights[0] = 0
        pool.add(noted("new"))
        with copy.deepcopy(env) as twin:
            twin.step(0)
        env.step(0)
        env.reset(seed=1)
        env.step(0)
    assert calls == ["old", "old", "old", "new"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda _: 1 / 0, "in seat 2 failed: ZeroDivisionError"),
        (lambda _: (np.zeros(2, int), None), r"of `predict`'s result, take \[0\]"),
        (lambda _: 3, r"must have the shape \(2,\), not \(\)"),
        (lambda _: [0, 18], "must be from 0 to 17, not 18"),
    ],
)
def test_a_function_that_fails_is_named_and_a_reset_goes_on(fault, words):
    policies = [fault]
    with agon.Batch("bomberman", 4, opponents=["greedy", lambda seen: policies[-1](seen)], processes=2) as batch:
        batch.reset()
        with pytest.raises(agon.OpponentError, match=words) as caught:
            batch.step([0] * 4)
        assert caught.value.__cause__ is not None
        policies.append(always(0))
        batch.reset()
        assert not batch.step([0] * 4).ended.any()


def test_an_empty_pool_is_named():
    with gymnasium.make("agon/Tetris-v0", seat=1, opponents=agon.OpponentPool()) as env:  # noqa: SIM117
        with pytest.raises(agon.OpponentError, match="the pool has no policy"):
            env.reset()
