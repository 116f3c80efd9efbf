"""Whether a path that is not in the tree is a fault. Most are other projects' files, or no path at all."""

import re

from audit_tools.errors import did_you_mean
from audit_tools.markdown.sentences import column_header, sentence_around
from audit_tools.repo.files import folder_of, name_of, relative
from audit_tools.repo.keys import fold
from audit_tools.resolve.page import Page
from audit_tools.resolve.path_search import anchored, find, find_removed, is_pattern
from audit_tools.resolve.path_syntax import names_a_file_or_folder
from audit_tools.resolve.reference import PLANNED, UNKNOWN, Edit, Reference

_RULE = "paths/missing-file"
_CHANGELOG = re.compile(
    r"(?:\A|[/_.-])(?:change-?_?logs?|changes|history|news|release[-_ ]?notes|releases|changesets?)(?:[/.]|[_-]v?\d)",
    re.I,
)
_GONE = re.compile(
    r"\b(?:removed|deleted|former(?:ly)?|previously|retired|dropped|renamed|superseded|obsolete|gone|archived"
    r"|no longer|used to|(?:moved|migrated|relocated|extracted|consolidated|split|ported) (?:out of|from)"
    r"|never existed|non-?existent|(?:not|n't|never) (?:yet )?(?:exist|been|present|created|written|committed|checked in))",
    re.IGNORECASE,
)
_GONE_BEFORE = re.compile(
    r"\b(?:no|old|was|were|replac(?:es|ed|ing)|supersedes|instead of|not|missing|absent)[\s*_(:]*\Z", re.I
)
_GONE_AFTER = re.compile(
    r"[\s*_)]*(?:→|->|=>|(?:(?:was|were|has been|have been|is|are) )?"
    r"(?:now )?(?:moved|merged|folded|split|replaced|became|missing|absent)\b)"
)
_INTENT = re.compile(
    r"\b(?:proposed|planned|future|would|hypothetical|to be (?:written|added|created)|not yet)\b", re.I
)
_EXAMPLE = re.compile(r"\b(?:e\.g\.|for example|for instance|such as)[,:\s]*\Z", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"(?:\A|[/_.-])(?:foo|bar|baz|my|your|x{3,}|X+|N{2,}|YYYY|path/to|xyz)(?=[/_.A-Z-]|\Z)")
_PAST_COLUMN = re.compile(r"\b(?:former|old|previous|before|was|from|removed|deleted|original|legacy)\b", re.IGNORECASE)
_MOST_REMOVED = 50


def explain_missing_path(page: Page, reference: Reference, written: str, *, partly_found: bool) -> Reference | None:
    """None if nothing suggests that the span is a path."""
    project = page.project
    unknown = reference._replace(status=UNKNOWN)
    if planned := _planned(page, written):
        return reference._replace(status=PLANNED, path=planned)
    removed = [
        path for path in find_removed(project, written, page.folder)[:_MOST_REMOVED] if not project.files.kind(path)
    ]
    near = _near_miss(page, written)
    home = _in_existing_folder(page, written)
    if not (removed or near or home or partly_found):
        return unknown if "/" in written else None
    if not page.is_live or is_honest(page, reference):
        return unknown
    if removed and (origin := page.origin(reference.start)):
        existed = [path for path in removed if project.history.existed(origin.commit, path)]
        if existed:
            return _gone(page, reference, written, existed)
    if not (near or home or partly_found) or _is_ignored(page, written):
        return unknown
    if near:
        return reference.broken(
            _RULE, f"{written} does not exist; did you mean {near}?", *_case_fix(reference, written, near)
        )
    if removed and home in removed:
        return _gone(page, reference, written, [home])
    if page.state in project.config.lifecycle.open_states:
        return reference._replace(status=PLANNED, path=home or None)
    before, after = sentence_around(page.document, reference.start, reference.end)
    if _INTENT.search(f"{before} {after}") or _EXAMPLE.search(before) or _PLACEHOLDER.search(written):
        return unknown
    if is_pattern(written):
        return reference.broken(_RULE, f"{written} matches nothing")
    siblings = [name_of(child) for child in project.files.children(folder_of(home))[:300]] if home else []
    hint = did_you_mean(name_of(home), siblings, cutoff=0.85)
    return reference._replace(path=home or None).broken(_RULE, f"{written} does not exist{hint}")


