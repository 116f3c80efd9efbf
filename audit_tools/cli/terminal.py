"""What the commands share in talking to a person: messages, colour and progress."""

from __future__ import annotations

import os
import sys
import time

from audit_tools.report.text import printable

_PATIENCE = 1.0  # seconds before progress is shown


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def show(text: str) -> None:
    """Print lines that may quote a document. Tabs are kept, so that a diff still applies."""
    lines = text.removesuffix("\n").split("\n") if text else []
    sys.stdout.write("".join("\t".join(map(printable, line.split("\t"))) + "\n" for line in lines))


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


class Progress:
    """A counter that appears on a terminal once the work has taken a while."""

    def __init__(self, label: str) -> None:
        self._label, self._next, self._shown = label, time.monotonic() + _PATIENCE, False

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next and sys.stderr.isatty():
            print(f"\r{self._label} {done:,}/{total:,}", end="", file=sys.stderr, flush=True)
            self._next, self._shown = time.monotonic() + 0.1, True

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
