"""Every piglit program that passes untraced passes traced. It takes minutes, so run it by name."""

import subprocess

import pytest
from test_piglit import PIGLIT, VARIABLES, assert_passes_traced

UNTRACED_SECONDS = 6


@pytest.mark.parametrize("name", sorted(path.name for path in (PIGLIT / "bin").iterdir()))
def test_it_passes_traced_if_it_does_untraced(untraced, traced, name):
    try:
        options = {"env": VARIABLES, "status": None, "timeout": UNTRACED_SECONDS}
        output = untraced(PIGLIT / "bin" / name, "-auto", **options).stdout
    except subprocess.TimeoutExpired:
        output = ""
    if '"result": "pass"' not in output:
        pytest.skip("it does not pass untraced")
    assert_passes_traced(traced, name, "draw")
