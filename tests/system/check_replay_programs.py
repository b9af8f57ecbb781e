"""Real programs replay to the frames that they drew. See check_programs.py for their packages."""

import pytest
from check_programs import COMMANDS, VARIABLES
from harness import DRIVERS
from replaying import CHECKSUMS, replay, verify


@pytest.mark.parametrize("name", COMMANDS)
def test_it_replays_to_the_same_frames_and_runs_on_zink(traced, name):
    # Qt would load the program binaries of an earlier run, which no other driver accepts.
    variables = {**VARIABLES, **CHECKSUMS, "QT_DISABLE_SHADER_DISK_CACHE": 1}
    trace = traced(*COMMANDS[name].split(), env=variables, status=None, timeout=600)
    verified, differing = verify(trace, timeout=600)
    assert differing == 0
    # A frame in which the window was resized has no hash.
    assert verified >= max(2, len(trace.frames) - 4)
    assert "zink" in replay(trace, env=DRIVERS["zink"], timeout=600).stdout
