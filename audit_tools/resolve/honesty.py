"""Whether a document itself says that a path is gone, or is yet to come."""

import re

from audit_tools.markdown.sentences import column_header, lead_in, sentence_around
from audit_tools.repo.patterns import pattern
from audit_tools.resolve.page import Page
from audit_tools.resolve.reference import Reference

_CHANGELOG = pattern(
    r"(?:\A|[/_.-])(?:change-?_?logs?|changes|history|news"
    r"|release[-_ ]?notes|releases|changesets?)(?:[/.]|[_-]v?\d)",
    re.I,
)
_GONE = pattern(
    r"\b(?:removed|deleted|former(?:ly)?|previously|retired|dropped|renamed|superseded|obsolete|gone|archived"
    r"|no longer|used to|(?:moved|migrated|relocated|extracted|consolidated|split|ported) (?:out of|from)"
    r"|never existed|non-?existent"
    r"|(?:not|n't|never) (?:yet )?(?:exist|been|present|created|written|committed|checked in))",
    re.IGNORECASE,
)
_GONE_BEFORE = pattern(
    r"\b(?:no|old|was|were|replac(?:es|ed|ing)|supersedes|instead of|not|missing|absent)[\s*_(:]*\Z", re.I
)
_GONE_AFTER = pattern(
    r"[\s*_)]*(?:→|->|=>|(?:(?:was|were|has been|have been|is|are) )?"
    r"(?:now )?(?:moved|merged|folded|split|replaced|became|missing|absent)\b)"
)
_INTENT = pattern(r"\b(?:proposed|planned|future|would|hypothetical|to be (?:written|added|created)|not yet)\b", re.I)
_EXAMPLE = pattern(r"\b(?:e\.g\.|for example|for instance|such as|into|new)[,:\s]*\Z", re.IGNORECASE)
_PLACEHOLDER = pattern(
    r"(?:\A|[/_.-])(?:foo|bar|baz|my|your|x{2,}|X+|N{2,}|YYYY|path/to|xyz)(?=[/_.A-Z-]|\Z)|\b[A-Z]+_[A-Z]+(?:/|-[a-z])"
)
_PAST_COLUMN = pattern(r"\b(?:former|old|previous|before|was|from|removed|deleted|original|legacy)\b", re.IGNORECASE)
_PLAN_TITLE = pattern(r"(?<![a-z])(?:plan|proposals?|roadmap|rfcs?|todo)(?![a-z])", re.IGNORECASE)
_PASSAGE_REACH = 1000


def is_honest(page: Page, reference: Reference) -> bool:
    """The sentence says that it is gone, with the words that introduce its list or head its column."""
    if _CHANGELOG.search(page.path):
        return True
    document = page.document
    before, after = sentence_around(document, reference.start, reference.end)
    return bool(
        _GONE.search(" ".join(f"{lead_in(document, reference.start)} {before} {after}".split()))
        or _GONE_BEFORE.search(before[-40:])
        or _GONE_AFTER.match(after)
        or _PAST_COLUMN.search(column_header(document, reference.start))
    )


def is_history_nearby(page: Page, reference: Reference) -> bool:
    document = page.document
    start, end = document.passage_at(reference.start)
    passage = document.prose[max(start, reference.start - _PASSAGE_REACH) : min(end, reference.end + _PASSAGE_REACH)]
    return bool(_GONE.search(passage))


def is_open_plan(page: Page) -> bool:
    """By its state, or for a document that declares no role, by its name or title."""
    if page.role:
        return page.state in page.project.config.lifecycle.open_states
    title = next((heading.title[:200] for heading in page.document.headings[:1]), "")
    return page.state in page.project.config.lifecycle.open_states or bool(_PLAN_TITLE.search(f"{page.path} {title}"))


def is_intended(page: Page, reference: Reference, written: str) -> bool:
    """It is a proposal or an example."""
    before, after = sentence_around(page.document, reference.start, reference.end)
    words = f"{lead_in(page.document, reference.start)} {before} {after}"
    return bool(_INTENT.search(words) or _EXAMPLE.search(before) or _PLACEHOLDER.search(written))
