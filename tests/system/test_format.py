"""docs/format.md is enough to read a trace."""

import struct
from pathlib import Path

import format_reader
from harness import BUILD

WORKLOAD = BUILD / "bench" / "bench_workload"


def test_an_independent_reader_sees_what_tracedump_sees(traced):
    trace = traced(WORKLOAD, "game", 2, 2)
    calls = [record for record in format_reader.records(trace.path) if not record.flags & 1]
    starts, cpu, gpu, frames = format_reader.times(
        Path(f"{trace.path}.time"), [call.thread for call in calls])

    assert len(calls) > 23000 and any(gpu.values())
    keys = "no", "frame", "thread", "name", "start_ns", "cpu_ns", "gpu_ns"
    assert [(call.no, call.frame, call.thread, call.name, starts[call.no], cpu[call.no],
             gpu.get(call.no)) for call in calls] == [
        tuple(call[key] for key in keys) for call in trace.calls]
    assert [f"{row[6] / 1e6:.6f}" for row in frames] == [row["frame_ms"] for row in trace.frames]

    matrix = [call for call in calls if call.name == "glUniformMatrix4fv"][-4]
    expected = struct.pack("<16f", *trace.calls[matrix.no]["args"]["value"])
    assert struct.pack("<16I", *matrix.words[4:]) == expected


def test_an_independent_reader_finds_bulk_data(traced):
    trace = traced(WORKLOAD, "uploads", 2)
    first, second = [record.bulk for record in format_reader.records(trace.path)
                     if record.name == "glBufferSubData"]
    megabyte = 1 << 20
    assert len(first) == len(second) == 4 * megabyte
    assert first[2 * megabyte:] == second[2 * megabyte:]
    assert first[megabyte:2 * megabyte] != second[megabyte:2 * megabyte]
    assert all(-1 <= value < 1 for value in struct.unpack(f"<{megabyte}f", second))
