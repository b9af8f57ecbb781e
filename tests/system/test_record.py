"""tracedump record and recover, on real programs."""

import os
import pty
import shutil
import signal
import subprocess

import pytest
from harness import PROGRAMS, TRACEDUMP, TRACER, Trace, environment, execute

ENDINGS = PROGRAMS / "endings"


@pytest.fixture
def record(tmp_path):
    """Runs tracedump record in tmp_path, and checks that it leaves nothing in TMPDIR."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()

    def run(*arguments, tracedump=TRACEDUMP, env=None, **options):
        variables = {"TMPDIR": scratch, **(env or {})}
        result = execute(tracedump, "record", *arguments, cwd=tmp_path, env=variables, **options)
        assert [*scratch.iterdir()] == []
        return result

    return run


def test_flags_reach_the_tracer_and_a_summary_follows(record, tmp_path):
    result = record("--gpu", "off", "--mode", "calls", "--frames", "1-2",
                    PROGRAMS / "clear_frames", "5")
    trace = Trace(tmp_path / "clear_frames.trace")
    assert (trace.info["gpu_mode"], trace.info["mode"]) == ("off", "calls")
    assert [row["frame"] for row in trace.frames] == ["1", "2"]
    assert not trace.info["replayable"]
    assert result.stdout == "" and "2 frames" in result.stderr and "fps" in result.stderr


def test_the_files_of_every_dead_process_are_finished(record, tmp_path):
    script = f"{ENDINGS} by_sigkill; exec {ENDINGS} by_abort"
    result = record("-o", "a.trace", "--", "sh", "-c", script, status=128 + signal.SIGABRT)
    assert "Aborted" in result.stderr and result.stderr.count("2 frames") == 2
    assert sorted(path.name for path in tmp_path.glob("a.*")) == [
        "a.1.trace", "a.1.trace.time", "a.trace", "a.trace.time",
    ]
    assert Trace(tmp_path / "a.trace").calls[-1]["name"] == "glLineWidth"


def test_a_program_without_gl_keeps_its_preload_output_and_status(record):
    result = record("--", "sh", "-c", "echo $LD_PRELOAD; exit 7", status=7,
                    env={"LD_PRELOAD": "libm.so.6"})
    assert result.stdout.startswith("libm.so.6:") and result.stdout.endswith("glxtrace.so\n")
    assert "no GL call was seen" in result.stderr and "Vulkan" in result.stderr


@pytest.mark.parametrize("arguments, status, cause", [
    (["--", "./absent"], 127, "cannot run ./absent"),
    ([], 2, "name a program"),
    (["-o", "absent/a.trace", "--", "echo"], 2, "No such file"),
    (["-o", ".", "--", "echo"], 2, "not a regular file"),
    (["--frames", "a-b", "--", "echo"], 2, "not a range"),
    (["--frames", "1,5", "--", "echo"], 2, "one range"),
    (["--gpu", "all", "--", "echo"], 2, "draw, isolate, pass, frame, off"),
])
def test_what_cannot_work_is_refused_before_the_run(record, arguments, status, cause):
    result = record(*arguments, status=status)
    assert result.stdout == "" and cause in result.stderr


def test_it_works_from_a_folder_that_ld_preload_cannot_name(record, tmp_path):
    folder = tmp_path / "my tools:1"
    folder.mkdir()
    tracedump = shutil.copy(TRACEDUMP, folder)
    assert "cannot find glxtrace.so" in record("--", "true", tracedump=tracedump, status=2).stderr
    shutil.copy(TRACER, folder)
    record("-o", "a.trace", "--", PROGRAMS / "clear_frames", tracedump=tracedump)
    assert Trace(tmp_path / "a.trace").info["frames"] == 3


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGUSR1])
def test_a_signal_is_passed_to_the_program(tmp_path, number):
    script = f"trap 'exit 9' {number:d}; echo ready; while :; do sleep 0.02; done"
    with subprocess.Popen(
        [TRACEDUMP, "record", "--", "sh", "-c", script], stdout=subprocess.PIPE, cwd=tmp_path,
        env=environment(), preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(number)
        assert process.wait(timeout=60) == 9


def test_the_program_inherits_our_signal_settings_and_no_descriptor(record, untraced):
    for probe in (["grep", "^Sig[BI]", "/proc/self/status"], ["ls", "/proc/self/fd"]):
        assert record("--", *probe).stdout == untraced(*probe).stdout


def test_recover_is_repeatable_and_changes_no_call(traced):
    trace = traced("endings", "by_sigkill", status=-signal.SIGKILL)
    calls = trace.dump("--times", "none")
    assert ": recovered" in trace.dump("recover")
    assert "nothing to recover" in trace.dump("recover")
    assert trace.dump("--times", "none") == calls
    assert len([*trace.path.parent.iterdir()]) == 2


def test_ctrl_c_ends_the_program_and_the_trace_is_finished(tmp_path):
    program = f"{PROGRAMS / 'gpu_script'} gl clear swap say:ready sleep:60000"
    child, terminal = pty.fork()
    if child == 0:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        words = [TRACEDUMP, "record", "-o", tmp_path / "a.trace", "--", *program.split()]
        os.execve(TRACEDUMP, words, environment())
    with open(terminal, "r+b", buffering=0) as screen:
        while b"ready" not in screen.readline():
            pass
        screen.write(b"\x03")
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status == 128 + signal.SIGINT
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.trace", "a.trace.time"]
    assert Trace(tmp_path / "a.trace").info["frames"] == 1


def test_replay_is_tracereplay(traced):
    trace = traced("clear_frames", env={"GLXTRACE_CHECKSUMS": "1"})
    result = execute(TRACEDUMP, "replay", trace.path, "--verify")
    assert "verified 3, differing 0" in result.stdout
