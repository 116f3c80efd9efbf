"""Code spans that name files."""

from functools import cache, partial

from audit_tools.kinds.cited_lines import with_cited_lines
from audit_tools.kinds.paths.cited_symbols import with_symbol
from audit_tools.kinds.paths.declared_sources import in_declared_source
from audit_tools.kinds.paths.evidence import MissingPath
from audit_tools.kinds.paths.excuses import is_in_a_declared_source, is_said_to_be_gone, may_cite_a_namesake
from audit_tools.kinds.paths.missing import judge
from audit_tools.kinds.paths.search import MOST_MATCHES, anchored, find, is_pattern
from audit_tools.kinds.paths.syntax import PathMention, may_be_path, parse_path
from audit_tools.kinds.reference import CitedLine, Reference, Status
from audit_tools.markdown.document import Code
from audit_tools.markdown.sentences import sentence_around
from audit_tools.project.page import Page
from audit_tools.support.errors import BadInput
from audit_tools.support.paths import name_of
from audit_tools.support.patterns import pattern

_NAMES_A_FILE = pattern(r"\w\.[A-Za-z]\w*(?::\d|[`\])])")
_PORT = pattern(r":(?:22|53|80|443|\d{4,5})")
_BARE_NAME = pattern(r"[\w-]+(?:\.[\w-]+)+")


def resolve_paths(page: Page) -> list[Reference]:
    document = page.document
    references: list[Reference] = []
    for code in document.code_where(cache(partial(_is_worth_resolving, page))):
        if code.text.startswith(":"):
            reference = _continued(page, code, references[-1]) if references else None
        else:
            mention = parse_path(code.text, wrapped=" " in code.text and "\n" in document.text[code.start : code.end])
            reference = _resolve(page, code, mention) if mention and not _is_whole_link_text(page, code) else None
        if reference:
            references.append(_weighed(page, reference) if reference.problem else reference)
    return references


def _weighed(page: Page, reference: Reference) -> Reference:
    """A faulty reference, with what speaks against reporting it as an error."""
    if page.is_audit_document or page.is_added(reference.start):
        return reference
    if may_cite_a_namesake(page, reference):
        return reference.excused(may_cite_a_namesake)
    return reference._replace(is_doubtful=True) if page.standing.may_be_one_off else reference


def _continued(page: Page, code: Code, previous: Reference) -> Reference | None:
    """A bare `:90` cites a line of the file that its sentence named last."""
    mention, files = parse_path(f"file{code.text}"), page.project.files
    if not (mention and mention.lines and previous.path and not previous.url and files.kind(previous.path) == "file"):
        return None
    sentence_start = code.start - len(sentence_around(page.document, code.start, code.end)[0])
    between = page.document.text[previous.end : code.start]
    if previous.start < sentence_start or _NAMES_A_FILE.search(between) or _is_whole_link_text(page, code):
        return None
    if is_pattern(previous.text) or (":" not in previous.text and _PORT.fullmatch(code.text)):
        return None
    if not previous.lines and len(files.named(name_of(previous.path))) > 1 and previous.path not in previous.text:
        return None  # Several files are called so, and any could be meant.
    start = page.document.text.find(code.text, code.start) - len("file")
    cited = [CitedLine(number, (start + first, start + last)) for number, first, last in mention.lines]
    reference = Reference(
        "path", code.start, code.end, code.text, Status.RESOLVED, previous.path, mention.line_fragment
    )
    return with_cited_lines(page, reference, previous.path, cited, "paths/missing-line")


def _is_worth_resolving(page: Page, text: str) -> bool:
    """Most dotted names are code, such as `torch.mm`: no file is or ever was called so."""
    if not may_be_path(text):
        return text.startswith(":") and text[1:2].isdigit()
    project = page.project
    if not _BARE_NAME.fullmatch(text) or page.planned or project.config.sources:
        return True
    return bool(project.files.named(text) or project.history.removed_named(text))


def _is_whole_link_text(page: Page, code: Code) -> bool:
    link = page.document.link_at(code.start)
    text = page.document.text
    if link is None or code.start - link.start > 5 or link.text_end - code.end > 5:
        return False
    return not (text[link.start : code.start] + text[code.end : link.text_end]).strip("[]*_ ")


def _resolve(page: Page, code: Code, mention: PathMention) -> Reference | None:
    project, written = page.project, mention.path
    start = page.document.text.find(written, code.start, code.end)
    spelling = (start, start + len(written)) if start >= 0 else (0, 0)
    reference = Reference(
        "path", code.start, code.end, code.text, Status.RESOLVED, label=mention.symbol, spelling=spelling
    )
    try:
        matches = {choice: find(project, choice, page.folder) for choice in project.files.globs.expand(written)}
        missing = [choice for choice, found in matches.items() if not found]
        found = [path for paths in matches.values() for path in paths]
        is_anchored = bool(found) and not missing and found[0] in anchored(next(iter(matches)), page.folder)
        if not is_anchored and (
            cited := in_declared_source(page, reference, mention, [*(missing or matches)], bool(missing))
        ):
            return cited._replace(reason=is_in_a_declared_source.name) if cited.status is Status.EXTERNAL else cited
        if missing or not found:
            return judge(MissingPath(page, reference, missing[0], partly_found=bool(found))) if missing else None
    except BadInput as error:
        return reference.broken("paths/missing-file", str(error)) if "/" in written else None
    reference = reference._replace(path=found[0], fragment=mention.anchor)
    if not (mention.symbol or mention.lines) or len(matches) > 1 or is_pattern(written) or len(found) >= MOST_MATCHES:
        return reference
    readable = [real for path in found if (real := project.files.follow(path)) and project.files.kind(real) == "file"]
    if not readable:
        return reference
    if mention.symbol:
        cited = with_symbol(page, reference, mention.symbol, readable)
        return cited.excused(is_said_to_be_gone) if cited.problem and is_said_to_be_gone(page, reference) else cited
    return _with_lines(page, reference, mention, readable)


def _with_lines(page: Page, reference: Reference, mention: PathMention, paths: list[str]) -> Reference:
    last = max(number for number, _, _ in mention.lines)
    long_enough = [path for path in paths if len(page.project.text(path).lines) >= last] if len(paths) > 1 else paths
    reference = reference._replace(fragment=mention.line_fragment, path=(long_enough or paths)[0])
    if len(long_enough) > 1:
        return reference  # several files are called so, and any could be meant
    start = page.document.text.find(reference.text, reference.start, reference.end)
    is_literal = start >= 0 and " " not in reference.text.partition(":")[0]
    cited = [CitedLine(n, (start + a, start + b) if is_literal else None) for n, a, b in mention.lines]
    return with_cited_lines(page, reference, (long_enough or paths)[0], cited, "paths/missing-line")
