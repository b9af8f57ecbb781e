"""The real programs that are small enough for every run. check_programs.py has the rest."""

import pytest
from check_programs import COMMANDS, VARIABLES
from replaying import CHECKSUMS, verify

SCENES = "-s 160x120 -b build:nframes=8 -b buffer:nframes=8:update-method=map -b desktop:nframes=8"
SMALL = {
    "glmark2": f"glmark2 {SCENES}",
    "glmark2-es2": f"glmark2-es2 {SCENES}",
    "gtk4": COMMANDS["gtk4"],
}


@pytest.mark.parametrize("name", SMALL)
def test_it_is_timed_and_replays_to_the_same_frames(traced, name):
    trace = traced(*SMALL[name].split(), env={**VARIABLES, **CHECKSUMS})
    assert len(trace.frames) == len(trace.dump("calls", "--class", "swap").splitlines()) > 0
    assert any(frame["gpu_ms"] for frame in trace.frames)
    verified, differing = verify(trace)
    assert differing == 0
    # A frame in which the window was resized has no hash.
    assert verified >= max(1, len(trace.frames) - 4)
