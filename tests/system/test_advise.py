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
    ("clear_buffer", "unread_work", "glClearBufferfv", FRAMES, "play"),
    ("unread_pass", "unread_work", "glClear", 2 * (FRAMES - 1), "draw_offscreen"),
    ("uncleared_pass", "unread_work", "glRecti", FRAMES, "draw"),
])
def test_each_waste_is_the_one_finding(traced, case, kind, function, count, place):
    trace = traced("wasteful", case)
    [finding] = trace.json("advise")["findings"]
    assert (finding["kind"], finding["function"], finding["count"]) == (kind, function, count)
    assert place in finding["site"] and finding["cost_ns"] > 0
    assert function + "(" in trace.dump("calls", "--calls", finding["call"])


def test_a_message_to_a_callback_is_found_and_still_arrives(traced):
    [finding] = traced("wasteful", "message").json("advise")["findings"]
    assert (finding["kind"], finding["function"]) == ("driver_message", "glBufferSubData")
    assert "GL_STATIC_DRAW" in finding["advice"] and "play" in finding["site"]
    assert finding["cost_ns"] is None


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


@pytest.mark.parametrize("other_offset, count", [(2048, 0), (4096, FRAMES - 1)])
def test_bytes_are_needless_only_while_their_place_holds_them(play, other_offset, count):
    def work(script, frame):
        script.call("glNamedBufferSubData", 1, 0, 4096, bytes(4096))
        script.call("glNamedBufferSubData", 1, other_offset, 4, frame.to_bytes(4, "little"))

    assert found(play(work)) == [("repeated_upload", "glNamedBufferSubData", count)] * bool(count)


@pytest.mark.parametrize("streams", [False, True])
def test_after_orphaning_only_a_whole_filling_is_needless(play, streams):
    def work(script, frame):
        script.call("glNamedBufferData", 1, 8192, None, "GL_STREAM_DRAW")
        script.call("glNamedBufferSubData", 1, 0, 4096, bytes(4096))
        if streams:
            script.call("glNamedBufferSubData", 1, 4096, 4, frame.to_bytes(4, "little"))

    assert len(found(play(work))) == (not streams)


@pytest.mark.parametrize("usage", ["GL_STATIC_DRAW", "GL_STREAM_DRAW"])
def test_a_few_bytes_are_a_finding_only_if_they_are_static(play, usage):
    def work(script, _):
        script.call("glNamedBufferData", 1, 24, bytes(24), usage)

    assert len(found(play(work))) == (usage == "GL_STATIC_DRAW")


@pytest.mark.parametrize("gpu_writes", [False, True])
def test_fetching_the_program_s_own_data_is_a_readback(play, gpu_writes):
    def work(script, frame):
        if frame == 0:
            script.call("glNamedBufferData", 1, 4, b"data", "GL_STATIC_DRAW")
        script.call("glGetNamedBufferSubData", 1, 0, 4, None)
        if gpu_writes:
            script.call("glCopyNamedBufferSubData", 2, 1, 0, 0, 4)

    assert found(play(work)) == [("readback", "glGetNamedBufferSubData", FRAMES)] * (not gpu_writes)


@pytest.mark.parametrize("is_image", [False, True])
def test_a_shader_writes_a_buffer_through_its_texture(play, is_image):
    def work(script, frame):
        if frame == 0:
            script.call("glBindTexture", "GL_TEXTURE_BUFFER", 7)
            script.call("glTexBuffer", "GL_TEXTURE_BUFFER", "GL_R32UI", 1)
            script.call("glBindImageTexture", 0, 7 * is_image, 0, 0, 0, "GL_READ_WRITE", "GL_R32UI")
        script.call("glGetNamedBufferSubData", 1, 0, 4, None)
        script.call("glNamedBufferSubData", 1, 0, 4096, bytes(4096))

    advice = {each["kind"]: each["advice"] for each in play(work).json("advise")["findings"]}
    assert ("repeated_upload" in advice) == (not is_image)
    assert ("the GPU wrote" if is_image else "the program itself sent") in advice["readback"]


