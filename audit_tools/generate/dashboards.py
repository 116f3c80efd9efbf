"""The built-in dashboards. They hold dates but no ages, so they do not depend on the clock."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from audit_tools.errors import BadInput, Refusal
from audit_tools.markdown.escape import escape_markdown
from audit_tools.repo.files import name_of, relative
from audit_tools.resolve.page import Page
from audit_tools.resolve.project import Project


def documents(project: Project, folder: str) -> str:
    date_key = project.config.lifecycle.date_key
    rows = [
        [_link(page, folder), *map(escape_markdown, (page.role, page.state, page.frontmatter.text(date_key)))]
        for page in _audit_pages(project)
    ]
    rows.sort(key=lambda row: row[1:3])
    totals = Counter((role, state) for _, role, state, _ in rows)
    return (
        f"# Audit documents\n\nTotal audit documents: {len(rows)}\n\n## By role and state\n\n"
        + _table(["Role", "State", "Documents"], [[*key, count] for key, count in totals.items()])
        + "\n## Each document\n\n"
        + _table(["Document", "Role", "State", "Last updated"], rows)
    )


def provenance(project: Project, folder: str) -> str:
    """A claim counts under each marker of its own, and never under one that it only inherits."""
    tallies = {}
    for page in _audit_pages(project):
        if page.evidence.legend:
            claims = page.evidence.claims(strict=project.config.provenance.strict)
            names = [{name for marker in claim.markers for name in marker.names} for claim in claims]
            counts = {name: sum(name in own for own in names) for name in page.evidence.legend}
            tallies[_link(page, folder)] = counts, sum(not own for own in names), len(claims)
    markers = list(dict.fromkeys(name for counts, _, _ in tallies.values() for name in counts))
    rows = [[link, *(counts.get(name, "") for name in markers), *rest] for link, (counts, *rest) in tallies.items()]
    return (
        "# Provenance\n\nThe claims of each document, by the markers that they carry. "
        "Each document's own legend says what its markers mean.\n\n"
        + _table(["Document", *markers, "Unmarked", "Claims"], rows)
    )


DASHBOARDS = {"documents": documents, "provenance": provenance}


def _audit_pages(project: Project) -> Iterator[Page]:
    for path in filter(project.is_audit_document, project.checked_documents()):
        try:
            yield Page(project, path)
        except BadInput as error:
            raise Refusal(f"{path}:{error.line}: {error}") from None


def _link(page: Page, folder: str) -> str:
    title = next((heading.title for heading in page.document.headings if heading.level == 1), "") or name_of(page.path)
    return f"[{escape_markdown(title)}]({quote(relative(page.path, folder), errors='surrogateescape')})"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [header, ["---"] * len(header), *rows])
