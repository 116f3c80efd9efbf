"""What a check returns. Plain classes, because a warm run cannot afford to import `dataclasses` or `typing`."""

from __future__ import annotations


class Finding:
    """Lines and columns start at 1 and count characters; the end is exclusive."""

    def __init__(
        self,
        path: str,
        line: int,
        column: int,
        rule: str,
        message: str,
        severity: str,
        end_line: int,
        end_column: int,
        subject: str,
        excerpt: tuple[str, str, str],
        fix: tuple[tuple[int, int, str], ...],
        text_id: str,
    ) -> None:
        self.path, self.line, self.column, self.end_line, self.end_column = path, line, column, end_line, end_column
        self.rule, self.message, self.severity = rule, message, severity
        self.subject = subject  # with the path and rule, its identity across edits
        self.excerpt = excerpt  # the source line before, in and after the span
        self.fix = fix
        self.text_id = text_id  # of the text that the fix was made for


class Result:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.documents = self.references = 0
        self.known = 0  # findings left out because the baseline or the base commit has them
        self.fixed = 0
        self.notes: list[str] = []

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def sort(self) -> None:
        self.findings.sort(key=lambda found: (found.path, found.line, found.column, found.rule, found.message))
