from __future__ import annotations

import importlib
import importlib.util
import linecache
import os
import sys
from types import ModuleType
from typing import Any


class LoadError(Exception):
    """Its message says it all, so it is shown without a traceback."""


def import_adapter(folder: str) -> ModuleType:
    """A game's package for running the bots of its original contest."""
    parent, name = os.path.split(os.path.normpath(folder))
    sys.path.insert(0, parent)
    try:
        return importlib.import_module(name)
    finally:
        sys.path.remove(parent)


def read_source(path: str) -> str:
    """Besides what Python itself reads, takes the UTF-16 and the GBK that Windows editors save."""
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16")
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return data.decode("gb18030", errors="replace")


def import_file(path: str) -> ModuleType:
    """Runs the file as a module under its own name, where that is free, so that pickles of its classes load."""
    name = os.path.splitext(os.path.basename(path))[0]
    if not name.isidentifier() or name in sys.modules:
        name = "agon_bot"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    source = read_source(path)
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


def load_bot(launch: dict[str, Any], start: dict[str, Any], adapter: Any) -> Any:
    path, options = launch["path"], launch.get("options")
    sys.path.insert(0, os.path.dirname(path))
    if hasattr(adapter, "prepare"):
        adapter.prepare(path, start, options)
    module = import_file(path)

    # A contest bot may well have a class of its own by this name, so the method decides.
    if hasattr(getattr(module, "Bot", None), "act"):
        return module.Bot(start)
    bot = adapter.adapt(module, start, options) if adapter is not None else None
    if bot is None:
        contest_form = f", or the contest's {launch['defines']}" if adapter is not None else ""
        raise LoadError(f"{os.path.basename(path)} must define class Bot with a method act{contest_form}")
    return bot
