"""Times `getAllValidAction` on the boards of a two-ply search: `tetris_search.py PACKAGE_FOLDER POSITIONS`."""

from __future__ import annotations

import json
import sys
import time

sys.path.insert(0, sys.argv[1])

from agon_tetris.match_data import Board, MatchData

REPEATS = 5


def main() -> None:
    helpers = MatchData()
    with open(sys.argv[2]) as file:
        positions = json.load(file)
    calls: list[tuple[int, Board]] = []
    for position, later in zip(positions, positions[2:]):
        for action in position["valid_actions"]:
            board = helpers.putBlock(position["current_block"], action, [row[:] for row in position["board"]])
            calls.append((later["current_block"], helpers.removeLines(board)[0]))

    def microseconds_a_call() -> float:
        began = time.process_time()
        for block, board in calls:
            helpers.getAllValidAction(block, board)
        return (time.process_time() - began) * 1e6 / len(calls)

    print(microseconds_a_call(), min(microseconds_a_call() for _ in range(REPEATS)))


main()
