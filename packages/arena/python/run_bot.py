"""Starts the host. As a script, it has its own folder, and so `agon_host`, on the import path."""

import sys

if sys.version_info < (3, 8):  # noqa: UP036 - this file must get this far on any version
    sys.exit("Agon needs Python 3.8 or later. Name one with --python.")

from agon_host.main import main

main()
