"""Whether time grows linearly and memory stays flat, and what loading the library costs."""

from statistics import median

from bench import tables
from bench.processes import Bench, Job, interleave, measure_memory

# Title, workload, frames, threads.
CASES = [
    ("10 million calls", "state", 500, 1),
    ("100 million calls", "state", 5000, 1),
    ("6 threads, 1.2 million calls", "state", 10, 6),
    ("64 threads, 12.8 million calls", "state", 10, 64),
    ("420 uploads", "uploads", 420, 1),
    ("4,200 uploads", "uploads", 4200, 1),
]
STARTS_A_ROUND = 100


def run(bench: Bench) -> None:
    tables.heading("Scale", "Case", "Files, MB", "Recording adds, s", "Tracer's memory, MB",
                   "`top`, s", "`top`, MB", "Text dump, s", "Text dump, MB")
    for title, kind, frames, threads in CASES:
        program = bench.workload(kind, bench.scaled(frames), threads)
        recording = bench.under_glxtrace(program, "scale")
        jobs = (program, recording, bench.tool("tracedump", "top", recording.outputs[0]),
                bench.tool("tracedump", recording.outputs[0]))
        (plain, plain_mb), (traced, traced_mb), (top, top_mb), (dump, dump_mb) = (
            measure_memory(job, bench.folder / "peak") for job in jobs)
        tables.row(title, *map(tables.number, [
            traced.output_bytes / 1e6, traced.wall_s - plain.wall_s, traced_mb - plain_mb,
            top.wall_s, top_mb, dump.wall_s, dump_mb]))

    preloaded = Job(["true"], {"LD_PRELOAD": str(bench.build / "glxtrace.so")})
    usages = interleave({"plain": Job(["true"]), "preloaded": preloaded},
                        bench.rounds * bench.scaled(STARTS_A_ROUND))
    plain_ms, preloaded_ms = (median(usage.wall_s for usage in usages[name]) * 1e3
                              for name in usages)
    print(f"\nA program that never calls GL takes {preloaded_ms - plain_ms:.2f} ms longer.")
