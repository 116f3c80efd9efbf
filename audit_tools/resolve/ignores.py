"""The ignore comments of a document, and what each covers."""

import re
from typing import NamedTuple

from audit_tools.markdown.document import HIDDEN
from audit_tools.resolve.page import Page

_COMMENT = re.compile(r"\s*audit-ignore(?![\w-])([^:]*):?(.*)", re.DOTALL)
_KEYS = ("audit_ignore", "audit-ignore")


class Ignore(NamedTuple):
    start: int
    end: int
    selectors: list[str]
    reason: str
    covers: range  # offsets


def ignores_of(page: Page) -> list[Ignore]:
    document = page.document
    found = []
    for key in filter(page.mentions_key, _KEYS):
        if key in page.frontmatter.values:
            span = document.line_span(page.frontmatter.lines[key])
            for text in _entries(page.frontmatter.values[key]):
                found.append(Ignore(*span, *_parse(*text.partition(":")[::2]), range(len(document.text) + 1)))
    for piece in document.html:
        if piece.kind == "comment" and (match := _COMMENT.match(piece.value)):
            found.append(
                Ignore(piece.start, piece.end, *_parse(match[1], match[2]), _reach(page, piece.start, piece.end))
            )
    return found


def _entries(value: object) -> list[str]:
    if isinstance(value, dict):
        return [f"{name}:{reason or ''}" for name, reason in value.items()]
    return [entry for item in value for entry in _entries(item)] if isinstance(value, list) else [str(value or "")]


def _parse(names: str, reason: str) -> tuple[list[str], str]:
    return names.replace(",", " ").split(), reason.strip()


def _reach(page: Page, start: int, end: int) -> range:
    document = page.document
    first = document.line_span(document.position(start)[0])[0]
    last = document.line_span(document.position(end)[0])[1]
    beside = document.text[max(first, start - 200) : start] + document.text[end : min(last, end + 200)]
    if beside.strip(" \t>"):
        return range(first, last + 1)
    block = document.block_after(end)
    around = document.block_at(start)
    if around and around.kind == "html" and document.prose[end : around.end].strip(f" \t\r\n>{HIDDEN}"):
        return range(end, around.end)
    # Other comments, such as a second ignore, are not the next block.
    while block and block.kind == "html" and document.text.startswith("<!--", block.start):
        block = document.block_after(block.end)
    container = document.blocks[around.parent] if around and around.parent >= 0 else None
    if container and container.kind == "item" and not (block and block.start < container.end):
        return range(
            end, max(container.end, block.end if block and not document.text[end : block.start].strip() else 0)
        )
    # A link definition is no block, so everything up to the next one is covered with it only if it is blank.
    gap_end = block.start if block else len(document.text)
    has_definition = any(link.form == "definition" and end <= link.start < gap_end for link in document.links)
    return range(end, gap_end if has_definition or block is None else block.end)
