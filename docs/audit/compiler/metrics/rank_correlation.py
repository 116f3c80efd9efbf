"""Spearman's rank correlation between a metric and a measured time, from two columns of a UTF-8 CSV file.

Tied values share the mean of their ranks. Lower is taken to be better in both columns. Regret is the time of the
slowest row among those the metric scores best, over the time of the fastest row: the worst that trusting it costs.
"""

import argparse
import csv
import io
import math
import re
import statistics
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from arguments import InputError, run

NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
POINT_ZERO = re.compile(r"(?<=[0-9])\.0$")  # 64 and 64.0 name one group
SUMMARY_LABELS = {"total", "totals", "subtotal", "grand total", "sum", "average"}
MIN_ROWS = 3

Row = tuple[int, list[str]]  # line number, cells


def mid_ranks(values: Sequence[float]) -> list[float]:
    rank, below = {}, 0
    for value, ties in groupby(sorted(values)):
        count = len(list(ties))
        rank[value] = below + (count + 1) / 2
        below += count
    return [rank[value] for value in values]


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """None where it is undefined: too few rows, or a column that never changes."""
    if len(xs) < MIN_ROWS or len(set(xs)) == 1 or len(set(ys)) == 1:
        return None
    return statistics.correlation(mid_ranks(xs), mid_ranks(ys))


def regret(scores: Sequence[float], times: Sequence[float]) -> float:
    best = min(scores)
    return max(time for score, time in zip(scores, times, strict=True) if score == best) / min(times)


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"{path} is not UTF-8 text; save it as 'CSV UTF-8'")
    return text


def split_rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader if "".join(cells).strip()]
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: {error}") from None


def name_key(name: str) -> str:
    return re.sub(r"[\s_]+", " ", name).strip().casefold()


def read_columns(text: str, names: Sequence[str]) -> list[Row]:
    """The named columns of each data row. The header is the first row that has them all, which fixes the delimiter."""
    wanted = [name_key(name) for name in names]
    nearest: list[str] = []
    for delimiter in ",;\t|":
        rows = split_rows(text, delimiter)
        for at, (_, cells) in enumerate(rows):
            if set(wanted) <= set(map(name_key, cells)):
                return select(cells, rows[at + 1 :], wanted)
            nearest = max(nearest, cells, key=lambda row: (len(set(wanted) & set(map(name_key, row))), len(row)))
    if not nearest:
        raise InputError("the file is empty")
    missing = [name for name in names if name_key(name) not in map(name_key, nearest)]
    raise InputError(f"no column named {', '.join(missing)}; the nearest thing to a header is: {', '.join(nearest)}")


def select(header: list[str], rows: list[Row], wanted: list[str]) -> list[Row]:
    keys = [name_key(name) for name in header]
    for key in wanted:
        if keys.count(key) > 1:
            raise InputError(f"two columns are named {header[keys.index(key)]}")
    named = max(at for at, key in enumerate(keys) if key) + 1
    for line, cells in rows:
        if len(cells) < named or any(cells[len(header) :]):
            raise InputError(f"line {line}: the header has {named} fields and this row has {len(cells)}")
        if name_key(label := next(filter(None, cells))).rstrip(":") in SUMMARY_LABELS:
            raise InputError(f"line {line}: {label!r} marks a summary row, not a measurement; delete the row")
    if not rows:
        raise InputError("there are no rows below the header")
    return [(line, [cells[keys.index(key)] for key in wanted]) for line, cells in rows]


def number(cell: str, where: str, decimal_comma: bool) -> float:
    if not cell:
        raise InputError(f"{where} is empty; fill it in or delete the row")
    if decimal_comma and "." in cell:
        raise InputError(f"{where}: {cell!r} has a point, but --decimal-comma was given")
    text = cell.replace(",", ".") if decimal_comma else cell
    if NUMBER.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    if NUMBER.fullmatch(text.replace(",", ".")) and "," in text:
        raise InputError(f"{where}: {cell!r} has a comma; pass --decimal-comma, or remove thousands separators")
    raise InputError(f"{where}: {cell!r} is not a plain number; remove any unit, symbol or thousands separator")


def summarize(scores: Sequence[float], times: Sequence[float]) -> str:
    rho = spearman(scores, times)
    if rho is None:
        why = "one metric value" if len(set(scores)) == 1 else "one time"
        shown = f"undefined ({f'fewer than {MIN_ROWS} rows' if len(scores) < MIN_ROWS else why})"
    else:
        shown = f"{rho:+z.3f}"
    return f"n {len(scores)}, rho {shown}, regret {regret(scores, times):.2f}"


def report(args: argparse.Namespace) -> list[str]:
    names = [args.metric, args.time, *([] if args.by is None else [args.by])]
    if not all(map(name_key, names)):
        raise InputError("a column name cannot be blank")
    groups: dict[str, tuple[list[float], list[float]]] = {}
    for line, (score, time, *group) in read_columns(read_text(args.csv), names):
        if group == [""]:
            raise InputError(f"line {line}: {args.by} is empty; every row needs its group")
        label = f"{args.by} {POINT_ZERO.sub('', group[0])}: " if group else ""
        scores, times = groups.setdefault(label, ([], []))
        scores.append(number(score, f"line {line}: {args.metric}", args.decimal_comma))
        times.append(number(time, f"line {line}: {args.time}", args.decimal_comma))
        if times[-1] <= 0:
            raise InputError(f"line {line}: {args.time} is {time}, but a time must be above zero")
    return [label + summarize(scores, times) for label, (scores, times) in groups.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, help="fields separated by commas, semicolons, tabs or bars")
    parser.add_argument("--metric", required=True, metavar="COLUMN")
    parser.add_argument("--time", required=True, metavar="COLUMN")
    parser.add_argument("--by", metavar="COLUMN", help="one result for each value of this column")
    parser.add_argument("--decimal-comma", action="store_true", help="numbers are written 1,5 rather than 1.5")
    run(parser, report)


if __name__ == "__main__":
    main()
