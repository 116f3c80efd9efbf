"""`--fix` applies what is certain, suggests the rest, and leaves no link contradicting itself."""

import pytest

CODE = "".join(f"value_{n} = 0\n" for n in range(1, 61))
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 47\n"


def lines(word):
    return "".join(f"{word} {n}\n" for n in range(30))


def fixed(repo, path="a.md"):
    repo.run("check", "--fix")
    return repo.read(path)


def suggested(repo):
    """The one finding's message. `--fix` must change nothing."""
    before = repo.read("a.md")
    (finding,) = repo.findings("--select", "links,paths,facts")
    assert (finding["fixable"], fixed(repo)) == (False, before)
    return finding["message"]


def test_a_citation_that_lands_with_a_shift_has_two_readings(repo):
    repo.commit({"m.py": CODE}).commit({"m.py": "a\nb\n" + CODE, "a.md": "`value_10` is set at `m.py:10`.\n"})
    assert "may now be at 13" in suggested(repo.commit({"m.py": "c\na\nb\n" + CODE}))


@pytest.mark.parametrize(("time", "is_certain"), [("12:05", False), ("18:00", True)])
def test_a_shift_committed_minutes_before_a_citation_may_have_come_after_it(repo, time, is_certain):
    def at(moment):
        repo.env |= dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"2026-01-01 {moment}:00 +0000")
        return repo

    at("08:00").commit({"m.py": CODE})
    at("12:00").commit({"m.py": "a\n" + CODE})
    at(time).commit({"a.md": "See `m.py:10`.\n"})
    assert at("20:00").commit({"m.py": "b\na\n" + CODE}).findings()[0]["fixable"] == is_certain


def test_a_change_below_the_cited_line_leaves_one_reading(repo):
    repo.commit({"m.py": CODE}).commit({"m.py": CODE + "end\n", "a.md": "See `m.py:10`.\n"})
    assert fixed(repo.commit({"m.py": "c\n" + CODE})) == "See `m.py:11`.\n"


def test_a_fix_that_lands_with_its_shift_can_be_fixed_again(repo):
    repo.commit({"m.py": CODE, "a.md": "See `m.py:10`.\n"})
    for shift in (1, 2, 3):
        assert fixed(repo.write({"m.py": "x\n" * shift + CODE})) == f"See `m.py:{10 + shift}`.\n"
        repo.commit()


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_fix_that_the_next_edit_overtakes_is_reported(repo, is_committed):
    fixed(repo.commit({"m.py": CODE, "a.md": "See `m.py:10`.\n"}).write({"m.py": "x\ny\n" + CODE}))
    repo.write({"m.py": "z\nx\ny\n" + CODE})
    assert "may now be at 13" in suggested(repo.commit() if is_committed else repo)
    assert repo.write({"a.md": "See `m.py:13`.\n"}).places() == repo.commit().places() == []


def test_a_fixed_section_number_that_the_next_edit_overtakes_is_reported(repo):
    def sections(*titles):
        return {"b.md": "".join(f"## {number}. {title}\n\n" for number, title in enumerate(titles, 1))}

    repo.commit(sections("One", "Waits") | {"a.md": "See `b.md` §2.\n"})
    assert repo.write({"a.md": "See `b.md` §1.\n"}).places() == []
    assert fixed(repo.write(sections("A", "One", "Waits") | {"a.md": "See `b.md` §2.\n"})) == "See `b.md` §3.\n"
    assert repo.places() == []
    (finding,) = repo.write(sections("A", "B", "One", "Waits")).findings()
    assert (finding["fixable"], "now §4" in finding["message"]) == (False, True)


@pytest.mark.parametrize(
    "steps",
    [
        [{"a.md": "`value_50` is set at `m.py:10`.\n"}],
        [{"m.py": CODE.replace("value_10 = 0", "}")}, {"a.md": "See `m.py:10`.\n"}],
        [{"b.md": "See `m.py:10`.\n"}, {"m.py": "w\n" + CODE}, {"b.md": "", "a.md": "# A\n\nSee `m.py:10`.\n"}],
        [{"a.md": "See `m.py:10`.\n"}, {"m.py": "w\n" + CODE}, {"a.md": "Look at `m.py:10`.\n"}],
    ],
    ids=["far from its name", "at a bracket", "moved from another document", "reworded"],
)
def test_a_citation_that_may_have_been_wrong_already_is_only_suggested(repo, steps):
    repo.commit({"m.py": CODE})
    for files in steps:
        repo.commit(files)
    assert "may now be at 11" in suggested(repo.commit({"m.py": "c\n" + repo.read("m.py")}))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[`tape.py:2`](src/tape.py#L2)", "[`record.py:5`](lib/record.py#L5)"),
        ("[src/tape.py:2-4](src/tape.py#L2)", "[lib/record.py:5-7](lib/record.py#L5)"),
        ("[**tape.py**, lines 2–4](src/tape.py#L2-L4)", "[**record.py**, lines 5–7](lib/record.py#L5-L7)"),
        ("[L2](src/tape.py#L2)", "[L5](lib/record.py#L5)"),
        ("[2 tapes, unlike old_tape.py](src/tape.py#L2)", "[2 tapes, unlike old_tape.py](lib/record.py#L5)"),
        ("[tape.py:2][t] [t]\n\n[t]: src/tape.py#L2", "[record.py:5][t] [t]\n\n[t]: lib/record.py#L5"),
        ('<a href="src/tape.py"><code>tape.py</code></a>', '<a href="lib/record.py"><code>record.py</code></a>'),
    ],
)
def test_the_text_of_a_link_follows_it(repo, before, after):
    repo.commit({"src/tape.py": CODE, "a.md": f"See {before}\n"}).commit({"src/tape.py": "a\nb\nc\n" + CODE})
    repo.commit({"src/tape.py": None, "lib/record.py": "a\nb\nc\n" + CODE})
    assert fixed(repo) == f"See {after}\n"


