"""What the repository knows of a path that is not in its tree."""

from functools import cached_property

from audit_tools.cache.keys import fold
from audit_tools.kinds.nearby import spans_beside
from audit_tools.kinds.paths.search import anchored, find_removed, is_pattern
from audit_tools.kinds.paths.syntax import names_a_file_or_folder
from audit_tools.kinds.reference import Reference, Span
from audit_tools.project.page import Page
from audit_tools.repo.history.origins import Origin
from audit_tools.repo.history.removals import Fate
from audit_tools.support.folders import VENDORED_OR_EXAMPLES
from audit_tools.support.paths import folder_of, name_of

_MOST_NAMESAKES = 200  # Among more, one that is a slip away is chance.


class MissingPath:
    """`written` is one choice of the mention's braces, and `partly_found` says whether another exists."""

    def __init__(self, page: Page, reference: Reference, written: str, *, partly_found: bool) -> None:
        self.page, self.reference, self.written, self.partly_found = page, reference, written, partly_found
        self.anchored = anchored(written, page.folder)
        self._files, self._history = page.project.files, page.project.history

    @cached_property
    def removed(self) -> list[str]:
        """The paths that it could once have meant. The end of some example's path is no sign that it meant that."""
        if self.written.startswith("/") and not names_a_file_or_folder(self.written):
            return []  # It is a command or a route, such as `/model`.
        return [
            path
            for path in find_removed(self.page.project, self.written, self.page.folder)
            if not self._files.kind(path)
            and (path in self.anchored or (names_a_file_or_folder(self.written) and not self._is_in_side_tree(path)))
        ]

    @cached_property
    def existed(self) -> list[str]:
        """Those of the removed paths that were there when the mention was written."""
        origin = self.origin if self.removed else None
        return [path for path in self.removed if origin and self.page.project.origins.existed(origin.commit, path)]

    @cached_property
    def outlived(self) -> list[str]:
        """Those of the removed paths that this document already named when they went, if in other words."""
        return [path for path in self.removed[:3] if self._was_named_at(self.commit_before(self._history.fate(path)))]

    @cached_property
    def near(self) -> str:
        """A real path that differs in letter case, in `-` for `_`, or by a slip. A bare name is too weak a sign."""
        bare = self.written.rstrip("/")
        if "/" not in bare or is_pattern(self.written) or not names_a_file_or_folder(self.written):
            return ""
        starts, ending = [fold(start) for start in self.anchored], f"/{fold(bare)}"
        namesakes = self._files.named(name_of(bare))
        for path in namesakes if len(namesakes) <= _MOST_NAMESAKES else ():
            if fold(path) in starts or _is_one_slip_apart(path.split("/"), bare.split("/")):
                return path
            if fold(path).endswith(ending) and not path.endswith(bare) and not self.page.project.is_archived(path):
                return path
        return ""

    @property
    def differs_in_case(self) -> bool:
        named = [name for name in self.written.lower().split("/") if name not in ("", ".", "..")]
        return bool(self.near) and self.near.lower().split("/")[-len(named) :] == named

    @cached_property
    def home(self) -> str:
        """The path meant, if its folder is here."""
        written = self.written
        parent = folder_of(written.rstrip("/"))
        if not parent.strip("./") and not written.startswith("../"):
            return ""
        if written.startswith("/") or not names_a_file_or_folder(written) or is_pattern(parent):
            return ""
        return next((path for path in self.anchored if self._files.kind(folder_of(path)) == "folder"), "")

    @property
    def looks_like_ours(self) -> bool:
        return bool(self.near or self.home or (self.partly_found and names_a_file_or_folder(self.written)))

    @property
    def is_new(self) -> bool:
        return self.page.is_new(*self._span)

    @cached_property
    def hint(self) -> str:
        """A clause that names a file beside it with nearly its name, or nothing."""
        return self._files.sibling_hint(self.home) if self.home and not is_pattern(self.written) else ""

    @cached_property
    def spans_beside(self) -> set[str]:
        return spans_beside(self.page.document, self.reference)

    @cached_property
    def origin(self) -> Origin | None:
        return self.page.origin(*self._span)

    @property
    def _span(self) -> Span:
        reference = self.reference
        return reference.spelling if any(reference.spelling) else (reference.start, reference.end)

    def fate(self, path: str) -> Fate | None:
        """What became of the file that had this path when the mention was written."""
        return self._history.fate(path, lambda: self.origin.commit if self.origin else "")

    def commit_before(self, fate: Fate | None) -> str:
        return f"{fate.commit}^" if fate and fate.commit else self.page.project.repository.head

    def _was_named_at(self, commit: str) -> bool:
        project, path, span = self.page.project, self.page.path, f"`{self.reference.text}`"

        def look() -> bool:
            return span.encode("utf-8", "surrogateescape") in (project.origins.earlier_content(commit, path) or b"")

        return project.cache.share(f"named:{commit}:{path}:{span}", look)

    def _is_in_side_tree(self, path: str) -> bool:
        fate = self._history.fate(path)
        folders = {*path.split("/"), *(fate.successor if fate else "").split("/")}
        unnamed = folders.difference(self.written.split("/"), self.page.path.split("/"))
        return any(map(VENDORED_OR_EXAMPLES.fullmatch, unnamed))


def _is_one_slip_apart(real: list[str], written: list[str]) -> bool:
    """One folder's name has two letters swapped, or one too many or too few."""
    differing = [(a, b) for a, b in zip(real, written, strict=False) if a != b]
    if len(real) != len(written) or len(differing) != 1 or real[-1] != written[-1]:
        return False
    short, long = sorted(differing[0], key=len)
    if len(short) < 3 or any(map(str.isdigit, set(short) ^ set(long))):
        return False  # v1 and v2 are different things
    return sorted(short) == sorted(long) or any(long[:n] + long[n + 1 :] == short for n in range(len(long)))
