"""Tries tracedump bench on real replays of a driver that is slower by a known amount.

Each trial runs beside a neighbour that loads every core on and off. Run it with a display, as
python3 -m bench.gate, after building the targets tracedump, tracereplay and bench_slow_driver.
"""

import argparse
import json
import math
import multiprocessing
import os
import random
import shlex
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, stdev
from typing import Any

from bench import tables

SCENES = ("shading:shading=phong", "bump:bump-render=height", "texture", "effect2d")
FRAMES_A_SCENE = 60
VERDICTS = ("regression", "unchanged", "inconclusive", "improvement")


@dataclass(frozen=True)
class Setup:
    build: Path
    folder: Path
    trace: Path

    def dump(self, *arguments: str | Path) -> Any:
        done = subprocess.run([self.build / "tracedump", *arguments, "--format", "json"],
                              capture_output=True, text=True)
        if done.returncode > 1:
            raise SystemExit(done.stderr)
        return json.loads(done.stdout)

    def slowed(self, ns: float) -> dict[str, str]:
        return {"LD_PRELOAD": str(self.build / "bench/bench_slow_driver.so"),
                "SLOW_DRIVER_NS": str(round(ns))}

    def driver(self, name: str, ns: float) -> str:
        return f"{name}:" + shlex.join(f"{key}={value}" for key, value in self.slowed(ns).items())

    def plain_frame_ns(self, ns: float) -> float:
        """The mean frame time of one ordinary replay, after the warm-up."""
        profile = self.folder / "plain.trace"
        subprocess.run([self.build / "tracereplay", "-q", self.trace, "--gpu=off", "--profile",
                        profile], env=os.environ | self.slowed(ns), check=True)
        return float(self.dump("compare", profile, profile)["base"]["time_ns"])


def record_scenes(build: Path, path: Path) -> None:
    scenes = [word for scene in SCENES for word in ("-b", f"{scene}:nframes={FRAMES_A_SCENE}")]
    subprocess.run([build / "tracedump", "record", "--gpu=off", "-o", path, "--", "glmark2", "-s",
                    "400x300", *scenes], capture_output=True, check=True)


def load_on_and_off(seed: int) -> None:
    chance = random.Random(seed)
    while True:
        until = time.monotonic() + chance.uniform(0.1, 3)
        while time.monotonic() < until:
            pass
        time.sleep(chance.uniform(0.1, 3))


@contextmanager
def neighbours(count: int) -> Iterator[None]:
    processes = [multiprocessing.Process(target=load_on_and_off, args=(seed,), daemon=True)
                 for seed in range(count)]
    for process in processes:
        process.start()
    try:
        yield
    finally:
        for process in processes:
            process.terminate()
            process.join()


def plain_change(setup: Setup, ns: float, pairs: int) -> str:
    """Whole runs in turn, with no neighbour: the change, and two standard errors."""
    changes = []
    for pair in range(pairs):
        times = {extra: setup.plain_frame_ns(ns * extra) for extra in (pair % 2, 1 - pair % 2)}
        changes.append(100 * math.log(times[1] / times[0]))
    error = stdev(changes) / math.sqrt(pairs)
    return f"{100 * math.expm1(mean(changes) / 100):+.1f}% ± {2 * error:.1f}"


def trial(setup: Setup, ns: float, flags: list[str]) -> tuple[str, float, float]:
    runs = setup.folder / "runs"
    began = time.monotonic()
    result = setup.dump("bench", setup.trace, "--driver", setup.driver("base", 0), "--driver",
                        setup.driver("new", ns), "--keep", runs, *flags)
    seconds = time.monotonic() - began
    shutil.rmtree(runs)
    return result["verdict"], result["change_percent"], seconds


def run(setup: Setup, options: argparse.Namespace) -> None:
    frame_ns = median(setup.plain_frame_ns(0) for _ in range(5))
    tables.heading(f"{setup.trace.name}, {frame_ns / 1e6:.2f} ms a frame, beside "
                   f"{options.neighbours} busy processes", "Slowed by", "Threshold", *VERDICTS,
                   "Change found, %", "Seconds", "Plain runs")
    for percent in options.slowdowns:
        ns = frame_ns * percent / 100
        # A change must lie beyond the threshold to be called one.
        threshold = 3 if percent == 0 or percent >= 5 else percent / 2
        flags = [f"--threshold={threshold}"]
        flags += [f"--max-time={options.max_time}"] if options.max_time else []
        with neighbours(options.neighbours):
            count = options.trials if percent else options.like_trials or 2 * options.trials
            verdicts, changes, seconds = zip(*(trial(setup, ns, flags) for _ in range(count)))
        plain = plain_change(setup, ns, options.plain) if percent and options.plain > 1 else "-"
        tables.row(f"{percent:g}%", f"{threshold:g}%",
                   *(str(Counter(verdicts)[verdict]) for verdict in VERDICTS),
                   tables.spread(changes), tables.spread(seconds), plain)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.gate", description=__doc__)
    parser.add_argument("slowdowns", nargs="*", type=float, default=[5, 2, 0], metavar="PERCENT",
                        help="of the frame time; 0 is like against like (default: 5 2 0)")
    parser.add_argument("--trials", type=int, default=10, help="of each slowdown (default: 10)")
    parser.add_argument("--like-trials", type=int, help="of like against like (default: double)")
    parser.add_argument("--plain", type=int, default=60, metavar="PAIRS",
                        help="ordinary runs a side, to check the change by (default: 60)")
    parser.add_argument("--neighbours", type=int, default=os.cpu_count(),
                        help="processes that load the machine on and off (default: one a core)")
    parser.add_argument("--max-time", type=float, help="for each trial (default: bench's own)")
    parser.add_argument("--trace", type=Path, help="to replay (default: four scenes of glmark2)")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.build) as name:
        build, folder = options.build.resolve(), Path(name).resolve()
        setup = Setup(build, folder, options.trace or folder / "glmark2.trace")
        if not options.trace:
            record_scenes(build, setup.trace)
        run(setup, options)


if __name__ == "__main__":
    main()
