"""GPU times: exact ones from the fake driver's clock, and believable ones from Mesa's."""

import signal
from statistics import median

import pytest
from fake_gl import counts, fake_gl
from harness import DRIVERS
from synthetic import Script

FRAME = "clear push:a draw:10 draw:20 pop bind:1 draw:40 bind:1 draw:80 bind:0 swap"


@pytest.fixture
def scripted(traced):
    """Runs gpu_script's steps on the fake driver, which must see no error."""

    def run(steps, script="", api="gl", status=0, **variables):
        environment = fake_gl(f"report=1 {script}", **variables)
        trace = traced("gpu_script", api, *steps.split(), env=environment, status=status)
        assert status or all(context["errors"] == 0 for context in counts(trace))
        return trace

    return run


def draw_times(trace):
    return [call["gpu_ns"] for call in trace.named("glDrawArrays")]


def frame_times(trace):
    return [frame["gpu_ms"] and round(float(frame["gpu_ms"]) * 1e6) for frame in trace.frames]


def pass_times(trace):
    return {row["name"]: row["gpu_ns"] for row in trace.json("top", "--by", "pass")["rows"]}


def distrust(trace):
    return [text for text in trace.info["warnings"] if "face value" in text]


@pytest.mark.parametrize("api", ["gl", "es", "glx"])
@pytest.mark.parametrize("mode", ["draw", "isolate"])
def test_each_call_gets_its_exact_time(scripted, api, mode):
    trace = scripted(f"repeat:2 {FRAME} end", api=api, GLXTRACE_GPU=mode)
    assert draw_times(trace) == [10_000, 20_000, 40_000, 80_000] * 2
    assert [call["gpu_ns"] for call in trace.named("glClear")] == [500, 500]
    assert frame_times(trace) == [150_500] * 2
    assert (counts(trace)[0]["flushes"] > 0) == (mode == "isolate")


@pytest.mark.parametrize(("mode", "spans"), [("pass", 6), ("frame", 2)])
def test_spans_cover_the_frame(scripted, mode, spans):
    trace = scripted(f"repeat:2 {FRAME} end", GLXTRACE_GPU=mode)
    assert frame_times(trace) == [150_500] * 2
    assert draw_times(trace) == [None] * 8
    assert f"{spans} measured, 0 lost" in trace.dump("info")
    assert counts(trace)[0]["flushes"] == 0


def test_a_span_goes_to_its_pass(scripted):
    steps = "swap push:outer draw:1 push:inner draw:20 pop draw:2 pop push:last draw:300 pop swap"
    times = pass_times(scripted(steps, GLXTRACE_GPU="pass"))
    assert [ns for name, ns in times.items() if name.endswith("inner")] == [20_000]
    assert times["last"] == 300_000


def test_the_frames_mode_times_frames(scripted):
    trace = scripted(f"repeat:3 {FRAME} end", GLXTRACE_MODE="frames")
    assert frame_times(trace) == [150_500] * 3


def test_timing_frames_on_llvmpipe_submits_only_after_the_swap(scripted):
    trace = scripted(f"repeat:3 {FRAME} end", "renderer=llvmpipe", GLXTRACE_MODE="frames")
    assert counts(trace)[0]["flushes"] == 3
    assert [ns > 100_000 for ns in frame_times(trace)] == [True] * 3


def test_a_span_on_llvmpipe_starts_after_the_one_before(scripted):
    steps = "push:long draw:500000 pop push:short draw:7 pop swap"
    times = pass_times(scripted(steps, "renderer=llvmpipe", GLXTRACE_GPU="pass"))
    assert times["short"] == 7_000


def test_off_makes_no_query(scripted):
    trace = scripted(FRAME, GLXTRACE_GPU="off")
    assert counts(trace)[0]["queries"] == 0
    assert frame_times(trace) == [""]


def test_frames_that_are_not_recorded_are_not_timed(scripted):
    trace = scripted("draw:1 swap draw:2 swap draw:3 swap draw:4 swap", GLXTRACE_FRAMES="1-2")
    assert draw_times(trace) == [2000, 3000]
    assert counts(trace)[0]["reads"] == 2 * 3  # a draw between two timestamps


def test_a_frame_has_no_cap_on_draws(scripted):
    trace = scripted("swap repeat:30000 draw:1 end swap", "vertex_ns=7")
    assert frame_times(trace)[1] == 30_000 * 7
    assert "30,000 measured, 0 lost" in trace.dump("info")


def test_queries_are_reused_and_seldom_polled(scripted):
    (context,) = counts(scripted("swap repeat:400 repeat:100 draw:1 end swap end", "vertex_ns=1"))
    assert context["polls"] + context["gets"] < 400 * 100 / 100
    assert context["queries"] < 2000


def test_late_results_are_not_waited_for_until_the_end(scripted):
    trace = scripted("swap repeat:12 draw:5 swap end", "late=3", GLXTRACE_GPU="draw")
    assert draw_times(trace) == [5000] * 12
    assert counts(trace)[0]["stalls"] == 3 * 2  # the last three frames' draws and anchors


@pytest.mark.parametrize("mode", ["auto", "pass"])
def test_a_fresh_result_is_not_polled(scripted, mode):
    steps = "repeat:30 draw:5 swap end repeat:2 swap end"
    trace = scripted(steps, "late=2 polls_block=1", GLXTRACE_GPU=mode)
    assert frame_times(trace)[:30] == [5000] * 30
    assert counts(trace)[0]["polls"] > 10 and counts(trace)[0]["stalls"] == 0


@pytest.mark.parametrize("ending", ["", "release", "destroy:0", "context:1 destroy:0"])
def test_the_last_work_gets_times(scripted, ending):
    assert draw_times(scripted(f"draw:1 swap draw:2 {ending}", "late=5")) == [1000, 2000]


