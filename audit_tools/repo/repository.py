"""One tree of a repository with its cache, brought up to date with each other."""

from __future__ import annotations

import time

from audit_tools.errors import BadInput, Refusal
from audit_tools.repo import keys
from audit_tools.repo.cache import Cache
from audit_tools.repo.git import Checkout
from audit_tools.repo.tree import CommitTree, IndexTree, Tree, WorkTree, blob_id, folders_of, parse_listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audit_tools.repo.files import Files
    from audit_tools.repo.history import History


class Repository:
    def __init__(
        self, checkout: Checkout, *, staged: bool = False, commit: str = "", today: str = "", cached: bool = False
    ) -> None:
        if staged and not checkout.git_dir:
            raise Refusal("--staged needs a git repository")
        self.checkout, self.root = checkout, checkout.root
        self.tree: Tree = (
            CommitTree(self.root, commit) if commit else IndexTree(self.root) if staged else WorkTree(checkout)
        )
        self.head = "" if checkout.history_gap else commit or checkout.head  # empty: no history to ask
        self.today = today or time.strftime("%Y-%m-%d")
        self.cache = Cache(self.root, self.tree.slot, enabled=cached)
        self._files: Files | None = None
        self._history: History | None = None
        self.versions: dict[str, tuple[str, str]] = {}  # stamp and blob id of each file that a result has read
        self.outdated = self.cache.drop(self._touched_keys())
        self.cache.state = {"listing": self.tree.listing, "head": self.head, "today": self.today, "read": self.versions}

    @property
    def files(self) -> Files:
        if self._files is None:
            from audit_tools.repo.files import Files

            self._files = Files(self.tree, self.cache, self.read)
        return self._files

    @property
    def history(self) -> History:
        if self._history is None:
            from audit_tools.repo.history import History

            self._history = History(self.tree, self.cache, self.head)
        return self._history

    def depend_on(self, path: str) -> None:
        self.cache.asked.add(keys.CONTENT + path)

    def read(self, path: str) -> bytes:
        self.depend_on(path)
        if not self.cache.enabled:
            return self.tree.read(path)
        stamp, content = self.tree.stamp(path), None
        try:
            content = self.tree.read(path)
            return content
        finally:
            version = ("", "unreadable") if content is None else (stamp, blob_id(content))
            self.note_versions({path: version})

    def note_versions(self, versions: dict[str, tuple[str, str]]) -> None:
        for path, version in versions.items():
            if self.versions.setdefault(path, version)[1] != version[1]:
                self.versions[path] = ("", "changed during the run")

    def is_before(self, date: str) -> bool:
        """Whether today comes before this ISO date."""
        self.cache.asked.add(keys.LATER if self.today < date else keys.EARLIER)
        return self.today < date

    def _touched_keys(self) -> set[str]:
        before = self.cache.state
        if not before:
            return set()
        stamps = {path: self.tree.stamp(path) for path in before["read"]}  # first, as git is still listing
        touched = self.history.advance_from(before["head"]) if before["head"] != self.head else set()
        if touched is None:
            self.cache.entries.clear()
            return set()
        moved_on = before["head"] != self.head or before["listing"] != self.tree.listing
        self.cache.modified |= moved_on
        if keys.UNCOMMITTED in self.cache.entries and (moved_on or self.cache.remember(keys.UNCOMMITTED, list)):
            touched |= self.history.refresh_uncommitted()
        if before["today"] != self.today:
            touched.add(keys.LATER if before["today"] < self.today else keys.EARLIER)
        if before["listing"] != self.tree.listing:
            touched |= self._listing_keys(parse_listing(before["listing"]))
        for path, version in before["read"].items():
            stamp = stamps[path]
            if stamp and stamp == version[0]:
                self.versions[path] = version
            elif self._still_has(path, version[1], stamp):
                self.versions[path] = stamp, version[1]
                self.cache.modified |= stamp != version[0]
            else:
                touched.add(keys.CONTENT + path)
        return touched

    def _still_has(self, path: str, blob: str, stamp: str) -> bool:
        try:
            return stamp == blob or blob_id(self.tree.read(path)) == blob
        except BadInput:
            return False

    def _listing_keys(self, old: dict[str, str]) -> set[str]:
        new = self.tree.entries
        changed = {path for path, _ in old.items() ^ new.items() if old.get(path, "")[:2] != new.get(path, "")[:2]}
        if not changed:
            return set()
        touched = {keys.LISTING}
        names = set()
        for path in changed | (folders_of(old) ^ folders_of(new)):
            folder, _, name = path.rpartition("/")
            touched.update((keys.CHILDREN + folder, keys.NAME + keys.fold(name)))
            names.add(keys.fold(name))
        asked = {
            key for entry in self.cache.entries.values() if keys.PATTERN in entry[0] for key in entry[0].split("\0")
        }
        for key in asked:
            if key.startswith(keys.PATTERN):
                start, _, end = key.removeprefix(keys.PATTERN).partition("*")
                if any(name.startswith(start) and name.endswith(end) for name in names):
                    touched.add(key)
        return touched
