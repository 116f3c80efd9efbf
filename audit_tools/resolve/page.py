"""One document in its project, with its references resolved on demand."""

from functools import cached_property
from typing import TYPE_CHECKING

from audit_tools.markdown.frontmatter import Frontmatter
from audit_tools.repo.files import folder_of, relative
from audit_tools.repo.origins import Origin
from audit_tools.repo.wording import Mentions
from audit_tools.resolve.project import Project
from audit_tools.resolve.reference import Reference

if TYPE_CHECKING:
    from audit_tools.resolve.evidence import Evidence

PLANNED_KEY = "planned"


class Page:
    """Raises BadInput if the document cannot be read."""

    def __init__(self, project: Project, path: str) -> None:
        project.depend_on_config()
        self.project, self.path, self.folder = project, path, folder_of(path)
        self.document = project.document(path)
        self.is_live = project.is_live(path)
        self.is_audit_document = project.is_audit_document(path)
        self.traces_lines = True  # finding moved lines reads history, which a caller may have no use for
        self.notes: set[str] = set()  # things to say once a run, not once a finding

    @cached_property
    def frontmatter(self) -> Frontmatter:
        return self.project.frontmatter(self.document)

    def mentions_key(self, key: str) -> bool:
        """A cheap test that spares most documents the YAML parser."""
        return key in (self.document.frontmatter_block or "")

    @property
    def role(self) -> str:
        key = self.project.config.lifecycle.role_key
        return self.frontmatter.text(key) if self.mentions_key(key) else ""

    @property
    def state(self) -> str:
        key = self.project.config.lifecycle.state_key
        return self.frontmatter.text(key) if self.mentions_key(key) else ""

    @cached_property
    def planned(self) -> list[str]:
        return self.frontmatter.strings(PLANNED_KEY) if self.mentions_key(f"{PLANNED_KEY}:") else []

    def is_planned(self, path: str) -> bool:
        inside = f"{path}/"
        return self.project.files.globs.covers(self.planned, path) or any(p.startswith(inside) for p in self.planned)

    def name_for(self, path: str) -> str:
        """What a message about this page calls a document."""
        return "this document" if path == self.path else relative(path, self.folder)

    def origin(self, start: int, end: int) -> Origin | None:
        """When the paths and numbers of a span were written. It reads history: ask only about suspects."""
        if not self.project.repository.head:
            return None
        number = self.document.position(start)[0]
        first, last = self.document.line_span(number)
        while first < start and self.document.text[first] in " \t\v\f":
            first += 1
        return self.project.origins.origin(self.path, self._mentions.at(number, start - first, min(end, last) - first))

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.document.text)

    @cached_property
    def links(self) -> list[Reference]:
        """Links of every form, bound values among them."""
        from audit_tools.resolve.links import resolve_links

        return resolve_links(self)

    @cached_property
    def local_links(self) -> list[Reference]:
        return [link for link in self.links if not link.url] if self.document.may_link_locally else []

    @cached_property
    def sections(self) -> list[Reference]:
        if "§" not in self.document.text and "&sect;" not in self.document.text:
            return []
        from audit_tools.resolve.sections import resolve_sections

        return resolve_sections(self)

    @cached_property
    def paths(self) -> list[Reference]:
        if "`" not in self.document.text:
            return []
        from audit_tools.resolve.paths import resolve_paths

        return resolve_paths(self)

    @property
    def references(self) -> list[Reference]:
        return sorted([*self.links, *self.sections, *self.paths], key=lambda reference: reference.start)

    @cached_property
    def evidence(self) -> "Evidence":
        from audit_tools.resolve.evidence import Evidence

        return Evidence(self.document)
