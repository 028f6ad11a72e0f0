from __future__ import annotations

# By type and direction, the `dy,dx` of each cell from the pose's centre, in the contest's order.
_TABLE = {
    1: ("0,-1 0,0 0,1 0,2", "0,0 1,0 -1,0 2,0", "0,-1 0,0 0,1 0,-2", "0,0 1,0 -2,0 -1,0"),
    2: ("0,-1 0,0 -1,-1 0,1", "0,0 -1,0 1,0 -1,1", "0,-1 0,0 0,1 1,1", "0,0 -1,0 1,0 1,-1"),
    3: ("0,-1 0,0 0,1 -1,1", "0,0 -1,0 1,0 1,1", "0,-1 1,-1 0,1 0,0", "0,0 -1,0 1,0 -1,-1"),
    4: ("0,0 0,1 -1,0 -1,1", "0,0 0,1 1,1 1,0", "0,0 0,-1 1,-1 1,0", "0,0 0,-1 -1,-1 -1,0"),
    5: ("0,0 -1,0 -1,1 0,-1", "0,0 0,1 1,1 -1,0", "0,1 0,0 1,0 1,-1", "0,0 1,0 0,-1 -1,-1"),
    6: ("0,0 0,1 0,-1 -1,0", "0,0 1,0 -1,0 0,1", "0,-1 0,0 0,1 1,0", "0,0 -1,0 1,0 0,-1"),
    7: ("0,1 0,0 -1,0 -1,-1", "0,0 1,0 0,1 -1,1", "0,-1 0,0 1,0 1,1", "0,0 -1,0 1,-1 0,-1"),
}


def _parse(text: str) -> list[tuple[int, int]]:
    return [(int(dy), int(dx)) for dy, dx in (cell.split(",") for cell in text.split())]


CELLS = {block: [_parse(text) for text in directions] for block, directions in _TABLE.items()}

COLUMNS = 10
BATTLE_TOP = 10
FIELD_ROWS = 15
