from __future__ import annotations

import json
import os
import runpy
import sys
import traceback
from typing import Any

from .channel import Channel
from .loading import LoadError, import_adapter, load_bot
from .seeding import seed_everything
from .turn import Turn


def serve_bot(launch: dict[str, Any], adapter: Any) -> None:
    channel = Channel()
    start = channel.receive()
    if start is None:
        return
    seed_everything(start["bot_seed"])
    bot = load_bot(launch, start, adapter)
    channel.send({"type": "ready"})

    while (message := channel.receive()) is not None:
        if message["type"] == "turn":
            turn = Turn(message)
            channel.send(turn.answer(bot.act(message["observation"], turn)))
        elif message["type"] == "end":
            if hasattr(bot, "end"):
                bot.end(message["observation"], message["outcome"])
            return


def run_program(launch: dict[str, Any], prelude: Any) -> None:
    """A whole program speaks its contest's protocol, so it keeps stdin and stdout."""
    path, start = launch["path"], launch["start"]
    seed_everything(start["bot_seed"])
    sys.path.insert(0, os.path.dirname(path))
    if prelude is not None:
        prelude.prepare(path, start, launch.get("options"))
    runpy.run_path(path, run_name="__main__")


def report(error: Exception, own_folders: tuple[str, ...]) -> None:
    """Prints the traceback from the bot's first frame on: the host's frames above it are no help to its author."""
    frames = error.__traceback__
    while frames is not None:
        code = frames.tb_frame.f_code
        if not code.co_filename.startswith((*own_folders, "<frozen")) and frames.tb_frame.f_globals is not vars(runpy):
            break
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def main() -> None:
    launch = json.loads(sys.argv[1])
    host_folder = sys.path.pop(0)
    sys.argv = [launch["path"]]
    adapter_folder = launch.get("adapter")
    try:
        adapter = import_adapter(adapter_folder) if adapter_folder else None
        # Leave no __pycache__ among the user's files.
        sys.dont_write_bytecode = True
        (run_program if "start" in launch else serve_bot)(launch, adapter)
    except LoadError as error:
        sys.exit(str(error))
    except Exception as error:
        report(error, (host_folder, adapter_folder or host_folder))
        sys.exit(1)
