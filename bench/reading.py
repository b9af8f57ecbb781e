"""How fast the tools read and replay a game-like trace of 3.6 million calls."""

from statistics import median

from bench import tables
from bench.processes import Bench, Job, interleave, measure

FRAMES = 600


def run(bench: Bench) -> None:
    program = bench.workload("game", bench.scaled(FRAMES))
    recordings = bench.under_glxtrace(program, "reading"), bench.under_apitrace(program, "reading")
    for recording in recordings:
        measure(recording)
    ours, theirs = (str(recording.outputs[0]) for recording in recordings)
    last = bench.ask("info", recordings[0].outputs[0])["calls"] - 100
    ten_calls = f"--calls={last - 9}-{last}"
    replay = bench.tool("tracereplay", ours)

    tables.heading("Reading and replaying", "Task", "Peer", "Ours, ms", "Peer's, ms",
                   "Times faster")
    for task, peer, our_job, their_job in [
        ("Text dump", "`apitrace dump`", bench.tool("tracedump", ours),
         Job(["apitrace", "dump", theirs])),
        ("`top`", "`apitrace info`", bench.tool("tracedump", "top", ours),
         Job(["apitrace", "info", theirs])),
        ("Ten calls near the end", "`apitrace dump`", bench.tool("tracedump", ten_calls, ours),
         Job(["apitrace", "dump", ten_calls, theirs])),
        ("Replay", "`glretrace -b`", replay, Job(["glretrace", "-b", theirs], program.environment)),
        ("Replay", "the program itself", replay, program),
    ]:
        usages = interleave({"ours": our_job, "theirs": their_job}, bench.rounds)
        our_ms, their_ms = ([usage.wall_s * 1e3 for usage in usages[name]] for name in usages)
        tables.row(task, peer, tables.number(median(our_ms)), tables.number(median(their_ms)),
                   tables.ratio(their_ms, our_ms))