def is_honest(page: Page, reference: Reference) -> bool:
    """Whether the document itself says that the thing is gone."""
    if _CHANGELOG.search(page.path):
        return True
    before, after = sentence_around(page.document, reference.start, reference.end)
    return bool(
        _GONE.search(" ".join(f"{before} {after}".split()))
        or _GONE_BEFORE.search(before[-40:])
        or _GONE_AFTER.match(after)
        or _PAST_COLUMN.search(column_header(page.document, reference.start))
    )


def respell(written: str, old: str, new: str, folder: str, new_folder: str) -> str:
    """A moved path, written the way that the old one was: from the root, from the folder, or as a suffix."""
    bare, slash = written.rstrip("/"), "/" * written.endswith("/")
    from_root = anchored(f"/{bare}", "")[0]
    if bare.startswith("/"):
        return f"/{new}{slash}"
    if old == from_root and (not bare.startswith("./") or old != anchored(bare, folder)[0]):
        return "./" * bare.startswith("./") + new + slash
    if old in anchored(bare, folder):
        nearby = relative(new, new_folder)
        if bare.startswith("../") or not nearby.startswith(".."):
            return "./" * (bare.startswith("./") and not nearby.startswith(".")) + nearby + slash
        return new + slash
    head = old.removesuffix(bare)
    return (new.removeprefix(head) if "/" in bare else name_of(new)) + slash


def spell(page: Page, written: str, old: str, new: str) -> str:
    """Like `respell`, but falls back on the whole path if the short form would mean another file."""
    short = respell(written, old, new, page.folder, page.folder)
    return short if find(page.project, short, page.folder) == [new] else new + "/" * written.endswith("/")


def _planned(page: Page, written: str) -> str:
    if not page.planned:
        return ""
    suffix = f"/{written.rstrip('/')}"
    return next(filter(page.is_planned, anchored(written, page.folder)), "") or next(
        (entry for entry in page.planned if entry.rstrip("/").endswith(suffix)), ""
    )


def _gone(page: Page, reference: Reference, written: str, paths: list[str]) -> Reference:
    if _is_ignored(page, f"/{paths[0]}" + "/" * written.endswith("/")):
        return reference._replace(status=UNKNOWN)  # now a build output
    fates = [fate for path in paths if (fate := page.project.history.fate(path))]
    reference = reference._replace(path=paths[0])
    message = f"{written} no longer exists; {fates[0].describe()}" if fates else f"{written} no longer exists"
    successor = fates[0].successor if len(fates) == 1 else ""
    is_plain = page.document.text[slice(*reference.spelling)] == written and not is_pattern(written)
    if successor and is_plain and page.project.files.kind(successor):
        return reference.broken(_RULE, message, (*reference.spelling, spell(page, written, paths[0], successor)))
    return reference.broken(_RULE, message)


def _near_miss(page: Page, written: str) -> str:
    """A real path that differs in letter case or in `-` for `_`. A bare name is too weak a sign."""
    bare = written.rstrip("/")
    if "/" not in bare or is_pattern(written) or not names_a_file_or_folder(written):
        return ""
    starts = [fold(start) for start in anchored(bare, page.folder)]
    for path in page.project.files.named(name_of(bare)):
        if fold(path) in starts:
            return path
        if fold(path).endswith(f"/{fold(bare)}") and not path.endswith(bare) and not page.project.is_archived(path):
            return path
    return ""


def _case_fix(reference: Reference, written: str, real: str) -> list[Edit]:
    start, end = reference.spelling
    bare = written.rstrip("/").lstrip("./")
    if end - start != len(written) or not real.lower().endswith(bare.lower()):
        return []
    start += written.index(bare)
    return [(start, start + len(bare), real[-len(bare) :])]


def _in_existing_folder(page: Page, written: str) -> str:
    """The path meant, if its folder is here."""
    parent = folder_of(written.rstrip("/"))
    if not parent.strip("./") and not written.startswith("../"):
        return ""
    if written.startswith("/") or not names_a_file_or_folder(written) or is_pattern(parent):
        return ""
    return next((p for p in anchored(written, page.folder) if page.project.files.kind(folder_of(p)) == "folder"), "")


def _is_ignored(page: Page, written: str) -> bool:
    paths = [path for path in anchored(written, page.folder) if not path.startswith("..")]
    return any(page.project.files.is_ignored(path + "/" * written.endswith("/")) for path in paths)
