"""Runs programs on the fake driver, whose script is described in tests/fake_driver/script.h."""

from harness import PLAIN_BUILD


def fake_gl(script="", **variables):
    """The environment for it."""
    folder = PLAIN_BUILD / "tests" / "fake_driver"
    return {"LD_LIBRARY_PATH": folder, "FAKE_GL": script, **variables}


def counts(trace):
    """What each context counted under report=1, in the order of their making."""
    lines = [line for line in trace.process.stdout.splitlines() if line.startswith("errors=")]
    return [
        {key: int(value) for key, value in (word.split("=") for word in line.split())}
        for line in reversed(lines)
    ]
