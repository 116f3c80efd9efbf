"""Time `check` on outsized documents, at two sizes each, to show that nothing grows faster than its input."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from timing import FRONTMATTER, TOOL, commit_all, measure

OPENING = FRONTMATTER + "**[V]** read; **[I]** inferred.\n\n## 1. One\n\n"


def numbered(form: str, count: int) -> str:
    return "".join(form.format(n) for n in range(count))


# Each shape at its full size, as a function of the share of that size.
SHAPES = {
    "5 MB table": lambda s: (
        "|a|b|c|\n|-|-|-|\n" + numbered("| `src/m.py` §1 | [x](b.md) 12 tests | {} **[V]** |\n", int(95e3 * s))
    ),
    "1 MB line": lambda s: "word `src/gone.py` [x](#z) 2 + 2 = 4 and 40 tests " * int(2e4 * s),
    "50,000 section signs": lambda s: "§" * int(5e4 * s),
    "50,000 section references": lambda s: numbered("§1, §9.{} ", int(25e3 * s)),
    "50,000 brackets": lambda s: "[" * int(5e4 * s),
    "50,000 open links": lambda s: "[a](" * int(5e4 * s),
    "50,000 markers": lambda s: "**[V]** [V, " * int(25e3 * s),
    "50,000 open tags": lambda s: "<div>\n" + "<a href=' " * int(5e4 * s),
    "10,000 equal headings": lambda s: "## 2. Same\n\n[x](#2-same-7) §2\n\n" * int(1e4 * s),
    "10,000 missing titles": lambda s: numbered('## T{0}\n\n§"U{0}" [x](#u{0})\n\n', int(1e4 * s)),
    "10,000 ignores": lambda s: "<!-- audit-ignore links: x -->\n\n" * int(1e4 * s) + "[x](gone.md)\n",
    "10,000 cited lines": lambda s: numbered("- `src/m.py:{}` is cited.\n", int(1e4 * s)),
    "10,000 bound values": lambda s: numbered("[1](t.csv#count(a={}))\n\n", int(1e4 * s)),
    "10,000 nested quotes": lambda s: ">" * int(1e4 * s) + " `src/gone.py` 40 tests §9 " * int(1e3 * s),
    "1 MB of digits and signs": lambda s: "1 + " * int(125e3 * s) + "1 = 1 " * int(8e4 * s),
}


def check_seconds(body: str, share: float) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "docs/audit").mkdir(parents=True)
        (root / "src").mkdir()
        code = numbered("line {}\n", int(1e4 * share))
        (root / "docs/audit/a.md").write_text(OPENING + body, "utf-8")
        (root / "docs/audit/b.md").write_text(OPENING)
        (root / "docs/audit/t.csv").write_text("a,b\n" + numbered("{},x\n", int(1e4 * share)))
        (root / "src/m.py").write_text(code)
        subprocess.run(["git", "init", "-q"], cwd=root, check=True)
        commit_all(root)
        (root / "src/m.py").write_text("new\n" + code)
        return measure([*TOOL, "check", "--no-cache"], root)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?", default="", help="only the shapes whose name holds this")
    words = parser.parse_args().words
    print("| Document | A quarter of it | Whole | Growth (4 is linear) | Memory |\n|---|--:|--:|--:|--:|")
    for name, shape in SHAPES.items():
        if words in name:
            (small, _), (whole, memory) = check_seconds(shape(0.25), 0.25), check_seconds(shape(1), 1)
            print(f"| {name} | {small:.2f} s | {whole:.2f} s | {whole / small:.1f} | {memory} MB |", flush=True)


if __name__ == "__main__":
    main()
