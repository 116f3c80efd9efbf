"""One file in its project: a document, or another file that holds references."""

from collections import Counter
from collections.abc import Callable, Container
from functools import cached_property, wraps
from typing import Any, TypeVar

from audit_tools.cache import keys
from audit_tools.project.added_lines import added_lines
from audit_tools.project.declarations import PLANNED_KEY, DeclaringFile
from audit_tools.project.passages import finished_passage
from audit_tools.project.project import Project
from audit_tools.project.records import Standing, standing_of
from audit_tools.repo.history.mentions import Mention, Mentions
from audit_tools.repo.history.origins import Origin
from audit_tools.support.paths import relative
from audit_tools.support.source import Source

__all__ = ["PLANNED_KEY", "Page", "once_per_page"]

T = TypeVar("T")


class Page(DeclaringFile):
    """`added` has the numbers of the lines that a change adds, which are living even in a record."""

    def __init__(self, project: Project, path: str, added: Container[int] = ()) -> None:
        super().__init__(project, path)
        self._added = added
        self.notes: set[str] = set()  # These are said once a run, not once a finding.
        self.tallies: Counter[str] = Counter()  # Each key is a note with a {} for its sum over all pages.
        self.views: dict[object, Any] = {}

    @cached_property
    def standing(self) -> Standing:
        return standing_of(self)

    @property
    def is_record(self) -> bool:
        return self.standing.is_record

    @cached_property
    def is_live(self) -> bool:
        """Whether any of it is living text. A generated document is its generator's to mend."""
        return not self.project.is_generated(self.path) and (bool(self._added) or not self.is_record)

    def is_living_at(self, offset: int) -> bool:
        """False in a record, and in a dated or finished passage. Ask before spending history on a suspect."""
        if not self.is_live:
            return False
        return self.is_added(offset) or not (self.is_record or self.finished_passage(offset))

    def may_be_record_at(self, offset: int) -> bool:
        """Whether it is taken for living, but may be a finished plan or report that does not say so."""
        return not (self.is_audit_document or self.is_added(offset)) and self.standing.may_be_one_off

    def is_added(self, offset: int) -> bool:
        return bool(self._added) and self.document.position(offset)[0] in self._added

    def is_new(self, start: int, end: int) -> bool:
        """Whether a span is not committed yet, or belongs to the change that is being judged."""
        if self.is_added(start):
            return True
        return not self.project.repository.checkout.history_gap and self.origin(start, end) is None

    def finished_passage(self, offset: int) -> str:
        """What makes this part of a living document a record; empty if nothing does."""
        if not (self.is_document and self.project.config.records.passages):
            return ""
        reason = finished_passage(self.document, offset, dates_its_findings=self.is_audit_document)
        # What is being written under a dated heading is still the author's to get right.
        return "" if reason and self.document.position(offset)[0] in self._uncommitted_lines else reason

    @cached_property
    def _uncommitted_lines(self) -> Container[int]:
        repository = self.project.repository
        if not repository.head:
            return ()
        repository.cache.asked.add(keys.COMMITS + self.path)
        committed = self.project.origins.earlier_content(repository.head, self.path) or b""
        before = Source(self.path, committed.decode("utf-8-sig", "replace")).text
        return () if before == self.document.text else set(added_lines(before, self.document.text))

    def name_for(self, path: str) -> str:
        """What a message about this page calls a document."""
        return "this document" if path == self.path else relative(path, self.folder)

    def origin(self, start: int, end: int) -> Origin | None:
        """When the paths and numbers of a span were written. It reads history: ask only about suspects."""
        if not self.project.repository.head:
            return None
        return self.project.origins.origin(self.path, self.mention(start, end))

    def mention(self, start: int, end: int) -> Mention:
        """A span as history knows it."""
        number = self.document.position(start)[0]
        first, last = self.document.line_span(number)
        while first < start and self.document.text[first] in " \t\v\f":
            first += 1
        return self._mentions.at(number, start - first, min(end, last) - first)

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.document.text)


def once_per_page(compute: Callable[[Page], T]) -> Callable[[Page], T]:
    """For a view of a page that several rules share, such as its references of one kind."""

    @wraps(compute)
    def view(page: Page) -> T:
        if compute not in page.views:
            page.views[compute] = compute(page)
        found: T = page.views[compute]
        return found

    return view
