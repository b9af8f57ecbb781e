"""tracedump hitches: which frames it finds, and what it blames."""

import random

import pytest
from synthetic import Script

MS = 1000000


def add_frame(script, *, extra=None, app=2, draw=2, gpu=3, swap=6, own=0, surface=1, span=False):
    """A frame of 10 ms, unless it is told otherwise."""
    script.call("glClear", cpu=0)
    if extra:
        extra(script)
    script.call("glViewport", cpu=0, gap=int(app * MS), own=own * MS)
    script.push("water", cpu=0)
    script.call("glDrawArrays", cpu=draw * MS, gpu=None if span else gpu * MS)
    script.pop(cpu=0, gpu=gpu * MS if span else None, span=span)
    script.swap(surface, cpu=int(swap * MS))


def plant(tmp_path, planted, timed=True, **usual):
    """Forty frames, of which those that are keys of planted differ."""
    script = Script(timed)
    for frame in range(40):
        add_frame(script, **{**usual, **planted.get(frame, {})})
    return script.write(tmp_path / "a.trace")


def calling(name, *arguments, ms=50, **options):
    return {"extra": lambda script: script.call(name, *arguments, cpu=ms * MS, **options)}


def hitches(trace, *arguments):
    return trace.json("hitches", *arguments)["hitches"]


def frames(trace, *arguments):
    return [hitch["frame"] for hitch in hitches(trace, *arguments)]


def first_use(script):
    script.call("glCreateShaderProgramv", "GL_FRAGMENT_SHADER", 1, ["red"], ret=3, cpu=0)
    script.call("glObjectLabel", "GL_PROGRAM", 3, -1, "lava", cpu=0)
    script.call("glUseProgram", 3, cpu=0)


@pytest.mark.parametrize("change, cause, words", [
    (calling("glLinkProgram", 4), "compile", "shader compile: 50.0 ms in glLinkProgram"),
    (calling("glGetProgramiv", 4), "compile", "50.0 ms in glGetProgramiv, typically none"),
    ({"extra": first_use, "draw": 52}, "compile", 'first use: 52.0 ms in glDrawArrays with "lava"'),
    (calling("glBufferData", 0, 2048, bytes(2048)), "upload", "glBufferData (2.00 KiB)"),
    (calling("glReadPixels", gpu=50 * MS), "readback", "50.0 ms in glReadPixels"),
    (calling("glClientWaitSync"), "wait", "50.0 ms in glClientWaitSync"),
    ({"swap": 56}, "swap", "56.0 ms in glXSwapBuffers, typically 6.00 ms"),
    ({"swap": 56, "gpu": 53}, "gpu", 'GPU work in pass "water": 53.0 ms, typically 3.00 ms'),
    ({"draw": 52}, "driver", "52.0 ms in glDrawArrays, typically 2.00 ms"),
    ({"app": 52}, "app", "own code: 52.0 ms between glClear and glViewport, typically 2.00 ms"),
    ({"own": 50}, "tracer", "the tracer itself: 50.0 ms"),
])
def test_each_cause(tmp_path, change, cause, words):
    trace = plant(tmp_path, {20: change})
    (hitch,) = hitches(trace)
    assert (hitch["frame"], hitch["frame_ns"], hitch["typical_ns"]) == (20, 60 * MS, 10 * MS)
    assert (hitch["cause"], hitch["cause_ns"]) == (cause, 50 * MS)
    assert words in hitch["explanation"] and "also" not in hitch["explanation"]
    assert hitch["explanation"] in trace.dump("hitches")


def test_the_cause_is_what_grew_and_not_what_is_largest(tmp_path):
    trace = plant(tmp_path, {20: calling("glFinish", ms=30)}, swap=40)
    (hitch,) = hitches(trace, "--factor", "1.5")
    assert (hitch["cause"], hitch["function"], hitch["call"]) == ("wait", "glFinish", 121)


def test_linking_and_the_first_draw_count_together(tmp_path):
    def build(script):
        first_use(script)
        script.call("glLinkProgram", 3, cpu=30 * MS)

    (hitch,) = hitches(plant(tmp_path, {20: {"extra": build, "draw": 25, "app": 42}}))
    assert (hitch["cause"], hitch["cause_ns"]) == ("compile", 55 * MS)
    assert "also the program's own code" in hitch["explanation"]


def test_the_tracer_s_time_is_taken_out_of_the_program_s(tmp_path):
    (hitch,) = hitches(plant(tmp_path, {20: {"own": 30, "app": 42}}))
    assert (hitch["cause"], hitch["cause_ns"]) == ("app", 40 * MS)
    assert "42.0 ms between" in hitch["explanation"]
    assert "also the tracer itself: 30.0 ms" in hitch["explanation"]


def test_gpu_work_may_be_waited_for_frames_later(tmp_path):
    (hitch,) = hitches(plant(tmp_path, {18: {"gpu": 60}, 20: {"swap": 56}}))
    assert (hitch["frame"], hitch["cause"], hitch["pass"]) == (20, "gpu", "water")
    assert "sent in frame 18" in hitch["explanation"]


@pytest.mark.parametrize("change, cause", [
    ({"swap": 56}, "gpu"), ({"app": 52}, "app"), ({"own": 50}, "tracer")])
