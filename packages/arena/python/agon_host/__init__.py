"""Runs a Python bot over the JSON Lines protocol. It uses the standard library alone."""
