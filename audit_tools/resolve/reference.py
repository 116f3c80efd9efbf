"""What a mention turned out to mean."""

from typing import NamedTuple

RESOLVED, BROKEN, EXTERNAL, PLANNED, UNKNOWN = "resolved", "broken", "external", "planned", "unknown"

Edit = tuple[int, int, str]  # replace this span of the document with this text


class Problem(NamedTuple):
    """What is wrong with a reference. One that still resolves can have a problem too."""

    rule: str
    message: str
    fix: tuple[Edit, ...] = ()


class Reference(NamedTuple):
    kind: str  # link, section, path or value
    start: int
    end: int
    text: str
    status: str
    path: str | None = None  # in this repository, from its root; the root itself is ""
    fragment: str = ""  # a heading's anchor, `L10-L20`, or a value's pointer
    url: str = ""  # of an external target, if it has one
    source: str = ""  # the declared source that it cites; `path` is then in that repository
    label: str = ""  # a section's label, or a cited symbol
    spelling: tuple[int, int] = (0, 0)  # the part to rewrite when the target changes
    problem: Problem | None = None
    document_name: tuple[int, int] = (0, 0)  # the file name beside a section reference, if that is no link

    @property
    def target(self) -> str | None:
        if self.url or self.path is None:
            return self.url or None
        return (self.path or ".") + (f"#{self.fragment}" if self.fragment else "")

    @property
    def is_local(self) -> bool:
        return self.status == RESOLVED and self.path is not None

    def broken(self, rule: str, message: str, *fix: Edit) -> "Reference":
        return self._replace(status=BROKEN, problem=Problem(rule, message, fix))
