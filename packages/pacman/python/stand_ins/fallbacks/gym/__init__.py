"""As much of `gym` as the contest's SDK uses, for a Python that has none."""

from __future__ import annotations

from . import spaces

__all__ = ["Env", "spaces"]


class Env:
    render_mode: str | None = None
