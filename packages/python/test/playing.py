import numpy as np

SHORT = {
    "tetris": {"rounds": 20},
    "doto": {"rules": {"time_of_game": 3}},
    "pacman": {},
    "bomberman": {"game_duration": 150},
}
GAMES = list(SHORT)


def env_id(game, version=0):
    return f"agon/{game.capitalize()}-v{version}"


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


def legal_actions(layout, masks, seed):
    """For one mask, or for a row of masks for each match."""
    worth = masks * (1 + np.random.default_rng(seed).random(masks.shape))
    numbers = [part.argmax(-1) for part in np.split(worth, np.cumsum(layout.choices)[:-1], -1)]
    return np.stack(numbers, -1) if layout.action_shape else numbers[0]


def plain(value):
    """With lists in place of arrays, so that `==` can compare it."""
    if isinstance(value, dict):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, (tuple, list)) or getattr(value, "dtype", None) == np.dtype(object):
        return [plain(part) for part in value]
    return value.tolist() if hasattr(value, "tolist") else value