@pytest.mark.parametrize("ending", ["finish", "release", "context:1"])
def test_spans_end_without_a_swap(scripted, ending):
    trace = scripted(f"push:work draw:1 draw:2 {ending}", GLXTRACE_GPU="pass")
    assert pass_times(trace)["work"] == 3000


def test_a_killed_program_that_never_swaps_keeps_its_times(scripted):
    steps = "draw:1 finish repeat:6 draw:2 sleep:60 end kill"
    times = draw_times(scripted(steps, status=-signal.SIGKILL))
    assert times[:3] == [1000, 2000, 2000]


def test_contexts_keep_their_own_queries(scripted):
    trace = scripted("repeat:14 context:0 draw:1 context:1 draw:2 swap end destroy:0", "late=1")
    assert draw_times(trace) == [1000, 2000] * 14


def test_a_context_that_keeps_coming_back_is_no_longer_waited_for(scripted):
    trace = scripted("swap repeat:60 draw:3000 release context:0 end", "late=1")
    assert draw_times(trace) == [3_000_000] * 60
    assert counts(trace)[0]["stalls"] < 60


def test_an_impossible_result_is_refused(scripted):
    trace = scripted("draw:1 draw:2 draw:3 swap", "garbage_at=2")
    assert draw_times(trace) == [1000, None, 3000]
    assert "1 of 3 GPU samples were lost" in str(trace.info["warnings"])


def test_a_narrow_counter_wraps(scripted):
    script = "stamp_bits=36 elapsed_bits=0 wrap_in_ns=100000000"
    assert draw_times(scripted("repeat:15 draw:10000 swap end", script)) == [10_000_000] * 15


def test_a_disjoint_event_spoils_what_is_in_flight_and_reaches_the_program(scripted):
    steps = "draw:1 finish disjoint draw:2 draw:3 finish draw:4 finish disjoint disjoint"
    trace = scripted(steps, "disjoint_at=3", api="es")
    assert draw_times(trace) == [1000, None, None, 4000]
    assert trace.process.stdout.split()[1:6:2] == ["0", "1", "0"]


def test_a_disjoint_event_that_the_program_reads_first_counts_too(scripted):
    trace = scripted("draw:1 disjoint swap draw:2 swap disjoint", "disjoint_at=1", api="es")
    assert draw_times(trace) == [None, 2000]
    assert trace.process.stdout.split()[1:4:2] == ["1", "0"]


@pytest.mark.parametrize(
    ("api", "script", "mode", "reason"),
    [
        ("gl", "timers=0", "draw", "no timer queries"),
        ("es", "timers=0", "draw", "no timer queries"),
        ("gl", "elapsed_bits=0 stamp_bits=0", "draw", "no counter bits"),
        ("es", "stamp_bits=0", "pass", "no timestamps"),
    ],
)
def test_a_driver_without_timers_is_named(scripted, api, script, mode, reason):
    trace = scripted(FRAME, script, api, GLXTRACE_GPU=mode)
    assert draw_times(trace) == [None] * 4 and frame_times(trace) == [""]
    assert reason in str(trace.info["warnings"])


@pytest.mark.parametrize("script", ["version=21 timers=1", "stamp_bits=0"])
def test_draws_need_no_timestamps(scripted, script):
    assert draw_times(scripted("draw:1 draw:2 swap", script)) == [1000, 2000]


def test_a_bad_mode_lists_the_good_ones(scripted):
    trace = scripted("draw:1 swap", GLXTRACE_GPU="all")
    assert "isolate" in trace.process.stderr
    assert draw_times(trace) == [1000]


@pytest.mark.parametrize(
    ("driver", "side", "mode"),
    [("softpipe", 64, "draw"), ("llvmpipe", 512, "isolate"), ("llvmpipe", 512, "frame")],
)
def test_real_times_rank_and_add_up(traced, driver, side, mode):
    trace = traced("gpu_weights", side, 1, 8, 10, env={**DRIVERS[driver], "GLXTRACE_GPU": mode})
    walls = map(int, trace.process.stdout.split())
    shares = [gpu / wall for gpu, wall in zip(frame_times(trace), walls)]
    assert 0.9 < median(shares) < 1.1
    if mode != "frame":
        # Other work on the machine only adds time, so each draw counts by its shortest.
        middle, light, heavy = (min(draw_times(trace)[place::3]) for place in range(3))
        assert light < middle < heavy
    assert not distrust(trace)


def test_a_pass_on_llvmpipe_gets_its_own_work(traced):
    times = pass_times(traced("gpu_weights", 512, 1, 6, env={"GLXTRACE_GPU": "pass"}))
    assert times["heavy"] > times["middle"] > 0


def test_the_first_call_on_llvmpipe_is_timed(traced):
    assert traced("gpu_script", "gl", "clear", "swap").named("glClear")[0]["gpu_ns"] is not None


def test_draw_times_on_llvmpipe_get_a_warning(traced):
    assert distrust(traced("gpu_weights", 512, 4, 4, env={"GLXTRACE_GPU": "draw"}))


@pytest.mark.parametrize(
    ("gpu_ms", "swap_ms", "words"),
    [(50, 10, "times the wall time"), (2, 100, "only 2%"), (90, 100, None), (1, 16, None)],
)
def test_a_trace_s_own_figures_give_a_warning(tmp_path, gpu_ms, swap_ms, words):
    script = Script()
    script.note("gpu_mode", "draw")
    for _ in range(10):
        script.call("glDrawArrays", gpu=gpu_ms * 10**6)
        script.swap(cpu=swap_ms * 10**6)
    warnings = distrust(script.write(tmp_path / "a.trace"))
    assert words in warnings[0] if words else not warnings
