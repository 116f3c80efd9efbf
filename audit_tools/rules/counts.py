"""Counts of the repository live in dashboards, not in prose."""

import re
from collections.abc import Iterator

from audit_tools.errors import BadInput
from audit_tools.repo.files import is_markdown, relative
from audit_tools.resolve.page import Page
from audit_tools.resolve.project import Project
from audit_tools.rules.registry import AUDIT, Fault, rule

# `**Total ops:** 515`, `| Ops | 515 |`, `**515** ops` and `515 ops in total`
_TOTAL = (
    r"(?im)^[-*| ]*(?:total (?P<a>[a-z -]{2,40}?)|(?P<b>[a-z-]{2,20}s))\**(?::| \|)[* ]+(?P<c>\d[\d,]{0,9})[* |.]*$"
    r"|^[-* ]*(?:[a-z ]{0,30} (?:has|holds|lists|are) \**)?(?P<d>\d[\d,]{0,9})\** (?P<e>[a-z-]{2,20}s)\b"
)


@rule("counts/copied", AUDIT)
def copied(page: Page) -> Iterator[Fault]:
    """Undated prose says how many things the repository has or passes.

    The number is stale after the next commit, and nothing tells the reader. Link the dashboard that has it, bind
    the value to its data (`[12](generated/ops.csv#count(status=ready))`), or make it a record by putting a date in
    its paragraph or in the heading above. Hardware figures, shapes, timings and versions are not counts.
    `[counts] nouns` adds the things that your project counts.

    Wrong:

        All 412 unit tests pass.

    Right:

        On 2026-08-01, all 412 unit tests passed.
    """
    from audit_tools.resolve.counts import counts_in

    for count in counts_in(page.document, page.project.config.counts.nouns):
        text = " ".join(page.document.text[count.start : count.end].replace("*", "").split())
        totals, stale = _dashboard_totals(page.project), ""
        if len(holders := totals.get(count.phrase, [])) == 1 and holders[0][1] != count.value:
            stale = f" ({relative(holders[0][0], page.folder)} says {holders[0][1]:,})"
        message = f"“{text}” is a copied count{stale}; link the dashboard, bind the value, or date the record"
        yield Fault(count.start, count.end, message, text)


def _dashboard_totals(project: Project) -> dict[str, list[tuple[str, int]]]:
    """For each thing that a dashboard plainly totals, the dashboards and their values."""

    def read() -> dict[str, list[tuple[str, int]]]:
        project.depend_on_config()
        totals: dict[str, list[tuple[str, int]]] = {}
        for path in filter(is_markdown, project.dashboards()):
            try:
                opening = project.source(path).text[:4000].replace("\r", "")
            except BadInput:
                continue
            for match in re.finditer(_TOTAL, opening):
                words, digits = sorted(
                    filter(None, match.groups()), reverse=True, key=lambda part: not part[0].isdigit()
                )
                totals.setdefault(words.strip().lower(), []).append((path, int(digits.replace(",", ""))))
        return totals

    return project.cache.share("dashboard totals", read)
