"""What a broken link was meant to reach."""

from collections.abc import Iterator
from typing import NamedTuple

from audit_tools.kinds.earlier_outlines import outline_when_written, starts_alike
from audit_tools.kinds.link_text import refragment_in_text, relabel_in_text, rename_in_text
from audit_tools.kinds.links.addresses import Address, parse_address, refragment, retarget
from audit_tools.kinds.links.generators import may_lead_into_a_site
from audit_tools.kinds.reference import Reference
from audit_tools.markdown.outline import Outline, split_label
from audit_tools.markdown.slugs import letters_of, slugify
from audit_tools.project.page import Page, once_per_page
from audit_tools.project.records import is_filed_as_another
from audit_tools.repo.history.removals import Fate
from audit_tools.support.errors import did_you_mean
from audit_tools.support.paths import endings, folder_of, join, name_of, relative
from audit_tools.support.patterns import pattern
from audit_tools.support.source import Edit
from audit_tools.support.templates import is_template

_HOST = pattern(r"www\.|[\w.-]+\.(?:com|org|net|io|dev|edu|gov)/")
_HOME = pattern(r"(?:home|Users)/")
_MOST_COMPARED = 300  # names weighed for "did you mean"; keeps many broken links from taking quadratic time
_MISSING_FILE, _MISSING_ANCHOR = "links/missing-file", "links/missing-anchor"


class _Candidate(NamedTuple):
    target: str
    reason: str
    former: str  # It is the path that the link was written for.
    is_certain: bool = True


def explain_missing_file(page: Page, reference: Reference, address: Address) -> Reference:
    path = reference.path or ""
    candidates = _candidates(page, reference, path, address)
    if _may_work_elsewhere(page, reference, path):
        reference = reference._replace(is_doubtful=True)
        candidates = [candidate._replace(is_certain=False) for candidate in candidates]
    problem = f"{address.path} is outside the repository" if path.startswith("..") else f"{address.path} does not exist"
    if len(candidates) == 1 and reference.spelling[0] < reference.spelling[1]:
        target, reason, former, is_certain = candidates[0]
        edits = (
            retarget(page.document, reference.spelling, target, page.folder),
            *rename_in_text(page, reference.start, address.path, former, target, page.folder),
        )
        return (reference.broken if is_certain else reference.suggesting)(_MISSING_FILE, f"{problem}; {reason}", *edits)
    if candidates:
        choices = " or ".join(relative(candidate.target, page.folder) for candidate in candidates[:4])
        return reference.broken(_MISSING_FILE, f"{problem}; did you mean {choices}?")
    hint = "; a web address needs its https://" if _HOST.match(address.path) else _hint(page, reference, path)
    return reference.broken(_MISSING_FILE, problem + hint)


def _may_work_elsewhere(page: Page, reference: Reference, path: str) -> bool:
    """In a template's copies, or on a site that is built in some unknown way, unless the target was once here."""
    if page.is_audit_document or page.project.sites.publishing(page.path):
        return False
    is_a_route = path.endswith(".html") or (_lacks_its_suffix(page, path) and _often_omits_suffixes(page))
    is_a_route = is_a_route or (reference.text.startswith("/") and may_lead_into_a_site(page, path))
    return (is_a_route or is_template(page.path)) and not page.project.history.fate(path)


def _lacks_its_suffix(page: Page, path: str) -> bool:
    return not page.project.files.kind(path) and any(page.project.files.kind(path + end) for end in (".md", ".mdx"))


@once_per_page
def _often_omits_suffixes(page: Page) -> bool:
    """Once is a slip."""
    addresses = filter(None, (parse_address(link.destination) for link in page.document.links))
    return sum(_lacks_its_suffix(page, address.target_from(page.folder)) for address in addresses) > 1


def certain_target(page: Page, reference: Reference, path: str) -> tuple[str, str] | None:
    """Where a missing path certainly is now, by its letter case or a rename, and the reason."""
    found = _in_other_case(page, path) or _successor(page, reference, path)
    return found[0][:2] if len(found) == 1 and found[0].is_certain else None


def _candidates(page: Page, reference: Reference, path: str, address: Address) -> list[_Candidate]:
    """Existing targets, from the best kind of evidence that gives any."""
    files, history = page.project.files, page.project.history

    def shown(target: str) -> str:
        return relative(target, page.folder)

    if cased := _in_other_case(page, path):
        return cased
    if (real := files.follow(path)) is not None:
        return [_Candidate(real, f"GitHub does not follow a symlink to a folder, so write {shown(real)}", path)]
    if "\\" in address.path and files.kind(forward := join(page.folder, address.path.replace("\\", "/"))):
        return [_Candidate(forward, f"write it with forward slashes, {shown(forward)}", forward)]
    if found := _successor(page, reference, path):
        return found
    if files.kind(named := f"{path}.md"):
        return [_Candidate(named, f"did you mean {shown(named)}?", path, is_certain=False)]
    if address.path.startswith("/"):
        return _on_one_machine(page, path)
    for former in history.former_paths(page.path):
        meant = join(folder_of(former), address.path)
        if files.kind(meant):
            return [_Candidate(meant, f"this document moved from {former}, so it is now {shown(meant)}", meant)]
        if found := _successor(page, reference, meant):
            return found
    if history.fate(path):
        return []  # It was deleted, so a namesake further up is another file.
    higher = [join(page.folder, "../" * steps + address.path) for steps in range(1, page.path.count("/") + 1)]
    existing = (found for found in higher if found not in ("", page.path) and files.kind(found))
    is_certain = not page.project.is_generated(page.path)  # Such a folder also holds what its pages are made from.
    return [_Candidate(found, f"it is at {shown(found)}", found, is_certain) for found in existing]


