"""Treat a repository's Markdown as source code: every reference and claim in it must resolve."""

__version__ = "0.1.0"
