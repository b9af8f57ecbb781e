"""Real programs are recorded, and replay to the same pixels."""

import os
import pty
import re
import time

import pytest
from harness import DRIVERS, TRACEREPLAY, environment
from replaying import BLUE, CHECKSUMS, GREEN, RED, WHITE, replay, snapshots, verify, window_script
from test_piglit import PIGLIT, VARIABLES

HEADLESS = {"DISPLAY": None}


@pytest.fixture
def scene(traced):
    return lambda name, **env: traced("replay_scenes", name, env={**CHECKSUMS, **env})


@pytest.mark.parametrize("name, results", [
    ("three_frames", 3), ("resizes", 4), ("offscreen", 2), ("threads", 20), ("odd_state", 1),
    ("shared_image", 1),
])
def test_a_scene_verifies_with_and_without_a_display(scene, name, results):
    trace = scene(name)
    assert verify(trace, *["--headless"] * (name == "shared_image")) == (results, 0)
    assert verify(trace, "--headless", env=HEADLESS) == (results, 0)


@pytest.mark.parametrize("gpu", ["draw", "frame", "off"])
def test_verify_rounds_as_the_driver_did_under_the_tracers_queries(traced, gpu):
    trace = traced(PIGLIT / "bin" / "glsl-vs-normalscale", "-auto",
                   env={**VARIABLES, "GLXTRACE_GPU": gpu})
    assert verify(trace) == (1, 0)


def test_text_in_an_x_font_needs_a_display(scene):
    trace = scene("text")
    assert verify(trace) == (1, 0)
    assert WHITE in sum(snapshots(trace)["000000.png"], [])
    assert "X fonts need an X server" in replay(trace, "--headless", status=1).stderr


@pytest.mark.parametrize("driver", DRIVERS)
def test_snapshots_are_upright_and_named_by_frame(scene, driver):
    frames = snapshots(scene("three_frames"), env=DRIVERS[driver])
    assert list(frames) == ["000000.png", "000001.png", "000002.png"]
    for rows, color in zip(frames.values(), [RED, GREEN, BLUE]):
        assert rows == [[WHITE] * 20 + [color] * 20] * 15 + [[color] * 40] * 15


def test_window_sizes_are_recorded_without_checksums_too(traced):
    frames = snapshots(traced("replay_scenes", "resizes")).values()
    assert [(len(rows[0]), len(rows)) for rows in frames] == [(40, 30), (70, 50), (24, 16)]


def test_hashing_a_frame_ignores_and_keeps_the_programs_state(unchanged):
    trace = unchanged("replay_scenes", "odd_state", env=CHECKSUMS)
    rows = snapshots(trace)["000000.png"]
    assert (rows[0][0], rows[-1][-1]) == (WHITE, GREEN)


def test_frames_chooses_what_is_checked_and_where_to_stop(scene):
    trace = scene("three_frames")
    assert list(snapshots(trace, "--frames", "1")) == ["000001.png"]
    assert verify(trace, "--frames", "0,2") == (2, 0)
    assert "replayed 2 frames" in replay(trace, "--frames", "1").stdout
    assert "has no frame 3" in replay(trace, "--frames", "3-", status=2).stderr


def test_a_loop_repeats_the_trace_or_the_chosen_frames(scene):
    assert verify(scene("threads"), "--loop", "3") == (60, 0)
    trace = scene("three_frames")
    assert "replayed 9 frames" in replay(trace, "--loop", "3").stdout
    assert "replayed 7 frames" in replay(trace, "--loop", "3", "--frames", "1-").stdout


def test_verify_fails_on_a_driver_that_draws_something_else(scene):
    assert verify(scene("resizes"), env={"GALLIUM_NOOP": 1}, status=1) == (4, 4)


def test_without_a_display_it_points_to_headless(scene):
    assert "--headless" in replay(scene("three_frames"), env=HEADLESS, status=2).stderr


@pytest.mark.parametrize("mode", ["calls", "frames"])
def test_a_light_trace_is_refused(scene, mode):
    trace = scene("three_frames", GLXTRACE_MODE=mode)
    assert "cannot be replayed" in replay(trace, status=2).stderr


def test_the_progress_bar_counts_only_the_chosen_frames(tmp_path):
    script = window_script()
    for _ in range(1000):
        script.swap()
    trace = script.write(tmp_path / "a.trace")
    # The replay waits at each of these pipes, which outlasts the bar's first delay.
    pipes = [tmp_path / "000000.png", tmp_path / "000001.png"]
    for pipe in pipes:
        os.mkfifo(pipe)
    child, terminal = pty.fork()
    if child == 0:
        words = [TRACEREPLAY, trace.path, "--frames", "0-3", "--snapshots", tmp_path]
        os.execve(TRACEREPLAY, words, environment())
    pipes[0].read_bytes()
    time.sleep(0.5)
    pipes[1].read_bytes()
    with open(terminal, "rb", buffering=0) as screen:
        shown = screen.readline().decode()
        assert os.waitpid(child, 0)[1] == 0
    assert {"25", "50"} & set(re.findall(r"replaying \[#+ +\] +(\d+)%", shown))
    assert "\r\x1b[Kreplayed 4 frames" in shown
