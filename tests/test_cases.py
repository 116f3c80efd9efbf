"""Small repositories with known findings. cases/README.md gives the format."""

import tomllib
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parent / "cases").glob("*.toml"))


def apply_step(repo, step):
    repo.write(dict.fromkeys(step.get("delete", [])) | step.get("files", {}))
    for name, target in step.get("symlinks", {}).items():
        (repo.root / name).symlink_to(target)
    state = step.get("state", "committed")
    if state == "committed":
        repo.commit()
    elif state == "staged":
        repo.git("add", "-A")


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(repo, path):
    case = tomllib.loads(path.read_text("utf-8"))
    apply_step(repo, case)
    for step in case.get("then", []):
        repo.findings()  # fills the cache, which the step must invalidate
        apply_step(repo, step)
    for command in case.get("run", []):
        repo.run(*command, status=case.get("exit", 0))
    assert [name for name in case.get("absent", []) if (repo.root / name).exists()] == []
    assert {name: repo.read(name) for name in case.get("after", {})} == case.get("after", {})

    def places(rows):
        if case["family"] == "lifecycle":
            return sorted({(row["path"], row.get("severity", "error")) for row in rows})
        return sorted((row["path"], row["line"], row.get("severity", "error")) for row in rows)

    found = [row for row in repo.findings(*case.get("flags", [])) if row["rule"].startswith(case["family"] + "/")]
    assert places(found) == places(case["expect"])
