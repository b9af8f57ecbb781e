"""The tracer lives in a process that forks, crashes, closes descriptors and runs out of room."""

import resource
import signal
import subprocess
import time

import pytest
from harness import PROGRAMS, TRACER, TRACEREPLAY, Trace, environment, execute, record


def widths(trace):
    return [call["args"]["width"] for call in trace.named("glLineWidth")]


def no_core():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


@pytest.mark.parametrize(
    "case, status",
    [
        ("by_sigkill", -signal.SIGKILL),
        ("by_sigsegv", -signal.SIGSEGV),
        ("by_abort", -signal.SIGABRT),
        ("by_quick_exit", 0),
        ("by_exec", 0),
        ("by_pthread_exit", 0),
    ],
)
def test_no_ending_loses_a_call(traced, case, status):
    trace = traced("endings", case, status=status, preexec_fn=no_core, timeout=30)
    assert len(trace.named("eglSwapBuffers")) == 2
    assert widths(trace) == [1]
    assert all(call["cpu_ns"] is not None for call in trace.calls)


def test_glxgears_ended_by_a_signal_has_its_frames(tmp_path):
    path = tmp_path / "gears.trace"
    variables = environment({"LD_PRELOAD": TRACER, "TRACE_FILE": path})
    with subprocess.Popen(["glxgears"], env=variables, stderr=subprocess.PIPE) as gears:
        try:
            gears.stderr.readline()
            while gears.poll() is None and Trace(path).info["frames"] < 20:
                time.sleep(0.1)
        finally:
            gears.terminate()
    frames = Trace(path).frames
    assert gears.returncode == -signal.SIGTERM
    assert [frame["draws"] for frame in frames[1:]] == ["3"] * (len(frames) - 1)
    assert frames[5]["gpu_ms"] != ""


@pytest.mark.parametrize(
    "case, status, name",
    [
        ("in_driver", -signal.SIGSEGV, "glGetIntegerv"),
        ("by_exit_in_driver", 0, "glCullFace"),
        ("by_bad_upload", -signal.SIGSEGV, "glBufferData"),
        ("by_bad_matrix", -signal.SIGSEGV, "glLoadMatrixf"),
        ("by_bad_client_array", -signal.SIGSEGV, "glDrawArrays"),
    ],
)
def test_a_call_that_never_returns_is_incomplete(traced, case, status, name):
    trace = traced("endings", case, status=status, preexec_fn=no_core)
    assert [call["name"] for call in trace.calls if call.get("incomplete")] == [name]
    assert trace.calls[-1]["name"] == name


def test_recording_goes_on_after_a_jump_out_of_the_driver(traced):
    trace = traced("endings", "after_own_handler")
    assert trace.named("glGetIntegerv")[0]["incomplete"]
    assert widths(trace) == [1, 2]


def test_a_jump_out_of_a_copy_leaves_later_data_right(traced):
    trace = traced("endings", "after_bad_upload")
    assert trace.dump("calls", "--grep", "glBufferData", "--times", "none").endswith(
        " glBufferData(target = ?, size = ?, data = ?, usage = ?)  // incomplete\n"
    )
    assert trace.calls[-1]["args"]["textures"] == [0] * 999 + [7]
    execute(TRACEREPLAY, "--headless", trace.path)


@pytest.mark.parametrize("case", ["with_exit_handler", "with_display_closed"])
def test_the_last_work_gets_its_gpu_time(traced, case):
    trace = traced("endings", case)
    assert trace.calls[-1]["name"] == "glClear"
    assert all(call["gpu_ns"] is not None for call in trace.named("glClear"))
    assert trace.info["complete"]


def test_calls_from_a_librarys_constructor_and_destructor_are_recorded(traced):
    preload = f"{TRACER}:{PROGRAMS / 'lookup' / 'libearly_and_late.so'}"
    trace = traced("unlinked", "no_gl", env={"LD_PRELOAD": preload})
    assert widths(trace) == [1, 2]
    assert trace.info["complete"]


