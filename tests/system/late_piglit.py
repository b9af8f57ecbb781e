"""Records a piglit program from a call in its midst, and verifies the pictures that follow."""

import re

from replaying import replay
from test_piglit import PIGLIT, VARIABLES

SUMMARY = re.compile(r"verified (\d+), differing (\d+)")


def capture_late(traced, name, share):
    """Starts that share of the way to its last glReadPixels. Returns how many were verified."""
    command = (PIGLIT / "bin" / name, "-auto")
    variables = {**VARIABLES, "GLXTRACE_GPU": "off"}
    whole = traced(*command, env={**variables, "GLXTRACE_MODE": "calls"})
    reads = whole.dump("calls", "--grep", "glReadPixels", "--times", "none").splitlines()
    last = int(reads[-1].split()[0]) if reads else whole.info["calls"] * 0.8
    trace = traced(*command, env={**variables, "GLXTRACE_SKIP_CALLS": max(1, int(last * share))})
    assert '"result": "pass"' in trace.process.stdout
    assert trace.info["replayable"] and trace.info["snapshots"]
    replayed = replay(trace, "--verify", status=None)
    verified, differing = map(int, SUMMARY.search(replayed.stdout).groups())
    assert (replayed.returncode, differing) == (0, 0) or trace.info["not_captured"], replayed.stderr
    return verified
