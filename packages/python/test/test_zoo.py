import copy
import multiprocessing
import pickle

import pytest
from agon import ClosedError
from agon.zoo import AECEnv, ParallelEnv
from playing import SHORT, choose, digest


def test_all_parallel_agents_play_to_the_end_and_then_leave():
    env = ParallelEnv("bomberman", config={"user_num": 3, "game_duration": 4}, frame_skip=2)
    observations, _ = env.reset(options={"unknown": 1})
    agents = ["player_0", "player_1", "player_2"]
    assert env.agents == agents
    assert all(observations[agent] in env.observation_space(agent) for agent in agents)
    assert env.step(dict.fromkeys(agents, 0))[2] == dict.fromkeys(agents, False)
    with pytest.raises(ValueError, match="an action for each of"):
        env.step({"player_0": 0})
    *_, terminations, _, infos = env.step(dict.fromkeys(agents, 0))
    assert (terminations, infos["player_2"]["reason"], env.agents) == (dict.fromkeys(agents, True), "time", [])
    assert env.step({}) == ({}, {}, {}, {}, {})
    with pytest.raises(RuntimeError, match="must be reset"):
        env.step(dict.fromkeys(agents, 0))
    env.close()


def test_agents_take_turns_and_each_sees_the_end():
    env = AECEnv("tetris", config={"rounds": 2})
    env.reset(seed=1)
    order = []
    while env.agents:
        agent = env.agent_selection
        order.append((agent[-1], env.terminations[agent]))
        assert set(env.rewards) == set(env.infos) == set(env.agents)
        env.step(None if env.terminations[agent] else choose(env.layouts[agent], env.observe(agent)))
    assert order == [("0", False), ("1", False)] * 2 + [("1", True), ("0", True)]
    env.close()


@pytest.mark.parametrize(("kind", "game", "cure"), [(AECEnv, "doto", "ParallelEnv"), (ParallelEnv, "tetris", "AECEnv")])
def test_the_wrong_kind_names_the_right_one(kind, game, cure):
    with pytest.raises(ValueError, match=f"use agon.zoo.{cure}"):
        kind(game, config=SHORT[game])


def test_a_seed_fixes_the_generator_that_wrappers_draw_from():
    env = ParallelEnv("bomberman")
    draws = []
    for seed in (1, None, 1, None, 2):
        env.reset(seed=seed)
        draws.append(env.np_random.random())
    assert draws[:2] == draws[2:4]
    assert len(set(draws)) == 3
    env.close()


def test_copies_go_on_with_the_match_and_then_each_plays_its_own():
    env = ParallelEnv("pacman")
    first = digest(env.reset(seed=1)[0]["player_0"])
    envs = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert len({digest(each.step({"player_0": 1, "player_1": [1, 2, 3]})[0]["player_0"]) for each in envs}) == 1
    assert len({digest(each.reset()[0]["player_0"]) for each in envs}) == 3
    assert {digest(each.reset(seed=1)[0]["player_0"]) for each in envs} == {first}
    assert len({digest(each.reset()[0]["player_0"]) for each in envs}) == 1
    for each in envs:
        each.close()


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="it needs fork")
def test_a_forked_worker_can_copy_an_environment_that_its_parent_has_reset():
    env = ParallelEnv("pacman")
    first = digest(env.reset(seed=1)[0]["player_0"])

    def work():
        assert digest(copy.deepcopy(env).reset(seed=1)[0]["player_0"]) == first

    worker = multiprocessing.get_context("fork").Process(target=work)
    worker.start()
    worker.join()
    assert worker.exitcode == 0
    env.close()


def test_a_reset_opens_a_closed_environment_again():
    env = AECEnv("tetris")
    env.reset(seed=1)
    first = digest(env.observe("player_0"))
    env.close()
    with pytest.raises(ClosedError):
        env.step(0)
    env.reset(seed=1)
    assert digest(env.observe("player_0")) == first
    env.close()
