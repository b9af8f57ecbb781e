"""Piglit's programs check GL's behaviour closely, so they notice a tracer that changes it.

Most read their pictures back, which makes their traces a test of the replay too.
"""

import json
from itertools import cycle, repeat
from pathlib import Path

import pytest
from replaying import verify

PIGLIT = next(Path("/usr/lib").glob("*/piglit"))
NAMES = Path(__file__).with_name("piglit_programs.txt").read_text().split()
VARIABLES = {"PIGLIT_PLATFORM": "glx", "PIGLIT_SOURCE_DIR": PIGLIT}
READS_IN_ERROR = {"ext_framebuffer_multisample-negative-readpixels"}
# Known apart from the trace, so that a tracer that loses pictures cannot lower the bar.
LEAST_PICTURES = {"1-1-linear-texture": 1, "arb_texture_buffer_object-bufferstorage": 2,
                  "arb_uniform_buffer_object-bufferstorage": 4, "gl-3.0-vertexattribipointer": 24,
                  "point-line-no-cull": 20}
assert LEAST_PICTURES.keys() <= set(NAMES)


def count_pictures_read(trace):
    """Into the program's memory. One that goes to a buffer leaves nothing to compare."""
    lines = trace.dump("calls", "--grep", "glReadPixels", "--format", "jsonl").splitlines()
    return sum(isinstance(json.loads(line)["args"]["pixels"], dict) for line in lines)


def passes_traced(traced, name, gpu):
    trace = traced(PIGLIT / "bin" / name, "-auto", env={**VARIABLES, "GLXTRACE_GPU": gpu})
    assert '"result": "pass"' in trace.process.stdout
    assert trace.info["calls"] > 0
    return trace


# Every program in every mode would be a fifth of the suite's time, so the other modes take turns.
CASES = [*zip(NAMES, repeat("draw")), *zip(NAMES, cycle(["isolate", "pass", "frame", "off"]))]


@pytest.mark.parametrize(("name", "gpu"), CASES)
def test_it_passes_traced(traced, name, gpu):
    trace = passes_traced(traced, name, gpu)
    if gpu == "draw":
        verified, differing = verify(trace)
        assert differing == 0
        assert verified >= count_pictures_read(trace) - (name in READS_IN_ERROR)
        assert verified >= LEAST_PICTURES.get(name, 0)
    trace.path.unlink()


@pytest.mark.parametrize("gpu", ["draw", "pass", "frame"])
def test_a_context_that_asks_for_no_flush_on_release_gets_none(traced, gpu):
    passes_traced(traced, "glx-context-flush-control", gpu)


def test_shader_source_that_is_no_list_of_strings_is_not_read(traced):
    passes_traced(traced, "shadersource-errors", "draw")
