"""Tries tracedump bench on real replays, and checks what it finds by ordinary ones.

The new driver is slower by a known share, or differs in a real setting. Each trial runs beside
neighbours that load every core on and off. Run it with a display, as python3 -m bench.gate, after
building the targets tracedump, tracereplay and bench_slow_driver. Trials for which no time is left
are not made, and the tables count those that were.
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
import sys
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
NEVERBALL_SETTINGS = {"width": 320, "height": 240, "fullscreen": 0, "vsync": 0, "reflection": 0,
                      "shadow": 0, "mipmap": 0, "aniso": 0, "background": 0}
NEVERBALL_DEMO = "/usr/share/games/neverball/gui/demo1.nbr"
VERDICTS = ("regression", "unchanged", "inconclusive", "improvement")
LONGEST_TRIAL_SECONDS = 55


@dataclass(frozen=True)
class Workload:
    trace: Path
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """A new driver to compare with the base."""

    title: str
    variables: tuple[str, ...]
    threshold: float = 3


@dataclass(frozen=True)
class Outcome:
    verdict: str
    change_percent: float
    frame_ms: float
    seconds: float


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
                     "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", f"{Path.home()}/.cache"),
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
        return float(self.dump("compare", profile, profile, *workload.flags)["base"]["time_ns"])


def record_workloads(setup: Setup) -> list[Workload]:
    scenes = [word for scene in GLMARK2_SCENES for word in ("-b", f"{scene}:nframes=40")]
    settings = setup.folder / ".neverball" / "neverballrc"
    settings.parent.mkdir()
    settings.write_text("".join(f"{key} {value}\n" for key, value in NEVERBALL_SETTINGS.items()))
    return [Workload(setup.record("glmark2", "glmark2", "-s", "400x300", "--reuse-context",
                                  *scenes)),
            Workload(setup.record("neverball", "timeout", "8", "neverball", "--replay",
                                  NEVERBALL_DEMO), ("--frames=2-41",))]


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


def plain_changes(setup: Setup, workload: Workload, cases: list[Case],
                  seconds: float) -> dict[Case, list[float]]:
    """Log ratios, from rounds of one whole run of the base and of each case, in random order."""
    changes: dict[Case, list[float]] = {case: [] for case in cases}
    sides = [None, *cases]
    until = time.monotonic() + seconds
    while cases and time.monotonic() < until:
        times = {case: setup.plain_frame_ns(workload, case)
                 for case in random.sample(sides, len(sides))}
        for case in cases:
            changes[case].append(math.log(times[case] / times[None]))
    return changes


def trial(setup: Setup, workload: Workload, case: Case) -> Outcome:
    runs = setup.folder / "runs"
    began = time.monotonic()
    result = setup.dump("bench", workload.trace, *workload.flags, "--keep", runs, "--gpu=off",
                        f"--driver=base:{shlex.join(setup.variables(None))}",
                        f"--driver=new:{shlex.join(setup.variables(case))}",
                        f"--threshold={case.threshold}")
    seconds = time.monotonic() - began
    shutil.rmtree(runs)
    print(f"{workload.trace.stem}, {case.title}: {result['verdict']} by {result['basis']} in "
          f"{seconds:.0f} s: {result['summary']}", file=sys.stderr)
    return Outcome(result["verdict"], result["change_percent"], result["base"]["time_ns"] / 1e6,
                   seconds)


def print_table(title: str, outcomes: dict[Case, list[Outcome]],
                plain: dict[Case, list[float]]) -> None:
    frame_ms = median(outcome.frame_ms for trials in outcomes.values() for outcome in trials)
    tables.heading(f"{title}, {frame_ms:.1f} ms a frame", "New driver", "Threshold", *VERDICTS,
                   "Change found, %", "By plain runs, %", "Seconds")
    for case, trials in outcomes.items():
        changes, ratios = [each.change_percent for each in trials], plain.get(case, [])
        tables.row(case.title, f"{case.threshold:g}%",
                   *(str(sum(each.verdict == verdict for each in trials)) for verdict in VERDICTS),
                   f"{median(changes):+.1f} ({min(changes):+.1f} to {max(changes):+.1f})",
                   f"{trimmed_change(ratios)} ({len(ratios)} pairs)" if len(ratios) > 1 else "-",
                   tables.spread([each.seconds for each in trials]))


def slowed(percent: float) -> Case:
    # A change must lie beyond the threshold to be called one.
    return Case(f"{percent:g}% slower", (f"SLOW_DRIVER_PERCENT={percent}",), min(3, percent * 0.6))


def run(setup: Setup, workloads: list[Workload], options: argparse.Namespace,
        until: float) -> None:
    first, *others = map(slowed, options.slowdowns)
    same = Case("the same", ())
    real = [Case(f"`{text}`", tuple(shlex.split(text))) for text in [options.setting] if text]
    # A margin of a few percent takes hundreds of plain runs, so they all go to one workload.
    plain = {workloads[0]: plain_changes(setup, workloads[0], [first, *real], options.plain)}
    plan = [(workloads[0], case) for case in real]
    for cases in ([first] + [same] * options.like, others):
        plan += [(workloads[number % len(workloads)], case)
                 for number in range(options.trials) for case in cases]
    outcomes: dict[Workload, dict[Case, list[Outcome]]] = {}
    with neighbours(options.neighbours):
        for workload, case in plan:
            if time.monotonic() + LONGEST_TRIAL_SECONDS > until:
                break
            outcome = trial(setup, workload, case)
            outcomes.setdefault(workload, {}).setdefault(case, []).append(outcome)
    for workload, by_case in outcomes.items():
        print_table(f"{workload.trace.stem} beside {options.neighbours} busy processes", by_case,
                    plain.get(workload, {}))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.gate", description=__doc__)
    parser.add_argument("slowdowns", nargs="*", type=float, default=[5, 2], metavar="PERCENT",
                        help="of the frame time; the first is tried first (default: 5 2)")
    parser.add_argument("--trials", type=int, default=10,
                        help="of each slowdown, shared between the workloads (default: 10)")
    parser.add_argument("--like", type=int, default=2, metavar="N",
                        help="trials of like against like for each of the first's (default: 2)")
    parser.add_argument("--setting", default="LP_NATIVE_VECTOR_WIDTH=128", metavar="VARIABLES",
                        help="a real difference, for one trial, or '' (default: %(default)s)")
    parser.add_argument("--plain", type=float, default=240, metavar="SECONDS",
                        help="of ordinary runs, with no neighbour (default: 240)")
    parser.add_argument("--minutes", type=float, default=40, help="for all of it (default: 40)")
    parser.add_argument("--neighbours", type=int, default=os.cpu_count(),
                        help="processes that load the machine on and off (default: one a core)")
    parser.add_argument("--trace", type=Path, action="append", default=[],
                        help="to replay; may be repeated (default: glmark2 and Neverball)")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    options = parser.parse_args()
    until = time.monotonic() + 60 * options.minutes
    with tempfile.TemporaryDirectory(dir=options.build) as name:
        setup = Setup(options.build.resolve(), Path(name).resolve())
        run(setup, list(map(Workload, options.trace)) or record_workloads(setup), options, until)


if __name__ == "__main__":
    main()
