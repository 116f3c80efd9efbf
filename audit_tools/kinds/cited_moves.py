"""Where cited lines have gone, and whether history leaves any doubt of it.

The commit that wrote a citation need not hold the file as its author saw it: that commit, or one just before it, may
have changed the file after the citation was typed, or it was rebased. Each version that the author may have seen gives
a reading.
"""

import re
from functools import cached_property
from typing import NamedTuple

from audit_tools.kinds.nearby import names_near
from audit_tools.kinds.reference import CitedLine, Reference
from audit_tools.project.page import Page
from audit_tools.repo.history.mentions import Mention
from audit_tools.repo.history.origins import Origin
from audit_tools.support.line_moves import follow
from audit_tools.support.paths import name_of
from audit_tools.support.text_lines import Text

_WORD = re.compile(rb"\w")
_LINES_ABOVE, _LINES_BELOW = 20, 3  # A cited line is often in the body of what is named, and seldom far above it.


class Moved(NamedTuple):
    lines: list[CitedLine]
    numbers: list[int]  # Each line is now here. 0 means that it was not found.
    is_certain: bool


def moved_lines(page: Page, reference: Reference, path: str, lines: list[CitedLine]) -> Moved | None:
    """`lines` are the reference's own, and any that its text repeats. None if nothing is known to have moved."""
    if not page.project.repository.head:
        return None
    spans = [line.span for line in reference.lines if line.span] or [(reference.start, reference.end)]
    citation = _Citation(page, reference, path, page.mention(spans[0][0], spans[-1][1]))
    numbers = [line.number for line in lines]
    found, is_certain = citation.follow(numbers)
    return Moved(lines, found, is_certain) if found and found != numbers else None


class _Citation:
    def __init__(self, page: Page, reference: Reference, path: str, mention: Mention) -> None:
        self._page, self._reference, self._path, self._mention = page, reference, path, mention
        self._origins, self._now = page.project.origins, page.project.text(path)

    def follow(self, numbers: list[int]) -> tuple[list[int], bool]:
        origin = self._origins.origin(self._page.path, self._mention)
        if origin is None:
            return self._overtaken(numbers, "")
        then = self._text_at(origin.commit)
        own = follow(then, self._now, numbers)
        seen = self._origins.seen_by_author(origin.commit, self._path)
        if own == numbers and seen == origin.commit:
            return self._overtaken(numbers, origin.commit)
        if self._corrected_to(then) == numbers[: len(self._reference.lines)]:
            return own, self._is_plain(then, numbers, own)  # The commit carried it, so it had this version.
        if not own:
            return [], False
        others = f"{origin.commit}^", self._origins.before_sitting(origin.commit), seen
        versions = [then, *map(self._text_at, others)]
        readings = [(text, found) for text in versions if (found := follow(text, self._now, numbers))]
        if any(found != own for _, found in readings):
            likely = [found for text, found in readings if self._shows_a_name(text, numbers)]
            if own == numbers and follow(versions[-1], self._now, numbers) == numbers:
                return [], False  # Only a rebase is reason enough to report a line that has not moved since its commit.
            return (likely or [own if seen == origin.commit else readings[-1][1]])[0], False
        return own, own != numbers and self._is_plain(then, numbers, own) and not self._is_older_than(origin)

    def _is_older_than(self, origin: Origin) -> bool:
        """Whether that commit only reworded the citation's line, or moved it here from another file."""
        text = name_of(self._reference.text)
        before = self._origins.content_at(f"{origin.commit}^", origin.path) or b""
        is_reworded = re.search(re.escape(text.encode("utf-8", "replace")) + rb"(?!\d)", before)
        return bool(is_reworded) or self._origins.is_moved_in(origin, text)

    def _overtaken(self, numbers: list[int], commit: str) -> tuple[list[int], bool]:
        """A correction can be out of date before it is committed, if the file goes on changing."""
        replaced = self._replaced()
        if not replaced or len(numbers) < len(replaced[1]):
            return [], False
        text, old = replaced
        found = follow(text, self._now, old)
        if not found or not all(found) or found[0] in (old[0], numbers[0]):
            return [], False
        if commit:  # By now it is as likely to cite other lines on purpose, unless it stopped part of the way.
            due = follow(text, self._text_at(commit), old)[0]
            if not (due and min(old[0], due) < numbers[0] < max(old[0], due)):
                return [], False
        moves = dict(zip(numbers, found, strict=False))
        return [moves.get(number, 0) for number in numbers], False

    def _corrected_to(self, then: Text) -> list[int]:
        """Where the citation that this one replaced had moved to, when this one was written."""
        replaced = self._replaced()
        return follow(replaced[0], then, replaced[1]) if replaced else []

    def _replaced(self) -> tuple[Text, list[int]] | None:
        """The numbers that stood here before, and the file as it was when they were written."""
        if (replaced := self._origins.replaced(self._page.path, self._mention)) is None:
            return None
        numbers = [int(digits) for digits in re.findall(r"\d{1,9}", replaced[0])]
        return (self._text_at(replaced[1].commit), numbers) if len(numbers) == len(self._reference.lines) else None

    def _text_at(self, commit: str) -> Text:
        return self._origins.earlier_text(commit, self._path)

    def _is_plain(self, then: Text, numbers: list[int], found: list[int]) -> bool:
        """Each line reads as it did. One that starts on a blank or a bracket was probably wrong from the first."""
        if not (found and all(found) and _WORD.search(then.lines[numbers[0] - 1])):
            return False
        if any(then.lines[old - 1] != self._now.lines[new - 1] for old, new in zip(numbers, found, strict=True)):
            return False
        # So was one that is far from every name that its sentence gives, where the file has those names.
        last = max(numbers[: len(self._reference.lines)])
        around = b"\n".join(then.lines[max(numbers[0] - 1 - _LINES_ABOVE, 0) : last + _LINES_BELOW])
        names = [name for name in self._names if then.lines_holding(name, 0) != []]
        return not names or any(name in around for name in names)

    def _shows_a_name(self, text: Text, numbers: list[int]) -> bool:
        return not self._names.isdisjoint(re.findall(rb"\w+", text.lines[numbers[0] - 1]))

    @cached_property
    def _names(self) -> set[bytes]:
        return names_near(self._page.document, self._reference)
