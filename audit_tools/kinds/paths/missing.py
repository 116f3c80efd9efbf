"""Whether a path that is not in the tree is a fault. Most are other projects' files, or no path at all."""

from audit_tools.kinds.excuses import not_living
from audit_tools.kinds.paths.certainty import stays_true
from audit_tools.kinds.paths.evidence import MissingPath
from audit_tools.kinds.paths.excuses import (
    is_a_placeholder,
    is_another_projects,
    is_build_output,
    is_in_an_open_plan,
    is_not_ours,
    is_one_empty_choice,
    is_only_a_namesake,
    is_proposed,
    is_said_to_be_gone,
    is_told_as_history,
    planned_as,
    tells_of_the_move,
    was_never_here,
)
from audit_tools.kinds.paths.search import is_pattern
from audit_tools.kinds.paths.spelling import spell
from audit_tools.kinds.paths.syntax import parse_path
from audit_tools.kinds.reference import Reference, Status
from audit_tools.support.paths import folder_of, name_of
from audit_tools.support.patterns import pattern
from audit_tools.support.source import Edit

_RULE = "paths/missing-file"
_LEAST_NAMESAKES = 3
# Any project may have such a file or folder, so a text that names one need not mean ours.
_COMMON_NAME = pattern(
    r"[^/]*(?:\.(?:json|toml|ya?ml|ini|cfg|conf|properties|txt|lock|env)|\*[^/]*)|\.?[\w-]+/?|(?:main|setup|index)\.\w+"
)


def judge(missing: MissingPath) -> Reference | None:
    """None if nothing suggests that the span is a path."""
    page, reference = missing.page, missing.reference
    if planned := planned_as(missing):
        return reference._replace(path=planned).excused(planned_as, Status.PLANNED)
    if is_not_ours(missing):
        return reference.excused(is_not_ours) if "/" in missing.written else None
    if not_alive := not_living(page, reference.start):
        return reference._replace(path=next(iter(missing.removed), None)).excused(not_alive)
    if is_said_to_be_gone(page, reference):
        return reference.excused(is_said_to_be_gone)
    judged = _once_here(missing) if missing.removed else _never_here(missing)
    # These are asked last, since reading the ignore rules takes an import.
    for why in (is_one_empty_choice, is_build_output) if judged.problem else ():
        if why(missing):
            return reference.excused(why)
    return judged._replace(is_doubtful=_is_doubtful(missing)) if judged.problem else judged


def _is_doubtful(missing: MissingPath) -> bool:
    """Outside audit documents an error needs history's proof, and a name that is ours."""
    page, written = missing.page, missing.written
    if page.is_audit_document or page.is_added(missing.reference.start):
        return False
    if _COMMON_NAME.fullmatch(written):
        return True
    if len(missing.removed) >= _LEAST_NAMESAKES and not is_pattern(written):
        return True  # It names a kind of file, such as each task's plan.
    return not (missing.existed or missing.is_new or missing.differs_in_case)


def _once_here(missing: MissingPath) -> Reference:
    if tells_of_the_move(missing):
        return missing.reference.excused(tells_of_the_move)
    if missing.existed:
        return _gone(missing, missing.existed)
    if missing.near:
        return _misspelt(missing)
    for why in (is_told_as_history, is_only_a_namesake):
        if why(missing):
            return missing.reference.excused(why)
    if missing.outlived:
        return _gone(missing, missing.outlived)
    if missing.looks_like_ours and missing.home not in missing.removed and not missing.page.is_audit_document:
        return _never_here(missing)
    return _gone(missing, [missing.home] if missing.home in missing.removed else missing.removed[:1])


def _never_here(missing: MissingPath) -> Reference:
    reference, written, home = missing.reference, missing.written, missing.home
    if missing.differs_in_case:
        return _misspelt(missing)
    if is_in_an_open_plan(missing):
        return reference._replace(path=home or None).excused(is_in_an_open_plan, Status.PLANNED)
    if missing.near:
        return _misspelt(missing)
    for why in (is_a_placeholder, is_proposed, is_another_projects, was_never_here):
        if why(missing):
            return reference.excused(why)
    if is_pattern(written):
        return reference.broken(_RULE, f"{written} matches nothing")
    return reference._replace(path=home or None).broken(_RULE, f"{written} does not exist{missing.hint}")


def _misspelt(missing: MissingPath) -> Reference:
    edits = _case_fix(missing.reference, missing.written, missing.near) if missing.differs_in_case else []
    message = f"{missing.written} does not exist; did you mean {missing.near}?"
    return missing.reference.broken(_RULE, message, *edits)


def _gone(missing: MissingPath, paths: list[str]) -> Reference:
    page, written, old = missing.page, missing.written, paths[0]
    reference = missing.reference._replace(path=old)
    fate = missing.fate(old)
    message = f"{written} no longer exists; {fate.describe()}" if fate else f"{written} no longer exists"
    moved_to = fate.successor if fate and page.project.files.kind(fate.successor) and fate.successor else ""
    heir = _heir(missing, old)
    if heir and heir.rstrip("/") != moved_to:
        message += f"; there is now {heir}"
    new = heir or moved_to
    is_plain = page.document.text[slice(*reference.spelling)] == written and not is_pattern(written)
    if not (new and is_plain and len(paths) == 1 and parse_path(new)):
        return reference.broken(_RULE, message)
    edit = (*reference.spelling, spell(page, written, old, new.rstrip("/")) + ("/" if new.endswith("/") else ""))
    is_proven = new == moved_to and old in (missing.existed or missing.outlived) and not _is_doubtful(missing)
    if is_proven and fate and fate.is_certain and stays_true(missing, old, fate):
        return reference.broken(_RULE, message, edit)
    return reference.suggesting(_RULE, message, edit)


def _heir(missing: MissingPath, old: str) -> str:
    """What now has the file's name with another ending: the folder that it was split into, or another format."""
    files = missing.page.project.files
    stem, _, suffix = name_of(old).rpartition(".")
    if not stem:
        return ""
    if files.kind(folder := old.removesuffix(f".{suffix}")) == "folder":
        return f"{folder}/"
    others = [path for path in files.children(folder_of(old)) if name_of(path).rpartition(".")[0] == stem]
    return others[0] if len(others) == 1 else ""


def _case_fix(reference: Reference, written: str, real: str) -> list[Edit]:
    start, end = reference.spelling
    bare = written.rstrip("/").lstrip("./")
    if end - start != len(written) or not real.lower().endswith(bare.lower()):
        return []
    start += written.index(bare)
    return [(start, start + len(bare), real[-len(bare) :])]
