import numpy as np

SHORT = {
    "tetris": {"rounds": 20},
    "doto": {"rules": {"time_of_game": 3}},
    "pacman": {},
    "bomberman": {"game_duration": 150},
}
GAMES = list(SHORT)


def env_id(game):
    return f"agon/{game.capitalize()}-v0"


def choose(layout, observation):
    """A legal action that follows from the observation alone, so that equal episodes stay equal."""
    chance = np.random.default_rng(np.frombuffer(observation["features"].tobytes(), np.uint32))
    if layout.has_mask:
        legal = np.flatnonzero(observation["action_mask"])
        return chance.choice(legal) if legal.size else 0
    return chance.integers(layout.choices).reshape(layout.action_shape)


def choose_all(layout, observations):
    rows = range(len(observations["grid"]))
    return np.array([choose(layout, {key: array[row] for key, array in observations.items()}) for row in rows])


def digest(observation):
    return b"".join(observation[key].tobytes() for key in ("grid", "features", "action_mask") if key in observation)
