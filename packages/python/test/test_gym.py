import copy
import warnings

import agon  # noqa: F401
import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from playing import GAMES, SHORT, choose, choose_all, digest, env_id, plain


@pytest.mark.parametrize(("game", "seat"), [(game, 0) for game in GAMES] + [("pacman", 1), ("tetris", 1)])
def test_check_env_passes_without_a_warning(game, seat):
    with gymnasium.make(env_id(game), seat=seat, render_mode="ansi") as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


@pytest.mark.parametrize(
    ("game", "mode"),
    [(game, AutoresetMode.SAME_STEP) for game in ("doto", "bomberman")] + [("tetris", mode) for mode in AutoresetMode],
)
def test_the_vector_env_is_gymnasiums_own_over_single_envs(game, mode):
    options = {"config": SHORT[game], "seat": 1, "opponents": "greedy", "frame_skip": 1 if game == "tetris" else 7}
    ours = gymnasium.make_vec(env_id(game), 3, processes=2, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(env_id(game), 3, "sync", {"autoreset_mode": mode}, **options)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    results = [env.reset(seed=11) for env in (ours, theirs)]
    episodes = 0
    while episodes < 7:
        actions = choose_all(ours.layout, results[0][0])
        results = [env.step(actions) for env in (ours, theirs)]
        observation, _, ended, _, _ = results[0]
        assert observation in ours.observation_space
        assert plain(results[0][:4]) == plain(results[1][:4])
        infos = [result[4] for result in results]
        assert infos[0].keys() == infos[1].keys()
        assert plain(infos[0].get("final_obs")) == plain(infos[1].get("final_obs"))
        for key in ("scores", "ranks", "reason") if ended.any() else ():
            mine, yours = (plain(info.get("final_info", info)[key][ended]) for info in infos)
            assert mine == yours
        episodes += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            results = [env.reset(options={"reset_mask": ended}) for env in (ours, theirs)]
            assert plain(results[0]) == plain(results[1])
    ours.close()
    theirs.close()


def test_a_kept_observation_is_not_overwritten():
    """A batch this large takes the memory of dropped ones again. What is kept here is only a view of a view."""
    envs = gymnasium.make_vec("agon/Pacman-v0", 64)
    kept = envs.reset(seed=1)[0]["grid"][3:][5].T
    before = kept.copy()
    for _ in range(5):
        latest = envs.step(envs.action_space.sample())[0]["grid"][8].T.copy()
    envs.close()
    assert (latest != before).any()
    assert (kept == before).all()


@pytest.mark.parametrize("game", GAMES)
def test_it_renders_as_text(game):
    with gymnasium.make(env_id(game), render_mode="ansi") as env:
        observation, _ = env.reset(seed=1)
        before = env.render()
        for _ in range(3):
            observation, *_ = env.step(choose(env.unwrapped.layout, observation))
        assert "player_1" in before
        assert "\x1b" not in before
        assert env.render() != before


def test_a_copy_is_a_new_environment_with_the_same_options():
    with gymnasium.make("agon/Bomberman-v0", opponents=["random"] * 3).unwrapped as env, copy.deepcopy(env) as twin:
        assert "player_3_x" in twin.layout.features
        assert digest(twin.reset(seed=1)[0]) == digest(env.reset(seed=1)[0])
