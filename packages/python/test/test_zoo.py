import pytest
from agon.zoo import AECEnv, ParallelEnv
from playing import SHORT, choose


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
    with pytest.raises(RuntimeError, match="must be reset"):
        env.step({})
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
