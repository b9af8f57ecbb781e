"""What recording adds to a program whose driver does nothing, and the size of the files."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

from bench import tables
from bench.processes import Bench, Job, Usage, interleave


@dataclass(frozen=True)
class Workload:
    title: str
    kind: str
    frames: int
    threads: int = 1
    calls_a_frame: int | None = None
    """If given, costs are in ns a call of one thread; else in µs a frame."""
    environment: dict[str, str] = field(default_factory=dict)


WORKLOADS = [
    Workload("State calls", "state", 400, calls_a_frame=20000),
    Workload("State calls, two threads", "state", 150, threads=2, calls_a_frame=20000),
    Workload("Game-like frame", "game", 700),
    Workload("Game-like frame, threaded driver", "game", 300,
             environment={"mesa_glthread": "true"}),
    Workload("Streaming through mappings", "streamed", 400),
    Workload("Client arrays", "client", 400),
    Workload("Uploads", "uploads", 100),
    Workload("Large coherent mapping", "mapped", 100),
]
TRACERS = ["plain", "ours", "theirs"]
FRAMES_OF_START_UP = 5


@dataclass(frozen=True)
class Run:
    usage: Usage
    frames_us: list[float]
    """By the program's own clock, in rising order."""
    net_frame_us: float | None
    """The median of frame_ms - tracer_ms, as the trace has them."""

    @property
    def median_us(self) -> float:
        return median(self.frames_us)

    @property
    def tail(self) -> float:
        return self.frames_us[len(self.frames_us) * 99 // 100] / self.median_us


def run(bench: Bench) -> None:
    tables.heading("Recording", "Workload", "Unit", "glxtrace adds", "apitrace adds",
                   "Times lighter", "In CPU time", "Our files, MB", "Times smaller")
    results = []
    for workload in WORKLOADS:
        if not bench.only or bench.only.lower() in workload.title.lower():
            results.append((workload, _measure(bench, workload)))
            _print_costs(bench, *results[-1])
    tables.heading("Frames", "Workload", "Untraced, µs", "Traced, µs", "Less the tracer, µs",
                   "Error, %", "99th percentile over the median", "The same untraced",
                   "The same under apitrace")
    for workload, runs in results:
        _print_frames(workload, runs)


def _steady(frames: list[float]) -> list[float]:
    return sorted(frames[FRAMES_OF_START_UP:] or frames)


def _measure(bench: Bench, workload: Workload) -> dict[str, list[Run]]:
    log = bench.folder / "frames"
    plain = bench.workload(workload.kind, bench.scaled(workload.frames), workload.threads)
    plain = replace(plain, environment=plain.environment | workload.environment
                    | {"FRAME_TIMES": str(log)})
    jobs = {"plain": plain, "ours": bench.under_glxtrace(plain, "overhead"),
            "theirs": bench.under_apitrace(plain, "overhead")}
    runs: dict[str, list[Run]] = {name: [] for name in jobs}

    def keep(name: str, job: Job, usage: Usage) -> None:
        frames_us = _steady([int(ns) / 1e3 for ns in log.read_text().split()])
        net_us = _net_frame_us(bench, job.outputs[0]) if name == "ours" else None
        runs[name].append(Run(usage, frames_us, net_us))

    interleave(jobs, bench.rounds, keep)
    return runs


def _net_frame_us(bench: Bench, trace: Path) -> float:
    return median(_steady([(float(row["frame_ms"]) - float(row["tracer_ms"])) * 1e3
                           for row in bench.frames(trace)]))


def _print_costs(bench: Bench, workload: Workload, runs: dict[str, list[Run]]) -> None:
    units_a_second = 1e9 / workload.calls_a_frame if workload.calls_a_frame else 1e6

    def added(name: str, clock: Callable[[Usage], float]) -> list[float]:
        alone = median(clock(run.usage) for run in runs["plain"])
        return [(clock(run.usage) - alone) * units_a_second / bench.scaled(workload.frames)
                for run in runs[name]]

    our_wall, their_wall = (added(name, lambda usage: usage.wall_s) for name in TRACERS[1:])
    our_cpu, their_cpu = (added(name, lambda usage: usage.cpu_s) for name in TRACERS[1:])
    our_bytes, their_bytes = (runs[name][-1].usage.output_bytes for name in TRACERS[1:])
    tables.row(workload.title, "ns a call" if workload.calls_a_frame else "µs a frame",
               tables.number(median(our_wall)), tables.number(median(their_wall)),
               tables.ratio(their_wall, our_wall), tables.ratio(their_cpu, our_cpu),
               tables.number(our_bytes / 1e6), tables.number(their_bytes / our_bytes))


def _print_frames(workload: Workload, runs: dict[str, list[Run]]) -> None:
    plain_us, traced_us = (median(run.median_us for run in runs[name]) for name in TRACERS[:2])
    net_us = [run.net_frame_us for run in runs["ours"] if run.net_frame_us is not None]
    tables.row(workload.title, *map(tables.number, [plain_us, traced_us, median(net_us)]),
               tables.spread([100 * (us / plain_us - 1) for us in net_us]),
               tables.spread([run.tail for run in runs["ours"]]),
               *(tables.number(median(run.tail for run in runs[name]))
                 for name in ("plain", "theirs")))
