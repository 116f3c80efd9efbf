"""Edits applied to files. Each changes only its own span, and nothing is written until all are planned."""
