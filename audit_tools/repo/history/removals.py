"""Where files went: deletions and renames, committed or not."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from audit_tools.cache import keys
from audit_tools.cache.store import Cache
from audit_tools.repo.git import Query
from audit_tools.repo.globs import between_ends, literal_ends
from audit_tools.repo.history.cached_log import CachedLog
from audit_tools.repo.history.log import Removal
from audit_tools.repo.tree import Tree
from audit_tools.support.paths import name_of

_NAMES = "removed names"


class Fate(NamedTuple):
    """What became of a path that is gone."""

    successor: str  # empty: it was deleted
    commit: str  # empty: not committed yet
    is_certain: bool = True  # Otherwise it is the last of several files of that name, or a part of a folder.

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
    def __init__(self, tree: Tree, cache: Cache, log: CachedLog) -> None:
        self._tree, self._cache, self._log = tree, cache, log
        self._matching: dict[tuple[str, str], list[str]] = {}
        self._sources: dict[str, dict[str, str]] = {}
        self._sets: dict[str, set[str]] = {}  # Very many removed files can share a name.

    def prepare(self) -> None:
        """Build the indexes once, so that forked helpers inherit them."""
        if self._log.collect():
            _ = self._positions, self._indexes

    def removed_named(self, name: str) -> list[str]:
        """Paths of this name that were deleted or renamed, and folders of this name that lost a file."""
        folded = keys.fold(name)
        self._cache.asked.add(keys.REMOVED + folded)
        return [path for index in self._indexes if folded in index for path in index[folded].split("\0")]

    def removed_like(self, pattern: str) -> list[str]:
        """At least the removed paths whose name matches the pattern's last part."""
        start, end = map(keys.fold, literal_ends(pattern))
        self._cache.asked.update((keys.REMOVALS, keys.UNCOMMITTED))
        if (start, end) not in self._matching:
            joined = (index[name] for index, names in self._sorted_names for name in between_ends(names, start, end))
            self._matching[start, end] = [path for paths in joined for path in paths.split("\0")]
        return self._matching[start, end]

    def fate(self, path: str, written_in: Callable[[], str] = str) -> Fate | None:
        """Follow a missing file or folder through its renames. None if git never removed it.

        Where several files have had the name, `written_in` is asked for the commit that wrote the mention, if any.
        """
        self._cache.asked.add(keys.REMOVED + keys.fold(name_of(path)))
        if _NAMES in self._cache.entries and path not in self._removed_set(name_of(path)):
            return None  # the usual answer, without loading the log
        # The answer for an undated mention is kept, which spares the next run the log too.
        fields = self._cache.share(f"fate:{path}", lambda: tuple(self._fate(path, str) or ()))
        fate = Fate._make(fields) if fields else None
        return self._fate(path, written_in) if fate and not fate.is_certain else fate

    def _fate(self, path: str, written_in: Callable[[], str]) -> Fate | None:
        self._cache.asked.add(keys.REMOVED + keys.fold(name_of(path)))
        if path in self._positions:
            return self._file_fate(path, written_in)
        # A folder has moved if the files that survive it agree on where to.
        inside = sorted(
            (self._removals[self._positions[old][-1]] for old in between_ends(self._gone, f"{path}/", "")), reverse=True
        )
        if not inside:
            return None
        fates = {old[len(path) :]: self._file_fate(old, written_in) for _, _, old, _ in inside}
        homes = {fate.successor.removesuffix(end) for end, fate in fates.items() if fate.successor.endswith(end)}
        # If most of what it last held went elsewhere or nowhere, the folder was broken up rather than moved.
        last = [old[len(path) :] for _, commit, old, _ in inside if commit == inside[0][1]]
        is_whole = 2 * sum(fates[end].successor.endswith(end) for end in last) >= len(last)
        is_certain = all(fate.is_certain for fate in fates.values()) and (is_whole or len(homes) != 1)
        return Fate(homes.pop() if len(homes) == 1 else "", inside[0][1], is_certain)

    def former_paths(self, path: str) -> list[str]:
        """The names that a file has had, newest first."""

        def trace() -> list[str]:
            found = [path]
            while True:
                self._cache.asked.add(keys.REMOVED + keys.fold(name_of(found[-1])))
                earlier = self.former_path(found[-1])
                if not earlier or earlier in found:
                    return found[1:]
                found.append(earlier)

        return self._cache.share(f"former:{path}", trace)

    def former_path(self, path: str, commit: str | None = None) -> str:
        """The name that a file had before the last rename to this path, or before the one in a commit."""
        for _, renamed_in, old, _ in reversed(self._arrivals.get(path, ())):
            if commit in (None, renamed_in) and (old := old or self._sources_in(renamed_in).get(path, "")):
                return old
        return ""

    def _sources_in(self, commit: str) -> dict[str, str]:
        if commit not in self._sources:
            self._sources[commit] = {new: old for old, new in self._log.renames_in(commit).items()}
        return self._sources[commit]

    def _removed_set(self, name: str) -> set[str]:
        if name not in self._sets:
            self._sets[name] = set(self.removed_named(name))
        return self._sets[name]

    def _file_fate(self, path: str, written_in: Callable[[], str]) -> Fate:
        positions = self._positions[path]
        fates = [self._follow(position) for position in positions]
        if len({fate.successor for fate in fates}) == 1:
            return fates[-1]
        if commit := written_in():
            for position, fate in zip(positions, fates, strict=True):
                if not self._is_ancestor(self._removals[position][1], commit):
                    return fate
        return fates[-1]._replace(is_certain=False)

    def _is_ancestor(self, removal: str, commit: str) -> bool:
        def ask() -> bool:
            return not Query(self._tree.root, "rev-list", "-1", removal, f"^{commit}", "--").text()

        return bool(removal) and self._cache.remember(f"ancestor:{removal}:{commit}", ask)

    def _follow(self, position: int) -> Fate:
        """A file that now has one of its later names may be another, made after it moved on."""
        while True:
            _, commit, old, new = self._removals[position]
            if not new and commit in self._unpaired:
                new = self._log.renames_in(commit).get(old, "")
            self._cache.asked.update(kind + keys.fold(name_of(new)) for kind in (keys.NAME, keys.REMOVED))
            removals = self._positions.get(new, [])
            if (later := bisect_right(removals, position)) == len(removals):
                return Fate(new if new in self._tree.entries else "", commit)
            position = removals[later]

    @cached_property
    def _indexes(self) -> tuple[dict[str, str], dict[str, str]]:
        def compute() -> dict[str, str]:
            self._cache.asked.add(keys.REMOVALS)
            return _index_names(self._log.committed)

        return self._cache.remember(_NAMES, compute), _index_names(self._log.uncommitted)

    @cached_property
    def _sorted_names(self) -> list[tuple[dict[str, str], list[str]]]:
        return [(index, sorted(index)) for index in self._indexes]

    @cached_property
    def _removals(self) -> list[Removal]:
        return [*self._log.committed, *self._log.uncommitted]

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        """For each path, where its removals stand in the list of all."""
        positions: dict[str, list[int]] = {}
        for position, (_, _, old, _) in enumerate(self._removals):
            if old:
                positions.setdefault(old, []).append(position)
        return positions

    @cached_property
    def _gone(self) -> list[str]:
        return sorted(self._positions)

    @cached_property
    def _unpaired(self) -> set[str]:
        """The commits in which what looks like a deletion may be a rename."""
        return {commit for _, commit, old, _ in self._removals if not old}

    @cached_property
    def _arrivals(self) -> dict[str, list[Removal]]:
        arrivals: dict[str, list[Removal]] = {}
        for removal in self._removals:
            if removal[3]:
                arrivals.setdefault(removal[3], []).append(removal)
        return arrivals
