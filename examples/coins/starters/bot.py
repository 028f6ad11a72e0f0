"""In a row of even length, the mover can have every other coin. This bot takes the richer half."""

from __future__ import annotations

from typing import Any


class Bot:
    def __init__(self, start: dict[str, Any]) -> None:
        self.seat: int = start["briefing"]["seat"]

    def act(self, observation: dict[str, Any], turn: Any) -> str:
        row: list[int] = observation["row"]
        left, right = (sum(row[::2]), sum(row[1::2])) if len(row) % 2 == 0 else (row[0], row[-1])
        turn.debug(f"seat {self.seat}: left is worth {left}, and right {right}")
        return "left" if left >= right else "right"
