"""Memory that arguments do not spell out: what is recorded of it, and that it replays."""

import json

import pytest
from harness import TRACEREPLAY, execute

CHECKED = {"GLXTRACE_CHECK_STATE": "1"}

# For each case: the bytes of each event that it must record, in order.
QUAD = [32, 16]
CLIENT_ARRAYS = {
    "changes_between_draws": QUAD * 2,
    "interleaved": QUAD * 3,
    "texture_units": QUAD + [32],
    "divisors": [32, 12, 32, 4],
    "base_vertex": QUAD * 2,
    "restart": QUAD * 2,
    "index_buffer": QUAD,
    "index_buffer_es": QUAD,
    "multi_draw": QUAD + [6, 6] + QUAD,
    "indirect": QUAD,
    "array_element": [8, 4] * 8,
    "locked": QUAD * 2,
    "inside_list": QUAD,
    "freed_but_enabled": QUAD + [64] + QUAD,
    "bindings_move": [32] + QUAD * 3,
}
BLOCK = 64
MAPPINGS = {
    "plain": [16] * 3,
    "plain_es": [16],
    "explicit_flush": [16] * 2,
    "coherent": [BLOCK] * 8,
    "filled_by_read": [BLOCK] * 2,
    "shared": [BLOCK],
    "indices_and_commands": [BLOCK] * 3,
    "shader_buffers": [BLOCK] * 3,
    "uniforms_in_place": [BLOCK] * 3,
    "counter_reset": [BLOCK] * 3,
    "transfers": [BLOCK] * 3,
    "ends_without_unmap": [16],
}


def event_sizes(trace):
    records = map(json.loads, trace.dump("calls", "--events", "--format", "jsonl").splitlines())
    return [record["args"]["data"]["bytes"] for record in records
            if record["name"] in ("@client_array", "@client_indices", "@mapped_write")]


def assert_replays(trace):
    replay = execute(TRACEREPLAY, trace.path, "--verify", "--headless")
    readbacks = sum(isinstance(call["args"]["pixels"], dict)
                    for call in trace.named("glReadPixels"))
    assert readbacks and f"verified {readbacks}, differing 0" in replay.stdout


@pytest.mark.parametrize("program, case, sizes", [
    *(("client_arrays", *item) for item in CLIENT_ARRAYS.items()),
    *(("mappings", *item) for item in MAPPINGS.items()),
])
def test_a_draw_brings_what_it_reads_and_no_more(traced, program, case, sizes):
    trace = traced(program, case, env=CHECKED)
    # The program prints every GL error, whoever raised it. These are its own.
    own_errors = {"shader_buffers": 1, "ends_without_unmap": 4}.get(case, 0)
    assert len(trace.process.stdout.splitlines()) == own_errors
    assert "state differs" not in trace.process.stderr
    assert event_sizes(trace) == sizes
    assert_replays(trace)


def test_gles_2_indices_are_read_from_their_buffer(traced):
    trace = traced("client_arrays", "index_buffer_es2", env={"MESA_GLES_VERSION_OVERRIDE": "2.0"})
    assert trace.process.stdout == ""
    assert event_sizes(trace) == [32]
    assert_replays(trace)


def test_the_calls_mode_counts_uploads_without_keeping_them(traced):
    trace = traced("mappings", "plain", env={"GLXTRACE_MODE": "calls"})
    assert event_sizes(trace) == [16] * 3
    assert not trace.info["replayable"]


@pytest.mark.parametrize("case, name, parameter, sizes", [
    ("pixel_storage", "glTexImage2D", "pixels", [21]),
    ("pixel_storage", "glTexImage3D", "pixels", [153]),
    ("bitmap", "glBitmap", "bitmap", [31]),
    ("compressed", "glCompressedTexImage2D", "data", [80]),
])
def test_pixels_end_where_gl_stops_reading(unchanged, case, name, parameter, sizes):
    trace = unchanged("guarded_calls", case)
    values = [call["args"][parameter] for call in trace.named(name)]
    assert [value["bytes"] if isinstance(value, dict) else len(value) for value in values] == sizes
    assert_replays(trace)


def test_an_offset_is_never_followed(unchanged):
    trace = unchanged("guarded_calls", "offsets")
    offset, client = (call["args"]["pixels"] for call in trace.named("glTexImage2D"))
    assert (offset, client) == ("0x100000", {"bytes": 4})
    assert_replays(trace)


@pytest.mark.parametrize("case, errors", [("refused", 17), ("refused_outputs", 15)])
def test_a_refused_call_raises_its_own_error_and_no_fault(unchanged, case, errors):
    assert unchanged("guarded_calls", case).process.stdout.count("\n") == errors


def test_counts_follow_names_and_types(unchanged):
    trace = unchanged("guarded_calls", "counts")
    for name, parameter, value in [
        ("glLightfv", "params", [1, 2, 3]),
        ("glMaterialfv", "params", [5]),
        ("glGetFloatv", "data", [1, 0, 0, 0, 0] * 3 + [1]),
        ("glMap1f", "points", [1, 2, 3, 0, 4, 5, 6]),
        ("glGetMapfv", "v", [1, 2, 3, 4, 5, 6]),
        ("glPushDebugGroup", "message", "no end"),
        ("glUniform3fv", "value", [7, 8, 9]),
        ("glGetUniformfv", "params", [7, 8, 9]),
    ]:
        assert trace.named(name)[0]["args"][parameter] == value
