"""Paths in code spans name what is in the tree."""

from collections.abc import Iterator

from audit_tools.kinds.links import LINKS
from audit_tools.kinds.paths import PATHS
from audit_tools.kinds.problems import problems
from audit_tools.project.page import Page
from audit_tools.rules.rule import Fault, Scope, rule


@rule("paths/missing-file", Scope.LIVE, history_part="finds deleted files")
def missing_file(page: Page) -> Iterator[Fault]:
    """A code span names a file or folder of this repository that is not there.

    A path is tried from the root, from the document's folder, and as the end of a longer path; `{a,b}`, globs and
    `...` are expanded. A missing one is an error if it resolved when its line was written. One that never existed is
    an error if its folder exists, in an audit document or in a line that is new. With less proof it is a warning,
    or it is excused.

    `--fix` follows a rename or corrects the letter case. Where `x.py` became `x/`, or `a.md` became `a.yaml`, the
    successor is only suggested. The same holds where the sentence may need the old path, as in a plan for the move.

    Wrong:

        Waits are lowered in `src/waits.py`.

    Right:

        Waits are lowered in `src/main.py`; the former `src/waits.py` was removed.
    """
    return problems(PATHS.references(page), "paths/missing-file")


@rule("paths/missing-symbol", Scope.LIVE)
def missing_symbol(page: Page) -> Iterator[Fault]:
    """The symbol in `file::symbol` does not occur in the file.

    Each part of `Class::method` or `Class.method` must occur as a whole word.

    Wrong:

        See `src/main.py::start`.

    Right:

        See `src/main.py::main`.
    """
    return problems(PATHS.references(page), "paths/missing-symbol")


@rule("paths/missing-line", Scope.LIVE)
def missing_line(page: Page) -> Iterator[Fault]:
    """The line in `file:120` or `file:10-20` is past the end of the file.

    A bare `:90` cites the file that its sentence named last.

    Wrong:

        See `src/main.py:400`.

    Right:

        See `src/main.py:2`.
    """
    return problems(PATHS.references(page), "paths/missing-line")


@rule("paths/moved-line", Scope.LIVE, severity="warning", needs_history=True)
def moved_line(page: Page) -> Iterator[Fault]:
    """The lines that `file:120` or `#L120` cites have moved since the citation was written.

    It is a warning, so that a document never blocks work on the code. `--fix` writes the new numbers when the
    cited text is in exactly one place. A symbol (`file::name`) lasts longer than a line number.
    """
    citing = [reference for reference in [*LINKS.checked(page), *PATHS.checked(page)] if reference.lines]
    if citing:
        from audit_tools.kinds.cited_lines import with_moved_lines

        yield from problems((with_moved_lines(page, ref, "paths/moved-line") for ref in citing), "paths/moved-line")
