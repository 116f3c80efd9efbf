"""Share the documents that need checking among forked processes."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from audit_tools.errors import BadInput
from audit_tools.repo.background import Background
from audit_tools.resolve.project import Project

_LEAST_PER_PROCESS = 12
_MOST_PROCESSES = 8


def work_through(
    project: Project, units: list[str], work: Callable[[str], object], progress: Callable[[int, int], None] | None
) -> None:
    """Leaves each unit's result in the cache."""
    repository = project.repository
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = max(min(cores, _MOST_PROCESSES, len(units) // _LEAST_PER_PROCESS), 1)

    def do_share(index: int) -> tuple[dict[str, Any], dict[str, tuple[str, str]]]:
        share = units[index::count]
        for unit in filter(None, share):  # nothing can be judged until git's log is in, but parsing can start
            if project.history.is_ready() or project.is_full:
                break
            with suppress(BadInput):
                document = project.document(unit)
                _ = document.may_link_locally and document.links
        for done, unit in enumerate(share):
            work(unit)
            if progress and index == 0:
                progress(done * count, len(units))
        return repository.cache.added, repository.versions

    helpers = [Background(lambda index=index: do_share(index)) for index in range(1, count)]  # type: ignore[misc]
    try:
        do_share(0)
        for helper in helpers:
            added, versions = helper.result()
            repository.cache.entries.update(added)
            repository.cache.added.update(added)
            repository.note_versions(versions)
    finally:
        for helper in helpers:
            helper.cancel()
