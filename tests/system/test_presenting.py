"""Each picture that a program shows is one frame, of its true size, with or without a swap."""

import pytest
from harness import Trace
from replaying import CHECKSUMS, replay, snapshots, verify

WAYS = ["flush", "flush_and_swap", "flush_offscreen_too", "front", "copy", "terminator",
        "swap_and_terminator", "terminator_and_swap"]


@pytest.mark.parametrize("way", WAYS)
def test_each_picture_is_one_frame(traced, way):
    trace = traced("presenting", way, env=CHECKSUMS)
    assert len(trace.frames) == 5
    pictures = snapshots(trace, "--verify", "--headless").values()
    assert [rows[0][0] for rows in pictures] == [(10 * frame, 0, 0) for frame in range(5)]


def test_the_front_buffer_is_what_is_verified(traced):
    assert verify(traced("presenting", "front", env=CHECKSUMS)) == (5, 0)


def test_flushed_frames_are_timed_in_every_mode(traced, tmp_path):
    trace = traced("presenting", "flush", env={"GLXTRACE_GPU": "frame"})
    replay(trace, "--profile", tmp_path / "profile.trace", "--gpu", "frame")
    light = traced("presenting", "flush_offscreen_too", env={"GLXTRACE_MODE": "frames"})
    profile = Trace(tmp_path / "profile.trace")
    for frames in trace.frames, profile.frames, light.frames:
        assert len(frames) == 5 and all(frame["gpu_ms"] for frame in frames)
    assert profile.frames[0]["surface"] == trace.frames[0]["surface"]


@pytest.mark.parametrize("case", ["resize_glx", "resize_egl"])
def test_a_resize_is_seen_at_once_without_asking_the_server(unchanged, case):
    pictures = snapshots(unchanged("presenting", case)).values()
    assert [(len(rows[0]), len(rows)) for rows in pictures] == [(8, 8), *[(16, 12)] * 3, (40, 12)]
