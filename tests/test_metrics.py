"""The survey's metric programs, through their command lines, against values worked out another way."""

import csv
import io
import itertools
import math
import random
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

METRICS = Path(__file__).resolve().parents[1] / "docs/audit/compiler/metrics"


def call(program: str, *args: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", str(METRICS / f"{program}.py"), *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def output(program: str, *args: str) -> list[str]:
    done = call(program, *args)
    assert (done.returncode, done.stderr) == (0, "")
    return [" ".join(line.split()) for line in done.stdout.splitlines()]


def refusal(program: str, *args: str) -> str:
    done = call(program, *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def joined(values: Sequence[int]) -> str:
    return ",".join(map(str, values))


# locality.py


def walk(axes: Sequence[range], snake: bool) -> list[tuple[int, ...]]:
    """Every point in visiting order. A snake takes the whole inner path backwards on every other trip."""
    if not axes:
        return [()]
    inner = walk(axes[1:], snake)
    return [(at, *rest) for trip, at in enumerate(axes[0]) for rest in (inner[::-1] if snake and trip % 2 else inner)]


def test_locality_of_a_column_sweep() -> None:
    # 32 columns of 31 steps, one row (32 elements) each; 31 rewinds of 31 + 1 indices, or 31 * 32 - 1 elements.
    assert output("locality", "--shape", "32,32", "--order", "1,0") == [
        "accesses 1024, steps 1023",
        "distance index address",
        "0-1 992 0",
        "2-16 0 0",
        "17+ 31 1023",
        "far share 0.0303 1.0000",
        "mean 1.94 61.06",
    ]


@pytest.mark.parametrize("seed", range(30))
def test_locality_agrees_with_walking_the_nest(seed: int) -> None:
    rng = random.Random(seed)
    rank, snake = rng.randint(1, 4), seed % 2 == 1
    vector = [rng.choice([1, 1, 2, 4]) for _ in range(rank)]
    shape = [width * rng.randint(1 if dim else 2, 6) for dim, width in enumerate(vector)]
    strides = [rng.randint(0, 20) for _ in range(rank)]
    order = rng.sample(range(rank), rank)
    points = walk([range(0, shape[dim], vector[dim]) for dim in order], snake)
    moves = [[b - a for a, b in zip(p, q, strict=True)] for p, q in itertools.pairwise(points)]
    index = [sum(map(abs, move)) for move in moves]
    address = [abs(sum(step * strides[dim] for step, dim in zip(move, order, strict=True))) for move in moves]

    options = {"shape": shape, "vector": vector, "strides": strides, "order": order, "bins": [1, 4, 16]}
    lines = output("locality", *(f"--{name}={joined(value)}" for name, value in options.items()), *["--snake"] * snake)

    assert lines[0] == f"accesses {len(points)}, steps {len(moves)}"
    for line, (low, high) in zip(lines[2:6], [(0, 1), (2, 4), (5, 16), (17, math.inf)], strict=True):
        assert line.split()[1:] == [str(sum(low <= d <= high for d in space)) for space in (index, address)]
    assert lines[-1] == f"mean {sum(index) / len(moves):.2f} {sum(address) / len(moves):.2f}"


def test_locality_does_not_walk_a_large_tensor() -> None:
    assert output("locality", "--shape", "1000000,1000000")[2] == "0-1 999999000000 999999999999"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--shape 4x4", "not a whole number"),
        ("--shape 4,0", "at least 1"),
        ("--shape 1,1", "no steps"),
        ("--shape 4,4 --order 0,0", "each dimension from 0 to 1 once"),
        ("--shape 4,4 --vector 1,3", "vector width 3 does not divide length 4"),
        ("--shape 4,4 --strides 1", "one value for each of the 2 dimensions"),
        ("--shape 4,4 --bins 16,1", "must ascend"),
        ("--shape " + joined([10**17] * 30), "more than 2^63"),
    ],
)
def test_locality_refuses(args: str, message: str) -> None:
    assert message in refusal("locality", *args.split())


# bank_conflicts.py

COLUMN = "--shape 32,32 --element-bytes 4 --lanes row:32 --banks 32 --phase 32"
OPERAND = "--shape 16,64 --element-bytes 2 --vector 8 --lanes row:16,col:4 --banks 32"
READ_PHASES = "--phases 0-3+20-23,4-7+16-19,8-11+28-31,12-15+24-27,32-35+52-55,36-39+48-51,40-43+60-63,44-47+56-59"


