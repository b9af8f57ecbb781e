"""tracedump frames and info, on traces whose every figure is known."""

import csv

import pytest
from harness import TRACEDUMP, execute
from synthetic import LOST, Script

MS = 10**6


def test_a_frame_is_split_into_parts_that_add_up(tmp_path):
    script = Script()
    for gpu in (7 * MS, LOST):
        script.call("glBufferSubData", "GL_ARRAY_BUFFER", 0, 10, bytes(10), cpu=MS)
        script.call("glEnd", gap=2 * MS, own=1, cpu=MS, gpu=MS)
        script.call("glEnd", cpu=MS, gpu=gpu)
        script.swap(surface=9, cpu=4 * MS)
    script.call("glFlush")
    result = execute(TRACEDUMP, "frames", script.write(tmp_path / "a").path, "--format", "csv")
    assert result.stdout.splitlines() == [
        "frame,surface,start_ms,frame_ms,gl_ms,swap_ms,app_ms,gpu_ms,tracer_ms,calls,draws,"
        "upload_bytes,gpu_busy_ms,gpu_span_ms,running_ms,preempted_ms,blocked_ms,page_faults,mark",
        "0,9,0.000000,9.000001,3.000000,4.000000,2.000000,8.000000,0.000001,4,2,10,8.000000,,,,,,",
        "1,9,9.000001,9.000001,3.000000,4.000000,2.000000,,0.000001,4,2,10,,,,,,,",
    ]
    assert "1 of 4 GPU samples were lost" in result.stderr


def test_the_summary_has_exact_percentiles_and_named_lows(tmp_path):
    script = Script()
    for frame in range(1000):
        script.swap(cpu=(frame * 7 % 1000 + 1) * MS)
    trace = script.write(tmp_path / "a")
    (summary,) = trace.json("frames", "--summary")["surfaces"]
    assert [summary[f"{key}_ms"] for key in ("min", "p50", "p95", "p99", "p99_9", "max")] == [
        1, 500, 950, 990, 999, 1000,
    ]
    assert summary["fps"] == pytest.approx(1000 / 500.5, abs=1e-6)
    assert summary["slowest_1_percent_fps"] == pytest.approx(1000 / 995.5, abs=1e-6)
    assert (summary["slowest_frame"], summary["mean_gpu_ms"]) == (857, None)
    assert trace.info["surfaces"] == [summary]
    assert "1.0 fps (the slowest 1% of frames over their time)" in trace.dump("frames")


@pytest.fixture
def two_windows(tmp_path):
    script = Script()
    script.note("renderer", 'soft, "pipe"\n2')
    script.note("cpu", "=cmd")
    for _ in range(3):
        script.swap(surface=5, cpu=MS)
        script.swap(surface=6, cpu=2 * MS)
        script.swap(surface=6, cpu=2 * MS)
    return script.write(tmp_path / "a")


def test_each_surface_has_its_own_summary(two_windows):
    surfaces = two_windows.json("frames")["surfaces"]
    assert [(s["surface"], s["frames"], s["max_ms"]) for s in surfaces] == [(6, 6, 3), (5, 3, 5)]


def test_the_mangohud_log_has_one_surface_and_no_stray_comma(two_windows):
    lines = two_windows.dump("frames", "--format", "mangohud").splitlines()
    assert lines[:3] == [
        "os,cpu,gpu,ram,kernel,driver,cpuscheduler",
        ",'=cmd,soft pipe2,,,,",
        "fps,frametime,elapsed",
    ]
    assert (len(lines), lines[-1]) == (3 + 6, "500,2.000000,15000000")


def test_a_trace_without_swaps_gets_totals(tmp_path):
    script = Script()
    script.call("glDispatchCompute", cpu=MS, gpu=3 * MS)
    script.call("glFinish", cpu=3 * MS)
    trace = script.write(tmp_path / "a")
    result = execute(TRACEDUMP, "frames", trace.path)
    assert "2 calls, 0 draws; CPU 4.00 ms, GPU 3.00 ms" in result.stdout
    assert "tracedump top" in result.stderr
    assert trace.info["totals"] == dict(calls=2, draws=0, cpu_ns=4 * MS, gpu_ns=3 * MS)


def test_a_trace_without_times_shows_none(tmp_path):
    script = Script(timed=False)
    script.swap()
    trace = script.write(tmp_path / "a")
    assert (trace.frames[0]["frame_ms"], trace.frames[0]["calls"]) == ("", "1")
    assert (trace.info["duration_ns"], trace.info["surfaces"][0]["fps"]) == (None, None)
    assert "fps" not in trace.dump("frames")
    assert "has no times" in execute(TRACEDUMP, "export", trace.path, status=2).stderr


def test_a_cut_trace_has_the_totals_of_what_is_left(tmp_path):
    script = Script()
    for _ in range(1100):
        script.call("glEnd", cpu=MS, gpu=1)
    trace = script.write(tmp_path / "a")
    content = trace.path.read_bytes()
    trace.path.write_bytes(content[: content.rindex(b"CALL") + 70])
    assert (trace.info["calls"], trace.info["duration_ns"]) == (1024, 1024 * MS)


def test_info_tells_all_that_went_wrong(tmp_path):
    script = Script()
    script.note("program", "game\x1b[2J")
    script.note("thread", "0\t77\tmain")
    script.note("unreplayable", "it has no bulk data")
    for _ in range(2):
        script.note("warning", "glNew went unrecorded")
    script.call("glEnd", gpu=LOST, own=MS)
    script.swap()
    trace = script.write(tmp_path / "a")
    expected = dict(calls=2, frames=1, threads=1, complete=True, replayable=False, vendor=None)
    assert {key: trace.info[key] for key in expected} == expected
    assert trace.info["thread_list"] == [dict(thread=0, id=77, name="main")]
    assert [text[:12] for text in trace.info["warnings"]] == ["1 of 1 GPU s", "glNew went u"]
    text = trace.dump("info")
    assert "\x1b" not in text and "no: it has no bulk data" in text
    assert all(warning in text for warning in trace.info["warnings"])
    (row,) = csv.DictReader(trace.dump("info", "--format", "csv").splitlines())
    assert (row["program"], row["gpu_lost"], row["vendor"]) == ("game\\x1b[2J", "1", "")
