"""tracedump trim."""

import json
import random

import pytest
from harness import DRIVERS, TRACEDUMP, Trace, execute
from replaying import CHECKSUMS, DISPLAY, WINDOW, replay, snapshots, verify, window_script
from test_midrun import CASES

NOISE_BYTES = 128 * 128 * 4


def trim(trace, *options, status=0, name="trimmed.trace"):
    path = trace.path.with_name(name)
    process = execute(TRACEDUMP, "trim", trace.path, "-o", path, *options, status=status)
    return Trace(path, process)


@pytest.mark.parametrize("case", CASES)
def test_it_replays_to_the_recorded_pixels(traced, case):
    trimmed = trim(traced("inheriting", case, env=CHECKSUMS), "--frames", "4-6")
    assert "exact: 6 pictures compared" in trimmed.process.stdout
    assert verify(trimmed) == (6, 0)
    assert replay(trimmed, env={"MESA_DEBUG": 1}).stderr == ""


def test_it_keeps_numbers_and_times_and_says_where_it_is_from(traced):
    whole = traced("inheriting", "renderbuffers", env={"GLXTRACE_GPU": "draw"})
    trimmed = trim(whole, "--frames", "3-4")
    assert trimmed.calls == [call for call in whole.calls if call["frame"] in (3, 4)]
    for column in ("frame", "frame_ms", "gpu_ms", "calls"):
        assert [row[column] for row in trimmed.frames] == [row[column] for row in whole.frames[3:5]]
    assert trimmed.info["trimmed"] == {"from": whole.path.name, "verdict": "exact"}
    assert "frames 3-4" in trimmed.dump("info")
    assert list(snapshots(trimmed)) == ["000003.png", "000004.png"]


def test_several_ranges_and_a_trim_of_a_trim(traced):
    several = trim(traced("inheriting", "lists", env=CHECKSUMS), "--frames", "0,2,5-7")
    assert [int(row["frame"]) for row in several.frames] == [0, 2, 5, 6, 7]
    assert verify(several, "--loop", 2) == (20, 0)
    for frame in (5, 7):
        assert verify(trim(several, "--frames", frame, name="again.trace")) == (2, 0)


def test_stretches_end_what_they_began_and_passes_keep_their_names(traced):
    whole = traced("inheriting", "stacks", env=CHECKSUMS)
    several = trim(whole, "--frames", "2,4,7")
    assert verify(several) == (6, 0)
    assert replay(several, env={"MESA_DEBUG": 1}).stderr == ""
    assert "whole run" in several.dump("top", "--by", "pass", "--frames", 7)


def test_it_keeps_only_what_is_read(traced):
    trimmed = trim(traced("inheriting", "unread"), "--frames", 4)
    assert NOISE_BYTES < trimmed.path.stat().st_size < 1.5 * NOISE_BYTES


@pytest.mark.parametrize("limit", ["none", "scissor", "mask", "second_image", "second_buffer"])
def test_a_clear_of_one_buffer_frees_only_what_it_replaces(tmp_path, limit):
    script = window_script()
    script.call("glBindFramebuffer", 0x8D40, 1)
    for index in range(2 if limit == "second_image" else 1):
        script.call("glBindTexture", 0x0DE1, index + 1)
        script.call("glTexImage2D", 0x0DE1, 0, 0x8058, 128, 128, 0, 0x1908, 0x1401,
                    random.Random(index).randbytes(NOISE_BYTES))
        script.call("glFramebufferTexture2D", 0x8D40, 0x8CE0 + index, 0x0DE1, index + 1, 0)
    if limit == "scissor":
        script.call("glEnable", 0x0C11)
        script.call("glDisablei", 0x0C11, 1)
    elif limit == "mask":
        script.call("glColorMaski", 0, 1, 0, 1, 1)
    elif limit == "second_image":
        script.call("glDrawBuffers", 2, [0x8CE1, 0x8CE0])
    script.call("glXSwapBuffers", DISPLAY, WINDOW)
    script.call("glClearBufferfv", 0x1800, int(limit == "second_buffer"), [1.0] * 4)
    script.call("glReadPixels", 0, 0, 128, 128, 0x1908, 0x1401, 0x1000)
    script.call("glXSwapBuffers", DISPLAY, WINDOW)
    trimmed = trim(script.write(tmp_path / "cleared.trace"), "--frames", 1)
    assert (trimmed.path.stat().st_size > NOISE_BYTES) == (limit != "none")


