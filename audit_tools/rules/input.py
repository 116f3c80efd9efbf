"""Files that cannot be checked. These rules run whatever `--select` says, so that nothing passes unread."""

from collections.abc import Iterator

from audit_tools.errors import BadInput
from audit_tools.markdown.source import Source
from audit_tools.rules.registry import ENGINE, Fault, rule


@rule("input/unreadable", ENGINE)
def unreadable(path: str, error: BadInput) -> Iterator[Fault]:
    """A document cannot be read, is not UTF-8 text, or is past a size limit.

    Nothing in it was checked, and references into it are left unjudged. Save it as UTF-8, split it, or list it under
    `exclude` in the configuration.
    """
    blank_lines = Source(path, "\n" * error.line)
    yield Fault.on_line(blank_lines, error.line, f"this document was not checked: {error}", "unreadable")
