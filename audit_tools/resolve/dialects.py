"""Links that a site generator resolves and GitHub would not. They are left unjudged, with one note."""

import re

from audit_tools.errors import BadInput
from audit_tools.repo.files import folder_of, is_markdown, join, name_of
from audit_tools.resolve.addresses import Address
from audit_tools.resolve.page import Page

_GENERATORS = {
    "mkdocs.yml": "MkDocs",
    "mkdocs.yaml": "MkDocs",
    "hugo.toml": "Hugo",
    "hugo.yaml": "Hugo",
    "conf.py": "MyST",
    "myst.yml": "MyST",
    "_config.yml": "Jekyll",
    "book.toml": "mdBook",
    "docusaurus.config.js": "Docusaurus",
    "docusaurus.config.ts": "Docusaurus",
    ".vitepress": "VitePress",
}
_TEMPLATE = re.compile(r"\{[{%]|\$\{|<%")


def may_build_address(page: Page, address: Address) -> bool:
    if _TEMPLATE.search(address.path):
        return _noted(page, "template")
    name = name_of(address.path)
    is_route = "." not in name or name.endswith(".html") or address.path.startswith("/")
    return is_route and not is_markdown(name) and _noted(page, _generator_of(page))


def may_build_anchor(page: Page, target: str, anchor: str) -> bool:
    generator = _generator_of(page)
    if not generator:
        return False
    try:
        text = page.project.document(target).text
    except BadInput:
        return False
    return (f"#{anchor}" in text and "{" in text) and _noted(page, generator)


def _generator_of(page: Page) -> str:
    folder = page.path
    while folder:
        folder = folder_of(folder)
        for name, generator in _GENERATORS.items():
            if page.project.files.kind(join(folder, name)):
                return generator
    return ""


def _noted(page: Page, dialect: str) -> bool:
    if dialect:
        page.notes.add(f"Links in {dialect} syntax, which GitHub would not follow, were not checked.")
    return bool(dialect)
