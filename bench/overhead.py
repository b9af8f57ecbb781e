"""What recording adds to a program whose driver does nothing, and the size of the files."""

from dataclasses import dataclass
from statistics import median

from bench import tables
from bench.processes import Bench, interleave


@dataclass(frozen=True)
class Workload:
    title: str
    kind: str
    frames: int
    threads: int = 1
    calls_a_frame: int | None = None
    """If given, costs are in ns a call of one thread; else in µs a frame."""


WORKLOADS = [
    Workload("State calls", "state", 500, calls_a_frame=20000),
    Workload("State calls, two threads", "state", 150, threads=2, calls_a_frame=20000),
    Workload("Game-like frame", "game", 1000),
    Workload("Uploads", "uploads", 200),
    Workload("Large coherent mapping", "mapped", 300),
]


def run(bench: Bench) -> None:
    tables.heading("Recording", "Workload", "Unit", "glxtrace adds", "apitrace adds",
                   "Times lighter", "In CPU time", "Own estimate", "Our files, MB",
                   "Times smaller")
    for workload in WORKLOADS:
        _run_workload(bench, workload)


def _run_workload(bench: Bench, workload: Workload) -> None:
    frames = bench.scaled(workload.frames)
    plain = bench.workload(workload.kind, frames, workload.threads)
    jobs = {"plain": plain, "ours": bench.under_glxtrace(plain, "overhead"),
            "theirs": bench.under_apitrace(plain, "overhead")}
    usages = interleave(jobs, bench.rounds)
    units_a_second = 1e9 / workload.calls_a_frame if workload.calls_a_frame else 1e6

    def added(name: str, clock: str) -> list[float]:
        alone = median(getattr(usage, clock) for usage in usages["plain"])
        return [(getattr(usage, clock) - alone) * units_a_second / frames
                for usage in usages[name]]

    own_ns = bench.ask("info", jobs["ours"].outputs[0])["tracer_ns"] / workload.threads
    our_bytes, their_bytes = (usages[name][-1].output_bytes for name in ("ours", "theirs"))
    tables.row(workload.title, "ns a call" if workload.calls_a_frame else "µs a frame",
               tables.number(median(added("ours", "wall_s"))),
               tables.number(median(added("theirs", "wall_s"))),
               tables.ratio(added("theirs", "wall_s"), added("ours", "wall_s")),
               tables.ratio(added("theirs", "cpu_s"), added("ours", "cpu_s")),
               tables.number(own_ns / 1e9 * units_a_second / frames),
               tables.number(our_bytes / 1e6), tables.number(their_bytes / our_bytes))
