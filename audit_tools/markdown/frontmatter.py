"""The YAML block that opens a document."""

from typing import Any, NamedTuple

from audit_tools.errors import BadInput
from audit_tools.repo.patterns import pattern

MAX_CHARACTERS = 2**18
_OPENING = pattern(r"---[ \t]*\r?\n")
_CLOSING = pattern(r"\n(---|\.\.\.)[ \t]*\r?(\n|\Z)")


class Frontmatter(NamedTuple):
    values: dict[str, Any]
    lines: dict[str, int]  # of each top-level key, in the document
    error: str = ""
    error_line: int = 1

    def text(self, key: str) -> str:
        """A scalar as text; empty if it is absent."""
        value = self.values.get(key)
        return "" if value is None else str(value)

    def strings(self, key: str) -> list[str]:
        value = self.values.get(key)
        return [str(item) for item in (value if isinstance(value, list) else [value]) if item is not None]


def split(text: str) -> tuple[str | None, int]:
    """The block's content, if there is a closed block on line 1, and the offset where the body starts."""
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end() - 1)
    if not (opening and closing):
        return None, 0
    return text[opening.end() : closing.start() + 1], closing.end()


def is_unclosed(text: str) -> bool:
    return bool(_OPENING.match(text)) and split(text)[0] is None


def load(block: str) -> Frontmatter:
    from audit_tools.markdown.structured import load_yaml

    if len(block) > MAX_CHARACTERS:
        return Frontmatter({}, {}, f"it is longer than the limit of {MAX_CHARACTERS:,} characters")
    try:
        values, lines = load_yaml(block)
    except BadInput as error:
        return Frontmatter({}, {}, str(error), error.line + 1)
    if values is not None and not isinstance(values, dict):
        return Frontmatter({}, {}, "it must be a mapping of keys to values", 2)
    return Frontmatter(values or {}, {pointer[0]: line + 1 for pointer, line in lines.items() if len(pointer) == 1})