@pytest.mark.parametrize("bit, parts, count", [
    ("GL_MAP_INVALIDATE_BUFFER_BIT", [(0, "new"), (1024, "same")], 0),
    ("GL_MAP_INVALIDATE_BUFFER_BIT", [(0, "same")], FRAMES - 1),
    ("GL_MAP_INVALIDATE_RANGE_BIT", [(0, "new"), (1024, "same")], FRAMES - 1),
    ("GL_MAP_INVALIDATE_RANGE_BIT", [(0, None), (0, "same")], 0)])
def test_what_a_mapping_discards_must_be_sent_again(play, bit, parts, count):
    def work(script, frame):
        for number, (offset, data) in enumerate(parts):
            access = "GL_MAP_WRITE_BIT" + f"|{bit}" * (number == 0)
            script.call("glMapNamedBufferRange", 1, offset, 1024, access, ret=0x1000 + offset)
            if data:
                byte = frame if data == "new" else 0
                script.call("@mapped_write", 0x1000 + offset, bytes([byte]) * 1024)
            script.call("glUnmapNamedBuffer", 1, ret=1)

    assert found(play(work)) == [("repeated_upload", "glUnmapNamedBuffer", count)] * bool(count)


@pytest.mark.parametrize("between, kept", [
    (["glInvalidateBufferData", 1], "glTextureSubImage2D"),
    (["glInvalidateTexImage", 1, 0], "glNamedBufferSubData"),
    (["glClearTexImage", 2, 0], "glNamedBufferSubData")])
def test_what_is_invalidated_or_changed_through_a_view_must_be_sent_again(play, between, kept):
    def work(script, frame):
        if frame == 0 and between[1] == 2:
            script.call("glTextureView", 2, "GL_TEXTURE_2D", 1, "GL_RGBA8", 0, 1, 0, 1)
        script.call("glNamedBufferSubData", 1, 0, 512, bytes(512))
        script.call("glTextureSubImage2D", 1, 0, 0, 0, 16, 8, "GL_RGBA", "GL_UNSIGNED_BYTE",
                    bytes(512))
        script.call(*between)

    assert found(play(work)) == [("repeated_upload", kept, FRAMES - 1)]


def test_set_up_is_not_counted_with_links_that_never_stop(play):
    def work(script, frame):
        for _ in range(1 if frame else 50):
            script.call("glLinkProgram", 1)
        draw(script)

    assert found(play(work)) == [("late_compile", "glLinkProgram", FRAMES - 1)]


@pytest.mark.parametrize("other_x, count", [(8, 0), (16, 2 * (FRAMES - 1))])
def test_each_part_of_a_texture_is_remembered(play, other_x, count):
    def work(script, _):
        for x in 0, other_x:
            script.call("glTextureSubImage2D", 1, 0, x, 0, 16, 8, "GL_RGBA", "GL_UNSIGNED_BYTE",
                        bytes([x]) * 512)

    assert found(play(work)) == [("repeated_upload", "glTextureSubImage2D", count)] * bool(count)


@pytest.mark.parametrize("error", ["GL_NO_ERROR", "GL_INVALID_OPERATION"])
def test_a_setting_may_be_tried_again_after_an_error(play, error):
    def work(script, _):
        for width in range(10):
            script.call("glLineWidth", width)
            script.call("glGetError", ret=0 if error == "GL_NO_ERROR" else 0x502)
            script.call("glLineWidth", width)

    assert len(found(play(work))) == (error == "GL_NO_ERROR")


@pytest.mark.parametrize("shared", [0, 1])
def test_an_object_is_bound_again_to_see_another_context_s_change(play, shared):
    def work(script, frame):
        for thread in range(2 * (frame == 0)):
            script.call("glXCreateNewContext", 9, 9, 0, thread * shared, 1, ret=thread + 1)
            script.call("glXMakeCurrent", 9, 9, thread + 1, ret=1, thread=thread)
        for _ in range(10):
            draw(script, thread=1)
            script.call("glBindTexture", "GL_TEXTURE_2D", 1)

    assert len(found(play(work))) == (not shared)


def test_a_few_repeats_of_many_functions_add_up(play):
    def work(script, _):
        for _ in range(3):
            for function in "glDepthFunc", "glCullFace", "glFrontFace", "glUseProgram":
                script.call(function, 0)

    assert len(found(play(work))) == 4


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
