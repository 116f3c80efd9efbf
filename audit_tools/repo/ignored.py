"""What the repository's .gitignore files say, for paths that need not exist."""

import os
from collections.abc import Callable
from pathlib import Path

from pathspec import GitIgnoreSpec


class IgnoreRules:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """`read` gives a file's content, or nothing where there is no such file."""
        self._read = read
        self._specs: dict[bytes, GitIgnoreSpec] = {}

    def ignores(self, path: str) -> bool:
        """A folder is given with its closing slash. The deepest file with an opinion decides."""
        parts = path.split("/")
        for depth in reversed(range(len(parts))):
            if content := self._read("/".join([*parts[:depth], ".gitignore"])):
                verdict = self._spec(content).check_file("/".join(parts[depth:])).include
                if verdict is not None:
                    return verdict
        return False

    def _spec(self, content: bytes) -> GitIgnoreSpec:
        if content not in self._specs:
            # Git skips a line that ends in a backslash; pathspec would refuse the whole file.
            lines = [line for line in content.decode("utf-8-sig", "replace").splitlines() if line.strip() != "!"]
            self._specs[content] = GitIgnoreSpec.from_lines(line for line in lines if not line.endswith("\\"))
        return self._specs[content]


def walk(root: str) -> list[str]:
    """The files that git would add from a folder that is not a repository."""
    contents: dict[str, bytes] = {}
    rules = IgnoreRules(lambda path: contents.get(path, b""))
    found = []
    for location, folders, files in os.walk(root):
        prefix = "".join(f"{part}/" for part in Path(location).relative_to(root).parts)
        if ".gitignore" in files and os.access(f"{location}/.gitignore", os.R_OK):
            contents[f"{prefix}.gitignore"] = Path(location, ".gitignore").read_bytes()
        files += [name for name in folders if os.path.islink(f"{location}/{name}")]
        folders[:] = [name for name in folders if name != ".git" and not rules.ignores(f"{prefix}{name}/")]
        found += [prefix + name for name in files if not rules.ignores(prefix + name)]
    return sorted(found)
