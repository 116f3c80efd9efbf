"""N-way LDS bank conflicts of a wave that sweeps a two-dimensional tile, from the tile's descriptor.

The lanes of one phase are served together. A bank gives one word a cycle, so a phase takes as many cycles as
its busiest bank has words to give. The bank count and the phases differ by target and by instruction, so they
have no default.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from math import prod

from arguments import InputError, natural, positive, positives, run

AXES = ("row", "col", "same")
MAX_LANES = 1024
MAX_BYTES_TOUCHED = 2**22


@dataclass(frozen=True)
class Tile:
    """The descriptor. Lengths are in elements; one lane accesses `vector` neighbours in a row."""

    rows: int
    cols: int
    pitch: int
    vector: int
    element_bytes: int
    xor: bool

    @property
    def vectors_per_row(self) -> int:
        return self.cols // self.vector

    def bytes_at(self, row: int, slot: int) -> range:
        """The byte addresses of vector number `slot` of a row."""
        if self.xor:
            slot ^= row % self.vectors_per_row
        start = (row * self.pitch + slot * self.vector) * self.element_bytes
        return range(start, start + self.vector * self.element_bytes)


@dataclass(frozen=True)
class Banks:
    count: int
    width: int
    broadcast: bool

    def load(self, accesses: Iterable[range]) -> Counter[int]:
        """How many words each bank has to give for one phase."""
        words = [word for span in accesses for word in range(span[0] // self.width, span[-1] // self.width + 1)]
        return Counter(word % self.count for word in (set(words) if self.broadcast else words))


def lane_factors(text: str) -> list[tuple[str, int]]:
    factors = []
    for part in text.split(","):
        axis, colon, length = part.strip().partition(":")
        if axis not in AXES or not colon:
            raise argparse.ArgumentTypeError(f"{part!r} is not row:N, col:N or same:N")
        factors.append((axis, positive(length)))
    if prod(length for _, length in factors) > MAX_LANES:
        raise argparse.ArgumentTypeError(f"more than {MAX_LANES} lanes")
    return factors


def lane_positions(factors: list[tuple[str, int]]) -> list[tuple[int, int]]:
    """Each lane's (row, slot): its number is split into digits, lowest first, and each digit moves one axis."""
    positions = []
    for lane in range(prod(length for _, length in factors)):
        at, scale, rest = dict.fromkeys(AXES, 0), dict.fromkeys(AXES, 1), lane
        for axis, length in factors:
            rest, digit = divmod(rest, length)
            at[axis] += digit * scale[axis]
            scale[axis] *= length
        positions.append((at["row"], at["col"]))
    return positions


def lane_groups(text: str) -> list[list[int]]:
    groups = []
    for group in text.split(","):
        lanes: list[int] = []
        for span in group.split("+"):
            first, dash, last = span.partition("-")
            low, high = natural(first), natural(last if dash else first)
            if not low <= high < MAX_LANES:
                raise argparse.ArgumentTypeError(f"{span!r} is not an ascending range of lanes below {MAX_LANES}")
            lanes += range(low, high + 1)
        groups.append(lanes)
    return groups


def phases_of(args: argparse.Namespace, lanes: int) -> list[list[int]]:
    if args.phase:
        if lanes % args.phase:
            raise InputError(f"--phase {args.phase} does not divide the {lanes} lanes")
        return [list(range(first, first + args.phase)) for first in range(0, lanes, args.phase)]
    groups: list[list[int]] = args.phases
    if sorted(lane for group in groups for lane in group) != list(range(lanes)):
        raise InputError(f"--phases must name each lane from 0 to {lanes - 1} once")
    return groups


def tile_of(args: argparse.Namespace) -> Tile:
    if len(args.shape) != 2:
        raise InputError("--shape needs two lengths: ROWS,COLUMNS")
    rows, cols = args.shape
    tile = Tile(rows, cols, args.pitch or cols, args.vector, args.element_bytes, args.xor)
    if tile.pitch < cols:
        raise InputError(f"--pitch {tile.pitch} is less than the {cols} columns, so rows would overlap")
    if cols % tile.vector:
        raise InputError(f"--vector {tile.vector} does not divide the {cols} columns")
    if tile.pitch % tile.vector:
        raise InputError(f"--pitch {tile.pitch} misaligns vectors of {tile.vector}; only aligned accesses are modelled")
    if tile.xor and tile.vectors_per_row.bit_count() != 1:
        raise InputError(f"--xor needs a power of two of vectors in a row, not {tile.vectors_per_row}")
    return tile


def report(args: argparse.Namespace) -> list[str]:
    tile = tile_of(args)
    banks = Banks(args.banks, args.bank_bytes, not args.no_broadcast)
    positions = lane_positions(args.lanes)
    phases = phases_of(args, len(positions))
    height, width = (last + 1 for last in positions[-1])
    if tile.rows % height or tile.vectors_per_row % width:
        raise InputError(
            f"--lanes covers {height} rows by {width} vectors, "
            f"which does not divide the tile's {tile.rows} by {tile.vectors_per_row}"
        )
    instructions = (tile.rows // height) * (tile.vectors_per_row // width)
    if instructions * len(positions) * tile.vector * tile.element_bytes > MAX_BYTES_TOUCHED:
        raise InputError(f"the sweep touches more than {MAX_BYTES_TOUCHED} bytes; describe one LDS tile")

    ways: Counter[int] = Counter()
    ideal = 0
    for top, left, phase in product(range(0, tile.rows, height), range(0, tile.vectors_per_row, width), phases):
        load = banks.load(tile.bytes_at(top + positions[lane][0], left + positions[lane][1]) for lane in phase)
        ways[max(load.values())] += 1
        ideal += -(-load.total() // banks.count)
    cycles = sum(way * count for way, count in ways.items())
    return [
        f"worst {max(ways)}-way, cycles {cycles}, ideal {ideal}, bytes {tile.rows * tile.pitch * tile.element_bytes}",
        "phases: " + ", ".join(f"{count} at {way}-way" for way, count in sorted(ways.items())),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="example: %(prog)s --shape 32,32 --element-bytes 4 --lanes row:32 --banks 32 --phase 32",
    )
    tile = parser.add_argument_group("descriptor")
    tile.add_argument("--shape", type=positives, required=True, metavar="ROWS,COLUMNS")
    tile.add_argument("--element-bytes", type=positive, required=True)
    tile.add_argument("--pitch", type=positive, help="elements from one row to the next (default: no padding)")
    tile.add_argument("--xor", action="store_true", help="store vector V of row R at V xor (R mod vectors per row)")
    access = parser.add_argument_group("access")
    access.add_argument("--vector", type=positive, default=1, help="elements per lane (default 1)")
    access.add_argument(
        "--lanes",
        type=lane_factors,
        required=True,
        help="how lanes spread, fastest first: row:16,col:4 puts lane L at row L mod 16, vector L div 16; "
        "same:N gives N lanes one address",
    )
    machine = parser.add_argument_group("machine")
    machine.add_argument("--banks", type=positive, required=True)
    machine.add_argument("--bank-bytes", type=positive, default=4, help="width of a bank (default 4)")
    machine.add_argument("--no-broadcast", action="store_true", help="lanes that want the same word also conflict")
    phases = machine.add_mutually_exclusive_group(required=True)
    phases.add_argument("--phase", type=positive, help="consecutive lanes served together")
    phases.add_argument("--phases", type=lane_groups, help="each group of lanes, such as 0-1+4-5,2-3+6-7")
    run(parser, report)


if __name__ == "__main__":
    main()
