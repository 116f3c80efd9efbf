"""Whether a sentence stays true when a path in it is changed to follow a rename.

A link only points, but a path is part of what its sentence says: "delete `old`" must not become "delete `new`".
"""

from audit_tools.code.names import words_in
from audit_tools.kinds.nearby import may_mean_the_old, names_near
from audit_tools.kinds.paths.evidence import MissingPath
from audit_tools.kinds.paths.excuses import is_of_the_past, speaks_of_the_past
from audit_tools.project.project import Project
from audit_tools.project.records import is_put_away
from audit_tools.repo.history.removals import Fate
from audit_tools.support.likeness import Likeness
from audit_tools.support.paths import endings, folder_of, name_of, names_only_of
from audit_tools.support.templates import is_template

_LONGEST_TITLE = 200  # No more of a heading is read, which keeps the work for each mention constant.
_SAME_FILE = 0.5  # Git asks as much of one rename, but a file can change wholly over several commits.


def stays_true(missing: MissingPath, old: str, fate: Fate) -> bool:
    return not (
        _stands_in_history(missing)
        or _names_both_places(missing, old, fate.successor)
        or _is_placed_by_its_sentence(missing, old, fate.successor)
        or _is_repeated_in_a_longer_path(missing, old)
        or _has_another_use(missing, old, fate.successor)
        or _is_another_thing(missing, old, fate)
    )


def _stands_in_history(missing: MissingPath) -> bool:
    document, reference = missing.page.document, missing.reference
    headings = document.headings_over(reference.start)
    titles = (document.prose[heading.start : min(heading.end, heading.start + _LONGEST_TITLE)] for heading in headings)
    return speaks_of_the_past(missing.page, reference) or any(map(is_of_the_past, titles))


def _names_both_places(missing: MissingPath, old: str, new: str) -> bool:
    """Within one sentence, even a name that both places share may stand for the new one."""
    is_beside = not missing.spans_beside.isdisjoint(endings(new))
    return is_beside or may_mean_the_old(missing.page, missing.reference, names_only_of(new, old))


def _is_placed_by_its_sentence(missing: MissingPath, old: str, new: str) -> bool:
    """A bare name would still seem to lie in the folder that is named beside it."""
    if "/" in missing.written or folder_of(old) == folder_of(new):
        return False
    folders = {folder_of(old), *endings(folder_of(old))} - {""}
    return any(span in folders or folder_of(span) in folders for span in missing.spans_beside)


def _is_repeated_in_a_longer_path(missing: MissingPath, old: str) -> bool:
    """That one, such as a path on some machine, would not be changed with it."""
    return any(span.endswith(f"/{old}") for span in missing.spans_beside)


def _has_another_use(missing: MissingPath, old: str, new: str) -> bool:
    """It was retired, became a template, or stopped being generated."""
    project = missing.page.project
    if (is_template(new) and not is_template(old)) or (project.is_generated(old) and not project.is_generated(new)):
        return True
    # The project's own archive does not count, since the `archive` command makes this very edit.
    return is_put_away(old, new) and not (project.is_archived(new) and name_of(old) == name_of(new))


def _is_another_thing(missing: MissingPath, old: str, fate: Fate) -> bool:
    """It was merged into what stood beside it, was rewritten under a new name, or lost what the sentence names."""
    project, new = missing.page.project, fate.successor
    commit = missing.origin.commit if missing.origin and old in missing.existed else missing.commit_before(fate)
    if project.origins.existed(commit, new):
        return True
    if project.files.kind(new) != "file":
        return False
    is_rewritten, lost = project.cache.share(f"changes:{commit}:{new}", lambda: _changes(project, commit, new))
    if is_rewritten and name_of(old) != name_of(new):
        return True
    # Of a file that was split, git follows the larger part.
    names = (*names_near(missing.page.document, missing.reference), *words_in(missing.reference.label.encode()))
    return not lost.isdisjoint(names)


def _changes(project: Project, commit: str, path: str) -> tuple[bool, set[bytes]]:
    """Whether a file has mostly been rewritten since a commit, and the words that it has lost."""
    then, now = project.origins.earlier_text(commit, path).lines, project.text(path).lines
    if then == now:
        return False, set()
    lost = words_in(b" ".join(then)) - words_in(b" ".join(now))
    return not Likeness([(path, now)]).to(then, _SAME_FILE), lost
