"""What else a document names, which tells what a mention is about."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from audit_tools.kinds.reference import Reference
from audit_tools.markdown.document import Document
from audit_tools.markdown.sentences import sentence_around
from audit_tools.project.page import Page, once_per_page
from audit_tools.support.patterns import pattern

# A name is a whole code span, or a word with an underscore or an inner capital. A file's name is none.
_NAME = pattern(
    r"""(?<=`) [A-Za-z_]\w{2,} (?=`|\()
      | (?<![\w/]) (?=\w*(?:[a-z\d][A-Z]|\w_\w)) [A-Za-z_]\w++ (?![/]|\.[a-z]{1,5}\b(?!\())""",
    re.VERBOSE,
)
_WORD_OF_CODE = pattern(r"(?<![\w/-])\w++(?![/-])")  # A folder's name inside a path is none.
_NAME_REACH = 120  # A name is looked for this many characters to either side of the mention.
_ROW_REACH = 1000


def names_near(document: Document, reference: Reference) -> set[bytes]:
    """The names of code that stand near a reference."""
    first, last = document.passage_at(reference.start)
    before = document.text[max(first, reference.start - _NAME_REACH) : reference.start]
    after = document.text[reference.end : min(last, reference.end + _NAME_REACH)]
    return {name.encode() for name in _NAME.findall(f"{before} {after}")}


def spans_beside(document: Document, reference: Reference) -> set[str]:
    """The other code spans of its sentence or table row."""
    block = document.block_at(reference.start)
    if block and block.kind == "row":
        start, end = max(block.start, reference.start - _ROW_REACH), min(block.end, reference.end + _ROW_REACH)
    else:
        before, after = sentence_around(document, reference.start, reference.end)
        start, end = reference.start - len(before), reference.end + len(after)
    spans = document.code[bisect_left(document.code, (start,)) : bisect_left(document.code, (end,))]
    return {_bare(code.text) for code in spans if code.start != reference.start}


def may_mean_the_old(page: Page, reference: Reference, new_names: Iterable[str]) -> bool:
    """Whether the document may need a name that has changed: it may be a record, or it has the new name as well."""
    return page.may_be_record_at(reference.start) or not _known_names(page).isdisjoint(new_names)


@once_per_page
def _known_names(page: Page) -> set[str]:
    """A link is often mended while the prose around it is not, so its text shows nothing of what the author knew."""
    spans = {code.text for code in page.document.code if not page.document.link_at(code.start)}
    return {name for span in spans for name in (_bare(span), *_WORD_OF_CODE.findall(span))}


def _bare(span: str) -> str:
    """Without a line, a symbol, an anchor or outer slashes."""
    return re.split(r"[:#]", span, maxsplit=1)[0].removeprefix("./").strip("/")
