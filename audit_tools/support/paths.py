"""Paths as text. They start at the repository's root, which is the empty string, and use forward slashes."""

from __future__ import annotations

import posixpath

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd")


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN_SUFFIXES)


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, relative: str) -> str:
    """A root-relative path. The root is the empty string, and what lies above it starts with `..`."""
    path = posixpath.normpath(f"{folder}/{relative}".lstrip("/") or ".")
    return "" if path == "." else path


def relative(path: str, folder: str) -> str:
    """The way from a folder to a path, both root-relative."""
    source, target = folder.split("/") if folder else [], path.split("/") if path else []
    shared = len(posixpath.commonprefix([source, target]))
    return "/".join([".."] * (len(source) - shared) + target[shared:]) or "."


def endings(path: str) -> list[str]:
    """What is left as its first folders are taken off one by one, longest first."""
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(1, len(parts))]


def names_only_of(path: str, other: str) -> set[str]:
    """The path, and those of its endings that could not mean the other."""
    return {path, *set(endings(path)).difference([other, *endings(other)])}


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(f"{folder}/")


def moved(path: str, old: str, new: str) -> str:
    """Where a path is once a file or folder has moved."""
    return new + path[len(old) :] if is_within(path, old) else path


def folders_of(paths: dict[str, str] | set[str]) -> set[str]:
    folders = {""}
    for folder in {path.rpartition("/")[0] for path in paths}:
        while folder not in folders:
            folders.add(folder)
            folder = folder.rpartition("/")[0]
    return folders
