"""advise finds each waste, and nothing in what sound programs do."""

import random

import pytest
from harness import TRACEDUMP, execute
from synthetic import Script

FRAMES = 48
COLOR = "GL_COLOR_BUFFER_BIT"


def found(trace, *arguments):
    findings = trace.json("advise", *arguments)["findings"]
    return [(each["kind"], each["function"], each["count"]) for each in findings]


def draw(script, **options):
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, **options)


@pytest.fixture
def play(tmp_path):
    """The trace of a game whose frames each do work(script, frame) between two draws."""

    def write(work, frames=FRAMES, timed=True):
        script = Script(timed)
        for frame in range(frames):
            draw(script)
            work(script, frame)
            draw(script)
            script.swap()
        return script.write(tmp_path / "a.trace")

    return write


@pytest.mark.parametrize("mode", ["full", "calls"])
def test_a_clean_program_gets_no_finding(traced, mode):
    trace = traced("wasteful", "none", env={"GLXTRACE_MODE": mode})
    assert trace.json("advise")["findings"] == []
    assert trace.dump("advise").startswith("No findings in 56 frames.")


@pytest.mark.parametrize("case, kind, function, count, place", [
    ("state", "redundant_state", "glBindTexture", 11 * FRAMES, "play"),
    ("upload", "repeated_upload", "glTexImage2D", FRAMES, "waste_in_mid_frame"),
    ("mapped", "repeated_upload", "glUnmapBuffer", FRAMES - 1, "waste_in_mid_frame"),
    ("lookup", "repeated_lookup", "glGetUniformLocation", FRAMES, "waste_in_mid_frame"),
    ("pixels", "readback", "glReadPixels", FRAMES + 1, "waste_in_mid_frame"),
    ("finish", "readback", "glFinish", FRAMES + 8, "waste_in_mid_frame"),
    ("fence", "readback", "glClientWaitSync", FRAMES, "waste_in_mid_frame"),
    ("query", "readback", "glGetQueryObjectuiv", FRAMES, "waste_in_mid_frame"),
    ("map", "readback", "glMapBuffer", FRAMES, "play"),
    ("compile", "late_compile", "glLinkProgram", 1, "scaffold_program"),
    ("leak", "leak", "glGenSamplers", FRAMES - 1, "waste_in_mid_frame"),
    ("growth", "leak", "glBufferData", FRAMES - 1, "play"),
    ("clear", "unread_work", "glClear", FRAMES, "play"),
    ("unread_pass", "unread_work", "glClear", 2 * (FRAMES - 1), "draw_offscreen"),
    ("uncleared_pass", "unread_work", "glRecti", FRAMES, "draw"),
])
def test_each_waste_is_the_one_finding(traced, case, kind, function, count, place):
    trace = traced("wasteful", case)
    [finding] = trace.json("advise")["findings"]
    assert (finding["kind"], finding["function"], finding["count"]) == (kind, function, count)
    assert place in finding["site"] and finding["cost_ns"] > 0
    assert function + "(" in trace.dump("calls", "--calls", finding["call"])


def two_wastes(script, _):
    for _ in range(10):
        script.call("glEnable", "GL_BLEND", cpu=10)
    script.call("glFinish", cpu=5000)


def test_findings_rank_by_cost_and_follow_the_selection(play):
    trace = play(two_wastes)
    findings = trace.json("advise")["findings"]
    assert [(each["cost_ns"], each["call"]) for each in findings] == [(240000, 11), (4790, 2)]
    assert found(trace, "--frames", "10-19", "--grep", "glEnable") == [
        ("redundant_state", "glEnable", 100)]
    assert "too few frames" in execute(TRACEDUMP, "advise", trace.path, "--frames", 3).stderr


def test_without_times_the_cost_is_null(play):
    findings = play(two_wastes, timed=False).json("advise")["findings"]
    assert [(each["count"], each["cost_ns"]) for each in findings] == [(479, None), (48, None)]


def test_state_that_each_frame_sets_once_is_no_finding(play):
    def work(script, _):
        for unit in range(16):
            script.call("glBindTextureUnit", unit, 0)
            script.call("glBindSampler", unit, 1)

    assert found(play(work)) == []


@pytest.mark.parametrize("frames, count", [
    (range(30), 0), ([*range(8), FRAMES - 1], 0), (range(26, FRAMES), 22),
    (range(0, FRAMES, 8), 6)])
