"""`audit-tools refs`"""

import sys

from audit_tools.cli import Options
from audit_tools.cli.places import locate, open_project, selection
from audit_tools.cli.terminal import Progress, show
from audit_tools.engine.references import list_references
from audit_tools.errors import Refusal
from audit_tools.repo.files import is_within
from audit_tools.report.machine import to_json
from audit_tools.report.text import plural, printable


def run(options: Options) -> int:
    project = open_project()
    documents = list(filter(selection(project.repository, options.paths), project.checked_documents()))
    with Progress("Resolving") as progress:
        listed = list_references(project, documents, progress)
    project.cache.save()
    if options.to:
        target = locate(project.repository.root, options.to)
        listed = [entry for entry in listed if entry.local_path is not None and is_within(entry.local_path, target)]
        if not listed and not project.files.kind(target):
            raise Refusal(f"{options.to} does not exist, and nothing refers to it")
    if options.format == "json":
        fields = ("kind", "path", "line", "column", "end_line", "end_column", "text", "status", "target")
        sys.stdout.write(to_json({"references": [{name: getattr(entry, name) for name in fields} for entry in listed]}))
        return 0
    rows = [
        printable(f"{entry.path}:{entry.line}:{entry.column}: {entry.status} {entry.kind} {entry.text}")
        + (printable(f" -> {entry.target}") if entry.target and entry.target != entry.text else "")
        for entry in listed
    ]
    show(
        "\n".join(
            [*rows, f"{plural(len(listed), 'reference')} in {plural(len({e.path for e in listed}), 'document')}."]
        )
    )
    return 0
