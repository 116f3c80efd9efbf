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

    def count(self, line: bytes) -> int:
        """Splits the content only if the line may be there twice."""
        content = self._content
        if self._scans > _SCANS_BEFORE_INDEXING or content.count(line) > 1 or b"\r" in content:
            return len(self.places(line))
        self._scans += 1
        if (start := content.find(line)) < 0:
            return 0
        end = content.find(b"\n", start)
        return int(content[content.rfind(b"\n", 0, start) + 1 : end if end >= 0 else None].strip() == line)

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
