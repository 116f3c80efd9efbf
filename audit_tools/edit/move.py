"""Moving a file or folder with every reference to it and from it."""

import os
import re
from urllib.parse import unquote

from audit_tools.config import BASELINE_PATH
from audit_tools.edit.plan import Plan
from audit_tools.edit.references import Rewriter
from audit_tools.engine import baseline
from audit_tools.engine.workers import Progress
from audit_tools.errors import Refusal
from audit_tools.markdown.document import Link
from audit_tools.repo.files import Files, folder_of, is_markdown, is_within, join, name_of, relative
from audit_tools.repo.tree import Tree, folders_of
from audit_tools.repo.writing import read_current, safe_location
from audit_tools.resolve.addresses import parse_address, retarget
from audit_tools.resolve.links import resolve_link
from audit_tools.resolve.missing_paths import respell
from audit_tools.resolve.page import Page
from audit_tools.resolve.path_search import is_pattern, search
from audit_tools.resolve.project import Project
from audit_tools.resolve.reference import UNKNOWN, Reference

_MOST_NAMES = 200  # beyond which searching for each is slower than parsing


def plan_move(project: Project, old: str, new: str, progress: Progress) -> Plan:
    _require_movable(project, old, new)
    plan = Plan(project.repository.root)
    plan.move = old, new
    return _Mover(project, plan, progress).finish()


def _require_movable(project: Project, old: str, new: str) -> None:
    root = project.repository.root
    if not old or is_within(new, old):
        raise Refusal(f"{old or 'the repository'} cannot be moved into itself")
    source, destination = safe_location(root, old), safe_location(root, new)
    only_changes_case = old.lower() == new.lower() and destination.exists() and destination.samefile(source)
    if (os.path.lexists(destination) and not only_changes_case) or project.files.kind(new):
        raise Refusal(f"{new} already exists")
    if project.files.is_ignored(new + "/" * source.is_dir()) or project.files.container(new):
        raise Refusal(f"git would not publish {new}: it is ignored, or inside a submodule")
    for path in project.files.everything():
        if (
            is_within(path, old)
            and project.repository.tree.is_untracked(path)
            and project.files.is_ignored(new + path[len(old) :])
        ):
            raise Refusal(f"git would ignore {path} in its new place; `git add` it first")
        real = project.files.follow(path) if project.files.kind(path) == "symlink" else None
        if real is not None and is_within(real, old) != is_within(path, old):
            raise Refusal(f"the symlink {path} would no longer lead to {real}; remove it first")


def _plain_part(path: str) -> str:
    """The part of a name that stands in any mention of it, whichever characters are written as entities."""
    return max(re.split(r"[^\w. -]", name_of(path).removesuffix(".md")), key=len)