def _on_one_machine(page: Page, path: str) -> list[_Candidate]:
    """The longest end of a path in somebody's home folder that is a file here."""
    end = next(filter(page.project.files.kind, endings(path)), "") if _HOME.match(path) else ""
    return [_Candidate(end, f"it is on one machine, so write /{end}", path, is_certain=False)] if end else []


def _in_other_case(page: Page, path: str) -> list[_Candidate]:
    def index() -> dict[str, list[str]]:
        by_lower_case: dict[str, list[str]] = {}
        for namesake in page.project.files.named(name_of(path)):
            by_lower_case.setdefault(namesake.lower(), []).append(namesake)
        return by_lower_case

    # Very many files can share a name, and as many links miss them.
    found = page.project.cache.share(f"in lower case:{name_of(path).lower()}", index).get(path.lower(), [])
    return [_Candidate(other, f"the letter case is {relative(other, page.folder)}", path) for other in found]


def _fate(page: Page, reference: Reference, path: str) -> Fate | None:
    def written_in() -> str:
        start, end = reference.spelling if reference.spelling[0] < reference.spelling[1] else reference[1:3]
        return origin.commit if (origin := page.origin(start, end)) else ""

    return page.project.history.fate(path, written_in)


def _successor(page: Page, reference: Reference, path: str) -> list[_Candidate]:
    fate = _fate(page, reference, path)
    if not (fate and fate.successor and page.project.files.kind(fate.successor)):
        return []
    is_certain = fate.is_certain and not is_filed_as_another(path, fate.successor)
    return [_Candidate(fate.successor, fate.describe(relative(fate.successor, page.folder)), path, is_certain)]


def _hint(page: Page, reference: Reference, path: str) -> str:
    files = page.project.files
    if fate := _fate(page, reference, path):
        return f"; {fate.describe()}"
    namesakes = files.named(name_of(path))
    if not namesakes and not path.startswith(".."):
        return files.sibling_hint(path)
    return f"; did you mean {relative(namesakes[0], page.folder)}?" if len(namesakes) == 1 else ""


def explain_missing_anchor(page: Page, reference: Reference, target: str, outline: Outline) -> Reference:
    problem = f"#{reference.fragment} is not in {page.name_for(target)}"
    wanted = reference.fragment.removeprefix("user-content-").lower()
    has_fragment = "#" in page.document.text[slice(*reference.spelling)]
    if has_fragment and (slug := retitled(page, reference, target, wanted, outline)):
        edits = refragment(page.document, reference.spelling, slug), *_in_text(page, reference, target, wanted, slug)
        return reference.broken(_MISSING_ANCHOR, f"{problem}; the heading is now #{slug}", *edits)
    if len(outline.headings) >= _MOST_COMPARED:
        return reference.broken(_MISSING_ANCHOR, problem)
    # A heading's emoji and dashes leave hyphens in its anchor, which authors seldom guess.
    letters = letters_of(wanted)
    alike = [slug for slug in outline.headings if letters_of(slug) == letters]
    if has_fragment and len(alike) == 1:
        edit = refragment(page.document, reference.spelling, alike[0])
        return reference.suggesting(_MISSING_ANCHOR, f"{problem}; did you mean #{alike[0]}?", edit)
    known = [f"#{anchor}" for anchor in (*outline.headings, *outline.anchors)]
    return reference.broken(_MISSING_ANCHOR, problem + did_you_mean(f"#{wanted}", known, cutoff=0.78))


def _in_text(page: Page, reference: Reference, target: str, old: str, new: str) -> Iterator[Edit]:
    then, now = outline_when_written(page, _fragment_span(page, reference), target), page.project.outline(target)
    yield from refragment_in_text(page, reference.start, old, new)
    if then and now:
        labels = split_label(then.headings[old])[0], split_label(now.headings[new])[0]
        yield from relabel_in_text(page, reference.start, *labels)


def _fragment_span(page: Page, reference: Reference) -> tuple[int, int]:
    start, end = reference.spelling
    return max(page.document.text.find("#", start, end), start), end


def retitled(page: Page, reference: Reference, target: str, slug: str, now: Outline) -> str:
    """The present anchor of the heading that had this one when the link was written."""
    then = outline_when_written(page, _fragment_span(page, reference), target) if page.is_live else None
    if then is None or slug not in then.headings:
        return ""
    if len(now.headings) > 10 * _MOST_COMPARED:
        return ""
    label, title = split_label(then.headings[slug])
    fresh = {new: split_label(heading) for new, heading in now.headings.items() if new not in then.headings}
    same_title = [new for new, (_, words) in fresh.items() if slugify(words) == slugify(title)]
    if same_title:
        return same_title[0] if len(same_title) == 1 else ""
    # Otherwise it is the only new heading between the same two neighbours, and has the same label.
    old_slugs, new_slugs = ["^", *then.headings, "$"], ["^", *now.headings, "$"]
    before, _, after = old_slugs[old_slugs.index(slug) - 1 :][:3]
    between = new_slugs[new_slugs.index(before) + 1 :][:2] if before in new_slugs else []
    if between[1:] != [after] or between[0] not in fresh or fresh[between[0]][0] != label:
        return ""
    # A section that replaced the old one stands in the same place, so there must be a sign that it is the same.
    shares_a_word = any(len(word) > 3 and word in between[0].split("-") for word in slugify(title).split("-"))
    return (
        between[0]
        if shares_a_word or starts_alike(page, _fragment_span(page, reference), target, slug, between[0])
        else ""
    )
