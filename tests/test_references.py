"""What each kind of mention resolves to, with the false alarms that must stay quiet."""

import pytest
from conftest import FRONTMATTER

OTHER = "# B\n\n## 1. Shapes\n\n### 1.1 Dense\n\n### 1.2 Sparse\n\n**F7 — Fusion.** Text.\n\n## 7. Waits\n"
OWN = "# A\n\n## 1. Scope\n\n## 2. Limits\n\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("§§1, 2 and 3", ["a.md#1-scope", "a.md#2-limits", "broken"]),
        ("[b](b.md) §1.1–1.3", ["b.md#11-dense", "broken"]),
        ("[b](b.md) §1.1–2", ["b.md#11-dense", "b.md#12-sparse"]),
        ("`b.md` §1 and §7", ["b.md#1-shapes", "b.md#7-waits"]),
        ("§1.1 and §7 of [b](b.md)", ["b.md#11-dense", "b.md#7-waits"]),
        ("[b](b.md)'s §F7", ["b.md#12-sparse"]),
        ("the survey §7, the survey §8", ["b.md#7-waits", "broken"]),
        ("[b](b.md) §7. Our §2", ["b.md#7-waits", "a.md#2-limits"]),
        ("the ISA guide §1", ["unknown"]),
        ("[spec](https://example.org) §9", ["external"]),
        ("The ABI §12.5.\n\nSee §12.7 and §13.1", ["unknown", "unknown", "broken"]),
        ("§9 of the PTX manual", ["unknown"]),
        ("Per §9. Finally, §9 applies", ["broken", "broken"]),
        ("[b](b.md) (§2) and [b](b.md), §2", ["broken", "broken"]),
        ("[b](b.md) §7, and §2 below", ["b.md#7-waits", "a.md#2-limits"]),
        ("See §9.2 in the ISA guide, 17 U.S.C. § 107, or any §N.M", ["unknown", "external", "unknown"]),
        ("§ 2 and §Limits, but §Nothing", ["a.md#2-limits", "a.md#2-limits", "unknown"]),
    ],
)
def test_sections(repo, text, expected):
    repo.write({"a.md": OWN + text, "b.md": OTHER, "conf/audit.toml": '[sections.nicknames]\nsurvey = "b.md"\n'})
    found = [r for r in repo.references("a.md") if r["kind"] == "section"]
    assert [r["target"] if r["status"] == "resolved" else r["status"] for r in found] == expected


def test_a_review_may_cite_its_subject_but_not_lose_its_own_sections(repo):
    review = "# Review of the tiling paper (arXiv 1)\n\n## 1. Verdict\n\nIn §4.2 it is proved.\n\nSee §2.\n\n"
    repo.commit({"a.md": review + "## 2. Costs\n"})
    assert repo.places() == []
    assert repo.commit({"a.md": review}).places() == ["a.md:7 sections/missing-section"]


def test_numbers_that_are_not_section_numbers(repo):
    steps = "### 1. Fetch\n\n### 2. Build\n\n"
    repo.write({"a.md": f"## Linux\n\n{steps}## macOS\n\n{steps}## 10:30am call\n\n## 10:30am call\n"})
    assert repo.places() == []


def test_a_reference_written_on_a_branch_is_dated_by_its_own_commit(repo):
    filler = "\n\n".join(f"Paragraph {n}." for n in range(9))
    repo.commit({"a.md": f"Top.\n\n{filler}\n", "b.md": "## 1. Shapes\n\n## 2. Waits\n"})
    repo.git("checkout", "-qb", "topic")
    repo.commit({"a.md": f"Top.\n\n{filler}\n\nWaits: [b](b.md) §2.\n"})
    repo.git("checkout", "-q", "main")
    repo.commit({"a.md": f"Title.\n\n{filler}\n", "b.md": "## 1. Shapes\n\n## 2. Hazards\n\n## 3. Waits\n"})
    repo.git("merge", "-q", "--no-edit", "topic")
    repo.git("mv", "a.md", "c.md")
    assert repo.places() == repo.commit().places() == ["c.md:21 sections/renumbered"]
    repo.run("check", "--fix", status=0)
    assert "§3" in repo.read("c.md")


