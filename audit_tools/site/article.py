"""All that the site needs of one document, as plain data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Section(NamedTuple):
    level: int
    title: str
    excerpt: str


class Article(NamedTuple):
    path: str
    title: str
    summary: str = ""
    heading: str = ""  # the HTML of the title, if the document opens with one
    body: str = ""
    role: str = ""
    state: str = ""
    date: str = ""
    frontmatter: str = ""
    sections: Mapping[str, tuple[int, str, str]] = {}  # by slug, the fields of a Section
    legend: Mapping[str, str] = {}
    evidence: Mapping[str, int] = {}  # how often each marker is used
    citations: Sequence[tuple[str, str, str]] = ()  # the section here, and the document and section there
    media: Mapping[str, str] = {}
    broken: int = 0  # of the references that `check` holds it to
    error: str = ""  # why the document could not be read

    def section(self, slug: str) -> Section | None:
        return Section(*self.sections[slug]) if slug in self.sections else None
