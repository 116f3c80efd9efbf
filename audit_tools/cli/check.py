"""`audit-tools check`"""

from __future__ import annotations

import os
import sys

from audit_tools.cli import Options
from audit_tools.cli.places import selection
from audit_tools.cli.terminal import Progress, say, show, wants_colour
from audit_tools.engine.audit import audit
from audit_tools.engine.check import Check
from audit_tools.engine.finding import Result
from audit_tools.repo.git import Checkout
from audit_tools.repo.repository import Repository
from audit_tools.report import text

_MOST_ROUNDS = 5  # a repaired path can uncover a broken anchor


def run(options: Options) -> int:
    checkout = Checkout(os.getcwd())
    if options.diff:
        return _show_fixes(checkout, options)
    result = _fix(checkout, options) if options.fix else _audit(checkout, options)
    sys.stdout.write(_render(result, options.format))
    for note in result.notes:
        say(f"note: {note}")
    return int(bool(result.count("error")))


def _audit(checkout: Checkout, options: Options) -> Result:
    repository = Repository(checkout, staged=options.staged, today=options.today, cached=not options.no_cache)
    check = Check(repository, options.select, options.ignore)
    with Progress("Checking") as progress:
        wanted = selection(repository, options.paths)
        return audit(check, since=options.since, wanted=wanted, progress=progress, use_baseline=not options.no_baseline)


def _fix(checkout: Checkout, options: Options) -> Result:
    from audit_tools.edit.fixes import plan_fixes
    from audit_tools.edit.journal import finish_interrupted

    notes = finish_interrupted(checkout)
    result, fixed = _audit(checkout, options), 0
    for _ in range(_MOST_ROUNDS):
        plan, planned = plan_fixes(checkout.root, result.findings)
        written = plan.write()
        made = {finding for finding in planned if finding.path in written}
        fixed += len(made)
        notes += plan.notes
        if not made:
            break
        if options.staged:  # checking again would find the same faults in the index
            result.findings = [finding for finding in result.findings if finding not in made]
            notes.append("The fixes are in the work tree; `git add` them.")
            break
        result = _audit(checkout, options)
    result.fixed = fixed
    result.notes += dict.fromkeys(notes)
    return result


def _show_fixes(checkout: Checkout, options: Options) -> int:
    from audit_tools.edit.fixes import plan_fixes

    result = _audit(checkout, options)
    plan, planned = plan_fixes(checkout.root, result.findings)
    show(plan.diff())
    for note in [*plan.notes, f"--fix would fix {len(planned):,} of {text.plural(len(result.findings), 'finding')}."]:
        say(note)
    return int(bool(result.count("error")))


def _render(result: Result, style: str) -> str:
    if style == "text":
        return text.render(result, colour=wants_colour())
    from audit_tools.report import github, machine

    renderers = {
        "json": machine.render_json,
        "sarif": machine.render_sarif,
        "gitlab": machine.render_gitlab,
        "github": github.render_annotations,
        "markdown": github.render_summary,
    }
    return renderers[style](result)
