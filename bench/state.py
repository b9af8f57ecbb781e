"""How fast tracedump state gets to a late frame of OpenArena, beside glretrace -D."""

import csv
import os
import shutil
import subprocess
from statistics import median

from bench import tables
from bench.processes import Bench, Job, interleave, measure
from bench.programs import OPENARENA

FRAME = 300


def _draws(command: list[str], separator: str) -> list[str]:
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    rows = csv.reader(output.splitlines(), delimiter=separator, quoting=csv.QUOTE_NONE)
    return [row[0] for row in rows if row and row[0].isdigit()]


def _compare(bench: Bench, renderer: str, program: Job) -> None:
    recording = bench.under_glxtrace(program, "state", GLXTRACE_GPU="off")
    measure(recording)
    ours, theirs = str(recording.outputs[0]), str(bench.folder / "state.apitrace")
    tracedump = str(bench.build / "tracedump")
    measure(Job([tracedump, "export", "--format", "apitrace", ours, "-o", theirs]))
    our_draws = _draws([tracedump, "calls", ours, "--format", "csv", "--frames", str(FRAME),
                        "--grep", "glDrawElements"], ",")
    # An export has calls of its own, so the draw is found by its place among the draws.
    earlier = len(_draws([tracedump, "calls", ours, "--format", "csv", "--frames",
                          f"0-{FRAME - 1}", "--grep", "glDrawElements"], ","))
    their_draws = _draws(["apitrace", "dump", "--grep=^glDrawElements$", theirs], " ")[earlier:]
    for title, place in [("middle", len(our_draws) // 2), ("last", len(our_draws) - 1)]:
        usages = interleave({
            "ours": Job([tracedump, "state", ours, "--call", our_draws[place], "--format", "json",
                         "--images", str(bench.folder / "images")]),
            "theirs": Job(["glretrace", "-D", their_draws[place], theirs])}, bench.rounds)
        our_s, their_s = ([usage.wall_s for usage in usages[name]] for name in usages)
        tables.row(renderer, title, tables.number(median(our_s)), tables.number(median(their_s)),
                   tables.ratio(their_s, our_s))


def run(bench: Bench) -> None:
    game = shutil.which("openarena", path=f"{os.environ['PATH']}:/usr/games")
    if not game:
        print("\nOpenArena is not installed, so the state's speed was not measured.")
        return
    tables.heading(f"The state, with images, in frame {FRAME} of OpenArena", "Renderer", "Draw",
                   "Ours, s", "`glretrace -D`, s", "Times faster")
    for renderer in ["opengl1", "opengl2"]:
        _compare(bench, renderer, Job(
            [game, *OPENARENA.format(renderer).split()[1:]],
            {"HOME": str(bench.folder), "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}))
