"""One tree of a repository with its cache, brought up to date with each other."""

from __future__ import annotations

import time

from audit_tools.errors import Refusal
from audit_tools.repo import keys
from audit_tools.repo.cache import Cache
from audit_tools.repo.git import Checkout
from audit_tools.repo.staleness import touched_keys
from audit_tools.repo.tree import CommitTree, IndexTree, Tree, blob_id
from audit_tools.repo.work_tree import WorkTree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audit_tools.repo.files import Files
    from audit_tools.repo.history import History
    from audit_tools.repo.kept_log import KeptLog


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
        if isinstance(self.tree, WorkTree):
            self.tree.start_comparing(self.cache.state.get("intact"))
        self._files: Files | None = None
        self._history: History | None = None
        self._log: KeptLog | None = None
        self.versions: dict[str, tuple[str, str]] = {}  # stamp and blob id of each file that a result has read
        self.outdated = self.cache.drop(touched_keys(self)) if cached else {}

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

            self._history = History(self.tree, self.cache, self.log)
        return self._history

    @property
    def log(self) -> KeptLog:
        if self._log is None:
            from audit_tools.repo.kept_log import KeptLog

            self._log = KeptLog(self.tree, self.cache, self.head)
        return self._log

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
