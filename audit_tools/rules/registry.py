"""How rules are declared, found and selected."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from audit_tools.errors import Refusal, did_you_mean
from audit_tools.markdown.source import Source
from audit_tools.resolve.reference import Edit, Reference

FAMILIES = ("input", "lifecycle", "links", "sections", "paths", "provenance", "counts", "facts", "ignores")

# What a rule is called with.
ANY_DOCUMENT = "every document"
LIVE = "documents outside archive and generated folders"
AUDIT = "audit documents"
CHANGED = "audit documents that changed, under --staged or --since"  # the page, and the document as it was
PROJECT = "the project as a whole"
ENGINE = "every document that has the construct"  # the engine calls these itself


class Fault(NamedTuple):
    start: int
    end: int
    message: str
    subject: str = ""  # what tells this fault from others in a baseline; by default the span's text
    fix: tuple[Edit, ...] = ()
    source: Source | None = None  # the file, for a rule of the whole project

    @classmethod
    def on_line(cls, source: Source, line: int, message: str, subject: str) -> "Fault":
        return cls(*source.line_span(line), message, subject, (), source)


class Rule(NamedTuple):
    name: str
    check: Callable[..., Iterable[Fault]]
    scope: str
    severity: str
    needs_history: bool

    @property
    def family(self) -> str:
        return self.name.partition("/")[0]

    @property
    def manual(self) -> str:
        from inspect import cleandoc

        return cleandoc(self.check.__doc__ or self.name)

    @property
    def summary(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())

    def is_named_by(self, selectors: Iterable[str]) -> bool:
        return any(selector in (self.name, self.family) for selector in selectors)


_RULES: dict[str, Rule] = {}
Check = TypeVar("Check", bound=Callable[..., Any])


def rule(name: str, scope: str, *, severity: str = "error", needs_history: bool = False) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        _RULES[name] = Rule(name, check, scope, severity, needs_history)
        return check

    return register


def rules_of(families: Iterable[str] = FAMILIES) -> list[Rule]:
    """A family's module is imported only when it is asked for."""
    wanted = [family for family in FAMILIES if family in families]
    for family in wanted:
        import_module(f"audit_tools.rules.{family}")
    return [found for family in wanted for found in _RULES.values() if found.family == family]


def is_known(selector: str) -> bool:
    return any(found.is_named_by([selector]) for found in rules_of([selector.partition("/")[0]]))


def describe_unknown(selector: str) -> str:
    names = [found.name for found in rules_of()]
    by_short_name = [name for name in names if name.endswith(f"/{selector}")]
    hint = (
        f"; did you mean {' or '.join(by_short_name)}?"
        if by_short_name
        else did_you_mean(selector, [*FAMILIES, *names])
    )
    return f"there is no rule or family called {selector}{hint}"


def require_known(selectors: Iterable[str], context: str = "") -> None:
    for selector in selectors:
        if not is_known(selector):
            raise Refusal(context + describe_unknown(selector))


def problems(references: Iterable[Reference], name: str) -> Iterator[Fault]:
    """The faults of one rule among what the resolver found."""
    for reference in references:
        if reference.problem and reference.problem.rule == name:
            subject = reference.text
            if name.endswith("missing-file"):  # the last part stays the same when the document that holds it moves
                subject = subject.rstrip("/").rpartition("/")[2]
            elif reference.kind != "section":  # and what follows the path, when the target moves
                subject = re.sub(r"\A[^#:]*", "", subject)
            yield Fault(reference.start, reference.end, reference.problem.message, subject, reference.problem.fix)
