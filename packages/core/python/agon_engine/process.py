"""An engine's process, and the messages to and from it. docs/engine-protocol.md describes them."""

from __future__ import annotations

import contextlib
import io
import json
import os
import struct
import subprocess
import sys
import tempfile
import threading
import weakref
from enum import IntEnum
from typing import IO, Any, NoReturn, Sequence, cast


class Request(IntEnum):
    COMMAND = 0
    START = 1
    LOAD = 2
    STEP = 3
    ROLLOUT = 4
    VIEW = 5
    LEGAL_ACTIONS = 6
    OBSERVE = 7
    DEFINE_ACTION = 8
    DEFINE_PLAYER = 9
    ECHO = 10


BAD_INPUT = 1
# The kind, the bytes of JSON, and the bytes of data after it.
HEADER = struct.Struct("=III4x")
HEADER_BYTES = HEADER.size
BUFFER_BYTES = 1 << 16
PIPE_BYTES = 1 << 20
# Python's own allocator serves up to 512 bytes, with the object's header. That holds the reply about a few states.
FIRST_READ_BYTES = 464
GRACE_SECONDS = 2
QUOTED_BYTES = 2000
NODE_NEEDED = "agon needs Node.js 20.19 or later as `node` on PATH"
IN_FORKED_CHILD = "the engine belongs to another process: make the environment or the state in this one"


class EngineError(RuntimeError):
    """The engine's process could not be started, or has ended."""


def to_jsonable(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"the value must be plain JSON, and cannot hold a {type(value).__name__}")


_encoder = json.JSONEncoder(separators=(",", ":"), default=to_jsonable, allow_nan=False)


def as_json(value: object) -> bytes:
    return _encoder.encode(value).encode()


def message(kind: int, text: bytes, data: bytes) -> bytes:
    text += b" " * (-len(text) % 8)
    return HEADER.pack(kind, len(text), len(data)) + text + data


def stop(process: subprocess.Popen[bytes], log: IO[bytes], owner: int) -> None:
    """Closing its input tells the process to exit. A forked Python only closes the pipes, as it is not the parent."""
    for file in (process.stdin, process.stdout, log):
        with contextlib.suppress(OSError):
            cast("IO[bytes]", file).close()
    if os.getpid() != owner:
        return
    try:
        process.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class EngineProcess:
    def __init__(self, command: Sequence[str], *, new_session: bool = False) -> None:
        self._node = command[0]
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the process
        try:
            self._process = subprocess.Popen(
                command,
                bufsize=BUFFER_BYTES,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=new_session,
            )
        except OSError as error:
            self._log.close()
            raise EngineError(f"{NODE_NEEDED}, and {self._node} does not start: {error}") from None
        self._input = cast(io.BufferedWriter, self._process.stdin)
        self._output = cast(io.BufferedReader, self._process.stdout)
        # The same pipes without their buffers, which are empty between requests.
        self._requests = cast(io.FileIO, self._input.raw)
        self._replies = cast(io.FileIO, self._output.raw)
        self._has_answered = False
        self._is_reply_due = False
        self._exit_reason: str | None = None
        self.lock = threading.Lock()
        self.close = weakref.finalize(self, stop, self._process, self._log, os.getpid())
        RUNNING.add(self)
        if sys.platform == "linux":
            import fcntl

            # A larger pipe holds a whole batch, so the two processes need not take turns.
            with contextlib.suppress(OSError, AttributeError):
                fcntl.fcntl(self._output, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    @property
    def pid(self) -> int:
        return self._process.pid

    def call(self, kind: int, text: bytes = b"", data: bytes = b"") -> tuple[Any, bytes]:
        """A request, and its reply's JSON and data. Threads may share this."""
        return self.exchange(message(kind, text, data))

    def exchange(self, request: bytes) -> tuple[Any, bytes]:
        """As `call`, for a whole message. A search makes little else, so this calls no other Python if it can."""
        with self.lock:
            if self._is_reply_due:
                self._skip_old_reply()
            self._is_reply_due = True
            try:
                sent = self._requests.write(request)
            except (OSError, ValueError):
                self._report_exit()
            if sent < len(request):
                self._write(request[sent:])
            reply = self._replies.read(FIRST_READ_BYTES)
            if len(reply) < HEADER_BYTES:
                reply += self._read(HEADER_BYTES - len(reply))
            kind, text_bytes, data_bytes = HEADER.unpack_from(reply)
            data_start = HEADER_BYTES + text_bytes
            if len(reply) < data_start + data_bytes:
                reply += self._read(data_start + data_bytes - len(reply))
            self._has_answered = True
            self._is_reply_due = False
        value = json.loads(reply[HEADER_BYTES:data_start].decode()) if text_bytes else None
        if kind == BAD_INPUT:
            raise ValueError(value)
        return value, reply[data_start:]

    def send(self, kind: int, text: bytes = b"", data: bytes = b"") -> None:
        self._write(message(kind, text, data))

    def receive(self) -> tuple[int, Any, int]:
        """The reply's kind, its JSON, and the size of its data, which is still to be read."""
        header = self._output.read(HEADER_BYTES)
        if len(header) < HEADER_BYTES:
            self._report_exit()
        kind, text_bytes, data_bytes = HEADER.unpack(header)
        self._has_answered = True
        return kind, json.loads(self._read(text_bytes).decode()) if text_bytes else None, data_bytes

    def abandon(self, why: str) -> None:
        """Ends it for good. Each later use raises an `EngineError` with this reason."""
        self._exit_reason = self._exit_reason or why
        if self.close.alive:
            self._process.kill()
            self.close()

    def _write(self, data: bytes) -> None:
        try:
            self._input.write(data)
            self._input.flush()
        except (OSError, ValueError):
            self._report_exit()

    def _read(self, count: int) -> bytes:
        data = self._output.read(count)
        if len(data) < count:
            self._report_exit()
        return data

    def _skip_old_reply(self) -> None:
        """An exception cut the last call short, as when a search is stopped by an alarm or by Ctrl-C."""
        mark = os.urandom(16)
        self.send(Request.ECHO, b"", mark)
        skipped = b""
        while not skipped.endswith(mark):
            skipped = skipped[-len(mark) :] + (self._output.read1() or self._read(1))

    def _report_exit(self) -> NoReturn:
        if not self.close.alive:
            raise EngineError(self._exit_reason or IN_FORKED_CHILD) from None
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        status = self._process.returncode
        ending = f"was ended by signal {-status}" if status and status < 0 else f"exited with status {status}"
        hint = "" if self._has_answered else f" at its start ({NODE_NEEDED}, and used {self._node})"
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - QUOTED_BYTES))
        stderr_tail = self._log.read().decode(errors="replace").strip()
        self.abandon(f"the engine's process {ending}{hint}" + (f":\n{stderr_tail}" if stderr_tail else ""))
        raise EngineError(self._exit_reason) from None


RUNNING: weakref.WeakSet[EngineProcess] = weakref.WeakSet()


def close_inherited_engines() -> None:
    """A forked child that kept the pipes open would keep the engines alive."""
    for engine in list(RUNNING):
        engine.lock = threading.Lock()
        engine.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=close_inherited_engines)
