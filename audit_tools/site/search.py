"""The search index."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from audit_tools.errors import Refusal
from audit_tools.site.output import files_under, move_files

INDEX_FOLDER = "pagefind"
_READY_MADE_INTERFACES = ("pagefind-*ui.*", "pagefind-highlight.js")


def write_search_index(site: Path, while_waiting: Callable[[], None]) -> list[str]:
    """Returns the files that it wrote."""
    with TemporaryDirectory() as scratch:  # also where it runs, since Pagefind obeys a pagefind.yml in its folder
        index = Path(scratch, INDEX_FOLDER)
        options = ["--site", str(site), "--output-path", str(index), "--force-language", "en", "--silent"]
        command = [sys.executable, "-m", "pagefind", *options]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            output = None
            while output is None:
                while_waiting()
                with suppress(subprocess.TimeoutExpired):
                    output = process.communicate(timeout=0.2)[0]
        if process.returncode:
            raise Refusal(f"Pagefind could not index the site: {output.decode(errors='replace').strip()[-500:]}")
        written = [
            name for name in files_under(Path(scratch)) if not any(map(Path(name).match, _READY_MADE_INTERFACES))
        ]
        move_files(written, Path(scratch), site)
    return written
