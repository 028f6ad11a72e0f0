"""The contest's protocol has no `ready`. A program has loaded when it first reads its input, so that is reported."""

from __future__ import annotations

import io
import os
import sys
from typing import Any

READY_TEXT = b"agon: ready"


class AnnouncedInput(io.FileIO):
    has_announced = False

    def readinto(self, buffer: Any) -> Any:
        if not self.has_announced:
            self.has_announced = True
            os.write(1, len(READY_TEXT).to_bytes(4, "big") + READY_TEXT)
        return super().readinto(buffer)


def announce_first_read() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(AnnouncedInput(0, closefd=False)), encoding="utf-8")
