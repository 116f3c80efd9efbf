"""Declared outputs: rendered from a template and data, printed by a command, or built in."""
