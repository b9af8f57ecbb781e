"""Frame times of real programs on llvmpipe: alone, in each of our modes and under apitrace."""

import os
import shutil
from pathlib import Path
from statistics import mean, median, quantiles

from bench import tables
from bench.processes import Bench, Job, in_turn, measure

OPENARENA = ("openarena +set net_enabled 0 +set s_initsound 0 +set r_fullscreen 0 +set r_mode 0 "
             "+set com_introplayed 1 +set com_hunkMegs 512 +set timedemo 1 +set nextdemo quit "
             "+set cl_renderer {} +demo demo088-test1 +wait 600 +quit")
PROGRAMS = {
    "glmark2": "glmark2 -s 320x240 -b build:nframes=600 -b buffer:nframes=400:update-method=map "
               "-b desktop:nframes=150",
    "OpenArena, opengl1": OPENARENA.format("opengl1"),
    "OpenArena, opengl2": OPENARENA.format("opengl2"),
}
MODES: dict[str, dict[str, str]] = {
    "`GLXTRACE_MODE=frames`": {"GLXTRACE_MODE": "frames"},
    "`GLXTRACE_MODE=calls`": {"GLXTRACE_MODE": "calls"},
    "full, `GLXTRACE_GPU=off`": {"GLXTRACE_GPU": "off"},
    "full, `GLXTRACE_GPU=pass`": {"GLXTRACE_GPU": "pass"},
    "full, `GLXTRACE_GPU=draw`": {"GLXTRACE_GPU": "draw"},
    "full, default": {},
}
# The game shows these while it loads, which takes seconds.
LOADING_FRAMES = 40


def run(bench: Bench) -> None:
    search_path = f"{os.environ['PATH']}:/usr/games"
    for title, command in PROGRAMS.items():
        name, *arguments = command.split()
        program = shutil.which(name, path=search_path)
        if program:
            _run_program(bench, title, [program, *arguments])
        else:
            print(f"\n{title} is not installed, so it was not measured.")


def _frame_ms(log: Path) -> list[float]:
    moments = [float(line) for line in log.read_text().split()][LOADING_FRAMES:]
    return [(later - earlier) * 1e3 for earlier, later in zip(moments, moments[1:])]


def _run_program(bench: Bench, title: str, command: list[str]) -> None:
    log = bench.folder / "presents"
    plain = Job(command, {
        "LD_PRELOAD": str(bench.build / "bench" / "bench_present_clock.so"),
        "PRESENT_CLOCK": str(log), "HOME": str(bench.folder), "SDL_AUDIODRIVER": "dummy",
        "ALSOFT_DRIVERS": "null"})
    jobs = {"untraced": plain}
    jobs |= {mode: bench.under_glxtrace(plain, "program", **MODES[mode]) for mode in MODES}
    jobs["apitrace"] = bench.under_apitrace(plain, "program")

    measure(plain)
    runs: dict[str, list[list[float]]] = {name: [] for name in jobs}
    sizes: dict[str, list[float]] = {name: [] for name in jobs}
    for number in range(bench.rounds):
        for name in in_turn(jobs, number):
            sizes[name].append(measure(jobs[name]).output_bytes / 1e6)
            runs[name].append(_frame_ms(log))

    tables.heading(title, "Run", "Mean frame, ms", "99th percentile, ms", "Files, MB")
    for name in jobs:
        tables.row(name, tables.spread([mean(frames) for frames in runs[name]]),
                   tables.spread([quantiles(frames, n=100)[-1] for frames in runs[name]]),
                   tables.number(median(sizes[name])) if jobs[name].outputs else "-")
