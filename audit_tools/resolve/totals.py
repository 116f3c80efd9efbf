"""The totals that generated dashboards plainly state."""

import re

from audit_tools.errors import BadInput
from audit_tools.repo.files import is_markdown
from audit_tools.resolve.project import Project

# `**Total ops:** 515`, `| Ops | 515 |`, `**515** ops` and `515 ops in total`
_TOTAL = (
    r"(?im)^[-*| ]*(?:total ([a-z -]{2,40}?)|([a-z-]{2,20}s))\**(?::| \|)[* ]+(\d[\d,]{0,9})[* |.]*$"
    r"|^[-* ]*(?:[a-z ]{0,30} (?:has|holds|lists|are) \**)?(\d[\d,]{0,9})\** ([a-z-]{2,20}s)\b"
)
_OPENING_CHARACTERS = 4000


def read_totals(project: Project) -> dict[str, list[tuple[str, int]]]:
    """For each thing, the dashboards that total it and their values."""
    project.depend_on_config()
    totals: dict[str, list[tuple[str, int]]] = {}
    for path in filter(is_markdown, project.dashboards()):
        try:
            opening = project.source(path).text[:_OPENING_CHARACTERS].replace("\r", "")
        except BadInput:
            continue
        for match in re.finditer(_TOTAL, opening):
            digits, words = sorted(filter(None, match.groups()), key=lambda part: not part[0].isdigit())
            totals.setdefault(words.strip().lower(), []).append((path, int(digits.replace(",", ""))))
    return totals