@pytest.mark.parametrize("pitch", [32, 33, 34, 36, 40, 48, 63, 64])
def test_a_column_of_words_conflicts_by_the_gcd_of_pitch_and_banks(pitch: int) -> None:
    way = math.gcd(pitch, 32)
    assert output("bank_conflicts", *COLUMN.split(), f"--pitch={pitch}") == [
        f"worst {way}-way, cycles {32 * way}, ideal 32, bytes {128 * pitch}",
        f"phases: 32 at {way}-way",
    ]


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (f"{COLUMN} --xor", "worst 1-way, cycles 32, ideal 32"),
        (f"{COLUMN} --banks 64", "worst 16-way, cycles 512, ideal 32"),
        # Rows are 128 bytes, so a vector's banks follow from its slot: 8 rows of one slot, or 4 rows each of two.
        (f"{OPERAND} --phase 8", "worst 8-way, cycles 128, ideal 16"),
        (f"{OPERAND} {READ_PHASES}", "worst 4-way, cycles 64, ideal 16"),
        (f"{OPERAND} {READ_PHASES} --xor", "worst 1-way, cycles 16, ideal 16"),
        # One vector of padding moves row R by R slots: rows 0-3 take slots 0-3, and rows 4-7 of slot 1 take 5, 6, 7, 0.
        (f"{OPERAND} --phase 8 --pitch 72", "worst 1-way, cycles 16, ideal 16"),
        (f"{OPERAND} {READ_PHASES} --pitch 72", "worst 2-way, cycles 32, ideal 16"),
        # Lanes that share a word: all of it, or a half each.
        ("--shape 1,1 --element-bytes 4 --lanes same:32 --banks 32 --phase 32", "worst 1-way, cycles 1, ideal 1"),
        ("--shape 1,1 --element-bytes 4 --lanes same:32 --banks 32 --phase 32 --no-broadcast", "worst 32-way"),
        ("--shape 1,32 --element-bytes 2 --lanes col:32 --banks 32 --phase 32", "worst 1-way"),
        ("--shape 1,32 --element-bytes 2 --lanes col:32 --banks 32 --phase 32 --no-broadcast", "worst 2-way"),
        # 64 words cannot pass 32 banks in one cycle, so two cycles are also the ideal.
        ("--shape 1,32 --element-bytes 8 --lanes col:32 --banks 32 --phase 32", "worst 2-way, cycles 2, ideal 2"),
        ("--shape 1,32 --element-bytes 8 --lanes col:32 --banks 32 --bank-bytes 8 --phase 32", "worst 1-way"),
        # An axis split in two: lanes 0-3 are rows 0-1 by columns 0-1, and lanes 4-7 are the two rows below.
        ("--shape 4,2 --element-bytes 4 --lanes row:2,col:2,row:2 --banks 4 --phase 4", "worst 1-way, cycles 2"),
        ("--shape 4,2 --element-bytes 4 --lanes row:4,col:2 --banks 4 --phase 4", "worst 2-way, cycles 4"),
    ],
)
def test_bank_conflicts(args: str, expected: str) -> None:
    assert output("bank_conflicts", *args.split())[0].startswith(expected)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (f"{COLUMN} --shape 32", "ROWS,COLUMNS"),
        (f"{COLUMN} --shape 48,32", "does not divide the tile"),
        (f"{COLUMN} --shape 32,24 --xor", "power of two"),
        (f"{COLUMN} --shape 65536,65536", "describe one LDS tile"),
        (f"{COLUMN} --pitch 31", "overlap"),
        (f"{COLUMN} --vector 5", "does not divide the 32 columns"),
        (f"{COLUMN} --lanes rows:32", "is not row:N"),
        (f"{COLUMN} --lanes row:64,col:64", "more than 1024 lanes"),
        (f"{COLUMN} --banks 0", "at least 1"),
        (f"{OPERAND} --phase 8 --pitch 65", "misaligns"),
        (f"{OPERAND} --phase 7", "does not divide the 64 lanes"),
        (f"{OPERAND} --phases 0-31,31-63", "each lane from 0 to 63 once"),
        (f"{OPERAND} --phases 63-0", "ascending"),
        (OPERAND, "--phase --phases is required"),
    ],
)
def test_bank_conflicts_refuses(args: str, message: str) -> None:
    assert message in refusal("bank_conflicts", *args.split())


# rank_correlation.py

# Ranks 1, 2.5, 2.5, 4 against 2, 1, 3, 4: rho = 3 / sqrt(4.5 * 5). The best score took 2.5, and the fastest row 1.25.
TIED = "score,ns\n0.5,2.5\n1,1.25\n1,3\n9,40\n"
TIED_RESULT = ["n 4, rho +0.632, regret 2.00"]


def correlation_args(folder: Path, content: str | bytes) -> list[str]:
    path = folder / "times.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return ["rank_correlation", str(path), "--metric", "score", "--time", "ns"]