def test_the_text_of_a_link_follows_its_heading(repo):
    repo.commit({"a.md": "[2. Waits](#2-waits) [#2-waits](#2-waits)\n\n## 2. Waits\n"})
    repo.commit({"a.md": "[2. Waits](#2-waits) [#2-waits](#2-waits)\n\n## 3. Waits\n"})
    assert fixed(repo) == "[3. Waits](#3-waits) [#3-waits](#3-waits)\n\n## 3. Waits\n"


def test_a_record_keeps_the_text_of_its_links(repo):
    repo.commit({"b.md": lines("b"), "CHANGELOG.md": "[b.md](b.md)\n"}).commit({"b.md": None, "c.md": lines("b")})
    assert fixed(repo, "CHANGELOG.md") == "[b.md](c.md)\n"


@pytest.mark.parametrize("is_on_both_sides", [True, False])
def test_a_rename_inside_a_merge_is_followed(repo, is_on_both_sides):
    files = {"x.py": CODE, "a.md": "[x](x.py)\n"}
    repo.commit(files if is_on_both_sides else {}).git("checkout", "-qb", "side")
    repo.commit(files | {"f": "1"}).git("checkout", "-q", "main")
    repo.commit({"g": "2"}).git("merge", "-q", "--no-commit", "side")
    repo.commit({"x.py": None, "y.py": CODE})
    assert repo.findings("--select", "links", "--no-cache")[0]["fixable"]
    assert fixed(repo) == "[x](y.py)\n"


def test_each_link_follows_the_file_that_it_was_written_for(repo):
    repo.commit({"a.md": "[first](n.md)\n", "n.md": lines("first")}).commit({"n.md": None, "one.md": lines("first")})
    repo.commit({"a.md": "[first](n.md)\n[second](n.md)\n", "n.md": lines("second")})
    repo.commit({"n.md": None, "two.md": lines("second")})
    repo.write({"a.md": "[first](n.md)\n[second](n.md)\n[either](n.md)\n"})
    assert fixed(repo) == "[first](one.md)\n[second](two.md)\n[either](n.md)\n"


@pytest.mark.parametrize(
    ("pointer", "table"),
    [
        ("/0/cost", "op,cost\nadd,#DIV/0!\ndiv,3.25\n"),
        ("/0/cost", "op,cost\nadd,#N/A\n"),
        ("/0/cost", "op,cost\nadd,Err:502\n"),
        ("/0/cost", "op,cost\nadd,=SUM(B3)\n"),
        ("/0/cost", "op,cost\nadd,TBD\n"),
        ("/0/cost", "op,cost\n,$\nadd,1250.5\n"),
        ("count()", "op,cost\nname,USD per op\nadd,1\ndiv,2\n"),
        ("count(state=ready)", "op,state\nadd,ready\ndiv,#REF!\n"),
        ("count()", "op\n<<<<<<< HEAD\nadd\n=======\ndiv\n>>>>>>> side\n"),
    ],
)
def test_a_value_that_cannot_be_trusted_is_reported_and_not_written(repo, pointer, table):
    assert "d.csv" in suggested(repo.write({"d.csv": table, "a.md": f"[1,250.5](d.csv#{pointer})\n"}))


def test_a_git_lfs_pointer_is_not_taken_for_its_file(repo):
    text = "[4](ops.csv#count()) [4](d.yaml#/size) [row](ops.csv#L40)\n"
    repo.write({"ops.csv": POINTER, "d.yaml": POINTER, "a.md": text})
    assert "ops.csv is a Git LFS pointer" in repo.run("check", "--fix", status=0).stderr
    assert repo.read("a.md") == text


