"""Deletions and renames, from git's log and from work that is not committed yet."""

from collections.abc import Iterator

from audit_tools.errors import BadInput
from audit_tools.repo.files import name_of
from audit_tools.repo.git import Query
from audit_tools.repo.tree import Tree, blob_id

# Commit time, commit, old path, and new path (empty for a deletion). The commit is empty if there is none yet.
Removal = tuple[int, str, str, str]
UNCOMMITTED = 2**62


def log_changes(root: str, *arguments: str) -> Iterator[tuple[str, str, Removal]]:
    """Each changed file of each commit, with the commit's side (`<` or `>`) and the change's status letter."""
    output = Query(root, "log", "-z", "-M", "--name-status", "--format=%m %ct %H", *arguments, "--").text()
    fields = iter(output.split("\0"))
    side, seconds, commit = "", "0", ""
    for field in fields:
        field = field.lstrip("\n")
        if " " in field:
            side, seconds, commit = field.split(" ")
        elif field:
            old = next(fields)
            is_rename = field[0] == "R" and field[1:].isdigit()  # a merge has a letter for each parent instead
            status = field[0] if is_rename or len(field) == 1 else "M"
            yield side, status, (int(seconds), commit, old, next(fields) if is_rename else "")


def uncommitted_removals(tree: Tree, commit: str) -> list[Removal]:
    """Files of a commit that the tree lacks, each with its new name if it has one."""
    if tree.slot == "commit":
        return []
    output = Query(tree.root, "diff-index", "--cached", "-z", "-M", "--diff-filter=DR", commit, "--").text()
    entries = tree.entries
    gone: dict[str, tuple[str, str]] = {}  # old path: its blob, and its new path
    fields = iter(output.split("\0")[:-1])
    for details in fields:
        _, _, blob, _, status = details.split(" ")
        old = next(fields)
        gone[old] = blob, next(fields) if status[0] == "R" else ""
    if "\0" + "000000 " in tree.listing:  # deleted from the work tree alone
        for record in tree.listing.split("\0")[:-1]:
            details, _, path = record.partition("\t")
            if path not in entries and details[7] != "-":
                gone.setdefault(path, (details.split(" ")[1], ""))
    untracked = [path for path, details in entries.items() if details[7] == "-"] if gone else []
    by_blob: dict[str, list[str]] = {}
    by_name: dict[str, list[str]] = {}
    for path in untracked:
        by_name.setdefault(name_of(path), []).append(path)
        try:
            by_blob.setdefault(blob_id(tree.read(path)), []).append(path)
        except BadInput:
            continue
    removals = []
    for old, (blob, new) in gone.items():
        if old not in entries:
            heirs = [new] if new in entries else by_blob.get(blob) or by_name.get(name_of(old), [])
            if len(heirs) == 1 and heirs != [new] and blob not in by_blob and not _resembles(tree, blob, heirs[0]):
                heirs = []
            removals.append((UNCOMMITTED, "", old, heirs[0] if len(heirs) == 1 else ""))
    return removals


def _resembles(tree: Tree, blob: str, path: str) -> bool:
    """Git's own bar for a rename: half of the content is the same."""
    try:
        old, new = set((tree.objects.read(blob) or b"").splitlines()), set(tree.read(path).splitlines())
    except BadInput:
        return False
    return 2 * len(old & new) >= max(len(old), len(new))
