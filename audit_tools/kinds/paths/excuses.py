"""The reasons for not reporting a path that is not in the tree."""

import re

from audit_tools.kinds.paths.evidence import MissingPath
from audit_tools.kinds.paths.search import anchored, find, find_removed, is_pattern
from audit_tools.kinds.reference import Reference
from audit_tools.markdown.document import CODE
from audit_tools.markdown.sentences import column_header, lead_in, sentence_around
from audit_tools.project.page import Page
from audit_tools.project.records import is_changelog
from audit_tools.rules.excuse import excuse
from audit_tools.support.folders import VENDORED_OR_EXAMPLES
from audit_tools.support.paths import folder_of, name_of, names_only_of
from audit_tools.support.patterns import pattern

_GONE = r"(?:removed|deleted|retired|dropped|renamed|superseded|obsolete|gone|archived)"
_LEFT = r"(?:moved|migrated|relocated|extracted|consolidated|split|ported|merged|renamed|folded|replaced)"
_MORE_PATHS = r"(?:[\x01/,&]|and[ ]|or[ ]|[ ])*+"
_GONE_JUST_BEFORE = pattern(
    rf"""\b (?: former(?:ly)? | previously | we[ ]{_GONE}(?:[ ]the(?:[ ]\w+)?)?
    | used[ ]to[ ](?:live|be)[ ](?:in|at) | {_LEFT}[ ](?:from|out[ ]of) ) [ (:]* {_MORE_PATHS} \Z""",
    re.IGNORECASE | re.VERBOSE,
)
_GONE_JUST_AFTER = pattern(
    rf"""{_MORE_PATHS} (?: → | -> | \( (?:now[ ]|since[ ])? {_GONE}
    | (?:\w+[ ])? (?: (?:was|were|ha(?:s|ve)[ ](?:since[ ])?been|(?:is|are)[ ]now) [ ] (?:{_GONE}|{_LEFT}) \b
        | (?:is|are)[ ]gone | no[ ]longer[ ]exist ) )""",
    re.IGNORECASE | re.VERBOSE,
)
_GONE_NEXT_CELL = pattern(rf"(?i)[ *_]*\|[ *_]*{_GONE}\b")
_GONE_LABEL = pattern(rf"(?i)\W*(?:\w+ ){{0,2}}(?:{_GONE}|former|old|previous|legacy)(?: \w+){{0,2}}\W*")
_OF_REMOVAL = pattern(
    rf"(?i)\b(?:{_GONE}|former|previously|no longer|{_LEFT} (?:from|out of)|not exist)|削除|删除|移除"
)
_OF_THE_PAST = pattern(
    rf"""\b (?: {_LEFT} | (?:remov|delet|replac|renam|migrat)(?:e|es|ing|al|ion) | supersedes | previous | original\w*
    | legacy | old | was | were | used[ ]to | instead | missing | absent | never ) \b | → | ->
    | 旧 | 以前 | [迁遷]移 | 移[行設]""",
    re.IGNORECASE | re.VERBOSE,
)
_REMOVED_JUST_BEFORE = pattern(rf"(?i)\b{_GONE}:? (?:the )?(?:\w+ )?{_MORE_PATHS}\Z")
_ABSENT_BEFORE = pattern(rf"(?i)\b(?:no|not|missing|absent|non-?existent|instead of|without)[ (:]*{_MORE_PATHS}\Z")
_ABSENT_AFTER = pattern(
    rf"""{_MORE_PATHS} (?:\w+[ ]){{0,2}}
    (?: (?:never|not|n['’]t) [ ] (?:yet[ ])? (?:exist|present|created|written) | missing | absent )""",
    re.IGNORECASE | re.VERBOSE,
)
_INTENT_BEFORE = pattern(
    r"""\b (?: propos(?:e|ed|al) | planned | future | would | hypothetical ) \b
    | \b (?: e\.g\. | for[ ]example | for[ ]instance | such[ ]as | like
        | into | new (?:[ ]\w+)? | create | add ) [,:\s]* \Z""",
    re.IGNORECASE | re.VERBOSE,
)
_INTENT_AFTER = pattern(r"(?i)\b(?:proposed|planned|to be (?:written|added|created)|not yet)\b|\A[\s*|(—–-]*new\b")
_PLACEHOLDER = pattern(
    r"""(?:\A|[/_.-]) (?:foo|bar|baz|my|your|x{2,}|X+|N{2,}|YYYY|path/to|xyz) (?=[/_.A-Z-]|\Z)
    | \b [A-Z]+_[A-Z]+ (?:/|-[a-z]) | \{""",
    re.VERBOSE,
)
_PLAN_TITLE = pattern(r"(?i)(?<![a-z])(?:plans?|proposals?|roadmap|rfcs?|todo|sprints?|backlog|tasks)(?![a-z])")
_ON_A_FORGE = pattern(r"https?://(?:www\.)?(?:git[\w.-]+|codeberg\.org|bitbucket\.org)/")
_NOISE = pattern(r"\x01+|[*_]*\s[\s>*_]*|[*_]+")
_PASSAGE_REACH = 1000


