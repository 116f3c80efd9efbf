"""Data files: YAML, JSON and TOML as values with their lines, and CSV as rows."""

import csv
import io
import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any

from audit_tools.errors import BadInput, did_you_mean
from audit_tools.markdown.source import Source
from audit_tools.markdown.structured import MAX_DEPTH, TOO_DEEP, Lines, Pointer, load_yaml
from audit_tools.repo.patterns import pattern
from audit_tools.resolve.cells import cell_number, decimal_marks

_TABLE_SUFFIXES = (".csv", ".tsv")
_SEPARATORS = ",;\t|"
_UNIT = pattern(r"-?|%|[(\[].*[)\]]|units?|[kKMGT]i?B|[mµun]?s|[Yy]{4}-[Mm]{2}-[Dd]{2}")
_TOML_ENTRY = pattern(r"""[ \t]*(?:(\[\[?)([^\]\n]+)\]|((?:[\w.-]|"[^"\n]*"|'[^'\n]*'| (?=[ .]))+)[ \t]*=)""")
_TOML_KEY = pattern(r"""[\w-]+|"[^"]*"|'[^']*'""")


class Data:
    """A CSV file's value is a list of rows, each a mapping from its header."""

    def __init__(self, source: Source, value: Any, lines: Lines | None = None) -> None:
        self.source, self.value, self._known_lines = source, value, lines
        self.columns: list[str] = []
        self.separator = ""
        self._rows_by_cell: dict[str, dict[str, set[int]]] = {}
        self._marks_by_column: dict[str, set[str]] = {}

    def at(self, pointer: Pointer) -> Any:
        """Raises LookupError, with a message, where the pointer leaves the data."""
        value = self.value
        for depth, key in enumerate(pointer):
            if self.columns and depth == 1:
                key = self.column(key)
            if isinstance(value, dict) and key in value:
                value = value[key]
            elif (
                isinstance(value, list) and key.isascii() and key.isdigit() and len(key) < 10 and int(key) < len(value)
            ):
                value = value[int(key)]
            else:
                hint = did_you_mean(key, list(value)[:300]) if isinstance(value, dict) else ""
                raise LookupError(f"{format_pointer(pointer[:depth]) or 'the top level'} has no {key}{hint}")
        return value

    def number_at(self, pointer: Pointer) -> Decimal | None:
        """Of a CSV file's cell. Its column shows whether `1.200` has a decimal point, or raises LookupError."""
        column = self.column(pointer[1])
        if column not in self._marks_by_column:
            usual = set() if self.separator == ";" else {"."}  # semicolons come with either mark
            self._marks_by_column[column] = decimal_marks({row[column] for row in self.value}) or usual
        return cell_number(self.at(pointer), self._marks_by_column[column])

    def column(self, key: str) -> str:
        """The heading that a name means, or failing that the name."""
        if key in self.columns:
            return key
        return next((name for name in self.columns if fold_cell(name) == fold_cell(key)), key)

    def rows_with(self, column: str, cell: str) -> set[int]:
        """Of a CSV file. Letter case, spacing and a closing full stop do not count."""
        if column not in self._rows_by_cell:
            index = self._rows_by_cell[column] = {}
            for number, row in enumerate(self.value):
                index.setdefault(fold_cell(row[column]), set()).add(number)
        return self._rows_by_cell[column].get(fold_cell(cell), set())

    def line(self, pointer: Pointer) -> int:
        """The line of a value, or of the nearest one around it."""
        return next((self._lines[pointer[:n]] for n in range(len(pointer), 0, -1) if pointer[:n] in self._lines), 1)

    @cached_property
    def _lines(self) -> Lines:
        if self._known_lines is not None:
            return self._known_lines
        if self.source.path.lower().endswith(".toml"):
            return _toml_lines(self.source.text)
        try:
            return load_yaml(self.source.text.replace("\t", " "))[1]  # JSON is YAML, whose parser keeps lines
        except BadInput:
            return {}


