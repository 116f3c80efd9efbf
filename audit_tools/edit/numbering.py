"""The numbers that a document's sections would have in order."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from audit_tools.markdown.document import Heading
from audit_tools.markdown.outline import is_section_number, split_label

NUMERIC = re.compile(r"\d{1,3}[a-z]?(?:\.\d+[a-z]?)*")


class _Numbered(NamedTuple):
    level: int
    old: str
    new: str


def new_labels(headings: list[Heading]) -> dict[Heading, str]:
    """Lettered and Roman labels are names more than positions, and stay. So do steps that restart in each section."""
    labels = {heading: split_label(heading.title)[0] for heading in headings if _is_numbered(heading.title)}
    whole = [heading.level for heading, label in labels.items() if "." not in label]
    top_level = min(
        [level for level in whole if level > 1] if whole.count(1) == 1 and len(whole) > 2 else whole, default=0
    )
    above: list[_Numbered] = []
    last_child: dict[str, tuple[str, int]] = {}  # by parent: its old number, and its new one
    renumbered = {}
    for heading in headings:
        label = labels.get(heading, "")
        if label and "." not in label and heading.level != top_level:
            label = ""
        # 2.1 belongs to 2 even if both headings are of one level.
        while above and (above[-1].old.count(".") >= label.count(".") if label else above[-1].level >= heading.level):
            above.pop()
        if not label:
            continue
        *parents, own = label.split(".")
        if above:
            parents[: above[-1].new.count(".") + 1] = above[-1].new.split(".")
        parent, digits = ".".join(parents), own.rstrip(ascii_lowercase)
        previous, number = last_child.get(parent, (digits, -1 if digits == "0" else 0))
        letter = own[len(digits) :] if digits == previous else ""  # 6a stays beside 6
        number += not letter or parent not in last_child
        last_child[parent] = digits, number
        renumbered[heading] = ".".join([*parents, f"{number}{letter}"])
        above.append(_Numbered(heading.level, label, renumbered[heading]))
    return renumbered


def in_order(label: str) -> list[tuple[int, str]]:
    """A sort key."""
    return [(int(digits), letter) for digits, letter in re.findall(r"(\d+)([a-z]?)", label)]


def _is_numbered(title: str) -> bool:
    """Unlike "404 errors", "64 bit builds" or the version "2.0.3"."""
    label, words = split_label(title)
    if not NUMERIC.fullmatch(label):
        return False
    return is_section_number(title) or ("." not in label and len(label) < 3 and words[:1].isupper())