@excuse("paths/planned")
def planned_as(missing: MissingPath) -> str:
    """The frontmatter lists it under `planned`.

    Excused:

        ---
        planned: [src/later.py]
        ---

        Waits will be lowered in `src/later.py`.

    Reported:

        Waits are lowered in `src/later.py`.
    """
    page, suffix = missing.page, f"/{missing.written.rstrip('/')}"
    if not page.planned:
        return ""
    by_suffix = (entry for entry in page.planned if entry.rstrip("/").endswith(suffix))
    return next(filter(page.is_planned, missing.anchored), "") or next(by_suffix, "")


@excuse("paths/declared-source")
def is_in_a_declared_source(reference: Reference) -> bool:
    """`[sources]` says that it is another repository's.

    With conf/audit.toml:

        [sources.roller]
        url = "https://example.org/roller"
        commit = "v1"
        paths = ["src/Observer.cpp"]

    Excused:

        Hazards are tracked in `src/Observer.cpp`.

    Reported:

        Hazards are tracked in `src/Tracker.cpp`.
    """
    return bool(reference.source)


@excuse("paths/not-ours")
def is_not_ours(missing: MissingPath) -> bool:
    """Nothing here has or had such a path, and its folder is not here either.

    Excused:

        LLVM defines it in `llvm/lib/Target/AMDGPU.td`.

    Reported:

        We define it in `src/AMDGPU.py`.
    """
    return not (missing.removed or missing.looks_like_ours) or bool(
        VENDORED_OR_EXAMPLES.fullmatch(missing.written.rstrip("/"))
    )


@excuse("paths/ignored-by-git")
def is_build_output(missing: MissingPath) -> bool:
    """Git ignores this path, so it appears only after a build.

    With .gitignore:

        cache/

    Excused:

        Results are kept in `src/cache/`.

    Reported:

        Results are kept in `src/store/`.
    """
    paths = [path for path in [*missing.anchored, *missing.removed[:1]] if not path.startswith("..")]
    # A folder counts as ignored if a rule names it, or whatever lies in it.
    is_file = "." in name_of(missing.written)[1:]
    forms = ("{}",) if is_file else ("{}", "{}/", "{}/any")
    return any(missing.page.project.files.is_ignored(form.format(path)) for path in paths for form in forms)


@excuse("paths/one-choice")
def is_one_empty_choice(missing: MissingPath) -> bool:
    """It is one choice in a list of patterns, and another choice matches.

    Excused:

        The hook runs on `src/*.{py,pyi}`.

    Reported:

        The hook runs on `src/main.{py,pyi}`.
    """
    text = missing.reference.text
    return missing.partly_found and (is_pattern(missing.written) or "{," in text or ",}" in text)


@excuse("paths/said-to-be-gone")
def is_said_to_be_gone(page: Page, reference: Reference) -> bool:
    """The words next to it, or at the head of its list or column, say that this very path is gone.

    Excused:

        `src/gone.py` was removed.

    Reported:

        `src/gone.py` runs after the barriers are deleted.
    """
    document = page.document
    before, after = _sentence(page, reference)
    labels = (lead_in(document, reference.start), column_header(document, reference.start))
    if _GONE_JUST_BEFORE.search(before[-160:]) or _GONE_JUST_AFTER.match(after):
        return True
    return any(map(_GONE_LABEL.fullmatch, labels)) or bool(_GONE_NEXT_CELL.match(document.prose, reference.end))


@excuse("paths/tells-of-the-move")
def tells_of_the_move(missing: MissingPath) -> bool:
    """Its sentence or table row also names the place that it has moved to, or a name that only that place has.

    Excused:

        Step one takes `src/moving.py` to `src/moved.py`.

    Reported:

        Step one edits `src/moving.py`.
    """
    page = missing.page
    moves = ((old, fate.successor) for old in missing.removed if (fate := missing.fate(old)) and fate.successor)
    named = ((span, new) for old, new in moves for span in missing.spans_beside & names_only_of(new, old))
    return any(span == new or find(page.project, span, page.folder) == [new] for span, new in named)


@excuse("paths/told-as-history")
def is_told_as_history(missing: MissingPath) -> bool:
    """Its line was written after the path had gone, and speaks of the past.

    Excused:

        Waits had a module of their own, `src/former.py`, before it was merged.

    Reported:

        Waits are lowered in `src/former.py`.
    """
    document, reference = missing.page.document, missing.reference
    if missing.existed or not missing.removed:
        return False
    if is_changelog(missing.page.path):
        return True
    if speaks_of_the_past(missing.page, reference):
        return True
    start, end = document.passage_at(reference.start)
    start, end = max(start, reference.start - _PASSAGE_REACH), min(end, reference.end + _PASSAGE_REACH)
    return not missing.outlived and bool(_OF_REMOVAL.search(document.prose, start, end))