@pytest.mark.parametrize(
    ("text", "is_fault"),
    [
        ("It is in `src/old.py`.", True),
        ("Delete `src/old.py` next.", True),
        ("`src/keep-me.py`", True),
        ("`src/keep_me.py::Missing.method`", True),
        ("`src/old.py` is used to lower waits.", True),
        ("Deleted rows are handled in `src/old.py`.", True),
        ("`src/old.py` no longer imports numpy.", True),
        ("The flag was removed from `src/old.py`.", True),
        ("The former `src/a.py` was replaced by `src/other.py`.", True),
        ("See `src/other.py`, which would overflow.", True),
        ("`scr/keep_me.py`", True),
        ("We **removed** the dead `src/a.py`,\n`src/b.py` and `src/old.py`.", False),
        ("`src/old.py` and `src/a.py` have since been deleted.", False),
        ("The `src/old.py` module no longer exists.", False),
        ("`src/old.py` (removed in May)", False),
        ("It used to live in `src/old.py`.", False),
        ("| File | State |\n|---|---|\n| `src/old.py` | removed |", False),
        ("`src/{name}.py`", False),
        ("We renamed `src/old.py`.", False),
        ("**Deleted:**\n\n- `src/old.py`", False),
        ("| Former file |\n|---|\n| `src/old.py` |", False),
        ("There is no `src/other.py`.", False),
        ("The proposed `src/other.py` would do.", False),
        ("`src/LANG_ID-words.txt`", False),
        ("`{name, kind, ...}`", False),
        ("`out/report.csv`", False),
        ("`src/keep_me.py::Keep.run()`", False),
        ("[`src/old.py`](https://example.org)", False),
        ("`src/\nkeep_me.py`", False),
    ],
)
def test_paths(repo, text, is_fault):
    files = {
        "src/old.py": "x\n",
        "src/keep_me.py": "class Keep:\n  def run(): ...\n",
        "examples/a/out/report.csv": "y\n",
    }
    repo.commit(files | {"docs/audit/a.md": f"{FRONTMATTER}{text}\n"})
    repo.commit({"src/old.py": None, "examples/a/out/report.csv": None})
    assert len(repo.findings("--select", "paths")) == is_fault


def test_another_projects_top_level_folder(repo):
    text = (
        "Clone [it](https://github.com/o/r) and run `hack/cluster-up.sh`, then our `hack/verify.shh`, `hack/verfy.sh`."
    )
    repo.write({"README.md": text, "hack/verify.sh": ""})
    assert [found["message"] for found in repo.findings()] == ["hack/verfy.sh does not exist; did you mean verify.sh?"]


def test_github_pages_line_ranges_and_unused_definitions(repo):
    repo.write({"a.md": "[i](../../issues/3) [l](m.py#L1-L3) [r](/m.py)\n\n[comment]: nothing\n", "m.py": "a\nb\n"})
    assert repo.places() == ["a.md:1 links/missing-line"]


def test_a_heading_in_html_has_an_anchor(repo):
    repo.write({"a.md": '<h2 align="center">Q &amp; <b>A</b></h2>\n\n[x](#q--a)\n\n[y](#q)\n'})
    assert repo.places() == ["a.md:5 links/missing-anchor"]


def test_a_site_generators_syntax_is_mentioned_once(repo):
    page = "## Títle { #own }\n\n[a](/img/a.png) [b](../b/) [c](#own) [d](gone.md)\n"
    repo.write({"mkdocs.yml": "", "docs/a.md": page, "docs/b.md": page, "README.md": "[x](LICENSE)\n"})
    assert [place.split(":")[0] for place in repo.places()] == ["README.md", "docs/a.md", "docs/b.md"]
    assert repo.run("check").stderr.count("MkDocs") == 1
