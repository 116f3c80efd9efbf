import os
import select

import pytest
from conftest import Repo


def probe(body):
    return {"a.md": f"# A\n\n```console probe\n{body}\n```\n"}


@pytest.mark.parametrize(
    "body",
    [
        "$ printf 'a  b\\n\\nc\\nd\\n'\na b\n...\nd",
        "$ cat > f <<EOF\n> one\n> EOF\n$ cat f\no...e",
        "$ echo no >&2; exit 3\nno\n[exit 3]",
        "$ ls -A",
        "$ sleep 600 &",
    ],
)
def test_passes(repo, body):
    assert "1 passed" in repo.write(probe(body)).run("verify", status=0).stdout


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("$ true\n$ echo a\nb", "a.md:5: the output differs"),
        ("$ echo a; echo b\na", "+b"),
        ("$ echo abc\n...b", "-...b"),
        ("$ false", "exited with 1"),
        ("$ no-such-tool 2>/dev/null | grep -c x\n0\n[exit 1]", "no-such-tool is not installed"),
        ("$ mapped 2>&1 | cat\n...", "absent-22 is not installed"),
        ("$ ! ./bin/tool\n...", "./bin/tool is not installed"),
        ("$ env no-such-tool 2>&1 | cat\n...", "no-such-tool is not installed"),
        ("$ sh -c no-such-tool | cat\n...", "no-such-tool is not installed"),
        ("$ yes", "printed more than"),
        ("echo a", "starts with `$ command`"),
    ],
)
def test_fails(repo, body, said):
    repo.write(probe(body) | {"conf/audit.toml": '[probes.tools]\nmapped = "absent-22"\n'})
    assert said in repo.run("verify", status=1).stdout


def test_a_hang_is_stopped_with_its_children(repo):
    os.mkfifo(repo.root / "pipe")
    reader = os.open(repo.root / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    repo.write(
        probe('$ (echo started; sleep 600) > "$AUDIT_ROOT/pipe" & wait')
        | {"conf/audit.toml": "[probes]\ntimeout = 1\n"}
    )
    assert "time limit" in repo.run("verify", status=1).stdout
    assert os.read(reader, 9) == b"started\n"
    assert select.select([reader], [], [], 30)[0]
    assert os.read(reader, 9) == b""  # nothing holds the other end any more


def test_citations_are_checked_at_the_declared_commit(repo, tmp_path):
    other = Repo(tmp_path / "other").commit({"lib/a.td": "def Wave;\n"})
    config = (
        f'[sources.x]\nurl = "https://example.org/x"\ncommit = "{other.git("rev-parse", "HEAD")}"\npaths = ["lib/**"]\n'
    )
    other.commit({"lib/a.td": "def Later;\n"})
    repo.write(
        {"conf/audit.toml": config, "a.md": "`lib/a.td::Wave`\n\n`lib/a.td::Later`\n\n`lib/b.td`\n\n`lib/a.td:9`\n"}
    )
    lines = repo.run("verify", "--source", f"x={other.root}", status=1).stdout.splitlines()
    assert [line.split(": ")[0] for line in lines[:-2]] == ["a.md:3", "a.md:5", "a.md:7"]
    repo.run("verify", "--source", "y=.", status=2)


@pytest.mark.llvm
def test_the_assembler_decides(repo):
    body = "$ echo 's_wait_asynccnt 0' | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu={}\n...\ns_wait_asynccnt 0x0"
    repo.write(probe(body.format("gfx950")) | {"conf/audit.toml": '[probes.tools]\nllvm-mc = "llvm-mc-22"\n'})
    assert "not supported" in repo.run("verify", status=1).stdout
    repo.write(probe(body.format("gfx1250"))).run("verify", status=0)
