"""The keys that a bot can be told of, by pygame's name and by the browser's."""

from __future__ import annotations

import string
from typing import Iterable

# pygame's name without its K_, the browser's KeyboardEvent.code, and pygame's number.
_KEYS = [
    *((letter, f"Key{letter.upper()}", ord(letter)) for letter in string.ascii_lowercase),
    *((digit, f"Digit{digit}", ord(digit)) for digit in string.digits),
    ("BACKSPACE", "Backspace", 8),
    ("TAB", "Tab", 9),
    ("RETURN", "Enter", 13),
    ("ESCAPE", "Escape", 27),
    ("SPACE", "Space", 32),
    ("COMMA", "Comma", 44),
    ("PERIOD", "Period", 46),
    ("SLASH", "Slash", 47),
    ("RIGHT", "ArrowRight", 1073741903),
    ("LEFT", "ArrowLeft", 1073741904),
    ("DOWN", "ArrowDown", 1073741905),
    ("UP", "ArrowUp", 1073741906),
    ("LCTRL", "ControlLeft", 1073742048),
    ("LSHIFT", "ShiftLeft", 1073742049),
    ("RCTRL", "ControlRight", 1073742052),
    ("RSHIFT", "ShiftRight", 1073742053),
]

PYGAME_CONSTANTS = {f"K_{name}": code for name, _, code in _KEYS}
_BY_BROWSER_NAME = {name: code for _, name, code in _KEYS}


def pygame_codes(browser_names: Iterable[str]) -> list[int]:
    return [_BY_BROWSER_NAME[name] for name in browser_names if name in _BY_BROWSER_NAME]
