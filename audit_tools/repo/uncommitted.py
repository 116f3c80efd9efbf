"""Deletions and renames that are not committed yet."""

from audit_tools.errors import BadInput
from audit_tools.repo.files import name_of
from audit_tools.repo.git import Query
from audit_tools.repo.log import Removal
from audit_tools.repo.tree import Tree, blob_id

UNCOMMITTED = 2**62  # later than any commit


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
