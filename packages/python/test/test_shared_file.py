import os
import sys
from pathlib import Path

import agon
import numpy as np
import pytest
from agon import shared_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the folder")


def open_files(folder):
    links = [os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()]
    return [link for link in links if link.startswith(f"{folder}/agon-")]


def steps_of(batch):
    chance = np.random.default_rng(0)
    steps = [batch.reset(1)]
    for _ in range(6):
        shapes = [(layout.choices, (batch.count, *layout.action_shape)) for layout in batch.layouts]
        steps.append(batch.step(*[chance.integers(choices, size=shape) for choices, shape in shapes]))
    return [(step.observations, step.rewards, step.ended, step.endings and vars(step.endings)) for step in steps]


@pytest.mark.parametrize(
    ("game", "options"),
    [("pacman", {"processes": 2, "max_episode_steps": 4}), ("tetris", {}), ("agon/Bomberman-v1", {"flat": True})],
)
def test_the_file_gives_what_the_pipe_gives_and_leaves_nothing_behind(game, options, tmp_path, monkeypatch):
    monkeypatch.setattr(shared_file, "FOLDER", str(tmp_path / "memory"))
    with agon.Batch(game, 41, **options) as batch:
        assert open_files(tmp_path / "memory") == []
        through_the_pipe = steps_of(batch)

    (tmp_path / "memory").mkdir()
    with agon.Batch(game, 41, **options) as batch:
        assert len(open_files(tmp_path / "memory")) == options.get("processes", 1)
        assert list((tmp_path / "memory").iterdir()) == []
        np.testing.assert_equal(steps_of(batch), through_the_pipe)
    assert open_files(tmp_path / "memory") == []
