"""Runs a program alone, under glxtrace or under apitrace, and measures the whole process."""

import csv
import glob
import json
import os
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Job:
    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)
    outputs: tuple[Path, ...] = ()
    """Removed before the run, so that freeing an old file is not in the time."""


@dataclass(frozen=True)
class Usage:
    wall_s: float
    cpu_s: float
    output_bytes: int


def measure(job: Job) -> Usage:
    for output in job.outputs:
        output.unlink(missing_ok=True)
    began = time.perf_counter()
    process = subprocess.Popen(job.command, env=os.environ | job.environment,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall_s = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise SystemExit(f"bench: status {process.returncode} from {job}")
    return Usage(wall_s, usage.ru_utime + usage.ru_stime,
                 sum(output.stat().st_size for output in job.outputs))


def measure_memory(job: Job, log: Path) -> tuple[Usage, float]:
    """Also gives the peak in MB. A child of ours would inherit Python's peak; time's does not."""
    settings = [f"{name}={value}" for name, value in job.environment.items()]
    command = ["time", "--format=%M", f"--output={log}", "env", *settings, *job.command]
    return measure(Job(command, outputs=job.outputs)), int(log.read_text()) * 1024 / 1e6


def in_turn(jobs: dict[str, Job], round_number: int) -> list[str]:
    """Each round starts with another job."""
    names = list(jobs)
    first = round_number % len(names)
    return names[first:] + names[:first]


def interleave(jobs: dict[str, Job], rounds: int,
               after_each: Callable[[str, Job, Usage], None] | None = None
               ) -> dict[str, list[Usage]]:
    """Each round runs every job once. A first round warms up, and counts for nothing."""
    usages: dict[str, list[Usage]] = {name: [] for name in jobs}
    for number in range(rounds + 1):
        for name in in_turn(jobs, number):
            usage = measure(jobs[name])
            if number > 0:
                usages[name].append(usage)
                if after_each:
                    after_each(name, jobs[name], usage)
    return usages


@dataclass(frozen=True)
class Bench:
    build: Path
    folder: Path
    rounds: int
    size: float
    """Multiplies the length of each workload."""
    only: str | None
    """Words of the title of each workload whose overhead is wanted."""

    def workload(self, kind: str, frames: int, threads: int = 1) -> Job:
        program = self.build / "bench" / "bench_workload"
        return Job([str(program), kind, str(frames), str(threads)], {"GALLIUM_NOOP": "1"})

    def scaled(self, frames: int) -> int:
        return max(2, round(frames * self.size))

    def under_glxtrace(self, job: Job, name: str, **settings: str) -> Job:
        trace = self.folder / f"{name}.trace"
        return _preload(job, self.build / "glxtrace.so", trace, settings,
                        (trace, Path(f"{trace}.time")))

    def under_apitrace(self, job: Job, name: str) -> Job:
        libraries = glob.glob("/usr/lib/*/apitrace/wrappers/glxtrace.so")
        if not libraries:
            raise SystemExit("bench: install Debian's apitrace-tracers")
        trace = self.folder / f"{name}.apitrace"
        return _preload(job, Path(max(libraries)), trace, {}, (trace,))

    def tool(self, name: str, *arguments: str | Path) -> Job:
        return Job([str(self.build / name), *map(str, arguments)], {"GALLIUM_NOOP": "1"})

    def ask(self, command: str, trace: Path) -> Any:
        job = self.tool("tracedump", command, "--format", "json", trace)
        return json.loads(subprocess.run(job.command, check=True, capture_output=True).stdout)

    def frames(self, trace: Path) -> list[dict[str, str]]:
        job = self.tool("tracedump", "frames", "--format", "csv", trace)
        output = subprocess.run(job.command, check=True, capture_output=True, text=True).stdout
        return list(csv.DictReader(output.splitlines()))


def _preload(job: Job, library: Path, trace: Path, settings: dict[str, str],
             outputs: tuple[Path, ...]) -> Job:
    preload = f"{library} {job.environment.get('LD_PRELOAD', '')}".strip()
    variables = {"LD_PRELOAD": preload, "TRACE_FILE": str(trace)}
    return Job(job.command, job.environment | settings | variables, outputs)
