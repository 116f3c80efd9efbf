"""Apply the selected rules to one document, or to the project."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from audit_tools.errors import BadInput
from audit_tools.markdown.document import Document
from audit_tools.markdown.source import Source
from audit_tools.resolve.page import Page
from audit_tools.resolve.project import Project
from audit_tools.rules import registry
from audit_tools.rules.registry import ANY_DOCUMENT, AUDIT, CHANGED, LIVE, PROJECT, Fault, Rule

Row = tuple[Any, ...]  # the arguments of a Finding
Outcome = tuple[list[Row], int, list[str]]  # findings, how many references were checked, and notes

_EXCERPT_CONTEXT, _EXCERPT_SPAN = 50, 80
_MAX_MESSAGE = 600


class Checker:
    def __init__(self, project: Project, select: Sequence[str] = (), ignore: Sequence[str] = ()) -> None:
        self.project = project
        registry.require_known([*select, *ignore])
        registry.require_known(project.config.severity, f"{project.config_path}: [severity]: ")
        selectors = [*select, "input"] if select else registry.FAMILIES
        offered = registry.rules_of({selector.partition("/")[0] for selector in selectors})
        self._rules = [
            r for r in offered if r.is_named_by(selectors) and not r.is_named_by(ignore) and self._level(r) != "off"
        ]
        self._families = {rule.family for rule in self._rules}
        self._traces_lines = any(rule.name == "paths/moved-line" for rule in self._rules)

    def plan(self) -> tuple[list[str], list[str]]:
        """The documents to check, and what would be lost without history."""
        needing_history = [rule.name for rule in self._rules if rule.needs_history]
        needing_history += ["the part of paths/missing-file that finds deleted files"] * ("paths" in self._families)
        return self.project.checked_documents(), needing_history

    def check(self, path: str) -> Outcome:
        self.project.depend_on_config()
        if not path:
            return [self._row(r, f, f.source) for r in self._scoped(PROJECT) for f in r.check(self.project)], 0, []
        try:
            page = Page(self.project, path)
            has_ignores = _has_ignores(page.document)
            page.traces_lines = self._traces_lines or has_ignores
            # An ignore is unused only if no rule at all needs it, selected or not.
            rules = self._all_rules if has_ignores and "ignores" in self._families else self._rules
            scopes = {ANY_DOCUMENT, LIVE if page.is_live else "", AUDIT if page.is_audit_document else ""}
            faults = [(rule, fault) for rule in rules if rule.scope in scopes for fault in rule.check(page)]
            if has_ignores:
                faults = self._apply_ignores(page, faults, audit=True)
        except BadInput as error:
            rows = [self._row(r, f, f.source) for r in self._rules if r.family == "input" for f in r.check(path, error)]
            return rows, 0, []
        rows = [self._row(rule, fault, page.document) for rule, fault in faults if rule in self._rules]
        self.project.release(path)
        return rows, self._count_references(page), sorted(page.notes)

    def check_change(self, path: str, earlier: Document) -> list[Row]:
        """The rules that compare a document with what it was."""
        page = Page(self.project, path)
        faults = [(rule, fault) for rule in self._scoped(CHANGED) for fault in rule.check(page, earlier)]
        if faults and _has_ignores(page.document):
            faults = self._apply_ignores(page, faults, audit=False)
        return [self._row(rule, fault, page.document) for rule, fault in faults]

    @cached_property
    def _all_rules(self) -> list[Rule]:
        return registry.rules_of()

    def _scoped(self, scope: str) -> Iterator[Rule]:
        return (rule for rule in self._rules if rule.scope == scope)

    def _level(self, rule: Rule) -> str:
        levels = self.project.config.severity
        return levels.get(rule.name) or levels.get(rule.family) or rule.severity

    def _count_references(self, page: Page) -> int:
        count = len(page.local_links) if "links" in self._families else 0
        count += len(page.sections) if "sections" in self._families and page.is_live else 0
        return count + (len(page.paths) if "paths" in self._families and page.is_live else 0)

    def _apply_ignores(
        self, page: Page, faults: Iterable[tuple[Rule, Fault]], *, audit: bool
    ) -> list[tuple[Rule, Fault]]:
        from audit_tools.resolve.ignores import ignores_of

        ordered = sorted(faults, key=lambda pair: pair[1].start)
        starts = [fault.start for _, fault in ordered]
        silenced: set[int] = set()
        audits = [rule for rule in self._rules if rule.family == "ignores" and audit]
        remarks = []
        for ignore in ignores_of(page):
            # A wrapped link is reported where it opens, which may be the line above its comment.
            first = max(bisect_left(starts, ignore.covers.start) - 1, 0)
            covered = [
                index
                for index in range(first, bisect_left(starts, ignore.covers.stop))
                if ordered[index][0].is_named_by(ignore.selectors)
                and (
                    starts[index] in ignore.covers
                    or (ignore.start in ignore.covers and ordered[index][1].end > ignore.covers.start)
                )
            ]
            silenced.update(covered)
            is_unused = not covered and self._could_judge(ignore.selectors)
            remarks += [(rule, fault) for rule in audits for fault in rule.check(ignore, is_unused)]
        return [pair for index, pair in enumerate(ordered) if index not in silenced] + remarks

    def _could_judge(self, selectors: list[str]) -> bool:
        """False if an ignore may be there for a finding that this run could not have made."""
        named = [rule for rule in self._all_rules if rule.is_named_by(selectors)]
        if any(rule.scope == CHANGED and rule.name in selectors for rule in named):
            return False
        return not self.project.repository.checkout.history_gap or not any(
            r.family in ("paths", "sections") for r in named
        )

    def _row(self, rule: Rule, fault: Fault, source: Source | None) -> Row:
        assert source
        (line, column), (end_line, end_column) = source.position(fault.start), source.position(fault.end)
        first, last = source.line_span(line)
        text, start = source.text, fault.start
        end = max(min(fault.end, last, start + _EXCERPT_SPAN), start)
        before, after = max(first, start - _EXCERPT_CONTEXT), min(last, end + _EXCERPT_CONTEXT)
        excerpt = ("…" * (before > first) + text[before:start], text[start:end], text[end:after] + "…" * (after < last))
        subject = " ".join((fault.subject or text[start : min(fault.end, start + 200)]).split())[:120]
        message = fault.message if len(fault.message) <= _MAX_MESSAGE else fault.message[:_MAX_MESSAGE] + "…"
        place = (source.path, line, column, rule.name, message, self._level(rule), end_line, end_column)
        return (*place, subject, excerpt, fault.fix, source.text_id if fault.fix else "")


def _has_ignores(document: Document) -> bool:
    return "audit-ignore" in document.text or "audit_ignore" in (document.frontmatter_block or "")