def test_a_forked_child_gets_files_of_its_own(traced, tmp_path):
    trace = traced("habits", "forks", timeout=30)
    assert widths(trace) == [1, 3]
    child = Trace(tmp_path / "run0.1.trace")
    assert widths(child) == [2]
    assert trace.info["replayable"] and not child.info["replayable"]
    assert len(list(tmp_path.glob("*.trace"))) == 2


def test_a_child_forked_inside_a_call_returns_from_it(traced, tmp_path):
    trace = traced("habits", "forks_inside_a_call", timeout=30)
    assert [call["name"] for call in trace.calls[-2:]] == ["glDrawArrays", "glLineWidth"]
    assert widths(trace) == [1]
    child = Trace(tmp_path / "run0.1.trace")
    assert widths(child) == [2] and len(child.calls) == 1


def test_an_exec_keeps_the_earlier_trace(traced, tmp_path):
    assert widths(traced("habits", "execs_itself")) == [1]
    assert widths(Trace(tmp_path / "run0.1.trace")) == [2]


def test_a_spool_that_could_not_be_removed_is_no_crash(tmp_path):
    (tmp_path / "before").mkdir()
    record(tmp_path / "before" / "a.trace", "habits", "moves_its_folder", cwd=tmp_path)
    trace = Trace(tmp_path / "after" / "a.trace")
    assert widths(trace) == [2]
    assert trace.info["complete"] and trace.info["warnings"] == []


def test_threads_come_and_go_in_bounded_memory(traced):
    trace = traced("habits", "starts_many_threads")
    sizes = [call["args"]["size"] for call in trace.named("glPointSize")]
    assert sizes == [1, 2] * 3000
    assert trace.info["threads"] == 3001
    assert int(trace.process.stdout) < 4096


def test_signals_are_left_alone(unchanged):
    assert len(unchanged("habits", "waits_for_a_signal").frames) == 1


def test_the_program_sees_no_descriptor_of_the_tracers(unchanged):
    assert unchanged("habits", "lists_descriptors").process.stdout.startswith(".\n..\n0\n")


def test_reused_descriptors_get_no_byte(traced, tmp_path):
    trace = traced("habits", "reuses_descriptors")
    assert (tmp_path / "own_file").stat().st_size == 0
    assert len(trace.frames) == 4
    assert trace.info["complete"]


def test_a_file_size_limit_gets_one_warning(traced):
    trace = traced("habits", "limits_file_size")
    assert trace.process.stdout == "ran on\n"
    assert ["too large" in line for line in trace.process.stderr.splitlines()] == [False, True]
    assert widths(trace) == [1]
    assert not trace.info["complete"]


@pytest.mark.parametrize("path", ["/proc/unwritable.trace", "no/such/folder.trace"])
def test_a_trace_that_cannot_be_made_gets_one_warning(traced, path):
    (line,) = traced("clear_frames", env={"TRACE_FILE": path}).process.stderr.splitlines()
    assert path in line and "unrecorded" in line


def test_a_decimal_comma_changes_nothing(tmp_path):
    execute("localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "comma")
    comma = {"LOCPATH": tmp_path, "LC_ALL": "comma"}
    trace = record(tmp_path / "a.trace", "habits", "sets_locale", env=comma)
    assert trace.process.stdout == "1,5\n"
    assert "glLineWidth(width = 1.5)" in trace.dump("calls", env=comma)


def test_errno_is_kept(traced):
    trace = traced("habits", "relies_on_errno")
    assert trace.info["calls"] > 200000


def test_no_signal_can_interrupt_an_allocation_that_tracing_adds(traced):
    settings = {"GALLIUM_NOOP": "1", "GLXTRACE_GPU": "draw"}
    alone = execute(PROGRAMS / "exit_in_allocator", env=settings).stdout.split()
    open_to_signals, shielded = traced("exit_in_allocator", env=settings).process.stdout.split()
    assert open_to_signals == alone[0] and int(shielded) > 3000
