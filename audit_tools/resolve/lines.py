"""Citations of lines: within the file, and still at the lines that they were written for."""

from contextlib import suppress

from audit_tools.resolve.page import Page
from audit_tools.resolve.reference import Edit, Problem, Reference

# A line number, and where its digits stand in the document if they can be rewritten.
CitedLine = tuple[int, tuple[int, int] | None]
_MOST_CONTEXT = 12
_MOST_COPIES = 5000


def check_cited_lines(page: Page, reference: Reference, path: str, cited: list[CitedLine]) -> Reference:
    lines = page.project.lines(path)
    if not lines and page.project.is_unreadable(path):
        return reference
    moves = _moves(page, reference, path, [number for number, _ in cited], lines)
    fix: tuple[Edit, ...] = ()
    if moves and all(moves) and all(span for _, span in cited):
        fix = tuple((*span, str(new)) for (old, span), new in zip(cited, moves, strict=True) if span and new != old)
    now = f"; it is now at {'-'.join(map(str, moves))}" if fix and len(moves) <= 2 else ""
    if beyond := [number for number, _ in cited if not 1 <= number <= len(lines)]:
        rule = "links/missing-line" if reference.kind == "link" else "paths/missing-line"
        return reference.broken(rule, f"{path} has {len(lines)} lines, so no line {beyond[0]}{now}", *fix)
    if moves:
        advice = now or ("" if fix else "; the cited text has changed, so read it again")
        message = f"what was cited in {path} has moved since this line was written{advice}"
        return reference._replace(problem=Problem("paths/moved-line", message, fix))
    return reference


def _moves(page: Page, reference: Reference, path: str, numbers: list[int], now: list[bytes]) -> list[int]:
    """Where each line is now (0 if that is unclear), or nothing if none has moved."""
    if not (page.is_live and page.traces_lines and (origin := page.origin(reference.start))):
        return []
    then = page.project.history.earlier_lines(origin.commit, path)
    if not all(1 <= number <= len(then) for number in numbers):
        return []
    found = [_locate(then, now, number - 1) + 1 for number in numbers]
    if found == numbers:
        return []
    order_kept = sorted(range(len(found)), key=found.__getitem__) == sorted(range(len(found)), key=numbers.__getitem__)
    return found if order_kept else [0] * len(found)


def _locate(then: list[bytes], now: list[bytes], index: int) -> int:
    """The present index of an old line, or -1. Neighbours decide between lines that read the same."""

    def agrees(place: int, step: int) -> bool:
        old, new = index + step, place + step
        return (then[old] if 0 <= old < len(then) else None) == (now[new] if 0 <= new < len(now) else None)

    if all(agrees(index, step) for step in range(-3, 4)):
        return index
    places = _indexes(now, then[index])
    if len(places) == 1 and then.count(then[index]) == 1:
        return places[0]
    if not places:  # rewritten: it stands where both of its neighbours say
        places = [place + 1 for place in _indexes(now, then[index - 1])] if index else [0]
        places = [place for place in places if place < len(now) and agrees(place, 1)]
        if index in places or (not places and (agrees(index, -1) or agrees(index, 1))):
            return index
    scored = sorted(
        (
            sum(
                next((n for n in range(_MOST_CONTEXT) if not agrees(place, way * (n + 1))), _MOST_CONTEXT)
                for way in (-1, 1)
            ),
            place,
        )
        for place in places
    )
    if not scored or scored[-1][0] < 2:
        return index if index in places else -1
    best = [place for score, place in scored if score == scored[-1][0]]
    return index if index in best else best[0] if len(best) == 1 else -1


def _indexes(lines: list[bytes], wanted: bytes) -> list[int]:
    found = [-1]
    with suppress(ValueError):
        while len(found) <= _MOST_COPIES:
            found.append(lines.index(wanted, found[-1] + 1))
        return []  # too common to tell anything by
    return found[1:]
