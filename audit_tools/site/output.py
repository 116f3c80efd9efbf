"""The output folder. A build removes only the files that an earlier one listed there."""

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from audit_tools.errors import Refusal

MANIFEST = ".audit-tools-site"


def files_under(folder: Path) -> list[str]:
    found = (os.path.join(inner, name) for inner, _, names in os.walk(folder) for name in names)
    return sorted(path[len(str(folder)) + 1 :].replace(os.sep, "/") for path in found)


def require_ours(out: Path) -> None:
    if out.exists() and not (out.is_dir() and ((out / MANIFEST).is_file() or not os.listdir(out))):
        raise Refusal(f"{out} exists, and is not a site that audit-tools built; empty it, or choose another with --out")


def listed_files(out: Path) -> set[str]:
    try:
        names = json.loads((out / MANIFEST).read_bytes())
    except (FileNotFoundError, ValueError):
        return set()
    return (
        {name for name in names if isinstance(name, str) and _is_inside(out, name)}
        if isinstance(names, list)
        else set()
    )


def list_files(out: Path, names: Iterable[str]) -> None:
    (out / MANIFEST).unlink(missing_ok=True)  # never write through a symlink
    (out / MANIFEST).write_text(json.dumps(sorted(names), indent=0))


def remove_files(out: Path, names: Iterable[str]) -> None:
    """Also removes the folders that this empties."""
    for name in names:
        with suppress(OSError):
            (out / name).unlink()
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()


def install(built: Path, out: Path) -> None:
    """Replace the last site with a finished one, leaving alone what others put there, such as a CNAME file."""
    old, new = listed_files(out), set(files_under(built)) - {MANIFEST}
    for name in new:
        if not _is_inside(out, name) or (out / name).is_dir():
            raise Refusal(f"{out / name} cannot be written, because a folder or a symlink is in the way")
    out.mkdir(exist_ok=True)
    list_files(out, old | new)  # if this is cut short, the next build still knows them all
    for name in sorted(new):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built / name, out / name)
    remove_files(out, old - new)
    list_files(out, new)


def _is_inside(out: Path, name: str) -> bool:
    folder = os.path.dirname(os.path.join(out, name))
    return "\0" not in name and Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(out))
