"""Tries tracedump bench on real replays, and checks what it finds by ordinary ones.

The new driver is slower by a known share, or differs in a real setting. Each trial runs beside
neighbours that load every core on and off. Run it with a display, as python3 -m bench.gate, after
building the targets tracedump, tracereplay and bench_slow_driver.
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
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, stdev
from typing import Any

from bench import tables

GLMARK2_SCENES = ("shading:shading=phong", "bump:bump-render=height", "texture", "effect2d")
NEVERBALL_SETTINGS = "width 320\nheight 240\nfullscreen 0\nvsync 0\nreflection 0\nshadow 0\n"
NEVERBALL_DEMO = "/usr/share/games/neverball/gui/demo1.nbr"
VERDICTS = ("regression", "unchanged", "inconclusive", "improvement")


@dataclass(frozen=True)
class Workload:
    trace: Path
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """A new driver to compare with the base."""

    title: str
    variables: tuple[str, ...]
    trials: int
    threshold: float = 3


@dataclass(frozen=True)
class Setup:
    build: Path
    folder: Path

    def dump(self, *arguments: str | Path) -> Any:
        done = subprocess.run([self.build / "tracedump", *arguments, "--format", "json"],
                              capture_output=True, text=True)
        if done.returncode > 1:
            raise SystemExit(done.stderr)
        return json.loads(done.stdout)

    def record(self, name: str, *command: str) -> Path:
        path = self.folder / f"{name}.trace"
        variables = {"HOME": str(self.folder), "SDL_AUDIODRIVER": "dummy",
                     "PATH": f"{os.environ['PATH']}:/usr/games"}
        done = subprocess.run([self.build / "tracedump", "record", "--gpu=off", "-o", path, "--",
                               *command], capture_output=True, text=True,
                              env=os.environ | variables)
        if not path.exists():
            raise SystemExit(done.stderr)
        return path

    def variables(self, case: Case | None) -> list[str]:
        return [f"LD_PRELOAD={self.build}/bench/bench_slow_driver.so",
                *(case.variables if case else ())]

    def plain_frame_ns(self, workload: Workload, case: Case | None) -> float:
        """The mean frame time of one ordinary replay, after the warm-up."""
        profile = self.folder / "plain.trace"
        subprocess.run(["env", *self.variables(case), self.build / "tracereplay", "-q",
                        workload.trace, *workload.flags, "--gpu=off", "--profile", profile],
                       check=True, capture_output=True)
        return float(self.dump("compare", profile, profile)["base"]["time_ns"])


def record_workloads(setup: Setup) -> list[Workload]:
    scenes = [word for scene in GLMARK2_SCENES for word in ("-b", f"{scene}:nframes=30")]
    settings = setup.folder / ".neverball" / "neverballrc"
    settings.parent.mkdir()
    settings.write_text(NEVERBALL_SETTINGS)
    return [Workload(setup.record("glmark2", "glmark2", "-s", "400x300", *scenes)),
            Workload(setup.record("neverball", "timeout", "4", "neverball", "--replay",
                                  NEVERBALL_DEMO), ("--frames=1-24",))]


def load_on_and_off(seed: int) -> None:
    chance = random.Random(seed)
    while True:
        until = time.monotonic() + chance.uniform(0.1, 3)
        while time.monotonic() < until:
            pass
        time.sleep(chance.uniform(0.1, 3))


@contextmanager
def neighbours(count: int) -> Iterator[None]:
    processes = [multiprocessing.Process(target=load_on_and_off, args=(random.getrandbits(32),),
                                         daemon=True) for _ in range(count)]
    for process in processes:
        process.start()
    try:
        yield
    finally:
        for process in processes:
            process.terminate()
            process.join()


def trimmed_change(logarithms: list[float]) -> str:
    """Their mean without the highest and the lowest fifth, and two standard errors."""
    ordered, cut = sorted(logarithms), len(logarithms) // 5
    middle = ordered[cut:len(ordered) - cut]
    winsorized = [middle[0]] * cut + middle + [middle[-1]] * cut
    error = stdev(winsorized) * math.sqrt(len(ordered)) / len(middle)
    ratio = math.exp(mean(middle))
    return f"{100 * (ratio - 1):+.1f} ± {200 * error * ratio:.1f}"


def plain_times(setup: Setup, workload: Workload, cases: list[Case],
                seconds: float) -> dict[Case | None, list[float]]:
    """Rounds of one whole run of the base and of each case, in random order, with no neighbour."""
    times: dict[Case | None, list[float]] = {case: [] for case in (None, *cases)}
    until = time.monotonic() + seconds
    while time.monotonic() < until or len(times[None]) < 2:
        for case in random.sample(list(times), len(times)):
            times[case].append(setup.plain_frame_ns(workload, case))
    return times


def trial(setup: Setup, workload: Workload, case: Case) -> tuple[str, float, float]:
    runs = setup.folder / "runs"
    began = time.monotonic()
    result = setup.dump("bench", workload.trace, *workload.flags, "--keep", runs, "--gpu=off",
                        f"--driver=base:{shlex.join(setup.variables(None))}",
                        f"--driver=new:{shlex.join(setup.variables(case))}",
                        f"--threshold={case.threshold}")
    seconds = time.monotonic() - began
    shutil.rmtree(runs)
    return result["verdict"], result["change_percent"], seconds


def run(setup: Setup, workload: Workload, cases: list[Case], options: argparse.Namespace) -> None:
    plain = plain_times(setup, workload, [case for case in cases if case.variables], options.plain)
    tables.heading(f"{workload.trace.stem}: {median(plain[None]) / 1e6:.2f} ms a frame, "
                   f"{len(plain[None])} plain runs a side, {options.neighbours} neighbours",
                   "New driver", "Threshold", *VERDICTS, "Change found, %", "By plain runs, %",
                   "Seconds")
    for case in cases:
        with neighbours(options.neighbours):
            verdicts, changes, seconds = zip(*(trial(setup, workload, case)
                                               for _ in range(case.trials)))
        ratios = [math.log(new / base) for base, new in zip(plain[None], plain.get(case, []))]
        tables.row(case.title, f"{case.threshold:g}%",
                   *(str(verdicts.count(verdict)) for verdict in VERDICTS),
                   f"{median(changes):+.1f} ({min(changes):+.1f} to {max(changes):+.1f})",
                   trimmed_change(ratios) if ratios else "-", tables.spread(seconds))


def slowed(percent: float, trials: int) -> Case:
    if not percent:
        return Case("the same", (), 2 * trials)
    # A change must lie beyond the threshold to be called one.
    return Case(f"{percent:g}% slower", (f"SLOW_DRIVER_PERCENT={percent}",), trials,
                3 if percent >= 5 else percent / 2)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.gate", description=__doc__)
    parser.add_argument("slowdowns", nargs="*", type=float, default=[5, 2, 0], metavar="PERCENT",
                        help="of the frame time; 0 is like against like (default: 5 2 0)")
    parser.add_argument("--trials", type=int, default=5,
                        help="of each slowdown on each workload, and twice as many of like against "
                             "like (default: 5)")
    parser.add_argument("--setting", default="LP_NATIVE_VECTOR_WIDTH=128", metavar="VARIABLES",
                        help="a real difference, for two trials, or '' (default: %(default)s)")
    parser.add_argument("--plain", type=float, default=100, metavar="SECONDS",
                        help="of ordinary runs of each workload (default: 100)")
    parser.add_argument("--neighbours", type=int, default=os.cpu_count(),
                        help="processes that load the machine on and off (default: one a core)")
    parser.add_argument("--trace", type=Path, action="append", default=[],
                        help="to replay; may be repeated (default: glmark2 and Neverball)")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    options = parser.parse_args()
    cases = [slowed(percent, options.trials) for percent in options.slowdowns]
    if options.setting:
        cases.append(Case(f"`{options.setting}`", tuple(shlex.split(options.setting)), 2))
    with tempfile.TemporaryDirectory(dir=options.build) as name:
        setup = Setup(options.build.resolve(), Path(name).resolve())
        for workload in list(map(Workload, options.trace)) or record_workloads(setup):
            run(setup, workload, cases, options)


if __name__ == "__main__":
    main()