def test_a_span_explains_a_wait_but_not_idleness(tmp_path, change, cause):
    (hitch,) = hitches(plant(tmp_path, {20: {**change, "gpu": 53}}, span=True))
    assert hitch["cause"] == cause


def test_timers_that_overlap_are_not_believed(tmp_path):
    (hitch,) = hitches(plant(tmp_path, {20: {"draw": 52, "gpu": 300}}, gpu=80))
    assert hitch["cause"] == "driver"


def test_another_thread_s_long_call_is_named(tmp_path):
    def link_elsewhere(script):
        script.clocks[1] = script.clocks[0]
        script.call("glLinkProgram", 4, cpu=49 * MS, thread=1)

    (hitch,) = hitches(plant(tmp_path, {20: {"extra": link_elsewhere, "app": 52}}))
    assert "meanwhile on thread 1: 49.0 ms in glLinkProgram" in hitch["explanation"]


@pytest.mark.parametrize("slow, found", [
    ([0], []),
    ([1, 39], [1, 39]),
    (range(20, 40), []),
    (range(0, 20), []),
    (range(0, 40, 2), []),
    (range(4, 40, 5), list(range(4, 40, 5))),
    (range(18, 23), list(range(18, 23))),
], ids=["start-up", "edges", "step up", "step down", "alternating", "periodic", "burst"])
def test_a_hitch_stands_out_on_both_sides(tmp_path, slow, found):
    assert frames(plant(tmp_path, {frame: {"app": 52} for frame in slow})) == found


def test_noise_seldom_passes_for_a_hitch(tmp_path):
    generator = random.Random(1)
    script = Script()
    for frame in range(1500):
        level = 30 if frame // 100 % 2 else 8
        add_frame(script, swap=level * generator.lognormvariate(0, 0.25), app=300 * (frame == 777))
    found = frames(script.write(tmp_path / "a.trace"))
    assert 777 in found and len(found) <= 4


def test_one_pause_under_two_surfaces_is_one_hitch(tmp_path):
    script = Script()
    for frame in range(60):
        add_frame(script, surface=1 + frame % 2, swap=1 + 20 * (frame % 2), app=100 * (frame == 30))
    (hitch,) = hitches(script.write(tmp_path / "a.trace"))
    assert (hitch["frame"], hitch["cause"], hitch["cause_ns"]) == (30, "app", 100 * MS)


def test_the_selection_picks_hitches_and_not_neighbours(tmp_path):
    trace = plant(tmp_path, {10: {"app": 52}, 30: calling("glFinish", ms=90)})
    assert frames(trace, "--frames", "10") == [10]
    assert frames(trace, "--min-ms", "70") == frames(trace, "--class", "sync") == [30]
    assert frames(trace, "--worst-first") == [30, 10]
    assert frames(trace, "--min-excess-ms", "100") == []


def test_without_times_unusual_work_is_listed(tmp_path):
    big = calling("glBufferData", 0, 2 << 20, bytes(2 << 20))
    trace = plant(tmp_path, {0: big, 10: calling("glLinkProgram", 4), 30: big})
    trace.path.with_suffix(".trace.time").unlink()
    report = trace.json("hitches")
    assert report["method"] == "work"
    assert [(hitch["frame"], hitch["cause"], hitch["frame_ns"]) for hitch in report["hitches"]] == [
        (10, "compile", None), (30, "upload", None)]


def test_without_frames_long_calls_and_pauses_are_listed(tmp_path):
    script = Script()
    for step in range(50):
        script.call("glDispatchCompute", gap=80 * MS * (step == 30))
        script.call("glFinish", cpu=(90 if step == 10 else 20) * MS)
    script.call("glFinish", incomplete=True)
    found = hitches(script.write(tmp_path / "a.trace"))
    assert [(hitch["call"], hitch["cause"]) for hitch in found] == [(21, "wait"), (60, "app")]


@pytest.mark.parametrize("case, settings, cause, words", [
    ("compile", {}, "compile", "shader compile"),
    ("upload", {"GLXTRACE_MODE": "calls"}, "upload", "glTexImage2D"),
    ("readback", {"GLXTRACE_MODE": "calls"}, "readback", "glReadPixels"),
    ("finish", {"GLXTRACE_GPU": "off"}, "wait", "glFinish"),
    ("work", {"GLXTRACE_GPU": "off"}, "swap", "glXSwapBuffers"),
    ("work", {"GLXTRACE_GPU": "isolate"}, "gpu", 'pass "water"'),
    ("work", {"GLXTRACE_GPU": "pass"}, "gpu", 'pass "water"'),
    ("own_code", {}, "app", "between glClear and glViewport"),
    ("own_code", {"GLXTRACE_MODE": "frames"}, "unknown", "own code or its GL calls"),
    ("copy", {}, "tracer", "the tracer itself"),
])
def test_a_hitch_planted_in_a_real_program(traced, case, settings, cause, words):
    trace = traced("planted_hitch", case, env={"MESA_SHADER_CACHE_DISABLE": "true", **settings})
    (hitch,) = hitches(trace, "--frames", "12")
    assert hitch["cause"] == cause and words in hitch["explanation"], hitch["explanation"]
