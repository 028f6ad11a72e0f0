import copy
import pickle
import re
from pathlib import Path

import agon
import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from playing import GAMES, SHORT, env_id, legal_actions, plain


def first_observation(game, **options):
    with agon.Batch(game, 2, opponents="random", **options) as batch:
        return batch.layouts[0], batch.reset(seed=4).observations[0]


@pytest.mark.parametrize("game", GAMES)
def test_planes_and_the_flat_box_hold_what_the_plain_observation_does(game):
    layout, seen = first_observation(game)
    planes = np.moveaxis(np.eye(layout.grid_codes, dtype=np.uint8)[seen["grid"]], -1, 1)
    assert np.array_equal(first_observation(game, planes=True)[1]["grid"], planes)
    flat = first_observation(game, planes=True, flat=True)[1]
    parts = [planes.reshape(2, -1), *list(seen.values())[1:]]
    assert flat.dtype == np.float32
    assert np.array_equal(flat, np.concatenate(parts, 1))


def test_a_window_is_the_grid_around_pacman_with_walls_beyond_it():
    _, seen = first_observation("pacman")
    [[row, column]] = np.argwhere(seen["grid"][1] == 10)
    expected = np.pad(seen["grid"][1], 20)[row : row + 41, column : column + 41]
    assert np.array_equal(first_observation("pacman", window=41)[1]["grid"][1], expected)


@pytest.mark.parametrize("game", GAMES)
def test_an_id_stands_for_its_options_and_each_can_be_changed(game):
    name = env_id(game, 1)
    with gymnasium.make(name) as env:
        observation, _ = env.reset(seed=4)
        assert observation in env.observation_space
        assert env.unwrapped.layout == first_observation(name)[0]
    defaults = dict.fromkeys(gymnasium.spec(name).kwargs.keys() - {"game"})
    assert first_observation(name, **defaults)[0] == first_observation(game)[0]


def test_an_illegal_move_is_a_loss():
    with gymnasium.make("agon/Tetris-v0", reward="win") as env:
        env.reset(seed=1)
        _, reward, terminated, _, info = env.step(env.unwrapped.action_masks().argmin())
    assert (reward, terminated, info["reason"]) == (-1, True, "illegal_action")


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("limit", [3, 5, 6])
def test_a_limit_on_steps_truncates_as_gymnasiums_time_limit_does(mode, limit):
    options = {"config": {"game_duration": 20}, "frame_skip": 4, "max_episode_steps": limit, "flat": True}
    ours = gymnasium.make_vec("agon/Bomberman-v0", 3, processes=2, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec("agon/Bomberman-v0", 3, "sync", {"autoreset_mode": mode}, **options)
    assert plain(ours.reset(seed=2)) == plain(theirs.reset(seed=2))
    truncations = 0
    for action in range(14):
        mine, yours = (env.step(np.full(3, action)) for env in (ours, theirs))
        assert plain([*mine[:4], mine[4].get("final_obs")]) == plain([*yours[:4], yours[4].get("final_obs")])
        truncations += mine[3].sum()
    assert (truncations > 0) == (limit <= 5)
    ours.close()
    theirs.close()


def test_call_answers_as_gymnasiums_own_vector_env_does():
    envs = [gymnasium.make_vec("agon/Tetris-v0", 2, mode, render_mode="ansi") for mode in (None, "sync")]
    for env in envs:
        env.reset(seed=5)
        env.set_attr("note", ["a", "b"])
    for call in (["action_masks"], ["ask", "greedy"], ["render"], ["layout"], ["action_space"], ["note"]):
        mine, yours = (env.call(*call) for env in envs)
        assert isinstance(mine, tuple)
        assert plain(mine) == plain(yours)
    with pytest.raises(AttributeError, match="no attribute 'nothing'"):
        envs[0].call("nothing")
    for env in envs:
        env.close()


def play_on(env, steps):
    layout, results = env.unwrapped.layout, []
    for step in range(steps):
        results.append(env.step(legal_actions(layout, env.unwrapped.action_masks(), step)))
        if not hasattr(env, "num_envs") and any(results[-1][2:4]):
            results.append(env.reset())
    return plain(results)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_goes_on_from_the_middle_of_a_match(game):
    options = {"config": SHORT[game], "max_episode_steps": 9}
    for env in (gymnasium.make(env_id(game, 1), **options), gymnasium.make_vec(env_id(game, 1), 3, **options)):
        env.reset(seed=6)
        play_on(env, 13)
        twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        expected = play_on(env, 12)
        for twin in twins:
            assert play_on(twin, 12) == expected
            twin.close()
        env.close()


def test_a_copy_finds_its_files_from_another_folder(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text("import agon\nBot = agon.as_bot(lambda _: 1, opponents='greedy', seat=1)\n")
    monkeypatch.chdir(tmp_path)
    with gymnasium.make("agon/Bomberman-v0", opponents="bot.py", record=True) as env:
        env.reset(seed=1)
        monkeypatch.chdir(tmp_path.parent)
        with copy.deepcopy(env) as twin:
            assert plain(twin.step(0)) == plain(env.step(0))


def test_a_very_large_batch_says_what_a_copy_needs():
    with agon.Batch("bomberman", 1025) as batch:
        batch.reset()
        with pytest.raises(ValueError, match="record=True"):
            copy.deepcopy(batch)


@pytest.mark.parametrize(
    ("game", "options", "error", "words"),
    [
        ("agon/Pacman-v9", {}, ValueError, "there is no environment"),
        ("pacman", {"plane": True}, TypeError, 'Did you mean "planes"'),
        ("pacman", {"opponent": "greedy"}, TypeError, 'Did you mean "opponents"'),
        ("pacman", {"seat": 1}, TypeError, 'Did you mean "seats"'),
        ("pacman", {"opponents": "human"}, ValueError, "a person cannot be an opponent"),
        ("pacman", {"reward": {"win": np.nan}}, ValueError, "^reward: "),
        ("pacman", {"window": 10}, ValueError, "window: must be odd"),
        ("pacman", {"placements": True}, ValueError, "placements: pacman has none"),
        ("tetris", {"window": 5}, ValueError, "window: in tetris a seat has no place"),
        ("tetris", {"reward": {"wins": 1}}, ValueError, 'Did you mean "win"'),
        ("tetris", {"max_episode_steps": 0}, ValueError, "max episode steps: must be an integer from 1"),
    ],
)
def test_a_bad_option_is_named(game, options, error, words):
    with pytest.raises(error, match=words):
        agon.Batch(game, **options)


@pytest.mark.parametrize("page", ["training.md", "zh/training.md"])
def test_the_manual_gives_each_ids_options(page):
    text = (Path(__file__).resolve().parents[3] / "docs" / page).read_text("utf8")
    told = {name: eval(f"dict({options})") for name, options in re.findall(r"\| `(agon/\S+)` \| `(.*)` \|", text)}
    for game in GAMES:
        assert {"game": game, **told[env_id(game, 1)]} == gymnasium.spec(env_id(game, 1)).kwargs
