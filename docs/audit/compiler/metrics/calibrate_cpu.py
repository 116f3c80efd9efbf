"""Time traversals of square row-major arrays on this CPU, and print them as CSV beside their locality scores.

Builds traverse.c with `cc`. The whole set is timed twice (ns, ns_again), which shows how well time predicts itself.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from arguments import InputError, positive, positives, run
from locality import Loop, far_share, mean, step_distances

TILES = (4, 16, 32)
MAX_SIDE = 8192
MAX_REPEATS = 1000


@dataclass(frozen=True)
class Traversal:
    side: int
    name: str
    loops: tuple[Loop, ...]
    snake: bool


def traversals(side: int) -> Iterator[Traversal]:
    def sweep(direction: str, trips: int, step: int) -> tuple[Loop, ...]:
        down, across = Loop(trips, 1, step * side), Loop(trips, 1, step)
        return (down, across) if direction == "rows" else (across, down)

    directions = ("rows", "cols")
    nests = {direction: sweep(direction, side, 1) for direction in directions}
    for tile, outer, inner in product(TILES, directions, directions):
        nests[f"tile{tile}-{outer}-{inner}"] = sweep(outer, side // tile, tile) + sweep(inner, tile, 1)
    for (name, loops), snake in product(nests.items(), (False, True)):
        yield Traversal(side, f"{name}-snake" if snake else name, loops, snake)


def output_of(*command: str | int | Path) -> str:
    try:
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        raise InputError(f"{command[0]} failed with status {done.returncode}: {done.stderr.strip()}")
    return done.stdout.strip()


def nanoseconds(program: Path, case: Traversal, repeats: int) -> str:
    loops = [value for loop in case.loops for value in (loop.trips, loop.address_step)]
    return output_of(program, repeats, int(case.snake), *loops)


def report(args: argparse.Namespace) -> list[str]:
    for side in args.sides:
        if side % max(TILES) or side > MAX_SIDE:
            raise InputError(f"side {side} is not a multiple of {max(TILES)} up to {MAX_SIDE}")
    if args.repeats > MAX_REPEATS:
        raise InputError(f"--repeats is at most {MAX_REPEATS}")
    cases = [case for side in args.sides for case in traversals(side)]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "traverse")
        output_of("cc", "-std=c11", "-O2", "-o", program, Path(__file__).with_name("traverse.c"))
        first, again = ([nanoseconds(program, case, args.repeats) for case in cases] for _ in range(2))
    lines = ["side,traversal,index_far,index_mean,address_far,address_mean,ns,ns_again"]
    for case, *times in zip(cases, first, again, strict=True):
        found = step_distances(case.loops, case.snake)
        scores = [f"{score(steps):.9g}" for steps in (found.index, found.address) for score in (far_share, mean)]
        lines.append(",".join([str(case.side), case.name, *scores, *times]))
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", type=positives, default=[64, 256, 1024, 4096], help="default 64,256,1024,4096")
    parser.add_argument("--repeats", type=positive, default=9, help="timings to take the least of (default 9)")
    run(parser, report)


if __name__ == "__main__":
    main()
