"""The rules exist once, in TypeScript. This asks them of a child process, `src/host/engine-server.ts`."""

from __future__ import annotations

import json
import os
import subprocess
import threading
from typing import Any

MATCH: dict[str, Any] = json.loads(os.environ["AGON_PACMAN"])


class Server:
    """It ends by itself when its input closes, which is when this process ends."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(MATCH["engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._lock = threading.Lock()
        self._encode = json.JSONEncoder(separators=(",", ":"), default=lambda array: array.tolist()).encode

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        line = self._encode(request).encode() + b"\n"
        with self._lock:
            requests.write(line)
            requests.flush()
            answer = replies.readline()
        if not answer:
            raise RuntimeError(f"Agon's Pac-Man engine stopped, with status {self._process.wait()}")
        reply: dict[str, Any] = json.loads(answer)
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply


# By process, as a forked child must not share its parent's pipes.
_servers: dict[int, Server] = {}


def ask(call: str, state: dict[str, Any] | None, **arguments: Any) -> dict[str, Any]:
    pid = os.getpid()
    if pid not in _servers:
        _servers[pid] = Server()
    return _servers[pid].ask({"call": call, "state": state, **arguments})


def start() -> None:
    """Returns once the engine answers."""
    ask("render", None)
