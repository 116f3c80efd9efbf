"""The files that git would publish: in the work tree, in the index, or at a commit."""

from __future__ import annotations

import zlib

from audit_tools.errors import BadInput
from audit_tools.repo.git import Objects, Query

FILE, SYMLINK, SUBMODULE, REMOVED = "100644", "120000", "160000", "000000"
MAX_FILE_BYTES = 16 * 2**20


def blob_id(content: bytes) -> str:
    """The id that git gives this content, so that all kinds of tree can share a cache."""
    from hashlib import sha1

    digest = sha1(b"blob %d\0" % len(content), usedforsecurity=False)
    digest.update(content)
    return digest.hexdigest()


def checksum(content: bytes) -> str:
    """Tells a change, without the import that a real hash needs."""
    return f"{len(content)} {zlib.crc32(content)} {zlib.adler32(content)}"


def _parse_listing(listing: str) -> dict[str, str]:
    """Each path with its `MODE ID ...` record. A later record replaces an earlier one."""
    fields = listing.replace("\t", "\0").split("\0")
    if len(fields) > 2 * listing.count("\0") + 1:  # some path holds a tab
        fields = [field for record in listing.split("\0") for field in record.split("\t", 1)]
    entries = dict(zip(fields[1::2], fields[::2], strict=False))
    if f"\0{REMOVED} " in listing:
        return {path: details for path, details in entries.items() if not details.startswith(REMOVED)}
    return entries


def folders_of(paths: dict[str, str] | set[str]) -> set[str]:
    folders = {""}
    for folder in {path.rpartition("/")[0] for path in paths}:
        while folder not in folders:
            folders.add(folder)
            folder = folder.rpartition("/")[0]
    return folders


def overrides(raw_diff: str, *, mode: str = "") -> str:
    fields = raw_diff.split("\0")
    return "".join(
        f"{mode or details[8:14]} - 0\t{path}\0" for details, path in zip(fields[::2], fields[1::2], strict=False)
    )


class Tree:
    """Files whose content is in git's object store."""

    slot = "commit"  # names this kind of tree's cache

    def __init__(self, root: str, listing: str | None = None) -> None:
        self.root, self._listing = root, listing
        self.objects = Objects(root)
        self._entries: dict[str, str] | None = None

    @property
    def listing(self) -> str:
        """In the format of `git ls-files -sz`. Git is started with the tree, and works until this is first read."""
        if self._listing is None:
            self._listing = self._collect()
        return self._listing

    def _collect(self) -> str:
        return ""

    @property
    def entries(self) -> dict[str, str]:
        if self._entries is None:
            self._entries = _parse_listing(self.listing)
        return self._entries

    def is_untracked(self, path: str) -> bool:
        return self.entries[path][7] == "-"

    def stamp(self, path: str) -> str:
        """Something cheap that changes whenever the content does; empty if nothing can be trusted to."""
        return self.entries.get(path, "").partition(" ")[2].partition(" ")[0]

    def read(self, path: str) -> bytes:
        content = self.objects.read(Tree.stamp(self, path))
        if content is None:
            raise BadInput("its content is not in this clone")
        require_within_limit(len(content))
        return content


class CommitTree(Tree):
    def __init__(self, root: str, commit: str) -> None:
        records = Query(root, "ls-tree", "-rz", "--full-tree", commit).text().split("\0")[:-1]
        # `MODE TYPE ID` becomes the index's `MODE ID STAGE`.
        super().__init__(root, "".join(r[:7] + r.split(" ", 2)[2].replace("\t", " 0\t", 1) + "\0" for r in records))


class IndexTree(Tree):
    slot = "staged"

    def __init__(self, root: str) -> None:
        super().__init__(root)
        self._intended = Query(root, "diff-files", "-z", "--diff-filter=A", "--ignore-submodules")
        self._index = Query(root, "ls-files", "-sz")

    def _collect(self) -> str:
        return self._index.text() + overrides(self._intended.text(), mode=REMOVED)  # `git add -N` commits nothing


def require_within_limit(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(f"it is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