def test_a_part_of_a_frame(traced):
    whole = traced("inheriting", "window_contents", env=CHECKSUMS)
    draw, read = whole.named("glDrawArrays")[4], whole.named("glReadPixels")[4]
    trimmed = trim(whole, "--calls", f"{draw['no']}-{read['no']}")
    assert trimmed.calls[0]["name"] == "glDrawArrays"
    assert verify(trimmed) == (1, 0)


def test_one_that_is_not_exact_says_so_for_good(traced):
    trimmed = trim(traced("inheriting", "selection"), "--frames", 4, status=1)
    assert "NOT EXACT: 2 of 2" in trimmed.process.stdout
    assert "selection" in trimmed.process.stderr
    assert trimmed.info["trimmed"]["verdict"] == "differs"
    assert "not exact" in replay(trimmed).stderr


def test_one_from_a_driver_that_refuses_the_shaders_is_not_called_exact(traced):
    trimmed = trim(traced("inheriting", "renderbuffers"), "--frames", 4,
                   "--driver", "old:MESA_GLSL_VERSION_OVERRIDE=150", status=1)
    assert "NOT PROVEN" in trimmed.process.stdout
    assert trimmed.info["trimmed"]["verdict"] == "flawed"


def test_one_that_was_not_checked_is_not_called_exact(traced):
    trimmed = trim(traced("inheriting", "lists"), "--frames", 4, "--no-check", "--format", "json")
    assert json.loads(trimmed.process.stdout)["verdict"] == "unchecked"


def test_it_loops_and_is_profiled_without_its_set_up(traced):
    trimmed = trim(traced("inheriting", "multisample"), "--frames", 4)
    profile = Trace(trimmed.path.with_name("profile.trace"))
    output = replay(trimmed, "--loop", 5, "--profile", profile.path).stdout
    assert f"replayed 5 frames and {5 * len(trimmed.calls)} calls" in output
    assert [call["no"] for call in profile.calls] == [call["no"] for call in trimmed.calls]
    assert [row["frame"] for row in profile.frames] == ["4"]
    assert "time per frame" in execute(TRACEDUMP, "compare", profile.path, profile.path).stdout


def test_a_loop_spares_what_its_frames_inherit_and_delete(traced):
    whole = traced("inheriting", "handed_on", env=CHECKSUMS)
    for trace in (trim(whole, "--frames", 4), whole):
        looped = replay(trace, "--frames", 4, "--loop", 3, "--verify", env={"MESA_DEBUG": 1})
        assert (looped.stderr, looped.stdout.splitlines()[-1]) == ("", "verified 2, differing 0")


def test_a_frame_that_begins_with_a_resize(traced):
    assert verify(trim(traced("inheriting", "resized", env=CHECKSUMS), "--frames", 4)) == (2, 0)


def test_it_replays_on_another_driver_and_without_a_display(traced):
    trimmed = trim(traced("inheriting", "programs", env=CHECKSUMS), "--frames", 4, "--headless")
    assert verify(trimmed, "--headless") == (2, 0)
    assert "softpipe" in replay(trimmed, env=DRIVERS["softpipe"]).stdout


def test_bad_requests_are_refused_and_write_nothing(traced):
    whole = traced("inheriting", "lists")
    assert "no such frames" in trim(whole, "--frames", 99, status=2).process.stderr
    assert "--frames" in trim(whole, status=2).process.stderr
    light = traced("inheriting", "lists", env={"GLXTRACE_MODE": "calls"})
    refused = trim(light, "--frames", 4, status=2)
    assert "cannot be replayed" in refused.process.stderr
    assert not refused.path.exists()


def test_export_warns_that_a_part_cannot_replay(traced):
    whole = traced("inheriting", "lists")
    for selection, warns in [("--frames=4", True), ("--calls=50-", True), ("--frames=0-3", False)]:
        exported = execute(TRACEDUMP, "export", whole.path, "--format", "apitrace", selection,
                           "-o", whole.path.with_name("a.apitrace"))
        assert ("tracedump trim" in exported.stderr) == warns
