"""Links lead somewhere."""

from collections.abc import Iterator

from audit_tools.kinds.links import LINKS
from audit_tools.kinds.problems import problems
from audit_tools.project.page import PLANNED_KEY, Page
from audit_tools.rules.rule import Fault, Scope, rule


@rule("links/missing-file", Scope.ANY_DOCUMENT, Scope.OTHER_FILE)
def missing_file(page: Page) -> Iterator[Fault]:
    """A link or image points at a file or folder that git would not publish.

    Letter case counts, and so does being ignored or above the root: such a link works on one machine and not on
    GitHub. `--fix` follows a rename, corrects the case, or adds the `../` that a moved document needs, when there
    is exactly one answer. Declare a target that lands later under `planned` in the frontmatter.

    Outside audit documents and MkDocs or MyST sites, a target that never existed is a warning where the link may work
    elsewhere: in a template (`TEMPLATE.md`, `page.src.md`, a file in `templates/`), to an `.html` page, from `/`
    into the repository's site, or where the document leaves `.md` off more than one address.

    In a MkDocs or MyST site, addresses resolve as its build resolves them, and so do `nav`, toctrees, `{doc}` and
    included files.

    Wrong:

        See [the guide](Guide.md).

    Right:

        See [the guide](guide.md).
    """
    return problems(LINKS.checked(page), "links/missing-file")


@rule("links/missing-anchor", Scope.ANY_DOCUMENT, Scope.OTHER_FILE)
def missing_anchor(page: Page) -> Iterator[Fault]:
    """A link's fragment is neither a heading's anchor nor an HTML `id` or `name` in the target.

    Anchors are made as GitHub makes them: lower case, punctuation dropped, each space a hyphen. `--fix` follows a
    heading that was retitled or renumbered since the link was written. In a MkDocs or MyST site, anchors and labels
    are those that its build makes.

    Wrong:

        ## Read/write limits

        See [the limits](#read-write-limits).

    Right:

        ## Read/write limits

        See [the limits](#readwrite-limits).
    """
    return problems(LINKS.checked(page), "links/missing-anchor")


@rule("links/missing-line", Scope.ANY_DOCUMENT, Scope.OTHER_FILE)
def missing_line(page: Page) -> Iterator[Fault]:
    """A link to `#L10` or `#L10-L20` points past the end of the file.

    In a MkDocs or MyST site, so does an include that asks for lines, a marker or a section that its file lacks.

    Wrong:

        See [the loop](../../src/main.py#L400).

    Right:

        See [the loop](../../src/main.py#L2).
    """
    return problems(LINKS.checked(page), "links/missing-line")


@rule("links/unpublished-file", Scope.ANY_DOCUMENT, Scope.OTHER_FILE)
def unpublished_file(page: Page) -> Iterator[Fault]:
    """A page of a MkDocs or MyST site links to a file that is in the repository and not in the site.

    The link works on GitHub and is dead on the site. Use the file's web address, which is checked too. It is only a
    warning where the build itself says nothing, as MkDocs does of a page under `exclude_docs`.

    With mkdocs.yml:

        site_name: Manual

    Wrong:

        See [the loop](../../src/main.py).

    Right:

        See [the loop](https://github.com/example/tool/blob/main/src/main.py).
    """
    return problems(LINKS.checked(page), "links/unpublished-file")


@rule("links/dead-address", Scope.ENGINE)
def dead_address(faults: list[Fault]) -> list[Fault]:
    """A web address is gone: its server answers 404 or 410. Only `verify --web` finds these, as `check` is offline.

    An address whose host cannot be reached is a warning, since the fault may be in the network. A time-out, a rate
    limit, a refusal and a server's error are not reported. List addresses that should not be tried in `.lycheeignore`.
    """
    return faults


@rule("links/planned-landed", Scope.ANY_DOCUMENT, severity="warning")
def planned_landed(page: Page) -> Iterator[Fault]:
    """An entry under `planned` in the frontmatter now exists.

    Drop the entry: while it stands, it would excuse the target's removal.

    Wrong:

        ---
        planned: [src/main.py]
        ---

    Right:

        ---
        planned: [src/later.py]
        ---
    """
    files, text = page.project.files, page.document.text
    for entry in page.planned:
        pattern = entry.removeprefix("./").strip("/")
        choices = files.globs.expand(pattern)
        if all(any(files.globs.matches(choice, path) for path in files.named_like(choice)) for choice in choices):
            start, end = page.document.line_span(page.frontmatter.lines[PLANNED_KEY])
            if (found := text.find(entry, start, page.document.body_start)) >= 0:
                start, end = found, found + len(entry)
            yield Fault(start, end, f"{entry} has landed; drop it from `planned`", entry)
