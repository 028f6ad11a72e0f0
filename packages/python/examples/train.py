"""Trains a bot for any of the games with Stable-Baselines3. The same file is then that bot.

python train.py tetris --seed 1
agon compare tetris train.py:seed=1 greedy

The bot needs numpy alone. Each match starts it anew, and importing torch would take longer than the match.
"""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import agon
import numpy as np

if __name__ == "__main__":
    import torch
    from agon.sb3 import PlacementPolicy, VecEnv
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import VecMonitor
    from torch import nn


@dataclass
class Recipe:
    round_steps: int
    """For each match. A round is long enough for a whole episode, and is a whole number of rollouts."""
    imitation_rounds: int
    ppo_rounds: int
    learning_rate: float
    discount: float
    teacher: str = "greedy"
    opponents: tuple[str, ...] = ("greedy",)
    """They take turns, a round each."""


RECIPES = {
    "tetris": Recipe(320, 2, 18, 1e-3, 0.95, teacher="champion:200"),
    "doto": Recipe(640, 4, 3, 1e-4, 0.98),
    "pacman": Recipe(1216, 1, 9, 5e-4, 0.95),
    # A bot that has met only greedy waits for its opponent to come to it.
    "bomberman": Recipe(1152, 1, 43, 1e-3, 0.96, opponents=("random", "greedy")),
}
FOLDER = Path(__file__).with_name("trained")
MATCHES = 64
ROLLOUT_STEPS = 64
# Below 1, the bot keeps closer to its best actions than it did in training. Some chance keeps it out of loops.
TEMPERATURE = 0.5


def env_id(game: str) -> str:
    return f"agon/{game.capitalize()}-v1"


def new_model(env: VecEnv, recipe: Recipe, seed: int) -> PPO:
    return PPO(
        PlacementPolicy if env.layout.placements else "MlpPolicy",
        env,
        learning_rate=recipe.learning_rate,
        gamma=recipe.discount,
        n_steps=ROLLOUT_STEPS,
        batch_size=512,
        n_epochs=2,
        ent_coef=0.005,
        seed=seed,
    )


def imitate(model: PPO, env: VecEnv, steps: int, teacher: str) -> list[Any]:
    """DAgger: the learner plays, and learns what the teacher would have played in each position that it meets."""
    optimizer = torch.optim.Adam(model.policy.parameters(), 2e-3)
    scores = []
    observations: Any = env.reset()
    for _ in range(steps):
        distribution = model.policy.get_distribution(model.policy.obs_to_tensor(observations)[0])
        optimizer.zero_grad()
        torch.autograd.backward(-distribution.log_prob(torch.as_tensor(env.ask(teacher))).mean())
        optimizer.step()
        observations, _, _, infos = env.step(distribution.sample().numpy())
        scores += [info["scores"] for info in infos if "scores" in info]
    return scores


def reinforce(model: PPO, env: VecEnv, steps: int) -> list[Any]:
    model.set_env(VecMonitor(env, info_keywords=("scores",)))
    model.learn(steps * MATCHES)
    return [episode["scores"] for episode in model.ep_info_buffer or []]


def save_actor(model: PPO, env: VecEnv, path: Path) -> None:
    policy = model.policy
    actor = nn.Sequential(policy.pi_features_extractor, policy.mlp_extractor.policy_net, policy.action_net)
    arrays = [each.detach().numpy() for each in actor.parameters()]
    if env.layout.placements:
        # The bot then takes the counts as they are.
        arrays[0] = arrays[0] * PlacementPolicy.SCALE
    np.savez(path, *arrays, choices=env.layout.choices)


def train(game: str, seed: int, folder: Path, rounds: int | None, steps: int | None) -> None:
    torch.set_num_threads(1)
    recipe = RECIPES[game]
    envs = {opponent: VecEnv(env_id(game), MATCHES, opponents=opponent) for opponent in recipe.opponents}
    model = new_model(envs[recipe.opponents[0]], recipe, seed)
    for env in envs.values():
        env.seed(seed * MATCHES)
    steps = steps or recipe.round_steps
    phases = ["imitation"] * (rounds or recipe.imitation_rounds) + ["ppo"] * (rounds or recipe.ppo_rounds)

    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / f"{game}-{seed}.csv", "w") as curve:
        print("steps,phase,opponent,score,opponent_score", file=curve)
        for number, (phase, (opponent, env)) in enumerate(zip(phases, cycle(envs.items())), 1):
            scores = reinforce(model, env, steps) if phase == "ppo" else imitate(model, env, steps, recipe.teacher)
            own, other = np.mean(scores, 0) if scores else (np.nan, np.nan)
            line = f"{number * steps * MATCHES},{phase},{opponent},{own:.1f},{other:.1f}"
            print(line, file=curve)
            print(line, flush=True)
    save_actor(model, env, folder / f"{game}-{seed}.npz")
    for env in envs.values():
        env.close()


class Bot:
    def __init__(self, start: dict[str, Any]) -> None:
        game, params = start["game"], start["params"]
        if game == "pacman" and start["seat"] != 0:
            raise ValueError("this bot has learned to be Pac-Man, so it needs seat 0")
        saved = dict(np.load(Path(params.get("folder", FOLDER), f"{game}-{params.get('seed', 1)}.npz")))
        self.splits = saved.pop("choices").cumsum()[:-1]
        arrays = list(saved.values())
        self.layers = list(zip(arrays[::2], arrays[1::2]))
        self.chance = np.random.default_rng(start["bot_seed"])
        self.player = agon.as_bot(self.choose, env_id(game))(start)

    def act(self, observation: Any, turn: Any) -> Any:
        return self.player.act(observation, turn)

    def logits(self, values: Any) -> Any:
        for index, (weights, biases) in enumerate(self.layers):
            values = (np.tanh(values) if index else values) @ weights.T + biases
        return values

    def choose(self, observation: Any) -> Any:
        if isinstance(observation, dict):
            legal = np.flatnonzero(observation["action_mask"])
            return legal[self.logits(observation["placements"][legal]).argmax()]
        logits = self.logits(observation)
        noisy = logits + self.chance.gumbel(scale=TEMPERATURE, size=len(logits))
        return np.squeeze([part.argmax() for part in np.split(noisy, self.splits)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains a bot. In Pac-Man, it learns to be Pac-Man.")
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="of each phase, in place of the recipe's")
    parser.add_argument("--steps", type=int, help="of each match in a round, in place of the recipe's")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="for the weights and the learning curve")
    train(**vars(parser.parse_args()))
