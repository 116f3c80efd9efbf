"""What the repository used to be: where files went, and when a line was written."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from audit_tools.repo import keys
from audit_tools.repo.background import Background
from audit_tools.repo.cache import Cache
from audit_tools.repo.changes import Removal, log_changes, uncommitted_removals
from audit_tools.repo.files import name_of
from audit_tools.repo.git import GitError, Query
from audit_tools.repo.globs import literal_ends
from audit_tools.repo.tree import Tree

_LOG, _NAMES = "removals", "removed names"


class Origin(NamedTuple):
    """The commit that last wrote a line, and the document's path in it."""

    commit: str
    path: str


class Fate(NamedTuple):
    """What became of a path that is gone."""

    successor: str  # empty: it was deleted
    commit: str  # empty: not committed yet

    def describe(self, successor: str = "") -> str:
        what = f"moved to {successor or self.successor}" if self.successor else "deleted"
        return f"{what} in {self.commit[:7]}" if self.commit else f"{what} in this change"


def _index_names(removals: Iterable[Removal]) -> dict[str, str]:
    """For each folded name, the vanished files and their folders that had it, joined to load quickly."""
    paths: set[str] = set()
    for _, _, path, _ in removals:
        while path and path not in paths:
            paths.add(path)
            path = path.rpartition("/")[0]
    index: dict[str, list[str]] = {}
    for path in sorted(paths):
        index.setdefault(keys.fold(name_of(path)), []).append(path)
    return {name: "\0".join(found) for name, found in index.items()}


