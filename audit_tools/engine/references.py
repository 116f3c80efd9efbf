"""Every reference of many documents, cached like findings are."""

from typing import Any, NamedTuple

from audit_tools.engine.check import MANY_DOCUMENTS
from audit_tools.engine.workers import Progress, work_through
from audit_tools.errors import BadInput
from audit_tools.resolve.page import Page
from audit_tools.resolve.project import Project


class Listed(NamedTuple):
    kind: str
    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    text: str
    status: str
    target: str | None
    local_path: str | None


def list_references(project: Project, documents: list[str], progress: Progress | None = None) -> list[Listed]:
    def rows(path: str) -> list[tuple[Any, ...]]:
        return project.cache.remember(f"references:{path}", lambda: _read(project, path))

    pending = [path for path in documents if f"references:{path}" not in project.cache.entries]
    if len(pending) > MANY_DOCUMENTS:
        project.repository.log.start_reading(with_versions=True)
    work_through(project, pending, rows, progress)
    return [Listed._make(row) for path in documents for row in rows(path)]


def _read(project: Project, path: str) -> list[tuple[Any, ...]]:
    try:
        page = Page(project, path)
        page.traces_lines = False
        references = page.references
    except BadInput:
        return []  # `check` says why
    position = page.document.position
    return [
        (r.kind, path, *position(r.start), *position(r.end), r.text, r.status, r.target, None if r.url else r.path)
        for r in references
    ]
