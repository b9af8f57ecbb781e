"""Every piglit program that passes untraced passes traced. It takes minutes, so run it by name."""

import re
import subprocess

import pytest
from test_piglit import PIGLIT, VARIABLES

UNTRACED_SECONDS = 6


def gl_errors(process):
    """Without the names of queries, which differ since the tracer takes some."""
    lines = process.stderr.splitlines()
    return [re.sub(r"id=\d+", "id", line) for line in lines if line.startswith("Mesa")]


@pytest.mark.parametrize("name", sorted(path.name for path in (PIGLIT / "bin").iterdir()))
def test_it_passes_traced_with_the_same_gl_errors(untraced, traced, name):
    command = PIGLIT / "bin" / name, "-auto"
    variables = {**VARIABLES, "MESA_DEBUG": 1}
    try:
        plain = untraced(*command, env=variables, status=None, timeout=UNTRACED_SECONDS)
    except subprocess.TimeoutExpired:
        pytest.skip("it is too slow")
    if '"result": "pass"' not in plain.stdout:
        pytest.skip("it does not pass untraced")
    trace = traced(*command, env=variables)
    assert '"result": "pass"' in trace.process.stdout
    assert gl_errors(trace.process) == gl_errors(plain)
    assert trace.info["calls"] > 0
    trace.path.unlink()
