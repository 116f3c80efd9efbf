"""Which paths a written path can mean: from the root, from the document's folder, or as a suffix."""

import re
from collections.abc import Callable, Iterable

from audit_tools.repo.files import join, name_of
from audit_tools.resolve.project import Project

_ELISION = re.compile(r"(?:\.\.\.|…)(?=/|\Z)")
_GLOB = re.compile(r"[*?]|\[")

Lookup = Callable[[str], Iterable[str]]


def is_pattern(written: str) -> bool:
    return bool(_GLOB.search(written) or _ELISION.search(written))


def as_glob(written: str) -> str:
    parts = [
        "**" if _ELISION.fullmatch(part) else part.replace("...", "*").replace("…", "*") for part in written.split("/")
    ]
    return "/".join(parts).strip("/")


def anchored(written: str, folder: str) -> list[str]:
    """The paths meant if it starts at the root or at the folder, in the order that they are tried."""
    root, near = join("", written), join(folder, written)
    if written.startswith("/"):
        return [root]
    return [near, root] if written.startswith(("./", "../")) else [root, near]


def search(project: Project, written: str, folder: str, named: Lookup, like: Lookup) -> list[str]:
    """The best matches for one path or glob (without braces) among those that the lookups offer."""
    is_glob = is_pattern(written)
    text = as_glob(written) if is_glob else written.rstrip("/")
    starts = anchored(text, folder)
    name = name_of(starts[0])
    offered = list(like(name) if _GLOB.search(name) else named(name))
    if not offered:
        return []
    matches = project.files.globs.matches
    for start in starts:
        if start in offered:
            return [start]
        if is_glob and (found := [path for path in offered if matches(start, path)]):
            return found
    if written.startswith(("/", "./", "../")):
        return []
    found = [p for p in offered if (matches(f"**/{text}", p) if is_glob else p.endswith(f"/{text}"))]
    # An old copy in an archive is not what a live document means, unless it says so.
    return found if project.is_archived(f"{text}/") else [path for path in found if not project.is_archived(path)]


def find(project: Project, written: str, folder: str) -> list[str]:
    files = project.files
    found = search(project, written, folder, files.named, files.named_like)
    return [path for path in found if files.kind(path) != "file"] if written.endswith("/") else found


def find_removed(project: Project, written: str, folder: str) -> list[str]:
    return search(project, written, folder, project.history.removed_named, project.history.removed_like)
