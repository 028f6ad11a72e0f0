from importlib.util import find_spec

GAMES = ("tetris", "doto", "pacman", "bomberman")


def register_with_gymnasium() -> None:
    if find_spec("gymnasium") is None:
        return
    from gymnasium import register

    for game in GAMES:
        register(
            f"agon/{game.capitalize()}-v0",
            entry_point="agon.gym:Env",
            vector_entry_point="agon.gym:VectorEnv",
            kwargs={"game": game},
        )
