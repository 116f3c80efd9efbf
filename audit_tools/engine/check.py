"""Check a tree, taking from the cache every result that still stands."""

from __future__ import annotations

from audit_tools.engine.finding import Finding, Result
from audit_tools.repo.repository import Repository

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from audit_tools.engine.checker import Checker, Outcome
    from audit_tools.engine.workers import Progress

MANY_DOCUMENTS = 100
PROJECT_UNIT = ""  # stands among the documents for the rules of the whole project


class Check:
    def __init__(self, repository: Repository, select: Sequence[str] = (), ignore: Sequence[str] = ()) -> None:
        self.repository, self._select, self._ignore = repository, select, ignore
        self.prefix = f"check {','.join(sorted(select))} less {','.join(sorted(ignore))}:"
        self._checker: Checker | None = None

    @property
    def checker(self) -> Checker:
        """Everything that takes time to import is behind this."""
        if self._checker is None:
            from audit_tools.engine.checker import Checker
            from audit_tools.resolve.project import Project

            self._checker = Checker(Project(self.repository), self._select, self._ignore)
        return self._checker

    def run(self, wanted: Callable[[str], bool] | None = None, progress: Progress | None = None) -> Result:
        """`wanted` limits the paths that are reported, never what references can reach."""
        cache = self.repository.cache
        if len(cache.entries) <= 1 and not wanted:  # a cold start, where the log takes the longest
            self._start_reading_history()
        if self.repository.outdated:
            _ = self.checker  # its project settles what the changes reach
        documents, needing_history = self._plan()
        units = [PROJECT_UNIT, *(filter(wanted, documents) if wanted else documents)]
        if pending := [unit for unit in units if self.prefix + unit not in cache.entries]:
            from audit_tools.engine.workers import work_through

            if len(pending) > MANY_DOCUMENTS:
                self._start_reading_history()
            work_through(self.checker.project, pending, self._outcome, progress)
        result = Result()
        result.documents = len(units) - 1
        notes = set()
        for unit in units:
            rows, references, unit_notes = self._outcome(unit)
            result.findings += [Finding(*row) for row in rows if not wanted or wanted(row[0])]
            result.references += references
            notes.update(unit_notes)
        result.notes = sorted(notes)
        if (gap := self.repository.checkout.history_gap) and needing_history:
            result.notes.append(f"Without history ({gap}), these could not run: {', '.join(needing_history)}.")
        result.sort()
        return result

    def on(self, repository: Repository) -> Check:
        """The same selection of rules, on another tree."""
        return Check(repository, self._select, self._ignore)

    def documents(self) -> list[str]:
        return self._plan()[0]

    def _start_reading_history(self) -> None:
        dates_lines = not self._select or any(name.startswith(("paths", "sections")) for name in self._select)
        self.repository.log.start_reading(with_versions=dates_lines)

    def _plan(self) -> tuple[list[str], list[str]]:
        return self.repository.cache.remember(f"{self.prefix}/plan", lambda: self.checker.plan())

    def _outcome(self, unit: str) -> Outcome:
        return self.repository.cache.remember(self.prefix + unit, lambda: self.checker.check(unit))
