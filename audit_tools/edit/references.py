"""What `mv` and `renumber` share: visiting every document, and keeping anchors alive."""

from collections import defaultdict
from collections.abc import Iterator

from audit_tools.edit.plan import Plan, apply_edits
from audit_tools.engine.workers import Progress
from audit_tools.errors import BadInput, Refusal
from audit_tools.markdown.document import Document
from audit_tools.markdown.outline import split_label
from audit_tools.resolve.addresses import refragment
from audit_tools.resolve.links import document_shown_for
from audit_tools.resolve.page import Page
from audit_tools.resolve.project import Project
from audit_tools.resolve.reference import Edit


class Rewriter:
    """Collects edits by document, and turns them into a plan."""

    def __init__(self, project: Project, plan: Plan, progress: Progress) -> None:
        self.project, self.plan, self._progress = project, plan, progress
        self._edits: dict[str, list[Edit]] = defaultdict(list)
        self._text_ids: dict[str, str] = {}

    def pages(self) -> Iterator[Page]:
        paths = self.project.files.documents()
        for done, path in enumerate(paths):
            self._progress(done, len(paths))
            try:
                page = Page(self.project, path)
            except BadInput as error:
                self.plan.notes.append(f"any references in {path} were not carried along: {error}")
                continue
            page.traces_lines = False
            yield page
            self.project.release(path)

    def add(self, page: Page, edit: Edit) -> None:
        self._edits[page.path].append(edit)
        self._text_ids[page.path] = page.document.text_id

    def give_up(self, page: Page, offset: int, reason: str) -> None:
        place = f"{self.plan.destination(page.path)}:{page.document.position(offset)[0]}"
        self.plan.notes.append(f"{place} needs your hand: {reason}")

    def edited(self, path: str) -> Document:
        return Document(path, apply_edits(self.project.document(path).text, self._edits.get(path, ())))

    def finish(self) -> Plan:
        self._carry_anchors()
        for path, edits in self._edits.items():
            if not self.plan.edit(path, self._text_ids[path], edits):
                raise Refusal(f"nothing was changed, because {self.plan.notes[-1]}")
        self.plan.notes = list(dict.fromkeys(self.plan.notes))
        return self.plan

    def _carry_anchors(self) -> None:
        """An edit inside a heading changes its anchor."""
        changed = {}
        for path in self._edits:
            for old, new in zip(self.project.document(path).headings, self.edited(path).headings, strict=True):
                if old.slug != new.slug:
                    changed[path, old.slug] = old, new
        for page in self.pages() if changed else ():
            document = page.document
            has_anchored_path = ".md#" in document.text
            for reference in [*page.local_links, *(page.paths if has_anchored_path else ())]:
                shown = reference.is_local and reference.fragment and document_shown_for(page, reference.path or "")
                if (shown, reference.fragment) not in changed:
                    continue
                old, new = changed[shown or "", reference.fragment]
                start, end = reference.spelling
                end += len(reference.fragment) + 1 if reference.kind == "path" else 0
                if "#" in document.text[start:end]:
                    self.add(page, refragment(document, (start, end), new.slug))
                # A table of contents repeats the heading's number.
                label = split_label(old.title)[0]
                if label and document.text.startswith((f"[{label}. ", f"[{label} ", f"[{label}]"), reference.start):
                    self.add(page, (reference.start + 1, reference.start + 1 + len(label), split_label(new.title)[0]))
