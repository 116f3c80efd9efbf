"""Numbering a document's sections in order, with every reference to them."""

import re
from collections import Counter

from audit_tools.edit.plan import Plan
from audit_tools.edit.references import Rewriter
from audit_tools.errors import Refusal
from audit_tools.markdown.document import Heading
from audit_tools.markdown.outline import is_section_number, label_span, outline_of, split_label
from audit_tools.resolve.page import Page
from audit_tools.resolve.past import outline_when_written
from audit_tools.resolve.project import Project
from audit_tools.resolve.reference import BROKEN, Reference

_NUMERIC = re.compile(r"\d{1,3}[a-z]?(?:\.\d+[a-z]?)*")


def plan_renumber(project: Project, path: str) -> Plan:
    return _Renumberer(project, path).finish()


def new_labels(headings: list[Heading]) -> dict[Heading, str]:
    """Lettered and Roman labels are names more than positions, and stay. So do steps that restart in each section."""
    labels = {h: label for h in headings if _NUMERIC.fullmatch(label := split_label(h.title)[0])}
    whole = [h for h, label in labels.items() if "." not in label]
    plain = [h for h in whole if is_section_number(h.title)] or (whole if len(whole) > 1 else [])
    top_level = min((h.level for h in plain), default=0)
    chain: list[tuple[Heading, str]] = []  # the numbered headings above this one, with their new labels
    last: dict[str, tuple[str, int]] = {}  # by parent: the previous child's old number, and its new one
    renumbered = {}
    for heading in headings:
        while chain and chain[-1][0].level > heading.level:
            chain.pop()
        label = labels.get(heading, "")
        while chain and (chain[-1][1].count(".") >= label.count(".") if label else chain[-1][0].level >= heading.level):
            if label and "." not in label and heading.level != top_level:
                break
            chain.pop()
        if not label or ("." not in label and (heading.level != top_level or heading not in plain and len(plain) < 2)):  # noqa: RUF021
            continue
        old_parent, _, own = label.rpartition(".")
        parent = chain[-1][1] if chain and chain[-1][1].count(".") + 1 == label.count(".") else old_parent
        digits = own.rstrip("abcdefghijklmnopqrstuvwxyz")
        previous, number = last.get(parent, ("", -1 if digits == "0" else 0))
        letter = own[len(digits) :] if digits == previous or parent not in last else ""  # 6a stays beside 6
        number += not letter or parent not in last
        last[parent] = digits, number
        renumbered[heading] = f"{parent}.{number}{letter}".lstrip(".")
        chain.append((heading, renumbered[heading]))
    return renumbered


class _Renumberer(Rewriter):
    def __init__(self, project: Project, path: str) -> None:
        super().__init__(project, Plan(project.repository.root))
        self._page = Page(project, path)
        self._new = new_labels(self._page.document.headings)
        if not self._new:
            raise Refusal(f"{path} has no numbered sections")
        self._by_slug = {heading.slug: heading for heading in self._page.document.headings}
        self._uses = Counter(split_label(heading.title)[0] for heading in self._new)

    def finish(self) -> Plan:
        for heading, label in self._new.items():
            if label != split_label(heading.title)[0]:
                self.add(self._page, (*label_span(self._page.document, heading), label))
        after = outline_of(self.edited(self._page.path))
        places = dict(zip(self._by_slug, after.headings, strict=True))
        for page in self.pages():
            for reference in page.sections:
                if reference.path != self._page.path or not reference.label:
                    continue
                where = f"{page.path}:{page.document.position(reference.start)[0]}"
                if reference.problem and (reference.is_local or reference.label in after.sections):
                    raise Refusal(
                        f"{where}: mend this first, as renumbering would hide it: {reference.problem.message}"
                    )
                if reference.status == BROKEN or not reference.fragment:
                    continue
                slug, label = self._meant(page, reference, where)
                section = after.section(label)
                if section is None or section.slug != places.get(slug, ""):
                    raise Refusal(f"{where}: §{reference.label} would come to mean another section")
                if label != page.document.text[slice(*reference.spelling)] and label != reference.label:
                    self.add(page, (*reference.spelling, label))
        return super().finish()

    def _meant(self, page: Page, reference: Reference, where: str) -> tuple[str, str]:
        """The anchor that a reference means, and its new label."""
        heading = self._by_slug.get(reference.fragment)
        if self._uses[reference.label] > 1:  # history tells which of the two was there first
            then = outline_when_written(page, reference.start, self._page.path)
            section = then and then.section(reference.label)
            meant = [h for h in self._new if section and split_label(h.title) == (section.label, section.title)]
            if len(meant) != 1:
                raise Refusal(
                    f"{where}: two sections are numbered {reference.label}; give the new one an unused number"
                )
            heading = meant[0]
        if heading is None or heading not in self._new:
            return reference.fragment, reference.label
        old = split_label(heading.title)[0]
        outline = self.project.outline(self._page.path)
        section = outline and outline.section(reference.label)
        if section and section.kind == "label":
            return heading.slug, reference.label
        return heading.slug, self._new[heading] + reference.label.removeprefix(old)  # 4.2 may be item 2 of section 4