class _Mover(Rewriter):
    def __init__(self, project: Project, plan: Plan, progress: Progress) -> None:
        super().__init__(project, plan, progress)
        self._moved = plan.destination
        tree = project.repository.tree
        listing = "".join(f"{details}\t{self._moved(path)}\0" for path, details in tree.entries.items())
        self._after = Files(Tree(tree.root, listing), project.cache, lambda path: b"")
        # Only a document that holds one of these can name something whose meaning the move changes.
        paths = [path for old in tree.entries if self._moved(old) != old for path in (old, self._moved(old))]
        changed_folders = folders_of(tree.entries) ^ folders_of(set(map(self._moved, tree.entries)))
        self._names = {_plain_part(path) for path in [*paths, *changed_folders, *(plan.move or ())]}

    def finish(self) -> Plan:
        for page in self.pages():
            text = unquote(page.document.text.replace("\\", ""))
            is_moved = self._moved(page.path) != page.path
            if not (is_moved or len(self._names) > _MOST_NAMES or any(name in text for name in self._names)):
                continue
            for link in page.document.links if page.document.may_link_locally else ():
                self._carry_link(page, link)
            for reference in page.paths:
                self._carry_path(page, reference, reference.spelling)
            for reference in page.sections:
                self._carry_path(page, reference, reference.document_name)
            self._carry_planned(page)
        self._carry_settings()
        return super().finish()

    def _carry_planned(self, page: Page) -> None:
        for entry in page.planned:
            start = page.document.text.find(entry, 0, page.document.body_start)
            if self._moved(entry) != entry and start >= 0:
                self.add(page, (start, start + len(entry), self._moved(entry)))

    def _carry_link(self, page: Page, link: Link) -> None:
        address = parse_address(link.destination)
        if address is None or not address.path or link.form == "reference":
            return
        target, folder = address.target_from(page.folder), folder_of(self._moved(page.path))
        exists = self.project.files.kind(target)
        if exists and not self._after.kind(self._moved(target)):
            self.give_up(page, link.start, f"{target}/ is left empty")
        if address.target_from(folder) == self._moved(target):
            return
        if not exists and (link.form == "unused" or resolve_link(page, link).status == UNKNOWN):
            return  # a comment, or an address that a site generator builds
        if link.destination_span[0] == link.destination_span[1]:
            self.give_up(page, link.start, "its address cannot be rewritten")
            return
        self.add(page, retarget(page.document, link.destination_span, self._moved(target), folder))
        # A link whose text is the path should go on showing it.
        text = page.document.text[link.start + 1 : link.text_end]
        spellings = {
            address.path: relative(self._moved(target), folder),
            target: self._moved(target),
            name_of(target): name_of(self._moved(target)),
        }
        if (
            (shown := text.strip("`")) in spellings
            and ("." in shown or "/" in shown)
            and not re.search(r"[`\[\]|]", spellings[shown])
        ):
            start = link.start + 1 + text.index(shown)
            self.add(page, (start, start + len(shown), spellings[shown] + "/" * shown.endswith("/")))

    def _carry_path(self, page: Page, reference: Reference, span: tuple[int, int]) -> None:
        if reference.path is None or reference.url or not self.project.files.kind(reference.path):
            return
        written, folder = page.document.text[slice(*span)], folder_of(self._moved(page.path))
        old, new = reference.path, self._moved(reference.path)
        if not written:
            if reference.kind == "path" and old != new:
                self.give_up(page, reference.start, "it is wrapped across lines")
            return
        suffix = ".md" if reference.kind == "section" and not is_markdown(written) else ""  # named by its stem

        def still_finds(spelling: str) -> bool:
            choices = self.project.files.globs.expand(spelling)
            found = [search(self.project, c, folder, self._after.named, self._after.named_like, 10**6) for c in choices]
            is_exact = reference.kind == "path" or len(found[0]) == 1
            return all(found) and is_exact and (new in found[0] if is_pattern(spelling) else found[0][0] == new)

        if still_finds(written + suffix):
            return
        if is_pattern(written) or "{" in written:
            fixed, rest = re.split(r"/?(?=[^/]*(?:[*?\[{…]|\.\.\.))", written, maxsplit=1)
            depth = re.sub(r"(?:\A|/)\*+\Z", "", rest).rstrip("/").count("/") + bool(rest.strip("*"))
            choices = [join("/".join(new.split("/")[: -depth or None]), rest)] if fixed or old != new else []
        else:
            short = respell(written + suffix, old, new, page.folder, folder)
            choices = [short, new + "/" * written.endswith("/"), f"/{new}"]
        choice = next((choice for choice in choices if re.fullmatch(r"[^\s`|]+", choice) and still_finds(choice)), None)
        if choice is None:
            self.give_up(page, reference.start, f"{written} cannot be made to follow")
        else:
            self.add(page, (*span, choice.removesuffix(suffix) if "_" in choice and "/" not in choice else choice))

    def _carry_settings(self) -> None:
        project, root = self.project, self.plan.root
        if project.config_path:
            config = project.config
            named = [*config.sections.nicknames.values(), *config.exclude, *config.provenance.require_paths]
            named += [*(config.lifecycle.include or ()), *config.lifecycle.exclude]
            named += [path for declared in config.facts.data for path in (declared.path, declared.schema)]
            named += [path for output in config.generated for path in (output.output, output.template, output.data)]
            source = project.source(project.config_path)
            edits = [
                (*match.span(), self._moved(path))
                for path in set(named)
                if self._moved(path) != path
                for match in re.finditer(rf"(?<=[\"']){re.escape(path)}(?=[\"'])", source.text)
            ]
            if edits:
                self.plan.edit(source.path, source.text_id, edits)
        entries = baseline.read(project.repository)
        if (carried := [(self._moved(entry[0]), *entry[1:]) for entry in entries]) != entries:
            self.plan.rewrites[BASELINE_PATH] = read_current(root, BASELINE_PATH) or b"", baseline.dump(carried)
