"""What each citation in a comment means."""

from collections.abc import Iterator

from audit_tools.kinds.citations import excuses
from audit_tools.kinds.citations.evidence import Cited
from audit_tools.kinds.citations.syntax import citations_in, is_wrapped
from audit_tools.kinds.paths.spelling import spell
from audit_tools.kinds.reference import Problem, Reference, Span, Status
from audit_tools.markdown.outline import Outline, Section, split_label
from audit_tools.project.page import Page
from audit_tools.project.records import is_filed_as_another
from audit_tools.support.errors import did_you_mean
from audit_tools.support.patterns import pattern

MISSING_FILE, MISSING_SECTION = "citations/missing-file", "citations/missing-section"
_LINES = pattern(r"L\d+(?:-L?\d+)?")
_NO_LETTER = pattern(r"[\W_]+")
_MOST_COMPARED = 300


def resolve_citations(page: Page) -> list[Reference]:
    found = []
    for citation in citations_in(page.document):
        cited = Cited(page, citation)
        for reference in _references(cited):
            is_ignored = reference.problem and excuses.is_ignored(cited)
            found.append(reference.excused(excuses.is_ignored) if is_ignored else reference)
    return found


def _references(cited: Cited) -> Iterator[Reference]:
    start, end = cited.citation.start, cited.citation.end
    text = cited.page.document.text[start:end]
    reference = Reference("citation", start, end, text, Status.RESOLVED, spelling=cited.citation.spelling)
    if not cited.targets:
        yield (missing := _missing_file(cited, reference))
        if missing.problem and missing.problem.fix:
            yield from _renumbered_too(cited, reference, missing.path or "")
        return
    if excuses.may_mean_several(cited):
        yield reference.excused(excuses.may_mean_several)
        return
    yield from _within(cited, reference)


def _within(cited: Cited, reference: Reference) -> Iterator[Reference]:
    anchor, sections = cited.citation.anchor, cited.citation.sections
    reference = reference._replace(path=cited.targets[0], fragment=anchor)
    outline = cited.page.project.outline(cited.targets[0]) if anchor or sections else None
    yield _with_anchor(cited, reference, outline) if outline and anchor else reference
    for span in sections if outline else ():
        assert outline
        yield _section(cited, span, outline)


def _renumbered_too(cited: Cited, reference: Reference, old: str) -> Iterator[Reference]:
    """Once the path is mended the comment looks new, so its anchor and numbers are mended along with it."""
    if fate := cited.page.project.history.fate(old):
        cited.targets = [fate.successor]
        yield from (found for found in _within(cited, reference) if found.problem and found.problem.fix)


def _missing_file(cited: Cited, reference: Reference) -> Reference:
    page, written = cited.page, cited.written
    for why in (excuses.was_never_here, excuses.is_told_as_history, excuses.is_build_output):
        if why(cited):
            return reference.excused(why)
    meant = cited.existed or [path for path in cited.removed if path == written]
    reference = reference._replace(path=meant[0] if meant else written, is_doubtful=not cited.existed)
    if not meant or not (fate := page.project.history.fate(meant[0])):
        return reference.broken(MISSING_FILE, f"{written} does not exist{page.project.files.sibling_hint(written)}")
    message = f"{written} no longer exists; {fate.describe()}"
    if not fate.successor or " " in fate.successor or is_wrapped(page.document.text, reference.start):
        return reference.broken(MISSING_FILE, message)
    is_certain = len(cited.existed) == 1 and fate.is_certain and not is_filed_as_another(meant[0], fate.successor)
    report = reference.broken if is_certain else reference.suggesting
    return report(MISSING_FILE, message, (*reference.spelling, spell(page, written, meant[0], fate.successor)))


def _with_anchor(cited: Cited, reference: Reference, outline: Outline) -> Reference:
    anchor, span = reference.fragment, (reference.spelling[1] + 1, reference.end)
    if found := _anchor_meant(anchor, outline):
        return reference._replace(fragment=found)
    if _LINES.fullmatch(anchor):
        return reference
    then = cited.outline_when_written(span)
    was_there = bool(then and _anchor_meant(anchor, then))
    reference = reference._replace(is_doubtful=not was_there)
    title = split_label(then.headings.get(_anchor_meant(anchor, then), ""))[1] if then else ""
    heirs = [slug for slug, heading in outline.headings.items() if title and split_label(heading)[1] == title]
    message = f"#{anchor} is not in {reference.path}"
    if len(heirs) == 1:
        return reference.broken(MISSING_SECTION, f"{message}; “{title}” is now #{heirs[0]}", (*span, heirs[0]))
    return reference.broken(MISSING_SECTION, message + did_you_mean(anchor, [*outline.headings][:_MOST_COMPARED], 0.75))


def _anchor_meant(anchor: str, outline: Outline) -> str:
    """Nobody clicks it, so it may be spelled as any site generator would spell it."""
    if anchor in outline.headings or anchor in outline.anchors:
        return anchor
    letters = _NO_LETTER.sub("", anchor.lower())
    alike = (s for s, title in outline.headings.items() if _NO_LETTER.sub("", s) == letters or f"#{anchor}" in title)
    return next(alike, "")


def _section(cited: Cited, span: Span, outline: Outline) -> Reference:
    text, path = cited.page.document.text, cited.targets[0]
    label, start = text[slice(*span)], span[0] - text.endswith("§", 0, span[0])
    now = outline.section(label)
    reference = Reference(
        "citation", start, span[1], text[start : span[1]], Status.RESOLVED, path, label=label, spelling=span
    )
    reference = reference._replace(fragment=now.slug if now else "")
    if now and cited.page.project.origins.has_always_held(path, now.source):
        return reference
    if not now and excuses.is_numbered_otherwise(cited, span):
        return reference.excused(excuses.is_numbered_otherwise)
    earlier = cited.outline_when_written(span)
    then = earlier.section(label) if earlier else None
    heir = _heir(then, outline) if then and not (now and now.title == then.title) else None
    if now:
        if not heir:
            return reference
        message = f"§{label} of {path} meant “{heir.title}” when this was written; that is now §{heir.label}"
        return reference._replace(problem=Problem(MISSING_SECTION, message, ((*span, heir.label),)))
    reference, message = reference._replace(is_doubtful=not then), f"§{label} is not in {path}"
    if heir:
        return reference.broken(MISSING_SECTION, f"{message}; “{heir.title}” is now §{heir.label}", (*span, heir.label))
    from audit_tools.kinds.sections.lookup import Lookup

    return reference.broken(MISSING_SECTION, f"{message}; {Lookup(cited.page).what_it_has(path, label)}")


def _heir(then: Section, outline: Outline) -> Section | None:
    """The one section that has its title now."""
    heirs = [Section(*fields) for fields in outline.sections.values() if then.title and fields[1] == then.title]
    return heirs[0] if len(heirs) == 1 and then.kind != "item" else None
