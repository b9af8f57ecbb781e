"""tracereplay --profile writes the source's calls with the replay's times."""

import random
import re

import pytest
from harness import DRIVERS, Trace
from replaying import CHECKSUMS, replay, verify, window_script


def profile(source, *options, **how):
    path = source.path.with_name("profile.trace")
    return Trace(path, replay(source, "--profile", path, *options, **how))


def content(trace, frames=None):
    keys = "no", "frame", "thread", "name", "args", "ret"
    return [[call.get(key) for key in keys] for call in trace.calls
            if frames is None or call["frame"] in frames]


@pytest.fixture
def source(traced):
    return traced("replay_scenes", "three_frames", env=CHECKSUMS)


def test_it_keeps_the_calls_and_names_the_replaying_driver(source):
    timed = profile(source, env=DRIVERS["softpipe"])
    assert content(timed) == content(source)
    assert "softpipe" in timed.info["renderer"] and "llvmpipe" in source.info["renderer"]
    assert all(call["gpu_ns"] is not None for call in timed.named("glClear"))
    assert all(call["cpu_ns"] > 0 for call in timed.named("glXSwapBuffers"))
    assert [row["surface"] for row in timed.frames] == [row["surface"] for row in source.frames]
    assert "three_frames" in timed.dump("top", "--by", "site")
    assert verify(timed) == (3, 0)


def test_frame_times_add_up_to_the_replays_wall_time(tmp_path):
    script = window_script()
    for _ in range(5):
        script.call("glBufferData", "GL_ARRAY_BUFFER", 4096, bytes(range(256)) * 16, 0)
        script.call("glClear", "GL_COLOR_BUFFER_BIT")
        script.swap()
    source = script.write(tmp_path / "a.trace")
    timed = profile(source, "--snapshots", tmp_path / "pictures", "--keep-data")
    assert content(timed) == content(source)
    wall_ms = 1000 * float(re.search(r"in ([\d.]+) s", timed.process.stdout)[1])
    assert sum(float(row["frame_ms"]) for row in timed.frames) == pytest.approx(wall_ms, abs=1)
    for row in timed.frames:
        assert float(row["tracer_ms"]) > 0 and row["upload_bytes"] == "4096"


@pytest.mark.parametrize("options, frames", [
    (["--frames", "1-2"], [1, 2]), (["--frames", "0,2"], [0, 2]),
    (["--frames", "1", "--loop", "3"], [1]), (["--frames", "0-1", "--loop", "2"], [0, 1]),
])
def test_chosen_frames_keep_their_numbers(source, options, frames):
    timed = profile(source, *options)
    assert content(timed) == content(source, frames)
    assert [int(row["frame"]) for row in timed.frames] == frames
    assert all(row["gpu_ms"] for row in timed.frames)


@pytest.mark.parametrize("mode", ["isolate", "pass", "frame", "off"])
def test_each_gpu_mode(source, mode):
    timed = profile(source, "--gpu", mode)
    assert [row["gpu_ms"] != "" for row in timed.frames] == [mode != "off"] * 3


def test_each_context_has_gpu_times_of_its_own(traced):
    draws = profile(traced("replay_scenes", "threads"), "--gpu", "draw").named("glRectf")
    assert sorted(call["thread"] for call in draws if call["gpu_ns"]) == [0] * 5 + [1] * 5


def test_it_never_replaces_its_source(source):
    assert "itself" in replay(source, "--profile", source.path, status=2).stderr
    assert verify(source) == (3, 0)


def test_it_leaves_bulk_data_to_its_source(tmp_path):
    script = window_script()
    script.call("glBufferData", "GL_ARRAY_BUFFER", 1 << 18, random.Random(1).randbytes(1 << 18), 0)
    script.swap()
    source = script.write(tmp_path / "a.trace")
    timed = profile(source)
    assert timed.path.stat().st_size < source.path.stat().st_size - 200_000
    assert timed.frames[0]["upload_bytes"] == str(1 << 18)
    assert "replayed 1 frame" in replay(timed).stdout
    source.path.unlink()
    assert "--keep-data" in replay(timed, status=2).stderr
