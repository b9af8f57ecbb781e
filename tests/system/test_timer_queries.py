"""A program cannot tell that the timer's queries are there, and its work is timed all the same."""

import pytest

# The calls that must have a GPU time in the draw mode, and how many of each.
TIMED = {
    "own_elapsed": {"glDrawArrays": 6, "glEnd": 1},
    "query_in_list": {"glDrawArrays": 103, "glCallList": 2},
    "picked_names": {"glDrawArrays": 40, "glEnd": 20},
    "absent_names": {"glDrawArrays": 42},
    "lists": {"glCallList": 3, "glCallLists": 3, "glClear": 0, "glEnd": 0},
    "open_lists": {"glDrawArrays": 2, "glEnd": 1, "glCallList": 1},
    "list_opened_later": {"glDrawArrays": 1},
    "query_buffer": {"glDrawArrays": 4},
    "pending_error": {"glDrawArrays": 2},
    "failing_calls": {"glDrawArrays": 4, "glEnd": 1, "glClear": 0},
    "jump_out_of_draw": {"glDrawArrays": 2},
    "no_error_context": {"glClear": 3},
}


@pytest.mark.parametrize("case", TIMED)
def test_work_is_timed_unnoticed(unchanged, case):
    trace = unchanged("timer_queries", case, env={"GLXTRACE_GPU": "draw"})
    timed = [call["name"] for call in trace.calls if call["gpu_ns"] is not None]
    assert {name: timed.count(name) for name in TIMED[case]} == TIMED[case]


@pytest.mark.parametrize("mode", ["auto", "isolate", "pass"])
@pytest.mark.parametrize("case", TIMED)
def test_other_modes_go_unnoticed(traced, case, mode):
    # Softpipe starts soonest, as it compiles nothing, but lacks what these two cases need.
    driver = "llvmpipe" if case in ("query_buffer", "picked_names") else "softpipe"
    trace = traced("timer_queries", case, env={"GLXTRACE_GPU": mode, "GALLIUM_DRIVER": driver})
    assert " 0 lost" in trace.dump("info")


def test_a_block_in_the_program_s_query_gets_its_own_work(traced):
    trace = traced("timer_queries", "heavy_block", env={"GALLIUM_DRIVER": "softpipe"})
    (block,), (draw,) = trace.named("glEnd"), trace.named("glDrawArrays")
    assert block["gpu_ns"] > 1_000_000 and draw["gpu_ns"] is not None
