import agon
import gymnasium
import numpy as np
import pytest
from agon import Demonstrations
from playing import GAMES, SHORT, env_id, plain


def save_episode(path, game, seed, **options):
    with gymnasium.make(game, **options) as env:
        env.reset(seed=seed)
        while not env.step(env.unwrapped.ask("greedy"))[2]:
            pass
        env.unwrapped.save_replay(path)
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_bots_play_and_its_replay_give_the_same_arrays(game, tmp_path):
    name, options = env_id(game, 1), {"config": SHORT[game]}
    path = save_episode(tmp_path / "对局 1.jsonl.gz", name, 12, **options)
    played = Demonstrations.from_bot(name, "greedy", 1, seed=12, **options)
    read = Demonstrations.from_replays(name, path, bot="learner")
    assert len(played) == len(read) > 5
    for field in ("layout", "observations", "action_masks", "rewards", "episodes", "results"):
        assert plain(getattr(read, field)) == plain(getattr(played, field))
    # Several of DOTO's numbers can stand for the same orders.
    assert (read.actions == played.actions).mean() >= (0.9 if game == "doto" else 1)


def test_episodes_are_whole_and_in_the_order_of_their_seeds():
    options = {"opponents": "random", "seat": 1, "reward": {"score": 1, "win": 1000}}
    many = Demonstrations.from_bot("tetris", "random", 70, seed=5, processes=2, **options)
    assert np.unique(many.episodes).tolist() == list(range(70))
    assert len(set(np.bincount(many.episodes))) > 1
    firsts = np.flatnonzero(np.diff(many.episodes, prepend=-1))
    assert (np.round(many.returns()[firsts] / 1000) == many.results[firsts]).all()
    assert {-1, 1} <= set(many.results)
    one = Demonstrations.from_bot("tetris", "random", 1, seed=5 + 68, **options)
    assert plain(many.observations["grid"][many.episodes == 68]) == plain(one.observations["grid"])
    assert one.action_masks[np.arange(len(one)), one.actions].all()
    assert one.returns(0.5)[-2] == one.rewards[-2] + one.rewards[-1] / 2


def test_replays_give_every_seat_unless_one_is_chosen(tmp_path):
    paths = [save_episode(tmp_path / f"{seed}.jsonl", "agon/Tetris-v0", seed, config={"rounds": 4}) for seed in (1, 2)]
    assert Demonstrations.from_replays("tetris", paths).episodes.tolist() == np.repeat(range(4), 4).tolist()
    second = Demonstrations.from_replays("tetris", paths, seat=1)
    assert second.observations["features"][:, second.layout.features.index("is_first")].tolist() == [0] * 8

    for game, files, options, words in [
        ("pacman", paths, {}, r"1\.jsonl: it is a replay of tetris, not of pacman"),
        ("tetris", paths, {"bot": "mine.py"}, 'no replay has the bot "mine.py". They have: learner, random'),
        ("tetris", paths, {"seat": 2}, "there is no seat 2"),
        ("tetris", tmp_path / "lost.jsonl", {}, r"lost\.jsonl"),
        ("tetris", [], {}, "no replay was given"),
    ]:
        with pytest.raises(ValueError, match=words):
            Demonstrations.from_replays(game, files, **options)


def test_a_bot_file_can_be_asked_and_its_failure_leaves_the_matches_as_they_are(tmp_path):
    path = tmp_path / "teacher.py"
    path.write_text(
        "class Bot:\n def __init__(self, start): pass\n def act(self, seen, turn): return [3, 1][turn.number]"
    )
    with agon.Batch("pacman", 2, opponents="random") as batch:
        batch.reset(seed=1)
        for expected in (3, 1):
            assert batch.ask(path).tolist() == [expected] * 2
            batch.step([0, 0])
        with pytest.raises(agon.OpponentError, match="IndexError"):
            batch.ask(path)
        with pytest.raises(ValueError, match='Did you mean "greedy"'):
            batch.ask("gready")
        batch.step(batch.ask("greedy"))
