"""Agon's stand-in for the `core` package of the contest's SDK: the same names, over Agon's engine."""
