import importlib.util
import json
import subprocess
import sys

import pytest
import yaml
from conftest import FRONTMATTER, PROJECT

TEMPLATED = {
    "conf/audit.toml": '[[generated]]\noutput = "generated/t.h"\ntemplate = "t.j2"\ndata = "d.yaml"\n',
    "t.j2": "// {{ data.name }}\nint lds = {{ data.lds }};\n",
    "d.yaml": "name: chip\nlds: 64\n",
}
HEADER = "// Generated from d.yaml and t.j2. Do not edit.\n// chip\nint lds = 64;\n"


def test_drift_is_shown_and_mended(repo):
    assert "is missing" in repo.write(TEMPLATED).run("generate", "--check", status=1).stdout
    repo.run("generate", status=0)
    assert repo.read("generated/t.h") == HEADER
    repo.write({"generated/t.h": HEADER.replace("64", "65")})
    assert "-int lds = 65;\n+int lds = 64;" in repo.run("generate", "--check", status=1).stdout
    repo.write({"generated/t.h": HEADER.replace("\n", "\r\n")}).run("generate", "--check", status=0)


def test_undeclared_files_are_reported(repo):
    repo.write(TEMPLATED | {"generated/t.h": HEADER, "generated/stray.md": "", "src/generated/api.py": ""})
    output = repo.run("generate", "--check", status=1).stdout
    assert "generated/stray.md is in a generated folder" in output
    assert "api.py" not in output


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"t.j2": "a\n{% if %}"}, "t.j2:2"),
        ({"t.j2": "a\n\n{{ data.nothing }}"}, "t.j2:3"),
        ({"t.j2": "{{ data.__class__.__mro__ }}"}, "t.j2:1"),
        ({"t.j2": "{% include '../outside' %}"}, "t.j2:1"),
        ({"t.j2": "{{ data.items }}"}, "t.j2:1"),
        ({"d.yaml": "a: 1\nb: c: d\n"}, "d.yaml:2"),
        (
            {"conf/audit.toml": '[[generated]]\noutput = "generated/t.h"\ncommand = ["sh", "-c", "echo half; exit 3"]'},
            "with 3",
        ),
    ],
)
def test_a_failure_leaves_the_old_output(repo, change, place):
    repo.write(TEMPLATED | {"generated/t.h": HEADER, "../outside": "secret"} | change)
    assert place in repo.run("generate", status=2).stderr
    assert repo.read("generated/t.h") == HEADER


def test_only_generate_runs_a_command(repo):
    command = json.dumps([sys.executable, "-c", "open('ran', 'w'); print('x = 1')"])
    repo.write({"conf/audit.toml": f'[[generated]]\noutput = "out.py"\ncommand = {command}\n'})
    repo.write({"a.md": '```console probe\n$ touch "$AUDIT_ROOT/ran"\n```\n'}).run("check", "--fix", status=0)
    assert not (repo.root / "ran").exists()
    repo.run("generate", status=0)
    assert repo.read("out.py").endswith(". Do not edit.\nx = 1\n")


def test_dashboards_keep_titles_as_text_and_count_no_inherited_marker(repo):
    config = "".join(
        f'[[generated]]\noutput = "generated/{n}.md"\ndashboard = "{n}"\n' for n in ("documents", "provenance")
    )
    body = "# A | `<b>`\n\n**[V]** read; **[I]** inferred.\n\n## X\n\nIt is 1. **[V]**\n\nIt is 2.\n"
    repo.write({"conf/audit.toml": config, "docs/audit/a b.md": FRONTMATTER + body}).run("generate", status=0)
    link = r"| [A \| \<b\>](../docs/audit/a%20b.md) |"
    assert f"{link} reference |  | 2026-08-01 |" in repo.read("generated/documents.md")
    assert f"{link} 1 | 0 | 1 | 2 |" in repo.read("generated/provenance.md")


def lds_bytes():
    return yaml.safe_load((PROJECT / "docs/audit/backend/rocm/targets.yaml").read_text())["targets"]["gfx1250"][
        "lds_bytes"
    ]


def test_our_generated_module_imports():
    spec = importlib.util.spec_from_file_location("targets", PROJECT / "docs/audit/generated/targets.py")
    module = sys.modules["targets"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.TARGETS["gfx1250"].lds_bytes == lds_bytes()


@pytest.mark.llvm
def test_our_generated_header_compiles(tmp_path):
    source = tmp_path / "use.cpp"
    source.write_text(f'#include "targets.h"\nstatic_assert(gpu_targets::gfx1250.lds_bytes == {lds_bytes()});\n')
    flags = ["-std=c++17", "-Wall", "-Werror", "-fsyntax-only", f"-I{PROJECT}/docs/audit/generated"]
    subprocess.run(["c++", *flags, source], check=True)