def test_only_what_goes_on_is_a_habit(play, frames, count):
    trace = play(lambda script, frame: frame in frames and script.call("glFinish"))
    assert found(trace) == [("readback", "glFinish", count)] * bool(count)


def test_the_report_s_advice_is_that_of_all_calls(play, tmp_path):
    trace = play(two_wastes)
    trace.dump("report", "--min-ms", "1", "-o", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text()
    assert all(each["advice"] in page for each in trace.json("advise")["findings"])
    assert '"found":2' in page.replace(" ", "")


def test_a_loader_s_thread_may_wait_and_compile(play):
    def work(script, frame):
        if frame:
            draw(script, thread=1)
            script.call("glFinish", thread=1)
            draw(script, thread=1)
            script.call("glLinkProgram", 1, thread=1)

    assert found(play(work)) == []


def test_data_that_the_gpu_changed_must_be_sent_again(play):
    def work(script, _):
        script.call("glBindBufferBase", "GL_SHADER_STORAGE_BUFFER", 0, 1)
        script.call("glBufferSubData", "GL_SHADER_STORAGE_BUFFER", 0, 4096, bytes(4096))

    assert found(play(work)) == []


def test_a_cache_that_fills_ever_more_slowly_is_no_leak(play):
    chooser, cached = random.Random(1), set()

    def work(script, _):
        for key in {chooser.randrange(1, 400) for _ in range(5)} - cached:
            cached.add(key)
            script.call("glGenTextures", 1, [key])

    assert found(play(work, frames=200)) == []


def test_objects_that_are_deleted_in_batches_are_no_leak(play):
    def work(script, frame):
        script.call("glGenBuffers", 1, [frame + 1])
        if frame % 30 == 29:
            script.call("glDeleteBuffers", 30, list(range(frame - 28, frame + 2)))

    assert found(play(work, frames=200)) == []


def test_a_slow_leak_shows_after_a_large_load_from_the_same_site(play):
    def work(script, frame):
        if frame == 5:
            script.call("glGenBuffers", 500, list(range(1000, 1500)))
        if frame % 10 == 0:
            script.call("glGenBuffers", 1, [frame + 1])

    assert found(play(work, frames=200)) == [("leak", "glGenBuffers", 519)]


def test_a_clear_within_a_scissor_spares_what_was_drawn(play):
    def work(script, _):
        script.call("glEnable", "GL_SCISSOR_TEST")
        script.call("glClear", COLOR)

    assert found(play(work)) == []


def test_the_driver_s_performance_messages_are_counted_and_stay_text(play):
    def work(script, frame):
        log = f"buffer {frame} \x1b[2Jmoved\0an error\0"
        script.call("glGetDebugMessageLog", 2, 99, ["GL_DEBUG_SOURCE_API"] * 2,
                    ["GL_DEBUG_TYPE_PERFORMANCE", "GL_DEBUG_TYPE_ERROR"], None, None, None, log,
                    ret=2)

    trace = play(work)
    assert found(trace) == [("driver_message", "glGetDebugMessageLog", FRAMES)]
    assert "The driver says: buffer 0 \\x1b[2Jmoved\n" in trace.dump("advise")


def test_a_message_without_its_text_is_counted_apart(play):
    def work(script, _):
        script.call("glGetDebugMessageLog", 2, 99, None, ["GL_DEBUG_TYPE_PERFORMANCE"] * 2,
                    None, None, None, "slow", ret=2)

    first, second = play(work).json("advise")["findings"]
    assert first["count"] == second["count"] == FRAMES and "lacks" in second["advice"]


@pytest.mark.parametrize("scene_lasts", [True, False])
def test_a_late_program_costs_its_build_and_its_first_draw(play, scene_lasts):
    def work(script, frame):
        if frame == 20:
            script.call("glCompileShader", 3, cpu=20_000)
            script.call("glLinkProgram", 2, cpu=300_000)
        script.call("glUseProgram", 1 if frame < 20 else 2)
        draw(script, cpu=4_000_000)
        script.call("glUseProgram", 1 if frame < 20 or scene_lasts else 2)

    findings = play(work).json("advise")["findings"]
    assert [each["cost_ns"] for each in findings] == [4_320_000] * scene_lasts
