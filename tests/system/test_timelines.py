"""tracedump export's perfetto and chrome formats."""

import pytest
import timelines
from fake_gl import fake_gl
from synthetic import LOST, Script

GPU = "GPU, context 0"
MS = 10**6


@pytest.fixture(params=["perfetto", "chrome"])
def export(request, tmp_path):
    def run(script, *flags):
        return timelines.export(script.write(tmp_path / "a.trace"), request.param, *flags)

    return run


def two_frames():
    script = Script()
    script.note("thread", "0\t4321\trender")
    for _ in range(2):
        script.push("scene", cpu=10, gap=10)
        script.call("glBufferSubData", 0, 0, 8, bytes(8), cpu=10)
        script.call("glEnd", cpu=100, gpu=50)
        script.pop(cpu=10)
        script.swap(cpu=60)
    return script


def test_frames_and_passes_enclose_calls_and_their_gpu_work(export):
    timeline = export(two_frames())
    assert timeline.spans("Thread 0: render")[7:] == [
        ("Frame 1", 200, 400),
        ("Frame 1/scene", 210, 340),
        ("Frame 1/scene/glPushDebugGroup", 210, 220),
        ("Frame 1/scene/glBufferSubData", 220, 230),
        ("Frame 1/scene/glEnd", 230, 330),
        ("Frame 1/scene/glPopDebugGroup", 330, 340),
        ("Frame 1/glXSwapBuffers", 340, 400),
    ]
    assert timeline.slices[GPU][-1] == ("Frame 1/scene/glEnd", 231, 281, dict(call=7, estimated=1))
    assert [*timeline.arrows.values()] == [
        [("Thread 0: render", time), (GPU, time + 1)] for time in (30, 230)
    ]
    assert {name: values[1] for name, values in timeline.counters.items()} == {
        "Frame time (ms)": (200, 0.0002), "Draws": (200, 1), "Uploaded bytes": (200, 8),
    }


def test_a_selection_keeps_what_encloses_it(export):
    assert export(two_frames(), "--frames", "1", "--class", "draw").spans("Thread 0: render") == [
        ("Frame 1", 200, 400), ("Frame 1/scene", 230, 330), ("Frame 1/scene/glEnd", 230, 330),
    ]


def test_work_without_a_timestamp_follows_the_work_before_and_its_call(export):
    script = Script()
    script.call("glEnd", cpu=10, gpu=100, gpu_start=5)
    script.call("glEnd", cpu=10, gpu=100)
    script.call("glEnd", cpu=10, gpu=7, context=1)
    script.call("glEnd", cpu=10, gpu=LOST)
    script.call("glEnd", cpu=10, gap=960, gpu=100)
    script.call("glEnd", cpu=10, gpu=100, gpu_start=1050)
    script.call("glEnd", cpu=10, gap=MS - 1020, gpu=100, gpu_start=2000)
    timeline = export(script)
    placed = [entry for entry in timeline.slices[GPU] if "call" in entry.args]
    assert [(entry.start, entry.end, "estimated" in entry.args) for entry in placed] == [
        (5, 105, False), (105, 205, True), (1001, 1101, True), (1101, 1201, False),
        (MS + 1, MS + 101, True),
    ]
    assert timeline.slices["GPU, context 1"][-1][1:3] == (21, 28)
    assert [len(ends) for ends in timeline.arrows.values()] == [2] * 6


def test_a_span_without_a_timestamp_starts_with_its_first_draw(export):
    script = Script()
    script.push("scene", cpu=10)
    script.call("glEnd", gap=90, cpu=10)
    script.call("glEnd", cpu=10)
    script.pop(gap=500, gpu=40, span=True)
    assert export(script).slices[GPU][-1] == ("scene/GPU work", 100, 140, dict(call=3, estimated=1))


def test_each_presenting_thread_has_whole_frames_of_its_own(export):
    script = Script()
    script.push("all", cpu=10)
    script.swap(thread=1, surface=2, gap=10, cpu=10)
    script.call("glFlush", thread=2, gap=20, cpu=10)
    script.swap(gap=30, cpu=10)
    script.swap(cpu=10)
    timeline = export(script)
    assert [span for span in timeline.spans("Thread 0") if "Swap" in span[0]] == [
        ("Frame 1/all/glXSwapBuffers", 40, 50), ("Frame 2/all/glXSwapBuffers", 50, 60),
    ]
    assert timeline.spans("Thread 1")[0] == ("Frame 0", 10, 20)
    assert timeline.spans("Thread 2") == [("glFlush", 20, 30)]


def test_slices_that_share_an_end_nest_at_any_time(export):
    script = Script()
    script.call("glFlush", cpu=7_000_000_001)
    script.swap()
    for frame in range(200):
        script.push("all", cpu=1001 + frame)
        script.call("glEnd", cpu=7 * frame + 1, gpu=frame + 3)
        script.swap(cpu=13 * frame + 1)
        script.pop()
    timeline = export(script)
    for track in ("Thread 0", GPU):
        assert [entry.path for entry in timeline.slices[track] if "glEnd" in entry.path] == [
            f"Frame {frame}/all/glEnd" for frame in range(1, 201)
        ]


def test_labels_stay_text_and_a_crash_shows(export):
    script = Script()
    script.note("mark", "level 2")
    script.push(b'"}\xff' * 400)
    script.call("glStringMarkerGREMEDY", 4, b"here")
    script.call("glFinish", gap=5, incomplete=True)
    timeline = export(script)
    last = timeline.slices["Thread 0"][-1]
    assert last.path.startswith('"}') and last.args == dict(call=2, incomplete=True)
    assert timeline.marks == [("Marks", "level 2"), ("Thread 0", "here")]


@pytest.mark.parametrize("mode", ["draw", "pass"])
@pytest.mark.parametrize("clock", [
    "offset_ns=5000000000000",
    "drift_ppm=10000",
    "drift_ppm=-10000",
    "stamp_bits=36 wrap_in_ns=200000000",
])
def test_gpu_work_is_on_the_cpus_clock(traced, clock, mode):
    """The fake GPU is idle when a frame's draw comes, so its work starts within that call."""
    frame = ["sleep:80", "push:scene", "draw:2000", "pop", "swap"]
    trace = traced("gpu_script", "gl", "repeat:6", *frame, env=fake_gl(clock, GLXTRACE_GPU=mode))
    slices = timelines.export(trace, "perfetto").slices[GPU]
    work = [entry for entry in slices if "/scene/" in entry.path]
    assert [entry.path.split("/")[0] for entry in work] == [f"Frame {n}" for n in range(6)]
    brackets = zip(work, trace.named("glPushDebugGroup"), trace.named("glPopDebugGroup"))
    # The drift is known from the second reading of the clock, a quarter of a second in.
    for entry, push, pop in [*brackets][3:]:
        assert push["start_ns"] - MS <= entry.start <= pop["start_ns"] + MS
    assert any("estimated" not in entry.args for entry in work[3:])
