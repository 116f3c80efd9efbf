"""A computation in a forked process, whose result any later fork can also collect."""

from __future__ import annotations

import marshal
import os
import select
from collections.abc import Callable
from typing import Any, BinaryIO, Generic, TypeVar

T = TypeVar("T")
_SIGKILL = 9  # the signal module is slow to import


def _scratch_file() -> BinaryIO:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("audit-tools"), "w+b")
    import tempfile

    return tempfile.TemporaryFile()


class Background(Generic[T]):
    """The result is plain data. If the process fails, the asker computes it, and so meets the error itself."""

    def __init__(self, compute: Callable[[], T]) -> None:
        self._compute, self._parent, self._pid = compute, os.getpid(), 0
        try:
            self._output = _scratch_file()
            self._finished, writer = os.pipe()
            self._pid = os.fork()
        except (AttributeError, OSError):  # no fork here, or no room for one
            return
        if self._pid == 0:
            try:
                # A reader of our output must not be kept waiting by work that nobody came to need.
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                value: Any = compute()
                self._output.write(marshal.dumps(value))
                self._output.flush()
            finally:
                os._exit(0)
        os.close(writer)

    def is_ready(self) -> bool:
        return not self._pid or bool(select.select([self._finished], [], [], 0)[0])

    def cancel(self) -> None:
        if self._pid and os.getpid() == self._parent:
            os.kill(self._pid, _SIGKILL)

    def result(self) -> T:
        if self._pid:
            os.read(self._finished, 1)
            if os.getpid() == self._parent:
                os.waitpid(self._pid, 0)
            self._pid = 0
            os.close(self._finished)
            with self._output as output:
                content = os.pread(output.fileno(), os.fstat(output.fileno()).st_size, 0)
            try:
                value: T = marshal.loads(content)
                return value
            except (EOFError, ValueError):
                pass
        return self._compute()
