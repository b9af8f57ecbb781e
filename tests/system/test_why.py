"""tracedump why: what the recording shows, and what experiments prove."""

import json
import signal
import subprocess
import time

import pytest
from harness import DRIVERS, TRACEDUMP, execute
from synthetic import Script

US = 10**3
MS = 10**6


def scripted(tmp_path, frame, frames=20):
    script = Script()
    for number in range(frames):
        frame(script, number)
    return script.write(tmp_path / "scripted.trace")


def draw(script, vertices=3000, **options):
    script.call("glDrawArrays", "GL_TRIANGLES", 0, vertices, **options)


def thinking(script, number):
    draw(script, gap=9 * MS, gpu=MS)
    script.swap()


def calling(script, number):
    for _ in range(500):
        draw(script, cpu=8 * US, gpu=US)
    script.swap()


def uploading(script, number):
    script.call("glBufferData", "GL_ARRAY_BUFFER", 4, b"data", "GL_STREAM_DRAW", cpu=6 * MS)
    draw(script, gpu=MS)
    script.swap(cpu=MS)


def finishing(script, number):
    for _ in range(20):
        draw(script, gpu=US)
        script.call("glFinish", cpu=300 * US)
    script.swap()


def synchronised(script, number):
    draw(script, gap=11 * MS, gpu=2 * MS)
    script.swap(cpu=5666 * US)


def drawing_at_60_hz(script, number):
    draw(script, gpu=16600 * US)
    script.swap(cpu=16666 * US)


def filling(script, number):
    draw(script, vertices=3, gpu=10 * MS)
    script.swap(cpu=10 * MS)


def finishing_heavy_draws(script, number):
    for _ in range(5):
        draw(script, gpu=3 * MS)
        script.call("glFinish", cpu=3 * MS)
    script.swap()


def waiting_for_slow_round_trips(script, number):
    for _ in range(20):
        draw(script, vertices=3, gpu=US)
        script.call("glFinish", cpu=2 * MS)
    script.swap()


def hidden_in_the_tracer(script, number):
    draw(script, gap=5 * MS, gpu=5 * MS)
    script.swap(own=5 * MS)


def running_ahead(script, number):
    draw(script, gap=50 * US, gpu=10 * MS)
    script.swap()


def running_ahead_of_spans(script, number):
    draw(script, gap=50 * US)
    script.swap(gpu=10 * MS, span=True)


def divided(script, number):
    script.call("glBufferData", "GL_ARRAY_BUFFER", 4, b"data", "GL_STREAM_DRAW", gap=5 * MS,
                cpu=4500 * US)
    script.swap()


def loading_first(script, number):
    script.call("glCompileShader", 1, cpu=900 * MS if number < 3 else US)
    thinking(script, number)


@pytest.mark.parametrize(("frame", "bound", "first"), [
    (thinking, "program", "program"), (calling, "calls", "calls"), (uploading, "upload", "upload"),
    (finishing, "sync", "sync"), (synchronised, "vsync", "program"),
    (drawing_at_60_hz, "unclear", "drawing"), (running_ahead, "unclear", "drawing"),
    (running_ahead_of_spans, "unclear", "unknown"),
    (filling, "fragment", "fragment"), (finishing_heavy_draws, "unclear", "drawing"),
    (waiting_for_slow_round_trips, "unclear", "drawing"),
    (hidden_in_the_tracer, "unclear", "program"),
    (divided, "unclear", "program"), (loading_first, "program", "program"),
])
def test_what_the_recording_shows(tmp_path, frame, bound, first):
    why = scripted(tmp_path, frame).json("why", "--no-replay")
    assert (why["bound"], max(why["percent"], key=why["percent"].get)) == (bound, first)
    assert not why["proven"] and why["experiments"] == [] and why["fragments"] is None


@pytest.mark.parametrize(("work", "bound", "first"), [
    (["draw"], "fragment", "fragment"), (["dispatch"], "unclear", "compute"),
    (["dispatch", "draw"], "unclear", "drawing")])
def test_a_span_with_dispatches_is_not_guessed_to_fill_pixels(tmp_path, work, bound, first):
    def frame(script, _):
        script.push("work")
        if "dispatch" in work:
            script.call("glDispatchCompute", 512, 512, 1)
        if "draw" in work:
            draw(script, vertices=3)
        script.pop(gpu=10 * MS, span=True)
        script.call("glFinish", cpu=10 * MS)
        script.swap()

    why = scripted(tmp_path, frame).json("why", "--no-replay")
    [row] = (row for row in why["passes"] if row["name"] == "work")
    for each in why, row:
        assert (each["bound"], max(each["percent"], key=each["percent"].get)) == (bound, first)


