"""The real Stable-Baselines3, as its own documentation uses it. It is one file, as importing torch takes seconds."""

import subprocess
import sys
from multiprocessing import get_all_start_methods

import gymnasium
import numpy as np
import pytest
import torch
from agon.gym import Env
from agon.sb3 import PlacementPolicy, VecEnv
from moviepy import VideoFileClip
from playing import GAMES, SHORT, env_id
from stable_baselines3 import PPO
from stable_baselines3.common import vec_env
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

V1_IDS = [f"agon/{game.capitalize()}-v1" for game in GAMES]
BRIEFLY = {"n_steps": 16, "batch_size": 16, "n_epochs": 1, "seed": 1}

torch.set_num_threads(1)


@pytest.mark.parametrize("name", ["agon/Bomberman-v0", *V1_IDS])
def test_ppo_trains_by_id_and_the_checker_accepts_the_environment(name):
    with gymnasium.make(name, render_mode="rgb_array") as env:
        check_env(env, skip_render_check=False)
        is_dict = isinstance(env.observation_space, gymnasium.spaces.Dict)
    model = PPO("MultiInputPolicy" if is_dict else "MlpPolicy", name, **BRIEFLY)
    before = model.policy.parameters_to_vector()
    after = model.learn(32).policy.parameters_to_vector()
    model.env.close()
    assert np.isfinite(after).all()
    assert (after != before).any()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (env_id("tetris"), {"config": SHORT["tetris"], "seat": 1}),
        ("agon/Doto-v1", {"config": SHORT["doto"], "opponents": "greedy"}),
        ("agon/Pacman-v1", {"max_episode_steps": 9}),
    ],
)
def test_our_vec_env_is_their_own_over_single_environments(name, options):
    ours = VecEnv(name, 3, processes=2, **options)
    theirs = vec_env.DummyVecEnv([lambda: Env(name, render_mode="rgb_array", **options)] * 3)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.seed(7) == theirs.seed(7)
    ours.action_space.seed(1)
    for _ in range(2):
        np.testing.assert_equal(ours.reset(), theirs.reset())
        episodes = 0
        while episodes < 4:
            np.testing.assert_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
            actions = np.array([ours.action_space.sample() for _ in range(3)])
            step = ours.step(actions)
            np.testing.assert_equal(step, theirs.step(actions))
            episodes += step[2].sum()
    advice = [env.env_method("ask", "greedy", indices=[2, 0]) for env in (ours, theirs)]
    np.testing.assert_equal(*advice)
    np.testing.assert_equal(ours.render(), theirs.render())
    ours.close()
    theirs.close()


def test_our_vec_env_has_attributes_before_its_first_reset():
    env = VecEnv("pacman", 3)
    assert (env.has_attr("action_masks"), env.has_attr("level")) == (True, False)
    env.set_attr("level", [1, 2, 3])
    env.set_attr("level", 4, indices=1)
    assert env.get_attr("level") == [[1, 2, 3], 4, [1, 2, 3]]
    [masks_of_last] = env.get_attr("action_masks", 2)
    env.reset()
    assert (masks_of_last() == env.action_masks()[2]).all()
    env.close()


def test_our_vec_env_trains_and_is_evaluated_under_their_wrappers():
    env = vec_env.VecMonitor(VecEnv("agon/Pacman-v1", 2, max_episode_steps=6), info_keywords=("reason",))
    env = vec_env.VecNormalize(vec_env.VecFrameStack(env, 2))
    model = PPO("MlpPolicy", env, **BRIEFLY).learn(32)
    assert [(episode["l"], episode["reason"]) for episode in model.ep_info_buffer] == [(6, "truncated")] * 4
    assert evaluate_policy(model, env, 4, return_episode_rewards=True)[1] == [6] * 4
    env.close()


def facts_of_video(folder):
    [path] = folder.glob("*.mp4")
    with VideoFileClip(path) as clip:
        return clip.size, clip.fps, clip.n_frames


def test_their_recorder_makes_a_video_of_our_vec_env(tmp_path):
    env = vec_env.VecVideoRecorder(VecEnv("doto", 2, frame_skip=5), tmp_path, lambda step: step == 0, video_length=5)
    env.reset()
    for _ in range(5):
        env.step(np.array([env.action_space.sample()] * 2))
    env.close()
    assert facts_of_video(tmp_path) == ([600, 800], 4, 6)


def test_gymnasiums_recorder_makes_a_video_of_an_episode(tmp_path):
    env = gymnasium.make("agon/Doto-v0", render_mode="rgb_array", frame_skip=5, max_episode_steps=7)
    with gymnasium.wrappers.RecordVideo(env, tmp_path) as env:
        env.reset()
        while not env.step(env.action_space.sample())[3]:
            pass
    assert facts_of_video(tmp_path) == ([600, 400], 4, 8)


@pytest.mark.parametrize("method", [method for method in get_all_start_methods() if method != "forkserver"])
def test_a_worker_finds_an_id_that_names_its_module(method):
    name = "agon:agon/Pacman-v1"
    here = make_vec_env(name, seed=3)
    first = here.reset()
    there = make_vec_env(name, seed=3, vec_env_cls=vec_env.SubprocVecEnv, vec_env_kwargs={"start_method": method})
    np.testing.assert_equal(there.reset(), first)
    np.testing.assert_equal(there.step(np.array([1])), here.step(np.array([1])))
    there.close()
    here.close()


SCRIPT = """
import agon
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv

if __name__ == "__main__":
    env = make_vec_env("agon/Pacman-v0", vec_env_cls=SubprocVecEnv)
    print(env.reset()["grid"].shape)
    env.close()
"""


def test_a_worker_finds_a_plain_id_if_the_script_imports_agon(tmp_path):
    """By the default start method, which is forkserver where there is one."""
    script = tmp_path / "train.py"
    script.write_text(SCRIPT)
    assert subprocess.check_output([sys.executable, script], text=True).strip() == "(1, 38, 38)"


def test_the_placement_policy_plays_only_legal_moves_and_can_be_saved(tmp_path):
    env = VecEnv("agon/Tetris-v1", 8)
    model = PPO(PlacementPolicy, env, policy_kwargs={"net_arch": [8]}, **BRIEFLY)
    before = model.policy.parameters_to_vector()
    model.learn(128).save(tmp_path / "model")
    loaded = PPO.load(tmp_path / "model")
    after = loaded.policy.parameters_to_vector()
    assert len(after) == 2 * (12 * 8 + 8 + 8 + 1)
    # Both networks learn, but not from a count that is still 0 everywhere.
    assert (after != before).mean() > 0.75
    np.testing.assert_equal(after, model.policy.parameters_to_vector())
    observations = env.reset()
    for _ in range(30):
        actions = loaded.predict(observations)[0]
        assert env.action_masks()[np.arange(8), actions].all()
        observations = env.step(actions)[0]
    env.close()
    with pytest.raises(ValueError, match="needs a dict with placements"):
        PPO(PlacementPolicy, "agon/Tetris-v0")