class History:
    """With no `head` there is no history, and every answer is empty."""

    def __init__(self, tree: Tree, cache: Cache, head: str) -> None:
        self._tree, self._cache, self._head = tree, cache, head
        self._reading: Background[list[Removal]] | None = None
        self._origins: dict[str, list[Origin | None]] = {}
        self.content_at = lru_cache(maxsize=32)(self._content_at)

    def start_reading(self) -> None:
        """Read the log while documents are parsed, if it is not cached."""
        if self._head and _LOG not in self._cache.entries:
            self._reading = Background(self._read_log)

    def is_ready(self) -> bool:
        return self._reading is None or self._reading.is_ready()

    def advance_from(self, old_head: str) -> set[str] | None:
        """Bring the cached log to this head. Returns the keys touched on the way, or None if there is no way."""
        if not (old_head and self._head):
            return None
        try:
            changes = list(log_changes(self._tree.root, "-c", "--left-right", f"{old_head}...{self._head}"))
            differing = Query(self._tree.root, "diff-tree", "-rz", "--name-status", old_head, self._head).text()
        except GitError:
            return None
        fields = differing.split("\0")
        paths = set(zip(fields[::2], fields[1::2], strict=False))
        paths.update((status, path) for _, status, change in changes for path in change[2:] if path)
        touched = {keys.COMMITS + path for _, path in paths}
        touched.update(keys.REMOVED + keys.fold(n) for status, path in paths if status != "M" for n in path.split("/"))
        removals = [(side, change) for side, status, change in changes if status in "DR"]
        if removals:
            touched.add(_LOG)
            if _LOG in self._cache.entries:
                kept = set(self._committed) - {change for side, change in removals if side == "<"}
                self._cache.store(_LOG, sorted(kept | {change for side, change in removals if side == ">"}))
        return touched

    def refresh_uncommitted(self) -> set[str]:
        """Replace the cached deletions and renames that await a commit. Returns the keys that this touches."""
        before = set(self._cache.remember(keys.UNCOMMITTED, self._read_uncommitted))
        now = self._read_uncommitted()
        paths = {path for removal in before ^ set(now) for path in removal[2:] if path}
        if not paths:
            return set()
        self._cache.store(keys.UNCOMMITTED, now)
        names = {keys.REMOVED + keys.fold(name) for path in paths for name in path.split("/")}
        return {keys.UNCOMMITTED, *names, *(keys.COMMITS + path for path in paths)}

    def removed_named(self, name: str) -> list[str]:
        """Paths of this name that were deleted or renamed, and folders of this name that lost a file."""
        folded = keys.fold(name)
        self._cache.asked.add(keys.REMOVED + folded)
        return [path for index in self._indexes if folded in index for path in index[folded].split("\0")]

    def removed_like(self, pattern: str) -> list[str]:
        """At least the removed paths whose name matches the pattern's last part."""
        start, end = map(keys.fold, literal_ends(pattern))
        self._cache.asked.update((_LOG, keys.UNCOMMITTED))
        joined = (v for index in self._indexes for k, v in index.items() if k.endswith(end) and k.startswith(start))
        return [path for paths in joined for path in paths.split("\0")]

    def fate(self, path: str) -> Fate | None:
        """Follow a missing file or folder through its renames. None if git never removed it."""
        if path not in self.removed_named(name_of(path)):
            return None
        if path in self._latest:
            return self._file_fate(path)
        # A folder has moved if the files that survive it agree on where to.
        inside = sorted((removal for old, removal in self._latest.items() if old.startswith(f"{path}/")), reverse=True)
        homes = set()
        for _, _, old, _ in inside:
            if successor := self._file_fate(old).successor:
                homes.add(successor.removesuffix(old[len(path) :]) if successor.endswith(old[len(path) :]) else None)
        homes.discard(None)
        return Fate((homes.pop() or "") if len(homes) == 1 else "", inside[0][1])

    def former_paths(self, path: str) -> list[str]:
        """The names that a file has had, newest first."""
        found = [path]
        while True:
            self._cache.asked.add(keys.REMOVED + keys.fold(name_of(found[-1])))
            earlier = self._came_from.get(found[-1])
            if earlier is None or earlier in found:
                return found[1:]
            found.append(earlier)

    def origin(self, path: str, content: str, line: int) -> Origin | None:
        """When a line of a document's present content was written. None if that was not in a commit."""
        if not self._head:
            return None
        committed_as = self._uncommitted_sources.get(path, path)
        self._cache.asked.update((keys.COMMITS + path, keys.COMMITS + committed_as))
        if path not in self._origins:
            checksums, commits = self._cache.remember(f"blame:{committed_as}", lambda: self._blame(committed_as))
            lines = _line_checksums(content.encode("utf-8", "surrogateescape"))
            self._origins[path] = [None if n is None else Origin(*commits[n]) for n in _align(checksums, lines)]
        origins = self._origins[path]
        return origins[line - 1] if line <= len(origins) else None

    def earlier_content(self, commit: str, path: str) -> bytes | None:
        """A present file as it was at a commit, under whatever name it had then."""
        content = self.content_at(commit, path)
        for former in self.former_paths(path) if content is None else ():
            if (content := self.content_at(commit, former)) is not None:
                break
        return content

    def earlier_lines(self, commit: str, path: str) -> list[bytes]:
        return _split_lines(self.earlier_content(commit, path) or b"")

    def existed(self, commit: str, path: str) -> bool:
        return self._cache.remember(f"existed:{commit}:{path}", lambda: self.content_at(commit, path) is not None)

    def _content_at(self, commit: str, path: str) -> bytes | None:
        return self._tree.objects.read(f"{commit}:{path}")

    def _file_fate(self, path: str) -> Fate:
        seen = set()
        while True:
            _, commit, _, new = self._latest[path]
            seen.add(path)
            self._cache.asked.update(kind + keys.fold(name_of(new)) for kind in (keys.NAME, keys.REMOVED))
            if new in self._tree.entries:
                return Fate(new, commit)
            if new not in self._latest or new in seen:
                return Fate("", commit)
            path = new

    def _blame(self, path: str) -> tuple[list[int], list[tuple[str, str]]]:
        self._cache.asked.add(keys.COMMITS + path)
        content = self.content_at(self._head, path)
        if content is None:
            return [], []
        options = ("--incremental", "--no-textconv", "--ignore-revs-file=", "-w")
        output = Query(self._tree.root, "-c", "core.quotePath=false", "blame", *options, self._head, "--", path).text()
        checksums = _line_checksums(content.removeprefix(b"\xef\xbb\xbf"))
        commits = [(self._head, path)] * len(checksums)
        header: list[str] = []
        for row in output.split("\n"):
            if not header:
                header = row.split(" ")
            elif row.startswith("filename "):
                first, count = int(header[2]) - 1, int(header[3])
                commits[first : first + count] = [(header[0], row.removeprefix("filename "))] * count
                header = []
        return checksums, commits

    def _read_log(self) -> list[Removal]:
        return sorted(change for _, _, change in log_changes(self._tree.root, "--diff-filter=DR", self._head))

    @property
    def _committed(self) -> list[Removal]:
        if not self._head:
            return []
        return self._cache.remember(_LOG, self._reading.result if self._reading else self._read_log)

    def _read_uncommitted(self) -> list[Removal]:
        return uncommitted_removals(self._tree, self._head) if self._head else []

    @property
    def uncommitted(self) -> list[Removal]:
        return self._cache.remember(keys.UNCOMMITTED, self._read_uncommitted)

    @cached_property
    def _uncommitted_sources(self) -> dict[str, str]:
        return {new: old for _, _, old, new in self.uncommitted}

    @cached_property
    def _indexes(self) -> tuple[dict[str, str], dict[str, str]]:
        def compute() -> dict[str, str]:
            self._cache.asked.add(_LOG)
            return _index_names(self._committed)

        return self._cache.remember(_NAMES, compute), _index_names(self.uncommitted)

    @cached_property
    def _latest(self) -> dict[str, Removal]:
        return {removal[2]: removal for removal in [*self._committed, *self.uncommitted]}

    @cached_property
    def _came_from(self) -> dict[str, str]:
        return {new: old for _, _, old, new in [*self._committed, *self.uncommitted] if new}


@lru_cache(maxsize=16)
def _split_lines(content: bytes) -> list[bytes]:
    return content.splitlines()


def _line_checksums(content: bytes) -> list[int]:
    return [crc32(line.strip()) for line in content.split(b"\n")]


def _align(old: list[int], new: list[int]) -> list[int | None]:
    """For each new line, the old line that it still is. Linear, unlike a diff."""
    shortest = min(len(old), len(new))
    head = next((n for n in range(shortest) if old[n] != new[n]), shortest)
    tail = next((n for n in range(shortest - head) if old[-1 - n] != new[-1 - n]), shortest - head)
    places: dict[int, list[int]] = {}
    for number in reversed(range(head, len(old) - tail)):
        places.setdefault(old[number], []).append(number)
    middle = [places[line].pop() if places.get(line) else None for line in new[head : len(new) - tail]]
    return [*range(head), *middle, *range(len(old) - tail, len(old))]
