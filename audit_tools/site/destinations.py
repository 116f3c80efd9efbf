"""Where a resolved reference leads on the site, and how it is labelled."""

import posixpath
from html import escape
from typing import NamedTuple
from urllib.parse import quote, urljoin

from audit_tools.repo.files import is_markdown
from audit_tools.repo.tree import blob_id
from audit_tools.resolve.data import parse_pointer
from audit_tools.resolve.links import LINE_FRAGMENT, document_shown_for
from audit_tools.resolve.page import Page
from audit_tools.resolve.reference import BROKEN, EXTERNAL, PLANNED, Reference
from audit_tools.site.layout import Layout, address, way_to_top
from audit_tools.site.remote import unpinned_address

MEDIA_FOLDER = "_media"
_MEDIA_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".ico", ".bmp", ".mp4", ".webm", ".mov")


class Destination(NamedTuple):
    href: str = ""  # empty: nothing to follow
    style: str = ""
    explanation: str = ""

    def tags(self, *, inside_link: bool = False) -> tuple[str, str]:
        """The opening and the closing tag."""
        name = "a" if self.href and not inside_link else "span"
        attributes = {"href": self.href * (name == "a"), "class": self.style, "title": self.explanation}
        if self.explanation and not self.href and not inside_link:
            attributes["tabindex"] = "0"
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if value)
        return f"<{name}{written}>", f"</{name}>"


class Destinations:
    """Also notes what it hands out, for backlinks, previews and the files to copy."""

    def __init__(self, page: Page, layout: Layout) -> None:
        self._page, self._layout, self._files = page, layout, page.project.files
        self._name = layout.page_of(page.path) or ""
        self.citations: dict[int, tuple[str, str, str]] = {}  # by offset, as in an Article
        self.media: dict[str, str] = {}  # its name on the site: its path

    def of(self, reference: Reference) -> Destination:
        kind, problem = reference.kind, reference.problem.message if reference.problem else ""
        if reference.status == BROKEN:
            return Destination("", "broken", f"Broken: {problem}")
        if reference.status == PLANNED:
            return Destination("", "planned", f"Planned: {reference.path or reference.text} does not exist yet")
        if reference.url:
            cited = f"{reference.path} in {reference.source}" if reference.source else ""
            return Destination(reference.url, "ref-path" * (kind == "path"), cited)
        if reference.status == EXTERNAL and kind == "link":  # one of the repository's own pages, such as its issues
            start = unpinned_address("" if reference.text.startswith("/") else self._page.path)
            return Destination(urljoin(start, quote(reference.text.lstrip("/"), safe="/?#=&%+")))
        if reference.path is None or not (reference.is_local or (kind == "link" and self._files.kind(reference.path))):
            return (
                Destination("", "unresolved", f"Not on this site: {reference.text}")
                if kind == "link"
                else Destination()
            )
        if kind == "value":
            return self._value(reference, reference.path)
        style = f"ref-{kind}" + " suspect" * bool(problem)
        if href := self._on_site(reference, reference.path):
            return Destination(href, style, problem)
        return Destination(self._in_repository(reference.path, reference.fragment), style, problem or reference.path)

    def of_media(self, reference: Reference) -> str:
        """The address of a picture or a video; empty if it cannot be shown."""
        path = self._files.follow(reference.path or "") if reference.is_local else None
        if not (path and path.lower().endswith(_MEDIA_SUFFIXES) and (content := self._files.content_or_nothing(path))):
            return reference.url
        name = f"{MEDIA_FOLDER}/{blob_id(content)[:20]}{posixpath.splitext(path)[1].lower()}"
        self.media[name] = path
        return way_to_top(self._name) + name

    def _on_site(self, reference: Reference, path: str) -> str:
        real, fragment = self._files.follow(path), reference.fragment
        if real is None:
            return ""
        shown = document_shown_for(self._page, real)
        outline = self._page.project.outline(shown) if shown and fragment else None
        if not (outline and (fragment in outline.headings or fragment in outline.anchors)):
            if LINE_FRAGMENT.fullmatch(fragment):
                return ""
            fragment = ""
        target = shown if shown and fragment else real
        if (name := self._layout.page_of(target)) is None:
            return ""
        if target == shown:
            heading = self._page.document.heading_at(reference.start)
            self.citations[reference.start] = heading.slug if heading else "", target, fragment
        return address(name, fragment, seen_from=self._name)

    def _in_repository(self, path: str, fragment: str) -> str:
        path = self._files.follow(path) or path
        plain = "?plain=1" if is_markdown(path) and LINE_FRAGMENT.fullmatch(fragment) else ""
        start = unpinned_address(path, is_folder=self._files.kind(path) in ("folder", "submodule"))
        return start + plain + (f"#{quote(fragment)}" if fragment else "")

    def _value(self, reference: Reference, path: str) -> Destination:
        line = ""
        if reference.fragment.startswith("/"):
            data = self._page.project.data(self._files.follow(path) or path)
            line = f"L{data.line(parse_pointer(reference.fragment))}"
        return Destination(self._in_repository(path, line), "ref-value", f"Bound to {reference.fragment} in {path}")
