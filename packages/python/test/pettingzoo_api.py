"""PettingZoo's own API tests. Name this file to pytest on a machine that has PettingZoo."""

import pytest
from agon.zoo import AECEnv, ParallelEnv
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec
from playing import SHORT


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("game", ["doto", "pacman", "bomberman"])
def test_parallel(game, version):
    def make():
        return ParallelEnv(f"agon/{game.capitalize()}-v{version}", config=SHORT[game])

    parallel_api_test(make(), num_cycles=1500)
    parallel_seed_test(make)
    api_test(parallel_to_aec(make()), num_cycles=1500)


@pytest.mark.parametrize("name", ["agon/Tetris-v0", "agon/Tetris-v1"])
def test_aec(name):
    api_test(AECEnv(name), num_cycles=1000)
    seed_test(lambda: AECEnv(name))
