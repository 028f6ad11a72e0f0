"""Plays a whole episode in each kind of environment, and prints what each was given and showed, for a test in Node."""

import hashlib
import json
import sys

import agon
import conftest  # noqa: F401
import gymnasium
import numpy as np
from agon.zoo import AECEnv, ParallelEnv
from playing import SHORT, choose, digest, env_id

game, seed = sys.argv[1], int(sys.argv[2])
config = SHORT[game]


def entry(observations, rewards, actions):
    seen = hashlib.sha256(b"".join(map(digest, observations))).hexdigest()
    return {"seen": seen, "rewards": rewards, "actions": [np.ravel(action).tolist() for action in actions]}


def in_batch():
    """The match is the last of three, in a process of its own."""
    with agon.Batch(game, 3, config=config, processes=2, autoreset="next_step") as batch:
        step = batch.reset(seed - 2)
        while True:
            seen = [{key: array[2] for key, array in each.items()} for each in step.observations]
            actions = list(map(choose, batch.layouts, seen))
            yield entry(seen, [float(each[2]) for each in step.rewards], actions)
            if step.ended[2]:
                return
            step = batch.step(*(np.stack([action] * 3) for action in actions))


def in_parallel():
    env = ParallelEnv(game, config=config)
    seen, rewards = env.reset(seed)[0], dict.fromkeys(env.agents, 0)
    while True:
        actions = {agent: choose(env.layouts[agent], seen[agent]) for agent in seen}
        yield entry(seen.values(), list(rewards.values()), actions.values())
        if not env.agents:
            return
        seen, rewards, *_ = env.step(actions)


def in_turns():
    env = AECEnv(game, config=config)
    env.reset(seed)
    while True:
        actions = {agent: choose(env.layouts[agent], env.observe(agent)) for agent in env.agents}
        yield entry(map(env.observe, env.agents), list(env.rewards.values()), actions.values())
        if any(env.terminations.values()):
            return
        env.step(actions[env.agent_selection])


def against_greedy():
    with gymnasium.make(env_id(game), config=config, opponents="greedy") as env:
        seen, reward, ended = env.reset(seed=seed)[0], 0, False
        while True:
            action = choose(env.unwrapped.layout, seen)
            yield entry([seen], [reward], [action])
            if ended:
                return env.unwrapped.save_replay("episode.jsonl.gz")
            seen, reward, ended, *_ = env.step(action)


kinds = {"batch": in_batch, "zoo": in_turns if game == "tetris" else in_parallel, "gym": against_greedy}
print(json.dumps({"config": config, **{name: list(play()) for name, play in kinds.items()}}))