@pytest.mark.parametrize(("value", "shown"), [(6 * 10**12, "6"), (6 * 2**40, "6"), (6_123_456_789_012, "8")])
def test_a_unit_is_kept_where_one_base_gives_a_round_figure(repo, value, shown):
    assert (
        fixed(repo.write({"d.yaml": f"bw: {value}\n", "a.md": "[8 TB/s](d.yaml#/bw)"})) == f"[{shown} TB/s](d.yaml#/bw)"
    )


def moved_by(repo, text, *, old="src/tape.py", new="lib/record.py", document="a.md"):
    """The findings once a file that a document names has moved, and whether `--fix` then changes the document."""
    repo.commit({old: CODE, "src/keep.py": "", document: text}).commit({old: None, new: CODE})
    return repo.findings("--select", "links,paths,citations"), fixed(repo, document) != text


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Waits are in `src/tape.py`.\n", {}),
        ("`value_7` is set in `src/tape.py`.\n", {}),
        ("Waits are in `src/tape.py`.\n\nSee [`lib/record.py`](lib/record.py).\n", {}),
        ("Waits are in `src/tape.py`.\n\nRead `tape.py` first.\n", {"new": "lib/tape.py"}),
        ("# Waits\n\n## Old names\n\n## Files\n\nWaits are in `src/tape.py`.\n", {}),
        ("See `src/keep.py` and `tape.py`.\n", {"new": "src/record.py"}),
        ("Waits are in `src/tape.py`.\n", {"new": "src/archive/tape.py"}),
        ("Waits are in `src/tape.py`.\n", {"new": "src/archive.py"}),
        ("Waits are in `src/tape.py`.\n", {"document": "docs/audit/cleanup-plan.md"}),
        ("See [the tape](src/tape.py), which we will delete.\n", {"new": "attic/tape.py", "document": "plan.md"}),
        ("# See src/tape.md.\n", {"old": "src/tape.md", "new": "attic/tape.md", "document": "a.py"}),
    ],
)
def test_a_mention_that_only_points_follows_its_file(repo, text, place):
    (finding,), is_changed = moved_by(repo, text, **place)
    assert (finding["fixable"], is_changed) == (True, True)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Then delete `src/tape.py`.\n", {}),
        ("Remove these:\n\n- `src/tape.py`\n", {}),
        ("# Waits\n\n## Migration\n\n### Step one\n\nEmpty `src/tape.py`.\n", {}),
        ("把 `src/tape.py` 迁移出去。\n", {}),
        ("`src/tape.py` is the wrong home.\n\nIt belongs in `lib/record.py`.\n", {}),
        ("`src/tape.py` is the wrong home.\n\nIt belongs in `record.py:1`.\n", {}),
        ("Now `tape.py` has left `src/tape.py` behind.\n", {"new": "lib/tape.py"}),
        ("Waits are in `src/tape.py`.\n", {"document": "cleanup-plan.md"}),
        ("Put a `settings.toml` in your project.\n", {"old": "src/settings.toml", "new": "src/base.toml"}),
        ("`src/` has `tape.py`.\n", {}),
        ("| Folder | File |\n|---|---|\n| `src/` | `tape.py` |\n", {}),
        ("See `src/keep.py` and `tape.py`.\n", {}),
        ("Keep `src/tape.py` up to date.\n", {"new": "archived_code/tape.py"}),
        ("Keep `src/tape.py` up to date.\n", {"new": "src/archive/tape_1.py"}),
        ("If `/home/ci/src/tape.py` fails, read `src/tape.py`.\n", {}),
        ("Read your `src/tape.py`.\n", {"new": "templates/tape.py"}),
        ("The build writes `generated/tape.py`.\n", {"old": "generated/tape.py", "new": "lib/tape.py"}),
        ("See [what is next](next.md).\n", {"old": "next.md", "new": "history/task-7.md"}),
        ("# See src/next.md.\n", {"old": "src/next.md", "new": "history/task-7.md", "document": "a.py"}),
    ],
)
def test_a_mention_that_may_need_the_old_path_is_only_suggested(repo, text, place):
    (finding,), is_changed = moved_by(repo, text, **place)
    assert ([fix["certain"] for fix in finding["fixes"]], is_changed) == ([False], False)


@pytest.mark.parametrize("is_the_only_one", [True, False])
def test_the_new_name_alone_tells_of_the_move_if_no_other_file_has_it(repo, is_the_only_one):
    repo.commit({} if is_the_only_one else {"other/record.py": "x\n"})
    findings, is_changed = moved_by(repo, "`record.py` came here from `src/tape.py`.\n")
    assert (len(findings), is_changed) == (0 if is_the_only_one else 1, False)


