"""A run whose first process only probes GL, and the frame rate that two reports give."""

import re

from harness import PROGRAMS, TRACEDUMP, Trace, execute, record
from synthetic import Script

PROBE_THEN_PLAY = ("sh", "-c", '"$0" 0 0 -1; "$0" 0 0 -1; "$0" 5 0 -1', PROGRAMS / "long_play")


def test_record_ends_with_the_trace_that_matters(tmp_path):
    result = execute(TRACEDUMP, "record", "-o", tmp_path / "a.trace", "--", *PROBE_THEN_PLAY)
    assert str(tmp_path / "a.2.trace") in result.stderr.splitlines()[-1]
    for command in ("info", "frames", "top", "hitches"):
        result = execute(TRACEDUMP, command, tmp_path / "a.trace")
        assert f"showed 5: see {tmp_path}/a.2.trace" in result.stdout + result.stderr


def test_default_names_point_on_too_but_another_run_does_not(tmp_path):
    record(tmp_path / "unused", *PROBE_THEN_PLAY, env={"TRACE_FILE": None})
    assert "long_play.2.trace" in Trace(tmp_path / "long_play.trace").dump("info")
    assert record(tmp_path / "b.trace", "long_play", 0, 0, -1).info["warnings"] == []


def test_frames_and_top_agree_on_the_frame_rate(tmp_path):
    script = Script()
    for frame in range(30):
        script.call("glClear", cpu=10**7)
        script.swap(cpu=10**7 * (1 + frame % 3))
        if frame % 5 == 0:
            script.swap(surface=2, cpu=0)
    script.call("glFinish", cpu=10**9)
    trace = script.write(tmp_path / "a.trace")
    for selection in ([], ["--frames", "5-"], ["--frames", "3-9"], ["--from", "0.25"]):
        fps = trace.json("frames", *selection)["surfaces"][0]["fps"]
        assert trace.json("top", *selection)["fps"] == fps
        assert re.search(r"([\d.]+) fps", trace.dump("top", *selection))[1] == f"{fps:.1f}"
