"""One pass over the parser's events, keeping what the checks need. The only module that imports the parser.

Offsets here are UTF-8 bytes, and records are bare tuples: this loop sees every event of every document.
"""

from typing import Any

import pyromark

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_GFM
)
_PARSER = pyromark.Markdown(options=_OPTIONS)
_BLOCK_KINDS = {
    "Paragraph": "paragraph",
    "Item": "item",
    "TableRow": "row",
    "TableHead": "header",
    "HtmlBlock": "html",
    "List": "list",
    "Table": "table",
    "BlockQuote": "quote",
    "FootnoteDefinition": "footnote",
    "Heading": "heading",
    "CodeBlock": "code",
}
_UNUSED = frozenset({"TableCell", "Emphasis", "Strong", "Strikethrough"})

Range = Any  # {"start": int, "end": int}


class Events:
    def __init__(self, markdown: str, *, may_define: bool) -> None:
        self.blocks: list[tuple[str, Range]] = []
        self.headings: list[tuple[int, str, Range]] = []
        self.fences: list[tuple[str, str, Range]] = []  # info string and content
        self.links: list[tuple[dict[str, Any], Range]] = []
        self.code: list[tuple[str, Range]] = []
        self.html: list[Range] = []
        self.math: list[Range] = []
        self._read(_PARSER.events_with_range(markdown, merge_text=True))
        self.definitions = pyromark.reference_definitions(markdown, options=_OPTIONS) if may_define else {}

    def _read(self, events: Any, title: list[str] | None = None) -> None:
        """Read to the end, or with `title`, gather a heading's text and stop after it."""
        blocks, code = self.blocks, self.code
        for event, where in events:
            if "Text" in event:
                if title is not None:
                    title.append(event["Text"])
            elif "End" in event:
                if title is not None and "Heading" in event["End"]:
                    return
            elif "Start" in event:
                tag = event["Start"]
                if tag.__class__ is not str:
                    self._start(events, tag, where, title)
                elif tag not in _UNUSED:
                    blocks.append((_BLOCK_KINDS[tag], where))
                    if tag == "HtmlBlock":
                        self.html.append(where)
            elif "Code" in event:
                code.append((event["Code"], where))
                if title is not None:
                    title.append(event["Code"])
            elif event.__class__ is str:
                if title is not None:
                    title.append("\n")
            elif "InlineHtml" in event:
                self.html.append(where)
            elif "InlineMath" in event or "DisplayMath" in event:
                self.math.append(where)
                if title is not None:
                    title.extend(event.values())

    def _start(self, events: Any, tag: dict[str, Any], where: Range, title: list[str] | None) -> None:
        ((name, details),) = tag.items()
        if name in ("Link", "Image"):
            self.links.append((details, where))
            if name == "Image" and title is not None:  # its description is no part of the heading's text
                for event, _ in events:
                    if event == {"End": "Image"}:
                        break
            return
        self.blocks.append((_BLOCK_KINDS[name], where))
        if name == "Heading":
            words: list[str] = []
            self._read(events, words)
            self.headings.append((int(details["level"][1]), "".join(words), where))
        elif name == "CodeBlock":
            content = []
            for event, _ in events:
                if "End" in event:
                    break
                content.append(event["Text"])
            if details != "Indented":
                self.fences.append((details["Fenced"], "".join(content), where))