@pytest.mark.parametrize("text", ["`value_60` is set in `src/tape.py`.\n", "See `src/tape.py::value_60`.\n"])
@pytest.mark.parametrize("is_reworded", [False, True])
def test_a_split_that_leaves_the_named_code_in_the_smaller_part_is_only_suggested(repo, text, is_reworded):
    larger, _, smaller = CODE.partition("value_55")
    repo.commit({"src/tape.py": CODE, "a.md": text})
    repo.write({"src/tape.py": None, "lib/tape.py": larger, "lib/rest.py": smaller})
    repo.commit({"a.md": f"Note: {text}"} if is_reworded else {})
    assert "moved to lib/tape.py" in suggested(repo)


@pytest.mark.parametrize(("new", "is_certain"), [("lib/tape.py", True), ("lib/record.py", False)])
def test_a_file_with_another_name_and_other_content_may_be_another_file(repo, new, is_certain):
    repo.commit({"src/tape.py": CODE, "a.md": "See `src/tape.py`.\n"}).commit({"src/tape.py": lines("other")})
    assert repo.commit({"src/tape.py": None, new: lines("other")}).findings()[0]["fixable"] == is_certain


def test_a_folder_that_was_emptied_into_another_is_only_suggested(repo):
    repo.commit({"src/inner/m.py": CODE, "src/keep.py": "", "a.md": "Look in `src/inner/`.\n"})
    assert "moved to src " in suggested(repo.commit({"src/inner/m.py": None, "src/m.py": CODE}))


@pytest.mark.parametrize("text", ["See `src/inner/`.\n", "See [it](src/inner).\n"])
@pytest.mark.parametrize(("survivors", "is_certain"), [("a", False), ("ab", True)])
def test_a_folder_follows_its_files_only_if_most_went_together(repo, text, survivors, is_certain):
    repo.commit({f"src/inner/{name}.py": lines(name) for name in "abc"} | {"a.md": text})
    repo.commit(
        {f"src/inner/{name}.py": None for name in "abc"} | {f"lib/{name}.py": lines(name) for name in survivors}
    )
    assert [fix["certain"] for fix in repo.findings()[0]["fixes"]] == [is_certain]


@pytest.mark.parametrize("span", ["pick_tile", "m.py::pick_tile"])
@pytest.mark.parametrize(
    ("document", "more", "is_certain"),
    [("a.md", "", True), ("a.md", "\nA better name is `choose_tile()`.\n", False), ("cleanup-plan.md", "", False)],
)
def test_a_document_that_may_need_the_old_name_of_a_symbol_keeps_it(repo, span, document, more, is_certain):
    text, code = f"It begins with `{span}`.\n{more}", "def {}(shape):\n    size = shape[0] * 2\n    return size + 1\n"
    repo.commit({"m.py": code.format("pick_tile"), document: text}).commit({"m.py": code.format("choose_tile")})
    assert [fix["certain"] for fix in repo.findings()[0]["fixes"]] == [is_certain]
    assert (fixed(repo, document) != text) == is_certain


@pytest.mark.parametrize(
    ("document", "is_certain"), [("d/page.md", True), ("d/page.src.md", False), ("generated/page.md", False)]
)
def test_a_link_that_may_be_meant_for_a_copy_elsewhere_is_only_suggested(repo, document, is_certain):
    (finding,) = repo.commit({"plot.svg": "", document: "![plot](plot.svg)\n"}).findings("--select", "links")
    assert [fix["certain"] for fix in finding["fixes"]] == [is_certain]


def test_a_fix_stops_being_certain_when_the_moved_file_loses_the_name(repo):
    repo.commit({"src/tape.py": CODE, "a.md": "`value_7` is set in `src/tape.py`.\n"})
    assert repo.commit({"src/tape.py": None, "lib/tape.py": CODE}).findings("--select", "paths")[0]["fixable"]
    assert "moved to" in suggested(repo.write({"lib/tape.py": CODE.replace("value_7 = 0\n", "")}))


def test_a_new_path_with_brackets_tells_of_the_move(repo):
    assert moved_by(repo, "Step one takes `src/tape.py` to `src/(shop)/tape.py`.\n", new="src/(shop)/tape.py") == (
        [],
        False,
    )


def test_a_cited_symbol_that_its_sentence_would_remove_keeps_its_name(repo):
    code = "def {}(shape):\n    size = shape[0] * 2\n    return size + 1\n"
    repo.commit({"m.py": code.format("pick_tile"), "a.md": "Then delete `m.py::pick_tile`.\n"})
    assert "choose_tile" in suggested(repo.commit({"m.py": code.format("choose_tile")}))


def test_a_comment_that_is_younger_than_the_move_is_only_suggested(repo):
    repo.commit({"docs/tape.md": CODE}).commit({"docs/tape.md": None, "docs/record.md": CODE})
    (finding,) = repo.commit({"a.py": "# See docs/tape.md.\n"}).findings()
    assert [fix["certain"] for fix in finding["fixes"]] == [False]
