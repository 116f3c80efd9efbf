"""Step-distance histogram of a loop nest over a tensor: how far apart are consecutive accesses?

Index distance is the Manhattan distance between coordinates. Address distance is the difference between
element offsets, so it alone depends on the layout. Both are counted in elements.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from arguments import InputError, naturals, positives, run

DEFAULT_BINS = (1, 16)
MAX_ELEMENTS = 2**63


@dataclass(frozen=True)
class Loop:
    """One loop of the nest: its trip count, and how far one trip moves the index and the address."""

    trips: int
    index_step: int
    address_step: int


@dataclass(frozen=True)
class Distances:
    """Steps counted by their length."""

    index: Counter[int]
    address: Counter[int]


def step_distances(loops: Sequence[Loop], snake: bool) -> Distances:
    """Count the steps of a nest, outermost loop first, without walking it.

    Every step advances exactly one loop. The loops inside it then rewind, or in a snake stay put and
    turn round. So all the steps of one loop have the same length.
    """
    found = Distances(Counter(), Counter())
    entries = 1
    for depth, loop in enumerate(loops):
        if loop.trips > 1:
            rewound = [] if snake else loops[depth + 1 :]
            steps = entries * (loop.trips - 1)
            found.index[loop.index_step + sum((r.trips - 1) * r.index_step for r in rewound)] += steps
            found.address[abs(loop.address_step - sum((r.trips - 1) * r.address_step for r in rewound))] += steps
        entries *= loop.trips
    return found


def histogram(distances: Counter[int], bins: Sequence[int]) -> list[int]:
    """Steps per bin. `bins` holds inclusive upper edges; one more bin takes what is longer."""
    counts = [0] * (len(bins) + 1)
    for distance, steps in distances.items():
        counts[sum(distance > edge for edge in bins)] += steps
    return counts


def far_share(distances: Counter[int], bins: Sequence[int] = DEFAULT_BINS) -> float:
    return histogram(distances, bins)[-1] / distances.total()


def mean(distances: Counter[int]) -> float:
    return sum(distance * steps for distance, steps in distances.items()) / distances.total()


def loop_nest(args: argparse.Namespace) -> list[Loop]:
    shape: list[int] = args.shape
    rank = len(shape)
    if prod(shape) > MAX_ELEMENTS:
        raise InputError("--shape has more than 2^63 elements")
    order = args.order or list(range(rank))
    vector = args.vector or [1] * rank
    strides = args.strides or [prod(shape[dim + 1 :]) for dim in range(rank)]
    for option, values in (("--vector", vector), ("--strides", strides)):
        if len(values) != rank:
            raise InputError(f"{option} needs one value for each of the {rank} dimensions, not {len(values)}")
    if sorted(order) != list(range(rank)):
        raise InputError(f"--order must name each dimension from 0 to {rank - 1} once")
    for dim in range(rank):
        if shape[dim] % vector[dim]:
            raise InputError(f"dimension {dim}: vector width {vector[dim]} does not divide length {shape[dim]}")
    return [Loop(shape[dim] // vector[dim], vector[dim], vector[dim] * strides[dim]) for dim in order]


def report(args: argparse.Namespace) -> list[str]:
    bins: Sequence[int] = args.bins
    if list(bins) != sorted(set(bins)):
        raise InputError("--bins must ascend")
    found = step_distances(loop_nest(args), args.snake)
    steps = found.index.total()
    if not steps:
        raise InputError("the traversal is a single access, so it has no steps")
    lows = [0, *(edge + 1 for edge in bins)]
    labels = [*(f"{low}-{high}" for low, high in zip(lows, bins, strict=False)), f"{lows[-1]}+"]
    rows = [
        ("distance", "index", "address"),
        *zip(labels, histogram(found.index, bins), histogram(found.address, bins), strict=True),
        ("far share", f"{far_share(found.index, bins):.4f}", f"{far_share(found.address, bins):.4f}"),
        ("mean", f"{mean(found.index):.2f}", f"{mean(found.address):.2f}"),
    ]
    return [f"accesses {steps + 1}, steps {steps}", *(f"{a:<10} {b:>10} {c:>10}" for a, b, c in rows)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="example: %(prog)s --shape 32,32 --order 1,0 --snake")
    parser.add_argument("--shape", type=positives, required=True, help="length of each dimension, such as 32,32")
    parser.add_argument("--order", type=naturals, help="dimensions from outermost loop to innermost (default 0,1,...)")
    parser.add_argument("--vector", type=positives, help="elements per access in each dimension (default 1)")
    parser.add_argument("--strides", type=naturals, help="element stride of each dimension (default packed row-major)")
    parser.add_argument("--snake", action="store_true", help="inner loops turn round instead of rewinding")
    parser.add_argument("--bins", type=naturals, default=DEFAULT_BINS, help="inclusive upper edges (default 1,16)")
    run(parser, report)


if __name__ == "__main__":
    main()
