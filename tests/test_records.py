"""Living documents, records and finished passages, and what is said of them."""

import json

import pytest

PATH = "The queue is in `src/queue.py`.\n"
SOURCE = {"src/queue.py": "def push():\n    return 1\n", "src/keep.py": "x = 1\n"}
ADR = "# 1. Queue\n\nStatus: accepted\n\n"

RECORDS = {
    "a/line.md": "# T\n\n> **Status:** ✅ Shipped on Monday\n",
    "a/row.md": "# T\n\n| | |\n|---|---|\n| **Status** | Rejected |\n",
    "a/section.md": "# T\r\n\r\n## Status\r\n\r\nSUPERSEDED by another\r\n\r\n## Context\r\n",
    "a/yaml.md": "\ufeff---\nstatus: Done\n---\n",
    "a/toml.md": '+++\nstatus = "accepted"\n+++\n',
    "a/declared.md": '---\n"record": true\n---\n',
    "a/title.md": "# Review of March 2026\n",
    "a/banner.md": "# T\n\n> This document is historical.\n",
    "a/marked.md": "# The queue (archived)\n",
    "a/written.md": "# T\n\nDate: 2026-03-04\n",
    "a/japanese.md": "# T\n\nステータス: 採用\n",
    "a/chinese.md": "# T\n\n**实施日期**: 2026年3月4日\n",
    "notes/2026-03-04/run.md": "",
    "docs/decisions/0004-x.md": "---\nstatus: active\n---\n",
    "proposals/7-queue/README.md": "",
    "docs/plans/queue.md": "",
    "docs/post-mortems/outage.md": "",
    "CHANGELOG.md": "",
    "docs/audit/then.md": "---\naudit_role: snapshot\n---\n",
}
LIVING = {
    "b/old.md": "# T\n\nLast updated: 2019-01-01\n",
    "b/jobs.md": "# Archived jobs\n",
    "b/part.md": "# T\n\nStatus: Phase 1 complete\n",
    "b/partly.md": "# T\n\nStatus: partially implemented\n",
    "b/column.md": "# T\n\n| Status | Done by |\n|---|---|\n| x | y |\n",
    "b/later.md": "# T\n\n## Jobs\n\nStatus: done\n",
    "b/chinese.md": "# T\n\n**更新日期**: 2026年3月4日\n",
    "b/stable.md": "---\nstatus: stable\n---\n",
    "docs/history.md": "# History\n",
    "docs/decisions/README.md": "",
    "docs/decisions/0005-y.md": "Status: Proposed\n",
    "docs/decisions/0006-z.md": "---\nstatus: accepted\nrecord: false\n---\n",
    "docs/tutorial/01-start.md": "",
    "docs/tutorial/02-next/README.md": "",
    "steps/1-start/README.md": "",
    "docs/audit/2026-03-04.md": "---\naudit_role: reference\n---\n",
}


def test_what_is_taken_for_a_record(repo):
    repo.commit(SOURCE | {path: f"{text}\n{PATH}" for path, text in (RECORDS | LIVING).items()})
    repo.commit({"src/queue.py": None})
    assert {found["path"] for found in repo.findings("--select", "paths")} == set(LIVING)
    assert json.loads(repo.run("check", "--format", "json").stdout)["summary"]["records"] == len(RECORDS)
    repo.write({"conf/audit.toml": '[records]\nexclude = ["**"]\n'})
    assert {found["path"] for found in repo.findings("--select", "paths")} >= set(LIVING | RECORDS) - {"CHANGELOG.md"}


@pytest.mark.parametrize(
    ("text", "is_finished"),
    [
        ("## 2026-03-04\n\n### Notes\n\n{}", True),
        ("## Phase 2 (done)\n\n{}", True),
        ("- 2026-03-04: {}", True),
        ("- [x] Queue\n  - {}", True),
        ("~~Once: `src/queue.py`.~~", True),
        ("## Phase 2 (done)\n\n## Phase 3\n\n{}", False),
        ("## Definition of done\n\n{}", False),
        ("## Layout, updated 2026-03-04\n\n{}", False),
        ("Since 2026-03-04: {}", False),
    ],
)
def test_finished_passages(repo, text, is_finished):
    repo.commit(SOURCE | {"guide.md": f"# Guide\n\n{text.format(PATH)}"}).commit({"src/queue.py": None})
    assert len(repo.findings()) == (not is_finished)
    assert len(repo.write({"conf/audit.toml": "[records]\npassages = false\n"}).findings()) == 1


