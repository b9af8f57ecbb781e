"""Waiting is told from work, and what was waited for is named."""

import pytest
from fake_gl import fake_gl
from harness import DRIVERS, TRACEREPLAY, Trace, execute
from synthetic import Script

MS = 10**6


@pytest.fixture
def scripted(traced):
    def run(steps, script="", **variables):
        return traced("gpu_script", "gl", *steps.split(), env=fake_gl(script, **variables))

    return run


def rows(trace, *options):
    return {row["name"]: row for row in trace.json("top", *options)["rows"]}


def mostly(row, key):
    return row[key] > 0.7 * row["cpu_ns"] and row["work_ns"] + row["wait_ns"] == row["cpu_ns"]


BLIT = "repeat:3 bind:1 draw:100000 bind:0 blit swap end"


@pytest.mark.parametrize("mode", ["auto", "pass", "frame", "off"])
def test_a_blit_that_waits_for_draws_is_no_cost(scripted, mode):
    trace = scripted(BLIT, GLXTRACE_GPU=mode)
    blit = rows(trace)["glBlitFramebuffer"]
    assert blit["cpu_ns"] > 100 * MS and mostly(blit, "gpu_wait_ns")
    assert blit["work_ns"] < 5 * MS


def test_top_and_tree_rank_by_work(scripted):
    trace = scripted("link repeat:3 draw:100000 blit swap end", "link_ns=50000000",
                     GLXTRACE_GPU="off")
    assert next(iter(rows(trace))) == "glLinkProgram"
    tree = trace.json("tree")
    root = tree.get("root", tree)
    assert root["gpu_wait_ns"] > 100 * MS and root["work_ns"] < 60 * MS
    assert "waiting" in trace.dump("top") and "waiting" in trace.dump("tree")
    assert '"gpu_wait_ns"' in trace.dump("report")


def test_a_blit_on_llvmpipe_is_ranked_below_the_draws(traced):
    found = rows(traced("mixed_frames", 512, "blit:12"), "--frames", "2-")
    assert next(iter(found)) == "glDrawArrays"
    assert mostly(found["glBlitFramebuffer"], "wait_ns")


@pytest.mark.parametrize("mode", ["auto", "pass"])
@pytest.mark.parametrize(("late", "waiter"), [(0, "eglSwapBuffers"), (1, "glClear")])
def test_vsync_is_found_wherever_the_driver_waits(scripted, mode, late, waiter):
    steps = "repeat:5 bind:1 draw:10 bind:0 clear draw:10 swap end"
    trace = scripted(steps, f"vsync_ns=30000000 vsync_late={late}", GLXTRACE_GPU=mode)
    assert mostly(rows(trace)[waiter], "vsync_wait_ns")


def test_a_swap_waits_first_for_the_gpu_and_then_for_the_display(scripted):
    swap = rows(scripted("repeat:3 draw:100000 swap end", "vsync_ns=30000000"))["eglSwapBuffers"]
    assert 200 * MS < swap["gpu_wait_ns"] < 310 * MS and swap["vsync_wait_ns"] > 80 * MS


def test_the_call_that_synchronises_with_the_driver_s_thread_is_not_blamed(scripted):
    trace = scripted("repeat:3 repeat:10 draw:1 end error swap end", "thread_ns=10000000")
    assert mostly(rows(trace)["glGetError"], "driver_thread_wait_ns")


def test_nor_is_it_for_the_queue_that_mesa_runs_in_the_caller(traced):
    trace = traced("gpu_script", "glx", *"repeat:20 repeat:20 clear end error swap end".split(),
                   env={**DRIVERS["zink"], "mesa_glthread": "true", "GLXTRACE_GPU": "off"})
    assert rows(trace)["glGetError"]["work_ns"] <= 20 * 2000


def test_waits_that_were_not_measured_are_null(tmp_path):
    script = Script()
    script.call("glFinish", cpu=MS)
    row = rows(script.write(tmp_path / "a.trace"))["glFinish"]
    assert (row["cpu_ns"], row["wait_ns"], row["work_ns"]) == (MS, None, None)


def test_a_span_is_not_called_busy_time(scripted):
    steps = "repeat:2 draw:100 sleep:20 draw:100 swap end"
    calls, spans = (scripted(steps, "idles=1", GLXTRACE_GPU=mode).json("frames")["rows"][1]
                    for mode in ("auto", "frame"))
    assert calls["gpu_span_ms"] is None and calls["gpu_busy_ms"] == calls["gpu_ms"] >= 0.2
    assert spans["gpu_busy_ms"] is None and spans["gpu_span_ms"] > 20


def hitch_at(trace, frame):
    (hitch,) = trace.json("hitches", "--frames", str(frame))["hitches"]
    return hitch


def with_one(usual, slow):
    return f"repeat:10 {usual} swap end {slow} swap repeat:10 {usual} swap end"


@pytest.mark.parametrize("mode", ["auto", "pass", "frame"])
@pytest.mark.parametrize(("kind", "cause"), [("build", "compile"), ("variant", "driver")])
def test_a_compile_is_not_blamed_on_the_gpu(traced, mode, kind, cause):
    variables = {"GLXTRACE_GPU": mode, "MESA_SHADER_CACHE_DISABLE": "true"}
    trace = traced("mixed_frames", 32, "heavy:15", f"{kind}:1", "heavy:15", env=variables)
    hitch = hitch_at(trace, 15)
    assert (hitch["cause"], hitch["function"]) == (cause, "glDrawArrays"), hitch["explanation"]


@pytest.mark.parametrize("mode", ["pass", "frame"])
def test_a_span_stops_for_a_link(scripted, mode):
    steps = with_one("draw:100 draw:100", "draw:100 link draw:100")
    trace = scripted(steps, "idles=1 link_ns=200000000", GLXTRACE_GPU=mode)
    hitch = hitch_at(trace, 10)
    assert (hitch["cause"], hitch["function"]) == ("compile", "glLinkProgram")
    assert float(trace.frames[10]["gpu_ms"]) < 100


@pytest.mark.parametrize("mode", ["auto", "frame"])
def test_a_hitch_behind_a_blit_is_the_gpu_s(scripted, mode):
    trace = scripted(with_one("draw:100 blit", "draw:200000 blit"), GLXTRACE_GPU=mode)
    hitch = hitch_at(trace, 10)
    assert hitch["cause"] == "gpu" and hitch["gpu_wait_ns"] > 150 * MS
    assert "held up glBlitFramebuffer" in hitch["explanation"]


@pytest.mark.parametrize(("extra", "cause"), [("", "driver"), ("link", "compile")])
def test_a_hitch_on_the_driver_s_thread_is_not_the_synchronising_call_s(scripted, extra, cause):
    steps = with_one("draw:1 error", f"{extra} repeat:200 draw:1 end error")
    hitch = hitch_at(scripted(steps, "thread_ns=1000000"), 10)
    assert hitch["cause"] == cause and hitch["function"] != "glGetError"
    assert hitch["driver_thread_wait_ns"] > 100 * MS


def test_a_profile_has_waits_and_the_modes_chosen(traced, tmp_path):
    trace = traced("mixed_frames", 256, "blit:4", "small:2")
    execute(TRACEREPLAY, trace.path, "--profile", tmp_path / "profile.trace")
    profile = Trace(tmp_path / "profile.trace")
    modes = profile.info["gpu_modes"]
    assert [mode["text"] for mode in modes] == ["auto", "isolate", "pass"]
    assert profile.calls[modes[2]["call"]]["frame"] == 4
    assert profile.info["driver_threaded"] is False
    assert rows(profile)["glBlitFramebuffer"]["wait_ns"] > 0
