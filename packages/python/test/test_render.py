import mmap
import sys
from pathlib import Path

import agon
import gymnasium
import numpy as np
import pytest
from agon.zoo import AECEnv, ParallelEnv
from playing import GAMES, choose, env_id


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_shows_the_match_and_does_not_change_it(game):
    with gymnasium.make(env_id(game), render_mode="rgb_array") as env, gymnasium.make(env_id(game)) as unseen:
        observation, _ = env.reset(seed=1)
        unseen.reset(seed=1)
        first = env.render()
        for _ in range(8):
            action = choose(env.unwrapped.layout, observation)
            observation = env.step(action)[0]
            assert (observation["features"] == unseen.step(action)[0]["features"]).all()
            last = env.render()
        assert (last.shape, last.dtype, last.flags.c_contiguous) == ((400, 600, 3), np.uint8, True)
        assert (last != first).any()
        assert (last == env.render()).all()
        env.reset(seed=1)
        assert (first == env.render()).all()


def test_a_picture_has_the_views_colours_in_the_order_red_green_blue():
    with agon.Batch("doto", render_mode="rgb_array") as batch:
        batch.reset(seed=1)
        colours = {bytes(pixel).hex() for pixel in batch.render().reshape(-1, 3)}
    assert {"56b4e9", "e69f00"} <= colours


def test_a_picture_shows_what_happened_between_two_steps():
    """Pac-Man leaves a trail."""

    def last_picture(frame_skip, is_watched):
        with agon.Batch("pacman", opponents="greedy", frame_skip=frame_skip, render_mode="rgb_array") as batch:
            batch.reset(seed=1)
            for _ in range(4 // frame_skip):
                if is_watched:
                    batch.render()
                batch.step([1])
            return batch.render()

    assert (last_picture(4, True) == last_picture(1, True)).all()
    assert (last_picture(4, True) != last_picture(4, False)).any()


def test_each_row_of_a_vector_is_drawn_as_a_single_environment_is():
    envs = gymnasium.make_vec("agon/Pacman-v0", 3, processes=2, render_mode="rgb_array")
    envs.reset(seed=5)
    with gymnasium.make("agon/Pacman-v0", render_mode="rgb_array") as env:
        for seed, picture in zip((5, 6, 7), envs.render(), strict=True):
            env.reset(seed=seed)
            assert (picture == env.render()).all()
    envs.close()


def test_a_size_from_the_config_is_made_even():
    env = ParallelEnv("bomberman", config={"width": 301, "height": 200}, render_mode="rgb_array")
    env.reset()
    assert env.render().shape == (200, 302, 3)
    env.close()


@pytest.mark.parametrize(
    ("make", "fps"),
    [
        (lambda: gymnasium.make("agon/Doto-v0", frame_skip=5), 4),
        (lambda: ParallelEnv("pacman"), 6),
        (lambda: AECEnv("tetris"), 5),
        # A step is also the opponent's move.
        (lambda: gymnasium.make_vec("agon/Tetris-v0"), 2.5),
    ],
)
def test_a_picture_for_each_step_plays_at_the_games_own_speed(make, fps):
    env = make()
    assert env.metadata["render_fps"] == fps
    env.close()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_engine_does_not_keep_the_pictures():
    """These would take 380 MB."""
    with agon.Batch("tetris", render_mode="rgb_array") as batch:
        memory = Path(f"/proc/{batch._shards.all[0].engine.pid}/statm")
        batch.reset()
        sizes = []
        for _ in range(400):
            batch.render()
            sizes.append(int(memory.read_text().split()[1]) * mmap.PAGESIZE)
    assert sizes[-1] - sizes[0] < 200e6
