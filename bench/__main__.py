"""Runs glxtrace and apitrace in turn, and prints their ratios with their spread."""

import argparse
import tempfile
from pathlib import Path

from bench import overhead, programs, reading, scale, state
from bench.processes import Bench

PARTS = {"overhead": overhead.run, "reading": reading.run, "programs": programs.run,
         "scale": scale.run, "state": state.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART",
                        help=f"any of {', '.join(PARTS)} (default: the first two)")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each job (default: 5)")
    parser.add_argument("--size", type=float, default=1,
                        help="multiplies the length of the synthetic workloads (default: 1)")
    parser.add_argument("--only", metavar="WORDS",
                        help="measure the overhead of the workloads with these words in the title")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    # Not in /tmp, which may be memory: a user's traces go to a disk.
    with tempfile.TemporaryDirectory(dir=options.build) as folder:
        bench = Bench(options.build.resolve(), Path(folder).resolve(), options.rounds, options.size,
                      options.only)
        for part in options.parts or ["overhead", "reading"]:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