def test_another_thread_s_span_is_not_guessed_to_fill_pixels(tmp_path):
    def frame(script, _):
        script.push("work", thread=1)
        script.call("glDispatchCompute", 512, 512, 1, thread=1)
        script.pop(gpu=10 * MS, span=True, thread=1)
        script.swap(cpu=10 * MS)

    [row] = scripted(tmp_path, frame).json("why", "--no-replay")["passes"]
    assert (row["name"], row["bound"]) == ("work", "unclear")


def test_the_report_opens_with_the_limit(tmp_path):
    page = scripted(tmp_path, uploading).dump("report")
    assert "The frame is upload-bound: 86% of a typical frame goes to uploads" in page


def test_frames_past_the_end_are_refused(tmp_path):
    trace = scripted(tmp_path, thinking)
    assert "no frame" in execute(TRACEDUMP, "why", trace.path, "--frames", 900, status=2).stderr


def test_a_trace_that_cannot_replay_is_not_proven(traced):
    trace = traced("limited", "program", "glsl", 5, env={"GLXTRACE_MODE": "calls"})
    why = trace.json("why")
    assert (why["bound"], why["proven"]) == ("program", False)
    assert "Not proven: the trace cannot be replayed" in trace.dump("why")


def proved(traced, limit, api, driver):
    """Adds rounds only while other work on the machine keeps the margins wide."""
    trace = traced("limited", limit, api, 4, env=DRIVERS[driver])
    for seconds in (1, 5, 30):
        why = json.loads(trace.dump("why", "--headless", "--max-time", seconds, "--format", "json",
                                    env=DRIVERS[driver]))
        assert why["proven"], why
        rows = why["passes"] if limit == "passes" else [why]
        if all(row["bound"] != "unclear" for row in rows):
            break
    return why


@pytest.mark.parametrize(("limit", "api", "driver"), [
    ("vertex", "fixed", "llvmpipe"), ("vertex", "es", "zink"), ("fragment", "es", "llvmpipe"),
    ("texture", "glsl", "llvmpipe"), ("calls", "glsl", "softpipe"), ("upload", "es", "softpipe"),
    ("sync", "fixed", "llvmpipe"), ("program", "glsl", "llvmpipe"),
    ("vertex-shader", "glsl", "llvmpipe"), ("fragment-branching", "glsl", "llvmpipe"),
    ("sync-fences", "glsl", "llvmpipe"), ("upload-mapped", "glsl", "softpipe"),
])
def test_experiments_find_the_limit(traced, limit, api, driver):
    why = proved(traced, limit, api, driver)
    assert why["bound"] == limit.partition("-")[0] and why["same_picture"], why
    assert (why["fragments"] is None) == (api == "es")


def test_each_pass_has_its_own_limit_and_statistics(traced):
    why = proved(traced, "passes", "glsl", "llvmpipe")
    passes = {row["name"]: row for row in why["passes"]}
    assert {name: row["bound"] for name, row in passes.items()} == {
        "geometry": "vertex", "lighting": "fragment"}, why
    [geometry], [lighting] = passes["geometry"]["programs"], passes["lighting"]["programs"]
    assert geometry != lighting and passes["lighting"]["target"].startswith("128x128")
    assert passes["geometry"]["vertices"] == 160 * 160 * 3
    assert passes["lighting"]["fragments_per_pixel"] == pytest.approx(3, abs=0.2)
    shader, = (row for row in why["experiments"]
               if (row["pass"], row["name"]) == ("lighting", "trivial_shader"))
    assert shader["saved_ns"] > shader["base_ns"] / 2


@pytest.mark.parametrize("case", ["inverting", "clock"])
def test_a_frame_that_does_not_repeat_is_said_to(traced, case):
    trace = traced("limited", case, "glsl", 5)
    result = execute(TRACEDUMP, "why", trace.path, "--headless", "--max-time", 0, "--format=json")
    assert json.loads(result.stdout)["same_picture"] is False
    assert "gives another picture when it is repeated" in result.stderr


def test_a_frame_without_a_picture_is_not_said_to_have_the_same(traced):
    why = traced("limited", "surfaceless", "glsl", 5).json("why", "--headless", "--max-time", 0)
    assert why["proven"] and why["same_picture"] is None, why


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_files(traced, tmp_path, stop):
    trace = traced("limited", "fragment", "glsl", 4)
    folder = tmp_path / "scratch"
    folder.mkdir()
    command = ["env", f"--default-signal={stop.value}", f"TMPDIR={folder}", TRACEDUMP, "why",
               trace.path, "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as why:
        while not any(folder.iterdir()) and why.poll() is None:
            time.sleep(0.001)
        why.send_signal(stop)
        assert why.stdout.read() == b""
    assert why.returncode == -stop and not any(folder.iterdir())