@pytest.mark.parametrize(
    "content",
    [
        TIED,
        "\ufeff" + TIED.replace("\n", "\r\n"),
        TIED.replace("\n", "\r"),
        TIED.replace(",", "\t"),
        "sep=;\n" + TIED.replace(",", ";"),
        "Timings, January\n,\n" + TIED.replace("\n", "\n,\n"),
        TIED.replace("\n", ",,\n").replace("score,ns", ' Score , "NS"'),
        TIED.replace("40", "4.0E+01"),
    ],
)
def test_ties_share_their_mean_rank_however_the_file_is_saved(tmp_path: Path, content: str) -> None:
    assert output(*correlation_args(tmp_path, content)) == TIED_RESULT


def test_a_decimal_comma_is_read_only_when_asked_for(tmp_path: Path) -> None:
    args = correlation_args(tmp_path, TIED.replace(",", ";").replace(".", ","))
    assert "line 2: score: '0,5' has a comma; pass --decimal-comma" in refusal(*args)
    assert output(*args, "--decimal-comma") == TIED_RESULT
    assert "has a point" in refusal(*correlation_args(tmp_path, TIED), "--decimal-comma")


@pytest.mark.parametrize("seed", range(5))
def test_rho_without_ties_follows_the_squared_rank_differences(tmp_path: Path, seed: int) -> None:
    n = 20
    ranks = random.Random(seed).sample(range(n), n)
    rho = 1 - 6 * sum((at - rank) ** 2 for at, rank in enumerate(ranks)) / (n**3 - n)
    content = "score,ns\n" + "".join(f"{at**3},{2**rank}\n" for at, rank in enumerate(ranks))
    assert output(*correlation_args(tmp_path, content)) == [f"n 20, rho {rho:+.3f}, regret {2 ** ranks[0]:.2f}"]


def test_groups_are_ranked_apart_and_an_undefined_rho_is_not_zero(tmp_path: Path) -> None:
    content = "size,score,ns\na,1,3\nb,1,2\na,2,2\nb,1,4\na,3,1\nb,1,8\nc,1,1\n8,1,5\n8.0,2,5\n8,3,5\n"
    assert output(*correlation_args(tmp_path, content), "--by", "size") == [
        "size a: n 3, rho -1.000, regret 3.00",
        "size b: n 3, rho undefined (one metric value), regret 4.00",
        "size c: n 1, rho undefined (fewer than 3 rows), regret 1.00",
        "size 8: n 3, rho undefined (one time), regret 1.00",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("score,ns\n", "no rows"),
        (TIED.encode("utf-16"), "not UTF-8"),
        (TIED.encode("utf-16-le"), "not UTF-8"),
        (TIED.replace("ns", "us"), "no column named ns; the nearest thing to a header is: score, us"),
        ("score,ns,NS\n1,2,3\n", "two columns are named ns"),
        (TIED + "7\n", "line 6: the header has 2 fields and this row has 1"),
        (TIED + "7,1,5\n", "line 6: the header has 2 fields and this row has 3"),
        (TIED + "7,\n", "line 6: ns is empty"),
        (TIED + "7,0\n", "above zero"),
        (TIED + "nan,1\n", "not a plain number"),
        (TIED + "1e999,1\n", "not a plain number"),
        (TIED + "7,3 ns\n", "not a plain number"),
        ("name,score,ns\na,1,2\nTotal,1,2\n", "line 3: 'Total' marks a summary row"),
        pytest.param(TIED + "7," + "1" * 200_000, "line 6: field larger", id="huge field"),
    ],
)
def test_rank_correlation_refuses(tmp_path: Path, content: str | bytes, message: str) -> None:
    assert message in refusal(*correlation_args(tmp_path, content))


def test_rank_correlation_names_a_missing_file(tmp_path: Path) -> None:
    assert "cannot read" in refusal("rank_correlation", str(tmp_path / "none.csv"), "--metric", "a", "--time", "b")


# calibrate_cpu.py and traverse.c


@pytest.mark.llvm
def test_a_fresh_calibration_scores_as_the_record_does() -> None:
    fresh = list(csv.DictReader(io.StringIO("\n".join(output("calibrate_cpu", "--sides", "64", "--repeats", "1")))))
    with (METRICS / "cpu_traversal_2027-01-02.csv").open(newline="") as file:
        record = [row for row in csv.DictReader(file) if row["side"] == "64"]
    assert all(float(row["ns"]) > 0 and float(row["ns_again"]) > 0 for row in fresh)
    untimed = {"ns": "", "ns_again": ""}
    assert [row | untimed for row in fresh] == [row | untimed for row in record]
    # Row by row, the 63 rewinds among 4095 steps are far in index space, and every address is the next one.
    assert fresh[0]["traversal"] == "rows"
    assert (float(fresh[0]["index_far"]), float(fresh[0]["address_mean"])) == pytest.approx((63 / 4095, 1))


def test_calibration_refuses_a_side_that_the_tiles_do_not_divide() -> None:
    assert "not a multiple of 32" in refusal("calibrate_cpu", "--sides", "100")


def test_calibration_names_a_missing_compiler(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "cannot run cc" in refusal("calibrate_cpu", "--sides", "64")