@excuse("paths/namesake")
def is_only_a_namesake(missing: MissingPath) -> bool:
    """A file whose path ended so had gone before this document named it, which may be chance.

    Excused:

        Put a `former.py` in your project.

    Reported:

        Waits are lowered in `gone.py`.
    """
    if missing.existed or missing.outlived or missing.looks_like_ours:
        return False
    is_specific = "/" in missing.written.strip("/") or missing.reference.text != missing.written
    fates = {missing.page.project.history.fate(path) for path in missing.removed}
    # After a rebase or a squash, a line can be younger than the removal of what its author had in front of them.
    return not (is_specific and missing.page.is_audit_document and len(fates) == 1 and not is_pattern(missing.written))


@excuse("paths/former-namesake")
def may_cite_a_namesake(page: Page, reference: Reference) -> bool:
    """The line or symbol is not in the file whose path ends so, but another such file has gone.

    With lib/gone.py:

        other = 1

    Excused in docs/sample.md:

        See `gone.py::gone_name`.

    Reported in docs/sample.md:

        See `lib/gone.py::gone_name`.
    """
    project, written = page.project, page.document.text[slice(*reference.spelling)]
    if not written or not reference.problem or reference.problem.rule == "paths/missing-file":
        return False
    if any(map(project.files.kind, anchored(written, page.folder))):
        return False
    return any(not project.files.kind(path) for path in find_removed(project, written, page.folder))


@excuse("paths/open-plan")
def is_in_an_open_plan(missing: MissingPath) -> bool:
    """It never existed, and the document is a plan that is still open.

    Excused:

        Status: proposed

        Waits are lowered in `src/later.py`.

    Reported:

        Waits are lowered in `src/later.py`.
    """
    page = missing.page
    if page.state in page.lifecycle.open_states:
        return True
    if page.role:
        return False
    title = next((heading.title[:200] for heading in page.document.headings[:1]), "")
    return bool((page.status and page.status.is_open) or _PLAN_TITLE.search(f"{page.path} {title}"))


@excuse("paths/placeholder")
def is_a_placeholder(missing: MissingPath) -> bool:
    """Part of it stands for a name of the reader's choice.

    Excused:

        Copy it to `src/my_pass.py`.

    Reported:

        It is in `src/some_pass.py`.
    """
    return bool(_PLACEHOLDER.search(missing.written))


@excuse("paths/proposed")
def is_proposed(missing: MissingPath) -> bool:
    """It never existed, and its sentence offers it as a proposal or an example, or says that there is none.

    Excused:

        The proposed `src/later.py` would lower waits.

    Reported:

        See `src/later.py`, which would overflow.
    """
    page, reference = missing.page, missing.reference
    before, after = _sentence(page, reference)
    if _says_absent(before, after) or _REMOVED_JUST_BEFORE.search(before[-160:]):
        return True
    rest_of_row = page.document.prose[reference.end : reference.end + 16]
    introduction = f"{lead_in(page.document, reference.start)} {before}"
    return bool(_INTENT_BEFORE.search(introduction) or any(map(_INTENT_AFTER.search, (after, rest_of_row))))


@excuse("paths/never-here")
def was_never_here(missing: MissingPath) -> bool:
    """It never existed, and its line is committed: most such paths are examples, or the reader's own files.

    It is reported while its line is new, in an audit document, and where a file beside it has nearly its name.

    Excused in docs/sample.md:

        Waits are lowered in `src/waits.py`.

    Reported in docs/sample.md:

        Waits are lowered in `src/mains.py`.
    """
    return not (missing.page.is_audit_document or missing.hint or missing.is_new)


@excuse("paths/shared-folder-name")
def is_another_projects(missing: MissingPath) -> bool:
    """Projects share top-level folder names, and nothing here is like this file.

    Excused in docs/sample.md:

        Upstream has `src/waits.rb`.

    Reported in docs/sample.md:

        Waits are lowered in `src/mains.py`.
    """
    page, files, name = missing.page, missing.page.project.files, name_of(missing.home)
    if missing.partly_found or "/" in folder_of(missing.home) or page.is_audit_document:
        return False
    if "." in name and not files.named_like(f"*.{name.rpartition('.')[2]}"):
        return True
    return not missing.hint and any(_ON_A_FORGE.match(link.destination) for link in page.document.links[:200])


def speaks_of_the_past(page: Page, reference: Reference) -> bool:
    """Its sentence does, or the head of its list or column."""
    before, after = _sentence(page, reference)
    near = (before, after, lead_in(page.document, reference.start), column_header(page.document, reference.start))
    return any(map(is_of_the_past, near)) or _says_absent(before, after)


def is_of_the_past(words: str) -> bool:
    return bool(_OF_REMOVAL.search(words) or _OF_THE_PAST.search(words))


def _says_absent(before: str, after: str) -> bool:
    return bool(_ABSENT_BEFORE.search(before[-160:]) or _ABSENT_AFTER.match(after))


def _sentence(page: Page, reference: Reference) -> tuple[str, str]:
    """The words before and after it, without emphasis and line wraps, and with one mark for each code span."""

    def plain(run: re.Match[str]) -> str:
        if run[0][0] == CODE:
            return CODE
        return " " if run[0].strip("*_") else ""

    before, after = sentence_around(page.document, reference.start, reference.end)
    return _NOISE.sub(plain, before), _NOISE.sub(plain, after)
