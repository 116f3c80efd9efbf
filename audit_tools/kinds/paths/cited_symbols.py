"""The symbol in `file::symbol`."""

import re
from typing import Any

from audit_tools.kinds.kind import Place
from audit_tools.kinds.nearby import may_mean_the_old
from audit_tools.kinds.paths.excuses import speaks_of_the_past
from audit_tools.kinds.reference import Reference
from audit_tools.project.derived import Derived
from audit_tools.project.page import Page
from audit_tools.project.project import Project
from audit_tools.support.errors import did_you_mean

_RULE = "paths/missing-symbol"


def with_symbol(page: Page, reference: Reference, symbol: str, paths: list[str]) -> Reference:
    for path in paths:
        if not _complaint(page.project, f"{symbol} {path}"):
            return reference._replace(path=path)
    lacking, message = _complaint(page.project, f"{symbol} {paths[0]}")
    start, text = reference.spelling[1] or reference.start, page.document.text
    spelled = re.compile(rf"\b{re.escape(lacking)}\b").search(text, start, reference.end)
    loss = _loss(page.project, f"{lacking} {paths[0]}") if spelled and page.is_living_at(reference.start) else ()
    if not (spelled and loss):
        return reference.broken(_RULE, message)
    successor, is_plain, description = loss
    may_be_history = speaks_of_the_past(page, reference) or may_mean_the_old(page, reference, [successor])
    report = reference.broken if is_plain and not may_be_history else reference.suggesting
    return report(_RULE, f"{message.partition(';')[0]}; it {description}", (*spelled.span(), successor))


@Derived
def _loss(project: Project, subject: str) -> tuple[Any, ...]:
    """Nothing unless the symbol was renamed."""
    from audit_tools.code.renames import loss_of

    name, _, path = subject.partition(" ")
    loss = loss_of(project.repository, path, name) if project.repository.head else None
    return (loss.successor, loss.is_plain, loss.describe()) if loss and loss.successor else ()


@Derived
def _complaint(project: Project, subject: str) -> tuple[str, ...]:
    """The part that is lacking and a message, or nothing. An edit that leaves this so reaches no document."""
    from audit_tools.code.languages import is_readable
    from audit_tools.code.names import missing_part, names_in, whole_word

    symbol, _, path = subject.partition(" ")
    content = project.files.content_or_nothing(path)
    if not is_readable(content) or not (lacking := missing_part(path, content, symbol)) or project.is_unreadable(path):
        return ()
    if whole_word(lacking).search(content):
        return lacking, f"{lacking} occurs in {path} only in comments"
    similar = [name.decode(errors="replace") for name in names_in(path, content) if name[:5] == lacking.encode()[:5]]
    return lacking, f"{lacking} does not occur in {path}{did_you_mean(lacking, sorted(similar)[:300], cutoff=0.8)}"


def place_of(page: Page, reference: Reference) -> Place:
    """The lines of a cited symbol's definition. The file is parsed, so this is asked only for showing it."""
    if not (reference.label and reference.is_local and reference.path):
        return Place(reference.fragment)
    from audit_tools.code.extents import Selector, select

    extent = select(reference.path, page.project.files.content_or_nothing(reference.path), Selector(reference.label))
    return Place(extent.fragment if extent else reference.fragment)
