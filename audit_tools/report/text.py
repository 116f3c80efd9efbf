"""Findings for people."""

from __future__ import annotations

from audit_tools.engine.finding import Finding, Result

_COLOURS = {"error": "1;31", "warning": "1;33", "place": "1", "gutter": "34"}


def printable(text: str) -> str:
    """One line that neither a terminal nor a CI runner will take for a command."""
    if not text.isprintable():
        text = "".join(
            c if c.isprintable() else " " if (c.isspace() and c > "\x7f") or c == "\t" else ascii(c)[1:-1] for c in text
        )
    if text.lstrip().startswith("::"):
        text = text.replace("::", ":\\:", 1)
    return text.replace("##[", "##\\[")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def summary_line(result: Result) -> str:
    found = [plural(count, level) for level in ("error", "warning") if (count := result.count(level))]
    parts = [" and ".join(found) or "no findings"]
    if fixable := sum(bool(finding.fix) for finding in result.findings):
        parts.append(f"{fixable:,} fixable with --fix")
    if result.fixed:
        parts.append(f"{result.fixed:,} fixed")
    if result.known:
        parts.append(f"{result.known:,} known from before")
    return f"Checked {plural(result.documents, 'document')} and {plural(result.references, 'reference')}: {', '.join(parts)}."


def render(result: Result, *, colour: bool = False) -> str:
    return "".join([*(_render_finding(finding, colour) for finding in result.findings), summary_line(result), "\n"])


def _render_finding(finding: Finding, colour: bool) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if colour else text

    before, marked, after = finding.excerpt
    place = paint(printable(f"{finding.path}:{finding.line}:{finding.column}"), "place")
    message = printable(finding.message) + " [fixable]" * bool(finding.fix)
    head = f"{place}: {paint(f'{finding.severity} {finding.rule}', finding.severity)}: {message}\n"
    if not (before or marked or after):
        return head + "\n"
    indent = _width(printable(before))
    carets = paint("^" * max(_width(printable(before + marked)) - indent, 1), finding.severity)
    number = f"{finding.line:>5} |"
    source = f"{paint(number, 'gutter')} {printable(before + marked + after)}\n"
    return f"{head}{source}{paint('|'.rjust(len(number)), 'gutter')} {' ' * indent}{carets}\n\n"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return len(text) + sum((east_asian_width(c) in "WF") - bool(combining(c)) for c in text if c > "\u02ff")
