"""What the programs in this folder share: argument types, and one way to refuse bad input."""

import argparse
import re
import sys
from collections.abc import Callable


class InputError(Exception):
    """The input cannot be used; the message says why and what to change."""


def positive(text: str) -> int:
    value = natural(text)
    if value == 0:
        raise argparse.ArgumentTypeError("must be at least 1")
    return value


def natural(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 to 18 digits")
    return int(text)


def positives(text: str) -> list[int]:
    return [positive(part) for part in text.split(",")]


def naturals(text: str) -> list[int]:
    return [natural(part) for part in text.split(",")]


def run(parser: argparse.ArgumentParser, report: Callable[[argparse.Namespace], list[str]]) -> None:
    """Print the report, or one line on standard error with exit status 2."""
    try:
        lines = report(parser.parse_args())
    except InputError as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")
    sys.stdout.write("".join(f"{line}\n" for line in lines))
