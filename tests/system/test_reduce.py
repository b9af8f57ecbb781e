"""tracedump reduce."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest
from harness import TRACEDUMP, TRACEREPLAY, Trace, environment, execute
from replaying import DISPLAY, WINDOW, snapshots, window_script
from spoiling import spoiled
from test_export_c import check

DRIVERS = ("--driver", "good:", "--driver", spoiled("glDrawArrays@2=6"), "--headless")
HAS_ODD_DRAW = f"{TRACEDUMP} calls {{}} | grep -q 'count = 6'"


def reduce(trace, *options, status=0):
    path = trace.path.with_name("reduced.trace")
    # A candidate is so small that starting llvmpipe's threads would be a third of its cost.
    process = execute(TRACEDUMP, "reduce", trace.path, "-o", path, *options, status=status,
                      timeout=600, env={"LP_NUM_THREADS": 0})
    return Trace(path, process)


def records(trace):
    lines = trace.dump("calls", "--events", "--format", "jsonl").splitlines()
    return [record for record in map(json.loads, lines) if not record["name"].startswith("@")]


def names(trace):
    return [record["name"] for record in records(trace)]


def gl_names(trace):
    return [name for name in names(trace) if not name.startswith(("glX", "egl"))]


def arguments(trace, name):
    return [record["args"] for record in records(trace) if record["name"] == name]


def hazards(trace):
    path = trace.path.with_suffix(".errors")
    execute(TRACEREPLAY, "--headless", "--errors", path, trace.path)
    return [line.split()[1:] for line in path.read_text().splitlines()]


def test_sixty_thousand_calls_in_four_passes_become_one_legal_draw(traced):
    whole = traced("busy_scenes", "core")
    reduced = reduce(whole, "--driver", "good:", "--driver", spoiled("glDrawElements@1=48-1200"),
                     "--headless", "--format", "json")
    result = json.loads(reduced.process.stdout)
    assert result["original_calls"] > 60000 and (result["fault"], result["frame"]) == ("frame", 105)
    assert result["calls"] == len(names(reduced)) <= 50
    assert "glDrawArrays" not in names(reduced)
    assert [48 <= draw["count"] < 60 for draw in arguments(reduced, "glDrawElements")] == [True]
    assert [image["width"] for image in arguments(reduced, "glTexImage2D")] == [1]
    # Without these it would differ too, but be undefined, or wrong on a third driver.
    assert {"glClear", "glUniformBlockBinding", "glGetAttribLocation"} <= set(names(reduced))
    assert hazards(reduced) == []
    assert reduced.info["trimmed"] == {"from": whole.path.name, "verdict": "reduced"}
    assert "calls left" in reduced.process.stderr
    assert len(check(reduced)) < 20000


def test_client_arrays_are_cut_to_what_is_drawn(traced):
    reduced = reduce(traced("busy_scenes", "legacy", 4), "--driver", "good:", "--driver",
                     spoiled("glDrawElements@1=48-1200"), "--headless")
    assert gl_names(reduced) == ["glClear", "glVertexPointer", "glEnableClientState",
                                 "glDrawElements"]
    assert len(check(reduced)) < 15000


def test_a_cause_in_an_earlier_frame_is_kept(traced):
    reduced = reduce(traced("one_odd_draw", "earlier_cause"), *DRIVERS)
    assert "differ in frame 6" in reduced.process.stdout
    assert [(call["name"], call["frame"]) for call in reduced.calls[-2:]] == [
        ("glDrawArrays", 4), ("glXSwapBuffers", 6)]
    assert "glClear" in names(reduced)


def test_what_a_shader_stored_keeps_its_data_and_its_barrier(traced):
    reduced = reduce(traced("one_odd_draw", "computed"), "--driver", "good:", "--driver",
                     spoiled("glDispatchCompute@1"), "--headless")
    assert [name for name in names(reduced) if "Draw" in name or "Memory" in name] == [
        "glMemoryBarrier", "glDrawArrays"]
    text = check(reduced)
    assert "glBufferSubData(GL_SHADER_STORAGE_BUFFER" not in text and len(text) < 20000


def test_a_program_that_only_reads_back(traced):
    reduced = reduce(traced("one_odd_draw", "read_back"), *DRIVERS)
    assert gl_names(reduced) == [
        "glClear", "glVertexPointer", "glEnableClientState", "glDrawArrays", "glReadPixels"]


def test_the_command_sees_only_legal_candidates_and_may_crash_or_hang(traced, tmp_path):
    script = tmp_path / "test.sh"
    script.write_text(f"""
        MESA_DEBUG=1 {TRACEREPLAY} -q --headless "$1" >>{tmp_path}/problems 2>&1
        {TRACEDUMP} calls --events "$1" >{tmp_path}/calls
        grep -q 'count = 6' {tmp_path}/calls && grep -q glPushMatrix {tmp_path}/calls && exit 0
        mkdir {tmp_path}/hung && sleep 600
        kill -SEGV $$
    """)
    reduced = reduce(traced("one_odd_draw", "read_back"), "--test", f"sh {script} {{}}",
                     "--timeout", 5, "--headless", "--format", "json")
    assert json.loads(reduced.process.stdout)["hung"] >= 1
    assert (tmp_path / "problems").read_text() == ""
    assert gl_names(reduced) == ["glPushMatrix", "glPopMatrix", "glDrawArrays"]


def test_a_draw_is_not_cut_to_the_edge_of_a_test_that_may_go_by_time(tmp_path):
    script = window_script()
    script.call("glDrawArraysInstanced", 0, 0, 96, 50)
    trace = script.write(tmp_path / "slow.trace")
    test = (f"{TRACEDUMP} calls {{}} | grep -Eq 'count = [3-9][0-9], instancecount = [2-5][0-9]' "
            f"|| exit 1; [ $(basename {{}}) != base.trace ]")
    reduced = reduce(trace, "--test", test, "--headless")
    assert [(draw["count"], draw["instancecount"]) for draw in
            arguments(reduced, "glDrawArraysInstanced")] == [(96, 50)]
    assert "does not pass each time" in reduced.process.stderr


def draw_into_new_texture(script):
    script.call("glBindTexture", 0x0DE1, 1)
    script.call("glTexImage2D", 0x0DE1, 0, 0x8058, 8, 8, 0, 0x1908, 0x1401, None)
    script.call("glBindTexture", 0x0DE1, 0)
    script.call("glBindFramebuffer", 0x8D40, 1)
    script.call("glFramebufferTexture2D", 0x8D40, 0x8CE0, 0x0DE1, 1, 0)
    script.call("glViewport", 0, 0, 8, 8)


@pytest.mark.parametrize("is_cleared", [False, True])
def test_a_draw_stays_whole_if_it_is_what_defines_an_image(tmp_path, is_cleared):
    script = window_script()
    draw_into_new_texture(script)
    if is_cleared:
        script.call("glClearBufferfv", 0x1800, 0, [0.0] * 4)
    script.call("glDrawArrays", 4, 0, 12)
    script.call("glReadPixels", 0, 0, 1, 1, 0x1908, 0x1401, 0x1000)
    test = f"[ $({TRACEDUMP} calls {{}} | grep -Ec 'glDrawArrays|glReadPixels') = 2 ]"
    reduced = reduce(script.write(tmp_path / "mesh.trace"), "--test", test, "--headless")
    draw, = arguments(reduced, "glDrawArrays")
    assert (draw["count"], "glViewport" in names(reduced), "glClearBufferfv" in names(reduced)) == (
        (6, False, True) if is_cleared else (12, True, False))


def test_buffers_that_a_shortened_draw_may_fill_start_as_zeros(tmp_path):
    script = window_script()
    for index in range(2):
        script.call("glBindBufferBase", 0x8C8E, index, index + 1)
        script.call("glBufferData", 0x8C8E, 192, None, 0x88E4)
    script.call("glDrawArrays", 0, 0, 12)
    test = f"[ $({TRACEDUMP} calls --events {{}} | grep -Ec 'glDrawArrays|glBufferData') = 3 ]"
    reduced = reduce(script.write(tmp_path / "feedback.trace"), "--test", test, "--headless")
    assert [draw["count"] for draw in arguments(reduced, "glDrawArrays")] == [6]
    assert [bool(buffer["data"]) for buffer in arguments(reduced, "glBufferData")] == [True] * 2


def test_a_crash_of_one_driver_is_a_difference(traced):
    reduced = reduce(traced("one_odd_draw", "earlier_cause"), "--headless", "--driver",
                     spoiled("glDrawArrays@2=6/crash"), "--driver", "good:")
    call, = reduced.calls
    assert f"bad crashes in call {call['no']}, glDrawArrays, and good" in reduced.process.stdout


def test_a_trim_does_not_make_the_call_that_hangs(traced):
    reduced = reduce(traced("one_odd_draw", "earlier_cause"), "--headless", "--timeout", 4,
                     "--driver", spoiled("glDrawArrays@2=6/hang"), "--test", HAS_ODD_DRAW)
    assert reduced.process.stderr.count("trimming") == 1
    assert [(call["name"], call["frame"]) for call in reduced.calls] == [("glDrawArrays", 4)]


def test_what_is_undefined_without_an_error_is_listed(tmp_path):
    script = window_script()
    script.call("glEnable", 0x0DE1)
    script.call("glTexImage2D", 0x0DE1, 0, 0x1908, 2, 2, 0, 0x1908, 0x1401, bytes(16))
    script.call("glBindBuffer", 0x8892, 1)
    script.call("glBufferData", 0x8892, 24, bytes(24), 0x88E4)
    script.call("glVertexPointer", 2, 0x1406, 0, None)
    script.call("glEnableClientState", 0x8074)
    script.call("glDrawArrays", 0, 0, 3)
    script.call("glTexImage2D", 0x0DE1, 1, 0x1908, 1, 1, 0, 0x1908, 0x1401, bytes(4))
    script.call("glDrawArrays", 0, 1, 3)
    script.call("glXSwapBuffers", DISPLAY, WINDOW)
    assert hazards(script.write(tmp_path / "amiss.trace")) == [
        ["glDrawArrays", "incomplete-texture"], ["glDrawArrays", "short-vertex-buffer"]]


def interrupt(tmp_path, number, ready, *options):
    """Returns what it printed, once nothing is left of it."""
    process = subprocess.Popen([TRACEDUMP, "reduce", "--headless", "--timeout", "600", *options],
                               env=environment({"TMPDIR": tmp_path}), stdout=subprocess.PIPE,
                               text=True)
    while not (ready.exists() and ready.read_text()) and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(number)
    printed = process.communicate(timeout=60)[0]
    assert process.returncode == 128 + number
    assert not list(tmp_path.glob("glxtrace*"))
    return printed


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_the_best_result(traced, tmp_path, number):
    output, sleeper = tmp_path / "best.trace", tmp_path / "sleeper"
    test = (f"if [ -e {output} ]; then sleep 600 & echo $! >{sleeper}; wait; fi; "
            + HAS_ODD_DRAW)
    assert "best so far" in interrupt(tmp_path, number, sleeper, "--test", test, "-o", output,
                                      traced("one_odd_draw", "short_run").path)
    assert list(snapshots(Trace(output))) == ["000002.png"]
    # One that is dead, and not yet reaped, has no program.
    assert not Path("/proc", sleeper.read_text().strip(), "exe").exists()


def test_a_driver_without_the_version_is_not_blamed_for_a_draw(traced, tmp_path):
    whole = traced("one_odd_draw", "short_run")
    drivers = ["--driver", "new:", "--driver",
               "old:MESA_GL_VERSION_OVERRIDE=3.2 MESA_GLSL_VERSION_OVERRIDE=150"]
    for command in ["reduce", "diff"]:
        process = execute(TRACEDUMP, command, whole.path, *drivers, "-o", tmp_path / command,
                          status=2)
        assert "old lacks OpenGL 3.3 core" in process.stderr


def test_an_original_that_shows_nothing_is_told(traced):
    whole = traced("one_odd_draw", "short_run")
    alike = reduce(whole, "--driver", "a:", "--driver", "b:", status=1)
    assert "a and b draw the same" in alike.process.stderr
    failing = reduce(whole, "--test", "false", status=1)
    assert "does not exit with status 0" in failing.process.stderr
    assert not alike.path.exists()
    assert "two drivers" in reduce(whole, "--driver", "a:", status=2).process.stderr
