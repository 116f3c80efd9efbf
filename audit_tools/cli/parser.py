"""The commands and their options."""

import argparse
from typing import Any

from audit_tools import __version__

FORMATS = ("text", "json", "github", "sarif", "gitlab", "markdown")


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _date(text: str) -> str:
    from audit_tools.markdown.dates import is_iso_date

    if not is_iso_date(text):
        raise argparse.ArgumentTypeError(f"{text} is not a YYYY-MM-DD date")
    return text


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Asking for the terminal's width imports more than a warm check does.
        super().__init__(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=100), **settings)


class _Extend(argparse.Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        added = [values] if isinstance(values, str) else values
        setattr(namespace, self.dest, (*getattr(namespace, self.dest, ()), *added))


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="audit-tools",
        description="Check the references and claims in a repository's Markdown, repair them, and publish them.",
        epilog="Exit status: 0 no errors, 1 findings at error level, 2 could not run or refused.",
    )
    parser.add_argument("--version", action="version", version=f"audit-tools {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)

    def flag(owner: Any, name: str, summary: str) -> None:
        owner.add_argument(name, action="store_true", help=summary)

    def paths(owner: argparse.ArgumentParser, summary: str) -> None:
        owner.add_argument("paths", nargs="*", metavar="PATH", help=summary)

    def today(owner: argparse.ArgumentParser) -> None:
        owner.add_argument("--today", type=_date, metavar="YYYY-MM-DD", help="the date to judge ages by")

    check = command("check", "check the documents")
    paths(check, "report only on these files and folders")
    check.add_argument("--select", type=_names, action=_Extend, metavar="X,Y", help="run only these families or rules")
    check.add_argument("--ignore", type=_names, action=_Extend, metavar="X,Y", help="skip these families or rules")
    check.add_argument("--format", choices=FORMATS, help="how to print the findings (default: text)")
    repair = check.add_mutually_exclusive_group()
    flag(repair, "--fix", "apply each fix that has exactly one answer")
    flag(repair, "--diff", "show those fixes and write nothing")
    flag(check, "--staged", "check the tree as it would be committed")
    check.add_argument("--since", metavar="REF", help="report only what is new since the merge base with REF")
    flag(check, "--no-baseline", "also report, and fix, what the baseline holds")
    today(check)
    flag(check, "--no-cache", "neither read nor write the cache")

    refs = command("refs", "list every reference and what it resolved to")
    paths(refs, "only references in these files and folders")
    refs.add_argument("--to", metavar="PATH", help="only references to this file or folder")
    refs.add_argument("--format", choices=FORMATS[:2], help="how to print them (default: text)")

    command("explain", "describe a rule, or list the rules").add_argument("rule", nargs="?", metavar="RULE")

    init = command("init", "write a starting configuration, and offer the hook, the workflow and a baseline")
    flag(init, "--hook", "add the pre-commit hook without asking")
    flag(init, "--workflow", "add the GitHub workflow without asking")
    flag(init, "--baseline", "record a baseline without asking")

    baseline = command("baseline", "accept today's findings, so that only new ones fail")
    flag(baseline, "--prune", "only drop the entries that are fixed")
    today(baseline)

    move = command("mv", "move a file or folder, with every reference to it and from it")
    move.add_argument("old", metavar="OLD")
    move.add_argument("new", metavar="NEW")
    archive = command("archive", "move a document to the archive folder beside it")
    renumber = command("renumber", "number a document's sections in order, with every reference to them")
    for editing in (archive, renumber):
        editing.add_argument("document", metavar="DOC")
    for editing in (move, archive, renumber):
        editing.add_argument("-n", "--dry-run", "--diff", action="store_true", help="show the change and write nothing")

    flag(command("generate", "write the declared outputs"), "--check", "write nothing, and fail if any has drifted")

    verify = command("verify", "run the probes in the documents")
    paths(verify, "only these files and folders")
    verify.add_argument("--source", action=_Extend, metavar="NAME=DIR", help="check a source's citations in a checkout")

    actions = command("site", "build or serve the site").add_subparsers(dest="action", required=True)
    for name, summary in (("build", "write the site"), ("serve", "serve the site, and rebuild it on change")):
        site = actions.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
        site.add_argument("folder", nargs="?", metavar="FOLDER", help="what to publish (default: docs)")
        site.add_argument("--out", metavar="DIR", help="where to write it (default: build/site)")
        if name == "serve":
            site.add_argument("--port", type=int, help="the loopback port to serve on (default: 8000)")
    return parser
