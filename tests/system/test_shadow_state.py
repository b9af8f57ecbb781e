"""The tracer follows GL's state, and the GPU's writes, without asking the driver."""

import re

import pytest
from harness import PROGRAMS, TRACER
from test_capture import CHECKED, assert_replays, event_sizes

COUNTER = PROGRAMS / "counting" / "libquery_counter.so"
STREAMS = ["uniform_ring", "texel_ring", "client_arrays", "fixed_function", "mapped_vertices",
           "client_arrays_index_buffer", "direct_state_access", "uploads", "map_each_time",
           "one_ring", "plain_buffers"]
GPU_WRITES = ["named_query", "bound_query", "pixels", "clear", "update", "copy", "storage_block",
              "atomic_counter", "image", "feedback"]


def counted(traced, case, rounds, **env):
    trace = traced("steady_draws", case, env={"LD_PRELOAD": f"{TRACER}:{COUNTER}",
                                              "GLXTRACE_GPU": "off", "ROUNDS": rounds, **env})
    assert trace.process.stdout == ""
    return trace, int(re.search(r"queries (\d+)", trace.process.stderr)[1])


@pytest.mark.parametrize("case", STREAMS)
def test_the_steady_state_takes_no_query(traced, case):
    _, at_first = counted(traced, case, 12)
    trace, later = counted(traced, case, 112)
    assert later == at_first > 0
    assert_replays(trace)


@pytest.mark.parametrize("env", [{"GLXTRACE_MODE": "calls"}, {"GLXTRACE_MODE": "frames"},
                                 {"GLXTRACE_FRAMES": "5-"}])
def test_nor_does_it_in_lighter_recordings(traced, env):
    for case in ("map_each_time", "client_arrays_index_buffer"):
        assert counted(traced, case, 12, **env)[1] == counted(traced, case, 62, **env)[1]


@pytest.mark.parametrize("case", ["refused_pointers", "refused_pixel_modes", "refused_storage",
                                  "programs", "restart_in_a_list", "indices_change"])
def test_a_call_that_is_refused_or_compiled_does_not_mislead(unchanged, traced, case):
    assert_replays(unchanged("unsure_calls", case))
    assert "state differs" not in traced("unsure_calls", case, env=CHECKED).process.stderr


@pytest.mark.parametrize("way, gpu",
                         [*((way, "off") for way in GPU_WRITES), ("named_query", "draw")])
def test_a_store_that_undoes_a_gpu_write_is_recorded(traced, way, gpu):
    trace = traced("gpu_overwrites", way, env={"GLXTRACE_GPU": gpu})
    assert trace.process.stdout == ""
    assert_replays(trace)


def test_a_storage_buffer_that_no_shader_reads_is_left_alone(traced):
    trace = traced("large_mappings", "unread", env={"COUNT": 256})
    assert event_sizes(trace) == []
    assert_replays(trace)


def test_of_a_large_storage_buffer_only_the_written_pages_are_compared(traced):
    trace = traced("large_mappings", "scattered", env={"COUNT": 16})
    assert event_sizes(trace) == [1 << 20] * 16 + [64] * 39
    assert_replays(trace)
    # Where the kernel does not tell which pages were written, the trace must say so.
    if not any("compared whole" in warning for warning in trace.info["warnings"]):
        traced("large_mappings", "scattered", env={"COUNT": 16, "FORBID_A_PAGE": 1})


@pytest.mark.unsanitized  # the sanitizer's own memory would be counted
def test_a_small_mapping_takes_little_memory(traced, untraced):
    def growth(run):
        few, many = (run("large_mappings", "many", env={"COUNT": count}) for count in (10, 40000))
        return many, int(getattr(many, "process", many).stdout) - int(
            getattr(few, "process", few).stdout)

    trace, traced_kib = growth(traced)
    assert traced_kib - growth(untraced)[1] < 2 * 40000
    assert_replays(trace)
