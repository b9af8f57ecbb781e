"""Real programs are trimmed exactly. See check_programs.py for their packages."""

import pytest
from check_programs import COMMANDS, VARIABLES
from harness import TRACEDUMP, execute


@pytest.mark.parametrize("name", COMMANDS)
def test_three_frames_are_each_exact(traced, name):
    trace = traced(*COMMANDS[name].split(), env=VARIABLES, status=None, timeout=600)
    count = len(trace.frames)
    for frame in (1, count // 2, count - 1):
        trimmed = execute(TRACEDUMP, "trim", trace.path, "--frames", frame, "-o",
                          trace.path.with_name("trimmed.trace"), timeout=600)
        assert "\nexact: " in trimmed.stdout