def fold_cell(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").split()).removesuffix(".")


def parse_pointer(text: str) -> Pointer:
    return tuple(part.replace("~1", "/").replace("~0", "~") for part in text.split("/")[1:])


def format_pointer(pointer: Pointer) -> str:
    return "".join("/" + part.replace("~", "~0").replace("/", "~1") for part in pointer)


def children(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, list):
        yield from ((str(index), item) for index, item in enumerate(value))


def load_data(source: Source) -> Data:
    name = source.path.lower()
    if name.endswith(_TABLE_SUFFIXES):
        return _load_table(source)
    if not name.endswith((".json", ".toml")):
        return Data(source, *load_yaml(source.text))
    try:
        value = (
            tomllib.loads(source.text) if name.endswith(".toml") else json.loads(source.text, object_pairs_hook=_unique)
        )
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        raise BadInput(str(error), int(line[1]) if line else 1) from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    return Data(source, _plain(value, 0))


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]} is given twice")
    return mapping


def _plain(value: Any, depth: int) -> Any:
    """TOML's dates become text, as they are in the other formats."""
    if depth > MAX_DEPTH:
        raise BadInput(TOO_DEEP)
    if isinstance(value, dict):
        return {key: _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    return value.isoformat() if hasattr(value, "isoformat") else value


def _toml_lines(text: str) -> Lines:
    """tomllib keeps no positions, so find the headers and keys that open a line."""
    lines: Lines = {}
    table: Pointer = ()
    lengths: Counter[Pointer] = Counter()
    for number, row in enumerate(text.split("\n"), 1):
        if match := _TOML_ENTRY.match(row):
            names = [key.strip("\"'") for key in _TOML_KEY.findall(match[2] or match[3])]
            pointer = () if match[1] else table
            for position, name in enumerate(names, 1):
                pointer += (name,)
                lines.setdefault(pointer, number)
                lengths[pointer] += match[1] == "[[" and position == len(names)
                if lengths[pointer]:
                    pointer += (str(lengths[pointer] - 1),)
                    lines.setdefault(pointer, number)
            table = pointer if match[1] else table
    return lines


def _read_rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t", strict=True
    )
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise BadInput(f"it is not valid CSV: {error}", reader.line_num) from None
    return [(line, row) for line, row in rows if any(row)]


def _is_units_row(row: list[str], below: list[str]) -> bool:
    return any(cell[:1].isdigit() for cell in below) and all(_UNIT.fullmatch(cell) for cell in row)


def _load_table(source: Source) -> Data:
    text = source.text
    opening = [row for row in text[:20_000].splitlines() if row.strip() and not row.startswith("#")][:5]
    declared = re.match(r'"?sep=(.)"?\r?\n', text)  # Excel's own hint
    unquoted = [re.sub(r'"[^"]*"', "", row) for row in opening]
    separator = (
        declared[1]
        if declared
        else max(_SEPARATORS, key=lambda s: (sum(s in row for row in unquoted), s in "".join(unquoted[:1])))
    )
    rows = _read_rows(text, separator)[bool(declared) :]
    while rows and rows[0][1][0].startswith("# ") and not any(rows[0][1][1:]) and len(rows) > 1:
        rows.pop(0)  # such as the line that says where a generated table comes from
    if not rows:
        raise BadInput("it has no header row")
    (header_line, header), *body = rows
    named = [name for name in header if name]
    if len(set(named)) < len(named):
        raise BadInput(f"the column {Counter(named).most_common(1)[0][0]} is given twice", header_line)
    for line, row in body:
        if any(cell and not name for name, cell in zip([*header, *[""] * len(row)][1:], row[1:], strict=False)):
            raise BadInput(f"this row has a cell with no heading; the header is taken to be line {header_line}", line)
        if [cell.lower() for cell in row] == [name.lower() for name in header]:
            raise BadInput("the header row is repeated here", line)
    if len(named) > 1 and body and body[-1][1][0].lower().rstrip(":") in ("total", "totals", "grand total", "sum"):
        raise BadInput("the last row is a total, which would be counted as an entry; remove it", body[-1][0])
    if len(body) > 1 and _is_units_row(body[0][1], body[1][1]):
        raise BadInput("this row gives units, and would be counted as an entry; move them into the header", body[0][0])
    values = [
        {name: cell for name, cell in zip(header, row + [""] * len(header), strict=False) if name} for _, row in body
    ]
    data = Data(source, values, {(str(index),): line for index, (line, _) in enumerate(body)})
    data.columns, data.separator = named, separator
    return data
