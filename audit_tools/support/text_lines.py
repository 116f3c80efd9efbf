"""A file's content as lines, for finding one in."""

from contextlib import suppress
from functools import cached_property

_SCANS_BEFORE_INDEXING = 40  # a few searches are quicker than an index; many would be quadratic


class Text:
    """Lines are compared without their indentation and line ends."""

    def __init__(self, content: bytes) -> None:
        self._content, self._scans = content.removeprefix(b"\xef\xbb\xbf"), 0

    @cached_property
    def lines(self) -> list[bytes]:
        return list(map(bytes.strip, self._content.splitlines()))

    def lines_holding(self, piece: bytes, most: int) -> list[bytes] | None:
        """Without splitting the content. None if there are more than `most`, or that is the only way."""
        content, found = self._content, list[bytes]()
        end = 0
        while piece and len(found) <= most and not self._has_lone_cr:
            if (start := content.find(piece, end)) < 0:
                return found
            end = content.find(b"\n", start) + 1 or len(content)
            found.append(content[content.rfind(b"\n", 0, start) + 1 : end].strip())
        return None

    @cached_property
    def _has_lone_cr(self) -> bool:
        return b"\r" in self._content and self._content.count(b"\r") > self._content.count(b"\r\n")

    def places(self, line: bytes) -> list[int]:
        """The indexes at which a line stands."""
        self._scans += 1
        if self._scans > _SCANS_BEFORE_INDEXING:
            return self._index.get(line, [])
        found = [-1]
        with suppress(ValueError):
            while True:
                found.append(self.lines.index(line, found[-1] + 1))
        return found[1:]

    @cached_property
    def _index(self) -> dict[bytes, list[int]]:
        index: dict[bytes, list[int]] = {}
        for number, line in enumerate(self.lines):
            index.setdefault(line, []).append(number)
        return index
