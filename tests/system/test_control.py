"""tracedump ctl, against programs on the fake driver."""

import json
import os
import signal
import socket
import stat
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from fake_gl import fake_gl
from harness import PROGRAMS, TRACEDUMP, TRACER, Trace, environment, execute

FRAMES = "repeat:input draw:5 sleep:2 swap end"


class Live:
    """A gpu_script that runs until it is finished."""

    def __init__(self, folder, steps, sockets, **variables):
        self.env = {"GLXTRACE_CONTROL_DIR": sockets}
        variables.update(self.env)
        self.path = folder / "live.trace"
        self.process = subprocess.Popen(
            [PROGRAMS / "gpu_script", "gl", *steps.split()],
            env=environment(fake_gl(LD_PRELOAD=TRACER, TRACE_FILE=self.path, **variables)),
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.pid = self.process.pid
        self.socket = Path(sockets or f"/tmp/glxtrace-{os.geteuid()}", str(self.pid))
        assert self.process.stdout.readline() == b"ready\n"

    def ctl(self, *words, status=0):
        return execute(TRACEDUMP, "ctl", self.pid, *words, env=self.env, status=status)

    def listed(self):
        result = execute(TRACEDUMP, "ctl", "--format", "json", env=self.env)
        return json.loads(result.stdout)["rows"]

    def status(self):
        return json.loads(self.ctl("status", "--format", "json").stdout)

    def wait_for_frames(self, count=2):
        wanted = self.status()["frames"] + count
        while self.status()["frames"] < wanted:
            time.sleep(0.01)

    def finish(self):
        self.process.communicate(timeout=60)
        assert self.process.returncode == 0
        return Trace(self.path)


@pytest.fixture
def live(tmp_path):
    started = []
    private = tempfile.TemporaryDirectory()  # tmp_path may be too long for a socket's address

    def start(steps=f"say:ready {FRAMES}", sockets=private.name, **variables):
        started.append(Live(tmp_path, steps, sockets, **variables))
        return started[-1]

    yield start
    for program in started:
        program.process.kill()
        program.process.wait()
    private.cleanup()


def test_a_process_is_listed_while_it_lives(live):
    program = live()
    (row,) = program.listed()
    assert (row["program"], row["state"], row["gpu"]) == ("gpu_script", "recording", "auto")
    assert (row["pid"], row["trace"]) == (program.pid, str(program.path))
    program.finish()
    assert program.listed() == []


def test_the_socket_is_private_and_removed(live):
    program = live(sockets=None)
    assert program.status()["state"] == "recording"
    assert stat.S_IMODE(program.socket.parent.stat().st_mode) == 0o700
    assert stat.S_IMODE(program.socket.stat().st_mode) == 0o600
    program.finish()
    assert not program.socket.exists()


def test_a_folder_that_others_may_enter_is_not_used(traced, tmp_path):
    folder = tmp_path / "open"
    folder.mkdir()
    folder.chmod(0o755)
    trace = traced("gpu_script", "gl", "swap", env=fake_gl(GLXTRACE_CONTROL_DIR=folder))
    assert "ctl cannot reach this process" in trace.process.stderr
    assert trace.info["frames"] == 1


def test_a_killed_process_s_socket_is_swept_away(live):
    program = live()
    program.process.kill()
    program.process.wait()
    assert program.listed() == []
    assert not program.socket.exists()
    assert "there is no process" in program.ctl("pause", status=2).stderr


def test_record_removes_the_socket_of_a_program_that_was_killed(tmp_path):
    command = ["record", "-o", tmp_path / "a.trace", "--", PROGRAMS / "gpu_script", "gl", "kill"]
    with tempfile.TemporaryDirectory() as sockets:
        result = execute(TRACEDUMP, *command, env=fake_gl(GLXTRACE_CONTROL_DIR=sockets), status=137)
        assert "cannot reach" not in result.stderr and os.listdir(sockets) == []


def test_only_whole_frames_between_resume_and_pause_are_recorded(live):
    program = live(GLXTRACE_PAUSED=1)
    assert program.status()["state"] == "paused"
    program.wait_for_frames()
    first = int(program.ctl("resume").stdout.split()[-1])
    program.wait_for_frames()
    end = int(program.ctl("pause").stdout.split()[-1])
    assert "already paused" in program.ctl("pause").stdout
    program.wait_for_frames()
    trace = program.finish()
    assert [int(frame["frame"]) for frame in trace.frames] == list(range(first, end))
    assert [call["gpu_ns"] for call in trace.named("glDrawArrays")] == [5000] * (end - first)


def test_the_gpu_mode_changes_at_the_frame_named(live):
    program = live()
    first = int(program.ctl("gpu", "frame").stdout.split()[-1])
    program.wait_for_frames()
    assert "draw, isolate" in program.ctl("gpu", "fast", status=2).stderr
    trace = program.finish()
    for draw in trace.named("glDrawArrays"):
        assert draw["gpu_ns"] == (5000 if draw["frame"] < first else None)
    assert {float(frame["gpu_ms"]) for frame in trace.frames} == {0.005}


def test_what_cannot_be_done_is_refused_with_the_reason(live, tmp_path):
    program = live(FAKE_GL="timers=0", GLXTRACE_FTRACE_FILE=tmp_path / "absent")
    assert "no timer queries" in program.ctl("gpu", "pass", status=2).stderr
    assert "cannot open" in program.ctl("ftrace", "gpuvis", status=2).stderr
    assert "too long" in program.ctl("mark", "x" * 2000, status=2).stderr
    assert "takes a mode" in program.ctl("gpu", status=2).stderr
    assert "none of status" in program.ctl("dance", status=2).stderr
    untraced = execute(TRACEDUMP, "ctl", os.getpid(), "pause", env=program.env, status=2)
    assert "not being traced" in untraced.stderr


def test_markers_and_marks(live, tmp_path):
    markers = tmp_path / "markers"
    markers.touch()
    program = live(GLXTRACE_FTRACE_FILE=markers)
    program.ctl("ftrace", "perfetto")
    program.ctl("mark", "boss\nfight")
    program.ctl("ftrace", "off")
    program.wait_for_frames()
    written = markers.read_text()
    assert "boss\\nfight" in program.finish().dump("info")
    assert markers.read_text() == written
    assert f"B|{program.pid}|boss_fight\n" in written
    assert written.count("B|") == written.count("E|")


def test_a_program_that_never_swaps_is_resumed_marked_and_paused(live, tmp_path):
    markers = tmp_path / "markers"
    markers.touch()
    program = live("clear say:ready repeat:input draw:5 finish sleep:2 end clear",
                   GLXTRACE_PAUSED=1, GLXTRACE_FTRACE="perfetto", GLXTRACE_FTRACE_FILE=markers)
    assert program.ctl("resume").stdout == "resumed at frame 0\n"
    program.ctl("mark", "half way")
    assert program.ctl("pause").stdout == "paused at frame 0\n"
    assert program.status()["state"] == "paused"
    trace = program.finish()
    assert {call["name"] for call in trace.calls} == {"glDrawArrays", "glFinish"}
    assert {call["gpu_ns"] for call in trace.named("glDrawArrays")} == {5000}
    assert f"B|{program.pid}|half way\n" in markers.read_text()


def test_a_pause_waits_for_the_end_of_a_long_frame(live):
    program = live("swap say:ready repeat:input sleep:5 end")
    assert "when the program next shows a frame" in program.ctl("pause").stdout
    assert program.status()["state"] == "pausing"


def test_silent_and_babbling_clients_harm_nothing(live):
    program = live()
    clients = [socket.socket(socket.AF_UNIX) for _ in range(40)]
    for client in clients:
        client.connect(str(program.socket))
    clients[-1].sendall(b"x" * 5000)
    clients[-2].sendall(b"pause")
    clients[-3].sendall(b"\xff\xfe gpu\0")
    clients[-4].sendall(b"status\0")
    clients[-4].close()
    assert clients[-3].recv(100).startswith(b"failed\0")
    assert program.status()["state"] == "recording"
    assert program.finish().info["complete"]
    for client in clients:
        client.close()


def test_control_outlasts_closed_descriptors_and_a_child(live, tmp_path):
    program = live(f"take_descriptors:own fork say:ready {FRAMES}")
    program.ctl("mark", "still here")
    assert "still here" in program.finish().dump("info")
    assert (tmp_path / "own").read_bytes() == b""


def test_the_control_thread_does_not_keep_a_process_alive(live):
    program = live("say:ready swap leave_thread")
    assert program.finish().info["frames"] == 1
    assert not program.socket.exists()


def test_a_stopped_process_is_listed_and_takes_no_command(live):
    program = live()
    program.process.send_signal(signal.SIGSTOP)
    os.waitpid(program.pid, os.WUNTRACED)
    (row,) = program.listed()
    assert (row["program"], row["state"], row["frames"]) == ("gpu_script", "stopped", None)
    assert "stopped, so nothing was done" in program.ctl("pause", status=2).stderr
    # What a client sent before it gave up is not carried out either.
    with socket.socket(socket.AF_UNIX) as client:
        client.connect(str(program.socket))
        client.send(b"pause\0")
    program.process.send_signal(signal.SIGCONT)
    program.wait_for_frames()
    assert program.status()["state"] == "recording"
