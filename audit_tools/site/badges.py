"""Provenance markers as badges."""

from zlib import crc32

from markupsafe import Markup

TONES = 8
_USUAL_MARKERS = "VASI"  # keep their colour from one document to the next


def tone(name: str) -> str:
    usual = len(_USUAL_MARKERS)
    index = _USUAL_MARKERS.find(name) if len(name) == 1 else -1
    return f"tone-{index if index >= 0 else usual + crc32(name.encode()) % (TONES - usual)}"


def badge(name: str, legend: dict[str, str], *, is_use: bool = True) -> Markup:
    if not is_use:
        return Markup('<span class="badge {}">{}</span>').format(tone(name), name)
    style, meaning = (tone(name), legend[name]) if name in legend else ("broken", "not in this document's legend")
    return Markup('<abbr class="badge {0}" tabindex="0" data-marker="{1}" title="{2}">{1}</abbr>').format(
        style, name, meaning
    )
