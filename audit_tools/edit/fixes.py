"""The fixes that findings carry, as a plan."""

from itertools import groupby

from audit_tools.edit.plan import Plan
from audit_tools.engine.finding import Finding


def plan_fixes(root: str, findings: list[Finding]) -> tuple[Plan, list[Finding]]:
    """The plan, and the findings that it fixes. They come sorted by path."""
    plan, planned = Plan(root), []
    for path, group in groupby((finding for finding in findings if finding.fix), key=lambda finding: finding.path):
        fixable = list(group)
        if plan.edit(path, fixable[0].text_id, [edit for finding in fixable for edit in finding.fix]):
            planned += fixable
    return plan, planned
