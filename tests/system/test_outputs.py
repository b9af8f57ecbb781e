"""No command loses what a user has: an older output, an input, or what was measured."""

import os
import resource
import signal
import subprocess
import time

import pytest
from fake_gl import fake_gl
from harness import PROGRAMS, TRACEDUMP, TRACEREPLAY, Trace, environment, execute, record
from replaying import window_script

OLD = b"precious" * 100
WRITERS = ["calls", "report", "export --format chrome", "export --format apitrace"]


@pytest.fixture(scope="module")
def trace(tmp_path_factory):
    path = tmp_path_factory.mktemp("outputs") / "a.trace"
    return record(path, "gpu_script", "gl", "repeat:300", "draw:1", "swap", "end", env=fake_gl())


def with_files_up_to(size):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("command", WRITERS)
def test_a_failed_write_leaves_the_older_file_and_no_other(trace, tmp_path, command):
    (tmp_path / "old").write_bytes(OLD)
    for name in ("old", "new"):
        words = (TRACEDUMP, *command.split(), trace.path, "-o", tmp_path / name)
        assert "cannot write" in execute(*words, status=2, preexec_fn=with_files_up_to(999)).stderr
    assert contents(tmp_path) == {"old": OLD}


@pytest.mark.parametrize("command", WRITERS)
def test_a_kill_in_mid_write_leaves_the_older_file_and_no_other(trace, tmp_path, command):
    def die_past_the_limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    (tmp_path / "old").write_bytes(OLD)
    words = (TRACEDUMP, *command.split(), trace.path, "-o", tmp_path / "old")
    execute(*words, status=-signal.SIGXFSZ, preexec_fn=die_past_the_limit)
    assert contents(tmp_path) == {"old": OLD}


def test_a_replaced_file_keeps_its_link_and_permissions(trace, tmp_path):
    old, link = tmp_path / "old", tmp_path / "link"
    old.write_bytes(OLD)
    old.chmod(0o640)
    link.symlink_to("old")
    trace.dump("info", "-o", link)
    assert link.is_symlink() and old.stat().st_mode & 0o777 == 0o640
    assert old.read_text() == trace.dump("info")


def test_dev_stdout_is_the_stream_that_the_shell_opened(trace, tmp_path):
    with open(tmp_path / "log", "w") as log:
        subprocess.run([TRACEDUMP, "calls", trace.path, "-o", "/dev/stdout"], stdout=log)
        os.write(log.fileno(), b"after\n")
    assert (tmp_path / "log").read_text() == trace.dump("calls") + "after\n"


@pytest.mark.parametrize(
    "source, command",
    [
        ("q.time", "import q.time -o q"),
        ("q.spool", "import q.spool -o ./q"),
        ("q", "import q -o q.time"),
        ("q", "calls q -o q.time"),
        ("q", "record -o q -- cat q"),
    ],
)
def test_no_output_or_sidecar_lands_on_an_input(tmp_path, source, command):
    (tmp_path / source).write_bytes(OLD)
    result = execute(TRACEDUMP, *command.split(), cwd=tmp_path, status=2)
    assert "part of the input" in result.stderr
    assert contents(tmp_path) == {source: OLD}


def record_while(folder, disturb, ending):
    steps = "draw:1 swap say:ready repeat:input draw:1 sleep:2 swap end " + ending
    (folder / "out").mkdir()
    process = subprocess.Popen(
        [TRACEDUMP, "record", "-o", "out/a.trace", "--", PROGRAMS / "gpu_script", "gl"]
        + steps.split(),
        env=environment(fake_gl()),
        cwd=folder,
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    assert process.stdout.readline() == "ready\n"
    disturb(folder / "out")
    return process.communicate(timeout=60)[1]


@pytest.mark.parametrize("ending", ["", "kill"])
def test_record_follows_a_folder_that_is_renamed(tmp_path, ending):
    said = record_while(tmp_path, lambda out: out.rename(tmp_path / "moved"), ending)
    assert f"{tmp_path}/moved/a.trace: " in said and "spool" not in said
    assert sorted(os.listdir(tmp_path / "moved")) == ["a.trace", "a.trace.time"]
    assert Trace(tmp_path / "moved" / "a.trace").named("glDrawArrays")


def test_record_says_that_a_removed_trace_is_lost(tmp_path):
    said = record_while(tmp_path, lambda out: execute("rm", "-r", out), "")
    assert "the trace is lost" in said and "no GL call" not in said


def test_a_profile_never_lands_on_its_source(trace):
    before = contents(trace.path.parent)
    for suffix in ("", ".time", ".spool"):
        words = (TRACEREPLAY, trace.path, "--profile", f"{trace.path}{suffix}")
        assert "would replace" in execute(*words, status=2).stderr
    assert contents(trace.path.parent) == before


def test_snapshots_never_replace_the_reference_that_they_are_verified_against(trace, tmp_path):
    (tmp_path / "000000.png").write_bytes(OLD)
    words = (TRACEREPLAY, trace.path, "--reference", tmp_path, "--snapshots", ".")
    assert "would replace" in execute(*words, cwd=tmp_path, status=2).stderr
    assert contents(tmp_path) == {"000000.png": OLD}


def test_an_interrupted_replay_keeps_what_it_measured(tmp_path):
    script, frames = window_script(), 100_000
    for _ in range(frames):
        script.swap()
    source, profile = script.write(tmp_path / "a.trace"), Trace(tmp_path / "profile.trace")
    words = [TRACEREPLAY, source.path, "--profile", profile.path, "--snapshots", tmp_path / "shots"]
    # A shell's background job, as this may be, starts with the signal ignored.
    process = subprocess.Popen(words, env=environment(), stdout=subprocess.DEVNULL,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not (tmp_path / "shots" / "000005.png").exists():
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == -signal.SIGINT
    assert 5 <= len(profile.frames) < frames and all(row["frame_ms"] for row in profile.frames)
    assert "interrupted" in " ".join(profile.info["warnings"])
