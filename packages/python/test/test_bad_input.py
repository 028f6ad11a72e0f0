import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import agon
import numpy as np
import pytest

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture(scope="module")
def batch():
    with agon.Batch("pacman", 2, processes=2) as made:
        yield made


GHOSTS = np.zeros((2, 3), np.int8)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        (([0, 0],), ValueError, r"for each of the seats \(0, 1\), not 1"),
        (([0, 0, 0], GHOSTS), ValueError, r"shape \(2,\), not \(3,\)"),
        (([0, 0], GHOSTS.T), ValueError, r"shape \(2, 3\), not \(3, 2\)"),
        (([0.0, 1.0], GHOSTS), TypeError, "integers, not float64"),
        ((None, GHOSTS), TypeError, "integers, not NoneType"),
        (([0, None], GHOSTS), TypeError, "integers, not NoneType"),
        (([0, 2**70], GHOSTS), TypeError, "not an array of objects"),
        (([], GHOSTS), ValueError, r"shape \(2,\), not \(0,\)"),
        (([0, 0], [[0, 0, 0], [0]]), ValueError, r"seat 1: .* shape \(2, 3\), not rows of different lengths"),
        (([0, 5], GHOSTS), ValueError, "match 1: an action must be from 0 to 4, not 5"),
        (([0, 2**32], GHOSTS), ValueError, "not 4294967296"),
        (([0, 0], GHOSTS - 1), ValueError, "seat 1: match 0: number 0 of an action must be from 0 to 4, not -1"),
    ],
)
def test_a_bad_action_is_named_and_moves_nothing(batch, actions, error, words):
    batch.reset(seed=1)
    expected = batch.step([1, 1], GHOSTS).observations[0]["features"]
    batch.reset(seed=1)
    with pytest.raises(error, match=words):
        batch.step(*actions)
    assert (batch.step([1, 1], GHOSTS).observations[0]["features"] == expected).all()


@pytest.mark.parametrize(
    ("options", "words"),
    [({"seed": -1}, "seed must be from 0"), ({"seed": [1]}, "2 entries"), ({"only": [1, 0]}, "2 booleans")],
)
def test_a_bad_reset_is_named(batch, options, words):
    with pytest.raises(ValueError, match=words):
        batch.reset(**options)


@pytest.mark.parametrize(
    ("game", "options", "error", "words"),
    [
        ("packman", {}, ValueError, 'Did you mean "pacman"'),
        ("tetris", {"config": {"round": 3}}, ValueError, 'config: unknown key "round"'),
        ("tetris", {"config": {"rounds": {1}}}, TypeError, "cannot hold a set"),
        ("tetris", {"config": "rounds=3"}, TypeError, "config must be a dict"),
        ("tetris", {"opponents": "gready"}, ValueError, 'Did you mean "greedy"'),
        ("tetris", {"opponents": 3}, TypeError, "a built-in bot's name or a bot's path"),
        ("tetris", {"seats": [2], "opponents": "random"}, ValueError, "there is no seat 2"),
        ("doto", {"frame_skip": 0}, ValueError, "frame skip: must be an integer from 1"),
        ("doto", {"count": 10**9}, ValueError, "from 1 to 100000"),
        ("doto", {"config": {"map": Path("nowhere.json")}}, ValueError, "nowhere.json"),
    ],
)
def test_a_bad_option_is_named(game, options, error, words):
    with pytest.raises(error, match=words):
        agon.Batch(game, **options)


def test_calls_out_of_order_say_what_is_due():
    made = agon.Batch("bomberman", config={"user_num": 1, "game_duration": 1}, autoreset="off")
    with pytest.raises(RuntimeError, match="must be reset first"):
        made.step([0])
    made.reset()
    made.step([0])
    with pytest.raises(RuntimeError, match="match 0 is over"):
        made.step([0])
    with pytest.raises(ValueError, match="without record"):
        made.save_replay("never.jsonl")
    made.close()
    made.close()
    for call in (made.reset, made.render, lambda: made.step([0])):
        with pytest.raises(agon.ClosedError):
            call()


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(agon.EngineError, match=r"needs Node\.js 20\.19 or later"):
        agon.Batch("tetris")


@posix
def test_a_node_that_cannot_run_the_engine_is_quoted(monkeypatch, tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho SyntaxError >&2\nexit 9\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(agon.EngineError, match=r"(?s)status 9 at its start.*20\.19.*SyntaxError"):
        agon.Batch("tetris")


@posix
def test_an_engine_that_dies_is_an_error_from_then_on():
    with agon.Batch("bomberman", 4, opponents="random", processes=2) as made:
        made.reset()
        os.kill(made._shards.all[1].engine.pid, signal.SIGKILL)
        for call in (lambda: made.step([0] * 4), made.reset):
            with pytest.raises(agon.EngineError, match="was ended by signal 9"):
                call()


def bot_file(folder, act):
    path = folder / "对手 bot.py"
    lines = ["import os, time", "class Bot:", " def __init__(self, start): pass", f" def act(self, seen, turn): {act}"]
    path.write_text("\n".join(lines))
    return path


def test_an_opponent_that_crashes_is_quoted_and_a_reset_goes_on(tmp_path):
    with agon.Batch("bomberman", 2, opponents=bot_file(tmp_path, "return [] if seen['frame'] < 1 else 1 / 0")) as made:
        for _ in range(2):
            made.reset()
            made.step([0, 0])
            with pytest.raises(agon.OpponentError, match=r"(?s)in seat 1 failed.*ZeroDivisionError"):
                made.step([0, 0])


def is_running(pid):
    status = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return status != "" and not status.startswith("Z")


def wait_until(holds):
    deadline = time.monotonic() + 40
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


SCRIPT = """
import os, sys, time, agon
batch = agon.Batch("bomberman", opponents=sys.argv[1])
batch.reset()
print(batch._shards.all[0].engine.pid, flush=True)
"""


@posix
@pytest.mark.parametrize("ending", ["exit", "kill while idle", "kill while waiting", "interrupt", "fork"])
def test_no_process_outlives_the_interpreter(tmp_path, ending):
    note = tmp_path / "pid"
    bot = bot_file(tmp_path, f"open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(600)")
    rest = {
        "exit": "",
        "kill while idle": "time.sleep(600)",
        "fork": "if os.fork() == 0: sys.stdin.read()\nos._exit(0)",
    }.get(ending, "batch.step([0])")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SCRIPT + rest, bot], **pipes) as python:
        pids = [int(python.stdout.readline())]
        if "step" in rest:
            wait_until(lambda: note.exists() and note.read_text())
            pids.append(int(note.read_text()))
        if ending not in ("exit", "fork"):
            python.send_signal(signal.SIGINT if ending == "interrupt" else signal.SIGKILL)
        python.wait()
        wait_until(lambda: not any(map(is_running, pids)))
