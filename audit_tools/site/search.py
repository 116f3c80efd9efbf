"""The search index.

Pagefind cannot update an index, so a large site has several, which the browser searches as one. After an edit,
only the part that holds the page is made again.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from audit_tools.errors import Refusal
from audit_tools.repo.tree import blob_id
from audit_tools.site.output import files_under

_INDEX_FOLDER = "pagefind"
_CHARACTERS_IN_A_PART = 1_000_000
_MOST_PARTS = 8  # each costs the browser a few requests
_READY_MADE_INTERFACES = ("pagefind-*ui.*", "pagefind-highlight.js")
_RUNTIME = ("*.js", "wasm.*")  # only the first part needs it


class SearchIndex:
    """Starts at once, in the background."""

    def __init__(self, pages: dict[str, str], out: Path, kept: Path) -> None:
        """`pages` gives the HTML to index for each page, and `kept` is where parts stay between builds."""
        self._out, self._kept, self._version = out, kept, version("pagefind")
        wanted = sum(map(len, pages.values())) // _CHARACTERS_IN_A_PART
        count = min(2 ** wanted.bit_length(), _MOST_PARTS)
        parts: dict[int, list[str]] = {}
        for page, html in sorted(pages.items()):
            parts.setdefault(crc32(page.encode(errors="replace")) % count, []).append(html)
        self.folders = [_INDEX_FOLDER, *(f"{_INDEX_FOLDER}/{number}" for number in range(1, len(parts)))]
        workers = ThreadPoolExecutor(os.cpu_count())
        self._jobs = [workers.submit(self._write, *job) for job in zip(self.folders, parts.values(), strict=True)]
        workers.shutdown(wait=False)

    def finish(self, while_waiting: Callable[[], None]) -> list[str]:
        """Returns the files that it wrote."""
        while wait(self._jobs, timeout=0.2).not_done:
            while_waiting()
        results = [job.result() for job in self._jobs]
        for old in {*self._kept.glob("*")} - {kept for kept, _ in results}:
            shutil.rmtree(old, ignore_errors=True)
        return [name for _, names in results for name in names]

    def cancel(self) -> None:
        """Nothing is written once this has returned."""
        wait([job for job in self._jobs if not job.cancel()])

    def _write(self, folder: str, pages: list[str]) -> tuple[Path, list[str]]:
        contents = [page.encode(errors="replace") for page in pages]
        kept = self._kept / blob_id(b"\0".join([self._version.encode(), *contents]))
        if kept.is_dir():
            return kept, self._copy(kept, folder)
        with TemporaryDirectory() as scratch:
            index = _run_pagefind(contents, Path(scratch))
            with suppress(OSError):  # a cache that cannot be written only costs time
                shutil.copytree(index, kept.with_suffix(f".{os.getpid()}")).rename(kept)
            return kept, self._copy(index, folder)

    def _copy(self, index: Path, folder: str) -> list[str]:
        unused = _READY_MADE_INTERFACES + _RUNTIME * (folder != _INDEX_FOLDER)
        ignore = shutil.ignore_patterns(*unused)
        shutil.copytree(index, self._out / folder, ignore=ignore, copy_function=shutil.copyfile, dirs_exist_ok=True)
        return [f"{folder}/{name}" for name in files_under(index)]


def _run_pagefind(pages: list[bytes], scratch: Path) -> Path:
    """Runs in the scratch folder, since Pagefind obeys a pagefind.yml where it starts."""
    for number, content in enumerate(pages):
        (scratch / f"{number}.html").write_bytes(content)
    command = [sys.executable, "-m", "pagefind", "--site", ".", "--force-language", "en", "--silent"]
    done = subprocess.run(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode:
        raise Refusal(f"Pagefind could not index the site: {done.stdout.decode(errors='replace').strip()[-500:]}")
    return scratch / _INDEX_FOLDER
