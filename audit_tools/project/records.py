"""Whether a document is a record, which tells what was true on a past day, or is living.

Age alone is no sign: a stale guide is the very thing to report.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from audit_tools.project.declarations import DeclaringFile
from audit_tools.support.dates import DATE_IN_PROSE
from audit_tools.support.paths import name_of
from audit_tools.support.patterns import pattern

RECORD_KEY = "record"
_RECORD_ROLES = ("snapshot", "historical_design")
_OPENING_CHARACTERS = 1200

# Each of these is matched against a whole name, in lower case and with hyphens between its words.
_ARCHIVE = pattern(
    r"""(?:\w+-)* (?:archives?|archived|attic|graveyard) (?:-\w+)* | done|completed?|finished|closed|superseded
    | (?:done|completed|finished)-\w+ | obsolete|historical|old|versioned-docs""",
    re.VERBOSE,
)
_LOG_FOLDER = pattern(
    r"""history|journals?|diary|(?:dev|work|session|decision|progress)-?logs?|change-?logs?(?:-d)?|changesets?
    | release-?notes|post-?mortems?|retros?|retrospectives?|meeting-notes|meetings|minutes|hand-?offs?|hand-?overs?
    | blog|posts""",
    re.VERBOSE,
)
_CHANGELOG = pattern(
    r"(?:\w+-)*(?:change-?logs?|release-?notes)(?:-\w+)*|(?:changes|history|news|releases?|whats-?new)(?:-v?\d.*|-\w\w)?"
)
_LOG = pattern(
    r"(?:\w+-)*(?:journal|(?:dev|work|session|decision|progress)-?log|post-?mortem|retrospective)(?:-\w+)*|.+-log"
)
_DECISIONS = pattern(r"(?:\w+-)*(?:adrs?|decisions?|decision-records?|rfcs?|proposals|[a-z]?eps)")
_PLAN_NAME = pattern(r"(?:epic|story|sprint|plan)-\d")
_NUMBERED = pattern(r"(?:[a-z]+-)?\d")
_PLANS = pattern(r"(?:\w+-)*(?:plans|sprints|backlog|milestones|phases|epics|stories|tasks|tickets|changes)")
# What is written once, about one occasion. Such a word may also name a feature, so it needs a date beside it.
_OCCASION = pattern(
    r"""(?:\A|-)(?:report|review|audit|research|investigation|analysis|assessment|evaluation|summary|findings|spike
    |incident|experiment|result|evidence|session|plan|proposal|handoff|verification|implementation|checklist
    |refactor(?:ing)?|migration|redesign|cleanup|fix(?:es)?|issue|sprint|phase\d*|task|discovery|progress|prd|rfc)s?(?:-|\Z)""",
    re.VERBOSE,
)
# These name a piece of work that is over.
_WRITE_UP = pattern(
    r"""(?:bug|hot)-?fix-.+ | (?:pr|issue)-\d+-.+
    | .+-(?:completed?|completion|done|summary|fixes|findings|investigation|fix)
    | .+-(?:completion|implementation|test|audit|review|analysis|verification|status|progress|final)-report""",
    re.VERBOSE,
)
_WRITE_UPS = pattern(r"bug-?fix(?:es)?|fixes|research|reviews|audits|investigations|spikes|findings|incidents")
_VERSION = pattern(r"(?:release-)?v?\d+-\d+(?:-\w+){0,2}")
# These are the front doors of their folders, and instructions. They are kept up, whatever lies around them.
_STANDING_NAMES = ("readme", "index", "agents", "claude", "gemini", "skill", "contributing", "template")

_BETWEEN_WORDS = pattern(r"[\W_]+")
_DATE = pattern(DATE_IN_PROSE)
_DATED_ENTRY = pattern(rf"(?m)^[#|*-][^\n]{{0,60}}?(?:{DATE_IN_PROSE})")
_DATE_IN_NAME = pattern(r"(?<!\d)20\d\d(?:-?(?:0[1-9]|1[0-2])-?[0-3]\d|-(?:0[1-9]|1[0-2]|q[1-4]))(?!\d)")
_DATE_LINE = pattern(
    rf"""(?m)(?:^|[|·•]) [ >|*_-]*+ (?P<label>(?:[^\W\d]+[ ]){{0,2}}?) (?i:date|dated|\w{{0,4}}?(?:日付|日期))
    [*_ ]*+ [:：|] [*_ `]*+ (?:{DATE_IN_PROSE})""",
    re.VERBOSE,
)
_KEPT_UP = pattern(
    r"(?i)last[ _-]?(?:updated|reviewed|modified|verified)|updated[*_ ]*:|living document|更新|最[后後終]"
)
_TITLE = pattern(r"(?m)^# +([^\n]+)")
_TITLE_OF_A_REPORT = pattern(r"(?i)\w (?:report|summary|findings|plan|proposal|prd)\W*\Z")
# What is numbered as one step is seldom kept up once the next begins.
_STEP_OF_WORK = pattern(
    r"(?i)(?:task|phase|stage|sprint|story|epic|milestone|wave|iteration|任务|任務|阶段|階段|タスク|フェーズ)[ -]?\d"
)
_TITLE_OF_A_RECORD = pattern(
    r"(?i)[(（\[【](?:archived|historical|superseded|obsolete|已?归档|已?歸檔|アーカイブ)[)）\]】]"
)
_BANNER = pattern(
    r"""(?mix) ^ > [^\w\n]{0,12} (?:(?:note|warning)\W+)? (?: (?:historical|archived|superseded|obsolete)\b
    | this[ ](?:\w+[ ]){1,2}(?:is|was|has[ ]been)[ ](?:now[ ]|an?[ ])?\**(?:historical|archived|superseded|obsolete))"""
)
_TASK = pattern(r"(?m)^[ \t]*[-*+] \[([ xX])\] ")
_SERIAL = pattern(r"[0-9]{1,9}")
_LEAST_LATER_PLANS, _MOST_SIBLINGS = 10, 300
_LEAST_TASKS, _MOSTLY = 3, 0.8


class Standing(NamedTuple):
    is_record: bool
    reason: str  # It completes "because ...".
    may_be_one_off: bool = False  # It is taken for living, but is named like a plan or a report.


def standing_of(file: DeclaringFile) -> Standing:
    """The first sign that there is decides."""
    if not file.is_document:
        return Standing(False, "it is not a document")
    for sign in (_declared, _archived, _by_lifecycle, _as_a_log, _as_a_front_door, _by_status, _dated, _in_a_series):
        if standing := sign(file):
            return standing
    title, names = _title(file), _names(file.path)
    is_named_so = _TITLE_OF_A_REPORT.search(title) or any(map(_OCCASION.search, names[-2:]))
    may_be_one_off = bool(is_named_so) or any(map(_STEP_OF_WORK.match, (title, *names[-3:])))
    return Standing(False, "nothing in it or its place says that it is a record", may_be_one_off)


def is_changelog(path: str) -> bool:
    *folders, name = _names(path)
    return bool(_CHANGELOG.fullmatch(name)) or any("change" in f or "release" in f for f in folders)


def is_put_away(old: str, new: str) -> bool:
    """Whether a move took a file or folder into an archive or among logs."""

    def lies_among_records(path: str) -> bool:
        folders = map(_hyphenated, path.split("/")[:-1])
        return any(_ARCHIVE.fullmatch(folder) or _LOG_FOLDER.fullmatch(folder) for folder in folders)

    return lies_among_records(new) and not lies_among_records(old)


def is_filed_as_another(old: str, new: str) -> bool:
    """What is put away under another name has been made a record of something, and may not be what was cited."""
    return not name_of(new).endswith(name_of(old)) and is_put_away(old, new)


def _declared(file: DeclaringFile) -> Standing | None:
    settings = file.project.config.records
    if file.project.covers(settings.exclude, file.path):
        return Standing(False, "[records] exclude covers it")
    if file.project.covers(settings.include, file.path):
        return Standing(True, "[records] include covers it")
    if (word := file.declared(RECORD_KEY).lower()) in ("true", "yes", "false", "no"):
        return Standing(word in ("true", "yes"), f"its frontmatter says `{RECORD_KEY}: {word}`")
    return None


def _archived(file: DeclaringFile) -> Standing | None:
    is_archived = file.project.is_archived(file.path) or (
        not file.is_audit_document and any(map(_ARCHIVE.fullmatch, _names(file.path)[:-1]))
    )
    return Standing(True, "it lies in an archive folder") if is_archived else None


def _by_lifecycle(file: DeclaringFile) -> Standing | None:
    if not (file.is_audit_document and (file.role or file.state)):
        return None
    if file.role in _RECORD_ROLES:
        return Standing(True, f"its role is {file.role}")
    if not file.state:
        return Standing(False, f"its role is {file.role}")
    if file.state in file.lifecycle.open_states:
        return Standing(False, f"its state is {file.state}")
    is_over = file.state in file.lifecycle.closed_states or bool(file.status and file.status.is_final)
    return Standing(is_over, f"its state is {file.state}")


def _as_a_log(file: DeclaringFile) -> Standing | None:
    *folders, name = _names(file.path)
    if _CHANGELOG.fullmatch(name) and _has_entries(file):
        return Standing(True, "it is a changelog")
    if name not in _STANDING_NAMES and any(map(_LOG_FOLDER.fullmatch, folders)):
        return Standing(True, "it lies in a folder of logs")
    if _VERSION.fullmatch(name) and is_changelog(file.path):
        return Standing(True, "it is the notes of a release")
    # "Audit log" may name a feature, whose page has dates in its examples but no dated entries.
    if _LOG.fullmatch(name) and (_DATED_ENTRY.search(file.document.text) or any(map(_DECISIONS.fullmatch, folders))):
        return Standing(True, "it is a log")
    return None


def _has_entries(file: DeclaringFile) -> bool:
    """A page called History may be about a feature of that name."""
    name = name_of(file.path)
    return "log" in name.lower() or name[:4].isupper() or bool(re.search(r"(?m)^#.*\d[.-]\d", file.document.text))


def _as_a_front_door(file: DeclaringFile) -> Standing | None:
    *folders, name = _names(file.path)
    # A numbered or dated folder is one document, such as a proposal, whose text is its README.
    is_decision = name in ("readme", "index") and _is_a_decision((*folders, name))
    is_one_of_a_series = is_decision or bool(folders and re.match(r"(?:[a-z]+-)?\d{3}", folders[-1]))
    if name.partition("-")[0] not in _STANDING_NAMES or len(name.partition("-")[2]) > 5 or is_one_of_a_series:
        return None
    if file.status and file.status.is_revoked:
        return None
    return Standing(False, f"a file called {name_of(file.path)} is kept up to date")


def _by_status(file: DeclaringFile) -> Standing | None:
    if ">" in (opening := _opening(file)) and _BANNER.search(opening):
        return Standing(True, "a notice at its top says so")
    if _TITLE_OF_A_RECORD.search(_title(file)):
        return Standing(True, "its title says so")
    if file.status and file.status.is_final:
        return Standing(True, f"its status is “{file.status.text[:40]}”")
    return None


def _dated(file: DeclaringFile) -> Standing | None:
    names, opening, title = _names(file.path), _opening(file), _title(file)
    if any(map(_DATE_IN_NAME.search, names)):
        return Standing(True, "its path holds a date")
    head = file.document.text[: file.document.body_start] + opening.partition("\n## ")[0]
    is_dated = "20" in head and bool(_DATE.search(head))
    if is_dated and any(map(_WRITE_UPS.fullmatch, names[-3:-1])):
        return Standing(True, "it is the dated write-up of one piece of work")
    if file.status and file.status.is_open and _is_overtaken(file, names):
        return Standing(True, "it is a numbered plan that many later ones have followed")
    if file.status and file.status.is_open:
        is_one_of_many = _NUMBERED.match(names[-1]) or _DATE.search(file.document.text, 0, _OPENING_CHARACTERS)
        is_named_so = bool(is_one_of_many) and any(map(_OCCASION.search, names[-3:]))
        may_be_one_off = is_named_so or _is_among_many_plans(file, names)
        return Standing(False, f"its status is “{file.status.text[:40]}”", may_be_one_off)
    if is_dated and _DATE.search(title) and not _KEPT_UP.search(title):
        return Standing(True, "its title holds a date")
    if _is_a_decision(names):
        return Standing(True, "it is a decision record, and does not say that it is open")
    if file.status and file.status.is_in_force:
        return Standing(False, f"its status is “{file.status.text[:40]}”")
    is_write_up = _WRITE_UP.fullmatch(names[-1]) or any(map(_WRITE_UPS.fullmatch, names[-3:-1]))
    if not (is_dated or is_write_up) or _KEPT_UP.search(head):
        return None
    if is_dated and _DATE_LINE.search(head, file.document.body_start):
        return Standing(True, "it gives the date on which it was written")
    if is_dated and any(map(_OCCASION.search, names[-3:])):
        return Standing(True, "it is a dated report")
    if is_write_up:
        return Standing(True, "it is the write-up of one piece of work")
    return None


def _is_among_many_plans(file: DeclaringFile, names: tuple[str, ...]) -> bool:
    """Few of them can be under way, whatever they say."""
    return _lies_among_plans(names) and len(file.project.files.children(file.folder)) > _LEAST_LATER_PLANS


def _lies_among_plans(names: tuple[str, ...]) -> bool:
    return len(names) > 1 and bool(_PLANS.fullmatch(names[-2]))


def _is_overtaken(file: DeclaringFile, names: tuple[str, ...]) -> bool:
    """A plan's status is often left as it was when the work began."""
    if not (_lies_among_plans(names) and (own := _SERIAL.match(names[-1]))):
        return False
    siblings = (_SERIAL.match(name_of(path)) for path in file.project.files.children(file.folder)[-_MOST_SIBLINGS:])
    return len({serial[0] for serial in siblings if serial and int(serial[0]) > int(own[0])}) >= _LEAST_LATER_PLANS


def _is_a_decision(names: tuple[str, ...]) -> bool:
    *folders, name = names[:-1] if names[-1] in _STANDING_NAMES and len(names) > 1 else names
    is_among_decisions = any(map(_DECISIONS.fullmatch, folders[-2:]))
    return (is_among_decisions and bool(_NUMBERED.match(name))) or bool(re.match(r"adr-?\d", name))


def _in_a_series(file: DeclaringFile) -> Standing | None:
    """Plans are written one after another, and left as they are unless they say that they are open."""
    *folders, name = _names(file.path)
    is_numbered = bool(_NUMBERED.match(name))
    is_among_plans = any(map(_PLANS.fullmatch, folders[-2:]))
    tasks = _TASK.findall(file.document.text) if is_among_plans or _OCCASION.search(name) else []
    is_ticked = len(tasks) >= _LEAST_TASKS and tasks.count(" ") <= (1 - _MOSTLY) * len(tasks)
    if _PLAN_NAME.match(name) or (is_among_plans and (is_numbered or is_ticked or "plans" in folders[-2:])):
        return Standing(True, "it is one of a series of plans, and does not say that it is open")
    if is_ticked and " " not in tasks and _OCCASION.search(name):
        return Standing(True, "all its tasks are ticked")
    return None


@lru_cache(maxsize=4)
def _names(path: str) -> tuple[str, ...]:
    """Its folders and its name without the suffix, each in lower case and with hyphens between words."""
    return tuple(map(_hyphenated, path.rpartition(".")[0].split("/")))


@lru_cache(maxsize=1024)
def _hyphenated(name: str) -> str:
    return _BETWEEN_WORDS.sub("-", name.lower()).strip("-")


def _title(file: DeclaringFile) -> str:
    return title[1] if (title := _TITLE.search(_opening(file))) else ""


def _opening(file: DeclaringFile) -> str:
    return file.document.text[file.document.body_start : file.document.body_start + _OPENING_CHARACTERS]
