"""Whether a mention of a gone name is a fault."""

import re
from collections import defaultdict

from audit_tools.code.languages import PLAIN, language_of
from audit_tools.kinds.excuses import not_living
from audit_tools.kinds.nearby import may_mean_the_old
from audit_tools.kinds.reference import Reference, Status
from audit_tools.kinds.symbols.excuses import IN_ORDER, speaks_of_loss
from audit_tools.kinds.symbols.suspect import Suspect
from audit_tools.markdown.document import Code
from audit_tools.project.page import Page

_RULE = "symbols/gone"


def judge(page: Page, mentions: list[tuple[Code, str]], gone: set[str]) -> list[Reference]:
    """Each mention is a code span, with the names in it as they are written."""
    suspects, by_name = [], defaultdict[str, list[Suspect]](list)
    for code, written in mentions:
        if "." in written and "(" not in code.text and language_of(written.partition("::")[0]) != PLAIN:
            continue  # It is the name of a file, which the paths family judges.
        parts = re.findall(r"\w+", written)
        name = next(part for part in reversed(parts) if part in gone)
        if code.text == name and any(path.endswith(name) for path in page.project.files.named(name)):
            continue  # It is the name of a folder or a program.
        spelled = re.compile(rf"\b{name}\b").search(page.document.text, code.start, code.end)
        spelling = spelled.span() if spelled else (0, 0)
        reference = Reference("symbol", code.start, code.end, code.text, Status.UNKNOWN, label=name, spelling=spelling)
        suspects.append(Suspect(page, reference, parts, by_name[name]))
        by_name[name].append(suspects[-1])
    return list(map(_verdict, suspects))


def _verdict(suspect: Suspect) -> Reference:
    reference = suspect.reference
    if why := not_living(suspect.page, reference.start) or next((why for why in IN_ORDER if why(suspect)), None):
        return reference.excused(why)
    loss = suspect.loss
    assert loss
    message = f"{suspect.name} is no longer in the code; it was in {suspect.home}, and {loss.describe()}"
    if not (loss.successor and any(reference.spelling)):
        return reference.broken(_RULE, message)
    # A sentence that tells what happened may need the name that it had then.
    may_be_history = speaks_of_loss(suspect) or may_mean_the_old(suspect.page, reference, [loss.successor])
    report = reference.broken if loss.is_plain and not may_be_history else reference.suggesting
    return report(_RULE, message, (*reference.spelling, loss.successor))
