"""What is recorded, and under which names, for each of the tracer's settings."""

import pytest
from harness import PROGRAMS, TRACER, Trace, execute, record


def files(folder):
    return sorted(path.name for path in folder.iterdir())


def preloaded(folder, *command, **variables):
    return execute(*command, env={"LD_PRELOAD": TRACER, **variables}, cwd=folder)


@pytest.fixture(scope="module")
def arguments(tmp_path_factory):
    variables = {"MESA_DEBUG": "silent", "LP_TOKEN": "secret", "API_KEY": "secret"}
    path = tmp_path_factory.mktemp("arguments") / "a.trace"
    return record(path, "arguments", "it's", "x", env=variables)


@pytest.mark.parametrize(
    "name, values",
    [
        ("glColor3b", [-1, 2, 3]),
        ("glTranslated", [0.1, -2, 1e100]),
        ("glNormal3fv", [[0.5, 1, 2]]),
        ("glGetIntegerv", ["GL_VIEWPORT", [0, 0, 16, 16]]),
        ("glGenBuffers", [1, [1]]),
        ("glBindBuffersRange", ["GL_UNIFORM_BUFFER", 0, 1, [1], [0], [16]]),
        ("glObjectLabel", ["GL_BUFFER", 1, 4, "mesh"]),
        ("glGetObjectLabel", ["GL_BUFFER", 1, 16, None, "mesh"]),
        ("glShaderSource", [1, 2, ["void main() {}", "\n"], [14, -1]]),
    ],
)
def test_values_are_recorded(arguments, name, values):
    (call,) = arguments.named(name)
    assert list(call["args"].values()) == values


def test_a_readback_is_hashed_without_its_padding(arguments):
    black, black_again, red = (call["args"]["pixels"] for call in arguments.named("glReadPixels"))
    assert black == black_again != red


def test_uploads_are_counted(arguments):
    assert arguments.frames[0]["upload_bytes"] == "4096"


def test_the_program_and_the_driver_are_named(arguments):
    info = arguments.info
    assert info["program"] == "arguments"
    assert info["command_line"].endswith("arguments 'it'\\''s' x")
    assert "llvmpipe" in info["renderer"] and "Mesa" in info["version"]
    assert info["replayable"] and info["complete"]


def test_only_driver_variables_are_kept(arguments):
    assert "MESA_DEBUG" in str(arguments.info)
    assert "secret" not in str(arguments.info)


def test_a_program_without_gl_leaves_no_sign(tmp_path):
    assert preloaded(tmp_path, "unlinked", "no_gl", GLXTRACE_MODE="bad").stderr == ""
    assert files(tmp_path) == []


def test_default_names_never_replace(tmp_path):
    preloaded(tmp_path, "habits", "changes_directory")
    assert str(tmp_path / "habits.1.trace") in preloaded(tmp_path, "habits", "sets_locale").stderr
    assert files(tmp_path) == [
        "habits.1.trace", "habits.1.trace.time", "habits.trace", "habits.trace.time"
    ]


def test_a_name_may_hold_the_pid_and_the_program(tmp_path):
    preloaded(tmp_path, "clear_frames", TRACE_FILE="%n-%p-%%.trace")
    (path,) = tmp_path.glob("*.trace")
    assert path.name == f"clear_frames-{Trace(path).info['pid']}-%.trace"


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_a_new_run_replaces_but_its_processes_do_not(tmp_path, shell):
    folder = tmp_path / "100%p"
    folder.mkdir()
    preloaded(folder, "clear_frames", "5", TRACE_FILE="a.trace")
    program = PROGRAMS / "clear_frames"
    preloaded(folder, shell, "-c", f"cd ..; {program} 1; {program} 2", TRACE_FILE="a.trace")
    assert [Trace(folder / name).info["frames"] for name in ("a.trace", "a.1.trace")] == [1, 2]


def test_each_bad_value_gets_one_warning(traced):
    trace = traced("clear_frames", env={"GLXTRACE_MODE": "all", "GLXTRACE_FRAMES": "9-1"})
    assert trace.process.stderr.count("GLXTRACE_MODE=all is not one of full, calls, frames") == 1
    assert trace.process.stderr.count("GLXTRACE_FRAMES=9-1") == 1
    assert "GLXTRACE_MODE=all" in str(trace.info["warnings"])
    assert trace.info["frames"] == 3 and trace.info["replayable"]


def test_the_calls_mode_keeps_all_but_bulk_data(traced, arguments):
    trace = traced("arguments", env={"GLXTRACE_MODE": "calls"})
    assert [call["name"] for call in trace.calls] == [call["name"] for call in arguments.calls]
    assert trace.named("glShaderSource")[0]["args"] == arguments.named("glShaderSource")[0]["args"]
    assert trace.named("glBufferData")[0]["args"] != arguments.named("glBufferData")[0]["args"]
    assert trace.frames[0]["upload_bytes"] == "4096"
    assert not trace.info["replayable"]


def test_the_frames_mode_keeps_swaps_alone(traced):
    trace = traced("clear_frames", "4", env={"GLXTRACE_MODE": "frames"})
    assert [call["name"] for call in trace.calls] == ["glXSwapBuffers"] * 4
    assert [frame["draws"] for frame in trace.frames] == [""] * 4
    assert float(trace.frames[0]["start_ms"]) == 0
    assert all(float(frame["frame_ms"]) > float(frame["swap_ms"]) for frame in trace.frames)
    assert not trace.info["replayable"]


@pytest.mark.parametrize(
    "wanted, frames", [("2-4", [2, 3, 4]), ("5-", [5, 6]), ("3", [3]), ("0-1", [0, 1])]
)
def test_a_range_of_frames_keeps_their_numbers(traced, wanted, frames):
    trace = traced("clear_frames", "7", env={"GLXTRACE_FRAMES": wanted})
    assert [int(frame["frame"]) for frame in trace.frames] == frames
    reds = [(call["frame"], call["args"]["red"] * 256) for call in trace.named("glClearColor")]
    assert reds == [(frame, frame) for frame in frames]
    assert all(call["gpu_ns"] is not None for call in trace.named("glClear"))
    assert trace.info["replayable"]


def test_a_range_that_is_never_reached_is_not_silent(traced):
    trace = traced("clear_frames", env={"GLXTRACE_FRAMES": "100-200"})
    assert "the program showed 3" in str(trace.info["warnings"])
