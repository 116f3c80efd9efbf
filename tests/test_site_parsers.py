"""The checker and the site parse Markdown with different libraries, which must see the same headings and links."""

import tomllib
from urllib.parse import unquote

import pytest
from conftest import PROJECT

from audit_tools.markdown.document import Document
from audit_tools.site.body import plain_text
from audit_tools.site.parser import github_parser


def markdown_in(value):
    """The documents of a test case, wherever its table holds them."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, inner in items:
        if isinstance(inner, str) and str(key).endswith(".md"):
            yield inner
        yield from markdown_in(inner)


def assert_parsers_agree(text):
    document = Document("a.md", text)
    tokens = github_parser().parse(document.text[document.body_start :])
    first_line = document.position(document.body_start)[0]
    headings = [
        (first_line + token.map[0], int(token.tag[1]), plain_text(tokens[index + 1].children).split())
        for index, token in enumerate(tokens)
        if token.type == "heading_open"
    ]
    assert headings == [(document.position(h.start)[0], h.level, h.title.split()) for h in document.headings]
    inline = [child for token in tokens for child in token.children or ()]
    links = [
        t.attrs.get("href", t.attrs.get("src")) for t in inline if t.type in ("link_open", "image") and t.info != "auto"
    ]
    expected = [link.destination for link in document.links if link.form in ("inline", "reference")]
    assert sorted(map(unquote, links)) == sorted(map(unquote, expected))


def test_on_the_documents_of_every_case():
    texts = [
        text for case in PROJECT.glob("tests/cases/*.toml") for text in markdown_in(tomllib.loads(case.read_text()))
    ]
    assert len(texts) > 50
    for text in texts:
        assert_parsers_agree(text)


@pytest.mark.parametrize("path", sorted(PROJECT.glob("docs/audit/**/*.md")), ids=lambda path: path.name)
def test_on_the_audit_documents(path):
    assert_parsers_agree(path.read_text())
