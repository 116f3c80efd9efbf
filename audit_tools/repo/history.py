"""What the repository used to be: where files went, and when a line was written."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from audit_tools.repo import keys
from audit_tools.repo.background import Background
from audit_tools.repo.cache import Cache
from audit_tools.repo.files import name_of
from audit_tools.repo.git import GitError, Query
from audit_tools.repo.globs import between_ends, literal_ends
from audit_tools.repo.log import (
    BATCHED_SUFFIX,
    Change,
    Removal,
    Versions,
    add_version,
    entries,
    oldest_first,
    read_log,
    read_versions,
)
from audit_tools.repo.text import Text
from audit_tools.repo.tree import Tree
from audit_tools.repo.uncommitted import uncommitted_removals
from audit_tools.repo.versions import Lineage

_LOG, _NAMES = "removals", "removed names"


class _NotReady(Exception):
    pass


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
        self._reading: Background[tuple[list[Removal], Versions]] | None = None
        self._has_all_versions = self._is_impatient = False
        self._versions: Versions = {}  # those at hand that the cache lacks
        self._matching: dict[tuple[str, str], list[str]] = {}
        self._blobs: dict[str, str] = {}
        self._text_of_blob = lru_cache(maxsize=64)(lambda blob: Text(tree.objects.read(blob) or b""))
        self.content_at = lru_cache(maxsize=32)(self._content_at)

    def start_reading(self, *, with_versions: bool) -> None:
        """Read the log in the background. Versions pay off when the lines of many documents will be dated."""
        if self._head and not self._reading and (with_versions or _LOG not in self._cache.entries):
            self._has_all_versions = with_versions
            self._reading = Background(lambda: read_log(self._tree.root, self._head, with_versions=with_versions))

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Gives up on the block, if it asks for a log that has not arrived."""
        self._is_impatient = True
        try:
            yield
        except _NotReady:
            pass
        finally:
            self._is_impatient = False

    def is_ready(self) -> bool:
        return self._reading is None or self._reading.is_ready()

    def collect(self) -> None:
        """Take in a log that has arrived, so that forked helpers inherit it."""
        if self._reading and self._reading.is_ready():
            _ = self._latest, self._has_all_versions and self._indexes

    def advance_from(self, old_head: str) -> set[str] | None:
        """Bring the cached log to this head. Returns the keys touched on the way, or None if there is no way."""
        if not (old_head and self._head):
            return None
        root = self._tree.root
        changes: list[tuple[str, str, Removal]] = []
        gained: Versions = {}
        try:
            difference = Query(root, "diff-tree", "-r", "-z", "--name-status", old_head, self._head)
            walk = entries(root, "-M", "-c", "--left-right", f"{old_head}...{self._head}", "--")
            for entry in walk:
                changes.append((entry.side, entry.status, entry.removal()))
                if entry.side == ">":
                    add_version(gained, entry)
            fields = difference.text().split("\0")
        except GitError:
            return None
        paths = set(zip(fields[::2], fields[1::2], strict=False))
        paths.update((status, path) for _, status, change in changes for path in change[2:] if path)
        undone_commits = {change[1] for side, _, change in changes if side == "<"}
        for _, path in paths:
            if f"versions:{path}" in self._cache.entries:
                still = [change for change in self._changes_of(path) if change[0] not in undone_commits]
                self._versions[path] = gained.get(path, []) + still
        touched = {keys.COMMITS + path for _, path in paths}
        touched.update(keys.REMOVED + keys.fold(n) for status, path in paths if status != "M" for n in path.split("/"))
        if removals := [(side, change) for side, status, change in changes if status in "DR"]:
            touched.add(_LOG)
            if _LOG in self._cache.entries:
                undone = {change for side, change in removals if side == "<"}
                kept = [change for change in self._committed if change not in undone]
                added = [change for side, change in reversed(removals) if side == ">"]
                self._cache.store(_LOG, oldest_first(kept + added))
        return touched

    def refresh_uncommitted(self) -> set[str]:
        """Replace the cached deletions and renames that await a commit. Returns the keys that this touches."""
        before, now = set(self.uncommitted), self._read_uncommitted()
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
        if (start, end) not in self._matching:
            joined = (index[name] for index, names in self._sorted_names for name in between_ends(names, start, end))
            self._matching[start, end] = [path for paths in joined for path in paths.split("\0")]
        return self._matching[start, end]

    def fate(self, path: str) -> Fate | None:
        """Follow a missing file or folder through its renames. None if git never removed it."""
        self._cache.asked.add(keys.REMOVED + keys.fold(name_of(path)))
        if _NAMES in self._cache.entries and path not in self.removed_named(name_of(path)):
            return None  # the usual answer, without loading the log
        if path in self._latest:
            return self._file_fate(path)
        # A folder has moved if the files that survive it agree on where to.
        inside = sorted((self._latest[old] for old in between_ends(self._gone, f"{path}/", "")), reverse=True)
        if not inside:
            return None
        homes = set()
        for _, _, old, _ in inside:
            if successor := self._file_fate(old).successor:
                homes.add(successor.removesuffix(old[len(path) :]) if successor.endswith(old[len(path) :]) else None)
        homes.discard(None)
        return Fate((homes.pop() or "") if len(homes) == 1 else "", inside[0][1])

    def former_paths(self, path: str) -> list[str]:
        """The names that a file has had, newest first."""

        def trace() -> list[str]:
            found = [path]
            while True:
                self._cache.asked.add(keys.REMOVED + keys.fold(name_of(found[-1])))
                earlier = self._came_from.get(found[-1])
                if earlier is None or earlier in found:
                    return found[1:]
                found.append(earlier)

        return self._cache.share(f"former:{path}", trace)

    def origin(self, path: str, line: str, copies: int) -> Origin | None:
        """When a line of a document was written. None if that was not in a commit."""
        if not self._head:
            return None
        committed_as = self._uncommitted_sources.get(path, path)
        self._cache.asked.update((keys.COMMITS + path, keys.COMMITS + committed_as))
        text = line.encode("utf-8", "surrogateescape").strip()

        def find() -> tuple[str, ...]:
            self._cache.asked.add(keys.COMMITS + committed_as)
            version = self._lineage.writer(committed_as, self._committed_blob(committed_as), text, copies)
            return (version.commit, version.path) if version else ()

        found = self._cache.remember(f"origin:{committed_as}:{crc32(text)}:{len(text)}:{copies}", find)
        return Origin(*found) if found else None

    def has_always_held(self, path: str, text: str) -> bool:
        """Whether the first version under this name already had the text."""
        self._cache.asked.add(keys.COMMITS + path)

        def look() -> bool:
            self._cache.asked.add(keys.COMMITS + path)
            oldest = self._changes_of(path)[-1:] if self._head else []
            return bool(oldest) and self._text_of_blob(oldest[0][1]).count(text.encode().strip()) > 0

        return self._cache.remember(f"always:{path}:{text}", look)

    def earlier_content(self, commit: str, path: str) -> bytes | None:
        """A present file as it was at a commit, under whatever name it had then."""
        content = self.content_at(commit, path)
        for former in self.former_paths(path) if content is None else ():
            if (content := self.content_at(commit, former)) is not None:
                break
        return content

    def earlier_text(self, commit: str, path: str) -> Text:
        return _text_of(self.earlier_content(commit, path) or b"")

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

    def _changes_of(self, path: str) -> list[Change]:
        def read() -> list[Change]:
            self._cache.asked.add(keys.COMMITS + path)
            if path in self._versions:
                return self._versions[path]
            if self._has_all_versions and path.endswith(BATCHED_SUFFIX):
                return self._log[1].get(path, [])
            names = [path, *self.former_paths(path)]  # the others are likely to be asked for next
            found = read_versions(self._tree.root, self._head, names)
            self._versions |= {name: found.get(name, []) for name in names}
            return self._versions[path]

        return self._cache.remember(f"versions:{path}", read)

    @cached_property
    def _log(self) -> tuple[list[Removal], Versions]:
        if self._is_impatient and not self.is_ready():
            raise _NotReady
        return self._reading.result() if self._reading else read_log(self._tree.root, self._head, with_versions=False)

    @cached_property
    def _lineage(self) -> Lineage:
        renames = lru_cache(lambda: {(commit, new): old for _, commit, old, new in self._committed if new})
        return Lineage(self._changes_of, lambda commit, path: renames().get((commit, path), ""), self._text_of_blob)

    def _committed_blob(self, path: str) -> str:
        if path not in self._blobs:
            self._blobs[path] = self._tree.objects.identify(f"{self._head}:{path}")
        return self._blobs[path]

    @property
    def _committed(self) -> list[Removal]:
        if not self._head:
            return []
        return self._cache.remember(_LOG, lambda: self._log[0])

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
    def _sorted_names(self) -> list[tuple[dict[str, str], list[str]]]:
        return [(index, sorted(index)) for index in self._indexes]

    @cached_property
    def _latest(self) -> dict[str, Removal]:
        return {removal[2]: removal for removal in [*self._committed, *self.uncommitted]}

    @cached_property
    def _gone(self) -> list[str]:
        return sorted(self._latest)

    @cached_property
    def _came_from(self) -> dict[str, str]:
        return {new: old for _, _, old, new in [*self._committed, *self.uncommitted] if new}


@lru_cache(maxsize=16)
def _text_of(content: bytes) -> Text:
    return Text(content)