@pytest.mark.parametrize("flags", [["--staged"], ["--since", "main"]])
def test_only_the_lines_that_a_change_adds_to_a_record_are_judged(repo, flags):
    old = f"{ADR}See [it](../../src/queue.py) in `src/queue.py`.\n"
    repo.commit(SOURCE | {"docs/adr/0001.md": old}).commit({"src/queue.py": None})
    repo.git("checkout", "-qb", "topic")
    new = old.replace("(../../src/queue.py)", "(../../src/keep.py)") + "\nAlso `src/queue.py`.\n"
    repo.write({"docs/adr/0001.md": new, "docs/adr/0002.md": f"{ADR}It is in `src/stack.py`.\n"}).git("add", "-A")
    if "--since" in flags:
        repo.commit()
    assert repo.places(*flags) == ["docs/adr/0001.md:7 paths/missing-file", "docs/adr/0002.md:5 paths/missing-file"]
    assert repo.commit().places() == []


def test_mv_and_renumber_leave_what_a_record_says(repo):
    record = f"{ADR}[q](../../src/queue.py), `src/queue.py`, [g](../../g.md#3-b) §3.\n"
    guide = f"# G\n\n## 1. A\n\n{PATH}\n## 3. B\n\n- [x] {PATH}"
    repo.commit(SOURCE | {"docs/adr/0001.md": record, "g.md": guide})
    repo.run("mv", "src/queue.py", "src/fifo.py", status=0)
    repo.run("renumber", "g.md", status=0)
    assert repo.read("docs/adr/0001.md") == record.replace("(../../src/queue", "(../../src/fifo").replace("#3", "#2")
    assert repo.read("g.md") == guide.replace("queue.py", "fifo.py", 1).replace("3.", "2.")


def test_an_ignore_that_a_record_no_longer_needs_is_no_fault(repo):
    repo.commit(SOURCE | {"docs/adr/0001.md": f"{ADR}`src/gone.py` <!-- audit-ignore paths: it went -->\n"})
    assert repo.places() == []


def test_explain_accounts_for_each_mention_of_a_line(repo):
    line = "`src/keep.py`, `src/queue.py`, `llvm/lib/X.td`, `plain` and the ISA guide §7.\n"
    repo.commit(SOURCE | {"g.md": line, "docs/adr/0001.md": ADR + PATH}).commit({"src/queue.py": None})
    said = repo.run("explain", "g.md:1", status=0).stdout
    for part in ("is living", "resolved path: src/keep.py", "error paths/missing-file", "(paths/not-ours)"):
        assert part in said
    assert "not a reference" in said
    assert "(sections/outside-work)" in said
    said = repo.run("explain", "0001.md:5:17", status=0, cwd="docs/adr").stdout
    assert "is a record, because its status is “accepted”" in said
    assert "(records/record)" in said
    assert "has no line 9" in repo.run("explain", "g.md:9", status=2).stderr
    assert "does not exist" in repo.run("explain", "h.md", status=2).stderr
    assert "Excused:" in repo.run("explain", "paths/not-ours", status=0).stdout
    for reference in repo.references():
        assert (reference["reason"] is None) == (reference["status"] in ("resolved", "broken"))


@pytest.mark.parametrize(("title", "severity"), [("Queue status report", "warning"), ("Report a bug", "error")])
def test_a_title_like_a_reports_makes_a_gone_path_a_warning(repo, title, severity):
    repo.commit(SOURCE | {"a.md": f"# {title}\n\n{PATH}"}).commit({"src/queue.py": None})
    assert [found["severity"] for found in repo.findings()] == [severity]
