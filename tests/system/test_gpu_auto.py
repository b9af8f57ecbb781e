"""The auto GPU mode, compute, and what the timer's own work adds."""

from statistics import median

import pytest
from fake_gl import counts, fake_gl
from harness import DRIVERS


@pytest.fixture
def scripted(traced):
    def run(steps, script="", **variables):
        environment = fake_gl(f"report=1 {script}", **variables)
        trace = traced("gpu_script", "gl", *steps.split(), env=environment)
        assert counts(trace)[0]["errors"] == 0
        return trace

    return run


def chosen(trace):
    return [mode["text"] for mode in trace.info["gpu_modes"] if mode["chosen"]]


def times(trace, name="glDrawArrays"):
    return [call["gpu_ns"] for call in trace.named(name)]


def frames_timed_by_call(trace):
    untimed = {call["frame"] for call in trace.named("glDrawArrays") if call["gpu_ns"] is None}
    return [frame not in untimed for frame in range(len(trace.frames))]


def test_true_queries_are_kept_however_many(scripted):
    trace = scripted("repeat:8 repeat:500 draw:1 end swap end")
    assert (trace.info["gpu_mode"], chosen(trace)) == ("auto", ["draw"])
    assert set(times(trace)) == {1000} and counts(trace)[0]["flushes"] == 0


def test_a_tile_renderer_of_no_known_name_is_found_out(scripted):
    trace = scripted("repeat:20 draw:20000 swap end", "tiled=1")
    assert chosen(trace) == ["draw", "isolate"]
    assert times(trace)[-5:] == [20_000_000] * 5
    assert "Auto chose" in trace.dump("info")


def test_another_program_s_work_is_not_taken_for_a_tile_renderer(scripted):
    trace = scripted("repeat:20 draw:100 swap end", "rival_ns=20000000")
    assert chosen(trace) == ["draw", "isolate", "draw"]
    assert set(times(trace)) == {100_000}


def test_a_driver_that_draws_nothing_is_timed_by_frame(scripted):
    trace = scripted("repeat:40 repeat:100 draw:1 end swap end", "vertex_ns=0")
    assert chosen(trace) == ["draw", "frame"]
    assert counts(trace)[0]["reads"] < 600


TILER = "renderer=Mali tiled=1 flush_ns=200000"
HEAVY = "repeat:4 draw:3000 swap end"
SMALL = "repeat:4 repeat:1000 draw:1 end swap end"


def test_a_program_is_followed_between_few_draws_and_many(scripted):
    trace = scripted(f"{HEAVY} {SMALL} {HEAVY} {SMALL} {HEAVY}", TILER)
    assert chosen(trace) == ["isolate", "pass"] * 2 + ["isolate"]
    assert frames_timed_by_call(trace) == [True] * 4 + ([False] * 5 + [True] * 3) * 2
    assert all(frame["gpu_ms"] for frame in trace.frames)
    assert "changed while recording" not in str(trace.info["warnings"])


def test_a_load_that_alternates_does_not_keep_paying(scripted):
    trace = scripted("repeat:60 draw:1 swap repeat:1000 draw:1 end swap end", TILER)
    assert len(chosen(trace)) < 10


def test_too_many_passes_are_timed_by_frame(scripted):
    trace = scripted("repeat:4 repeat:1000 push:a draw:1 pop end swap end", TILER)
    assert chosen(trace)[-1] == "frame"
    assert counts(trace)[0]["reads"] < 1000


def test_many_small_draws_on_llvmpipe_ask_and_flush_little(scripted):
    short, long = (
        counts(scripted(f"repeat:{frames} repeat:1000 draw:1 end swap end", "renderer=llvmpipe"))[0]
        for frames in (10, 60)
    )
    added = sum(long[key] - short[key] for key in ("polls", "gets", "reads", "flushes"))
    assert added < 50 * 1000 / 100


def test_the_program_s_own_queries_cause_no_questions(scripted):
    trace = scripted("swap repeat:1000 query:9999 draw:2 query:0 draw:3 end swap")
    assert times(trace) == [2000, 3000] * 1000
    assert counts(trace)[0]["gets"] < 40


@pytest.mark.parametrize("mode", ["auto", "frame"])
def test_a_frame_terminator_ends_a_timed_frame(scripted, mode):
    trace = scripted("draw:1 terminator draw:2 draw:3 terminator", GLXTRACE_GPU=mode)
    assert [float(frame["gpu_ms"]) for frame in trace.frames] == [0.001, 0.005]


def test_the_cost_of_isolating_is_taken_out_and_told(scripted):
    trace = scripted("repeat:10 repeat:40 draw:2 end draw:900 swap end", TILER,
                     GLXTRACE_GPU="isolate")
    assert times(trace)[1:] == (([2000] * 40 + [900_000]) * 10)[1:]
    assert trace.info["isolation_ns"] == 400_000
    assert "small calls are rough" in str(trace.info["warnings"])


@pytest.mark.parametrize("mode", ["auto", "draw", "isolate"])
@pytest.mark.parametrize("late", [0, 1])
def test_dispatches_get_their_time(scripted, mode, late):
    steps = "repeat:40 dispatch:700 draw:5 swap end"
    trace = scripted(steps, f"compute_late={late}", GLXTRACE_GPU=mode)
    assert (set(times(trace, "glDispatchCompute")), set(times(trace))) == ({700_000}, {5000})
    assert (counts(trace)[0]["flushes"] < 40) == (not late and mode != "isolate")


def test_a_span_takes_in_compute_that_runs_late(scripted):
    steps = "repeat:3 dispatch:700 draw:5 swap end"
    trace = scripted(steps, "compute_late=1 renderer=Intel", GLXTRACE_GPU="frame")
    assert [frame["gpu_ms"] for frame in trace.frames] == [trace.frames[0]["gpu_ms"]] * 3
    assert float(trace.frames[0]["gpu_ms"]) == pytest.approx(0.705)


@pytest.mark.parametrize(("driver", "side"), [("llvmpipe", 512), ("softpipe", 96)])
def test_heavy_draws_add_up_with_no_setting(traced, driver, side):
    trace = traced("mixed_frames", side, "heavy:5", "small:3", "heavy:4", env=DRIVERS[driver])
    by_call = frames_timed_by_call(trace)
    assert by_call[:5] + by_call[-3:] == [True] * 8
    assert by_call[6] == (driver == "softpipe")
    assert all(float(frame["gpu_ms"]) > 0 for frame in trace.frames)
    # On a busy machine the swap waits long for the X server, which is no work of the GPU's.
    walls = list(map(int, trace.process.stdout.split()))
    shares = [float(trace.frames[i]["gpu_ms"]) * 1e6 / walls[i] for i in (0, 1, 2, 3, 4, 9, 10, 11)]
    assert max(shares) > 0.85 and median(shares) < 1.1


@pytest.mark.parametrize(
    ("variables", "threaded"),
    [
        ({**DRIVERS["zink"], "mesa_glthread": "true"}, True),
        ({**DRIVERS["zink"], "mesa_glthread": "false"}, False),
        (fake_gl("thread_ns=1"), True),
        (fake_gl(), None),
    ],
)
def test_a_threaded_driver_is_named(traced, variables, threaded):
    trace = traced("gpu_script", "glx", "clear", "swap", env=variables)
    assert trace.info["driver_threaded"] is threaded
    assert ("thread of its own" in str(trace.info["warnings"])) == bool(threaded)
