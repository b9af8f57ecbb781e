"""tracedump reduce."""

import json
import signal
import subprocess
import time

from harness import TRACEDUMP, TRACEREPLAY, Trace, environment, execute
from replaying import replay, snapshots
from spoiling import spoiled

DRIVERS = ("--driver", "good:", "--driver", spoiled("glDrawArrays@2=6"))
HAS_ODD_DRAW = f"{TRACEDUMP} calls {{}} | grep -q 'count = 6'"


def reduce(trace, *options, status=0):
    path = trace.path.with_name("reduced.trace")
    process = execute(TRACEDUMP, "reduce", trace.path, "-o", path, *options, status=status,
                      timeout=600)
    return Trace(path, process)


def records(trace):
    lines = trace.dump("calls", "--events", "--format", "jsonl").splitlines()
    return [record for record in map(json.loads, lines) if not record["name"].startswith("@")]


def names(trace):
    return [record["name"] for record in records(trace)]


def test_sixty_thousand_calls_become_one_legal_draw(traced):
    whole = traced("one_odd_draw", "many_frames")
    reduced = reduce(whole, *DRIVERS, "--headless", "--format", "json")
    result = json.loads(reduced.process.stdout)
    assert result["original_calls"] > 60000 and result["frame"] == 66
    assert result["calls"] == len(names(reduced)) <= 35
    assert names(reduced).count("glDrawArrays") == 1
    # Without these it would differ too, but be undefined, or wrong on a third driver.
    assert {"glClear", "glUseProgram", "glGetUniformLocation", "glGetAttribLocation"} <= set(
        names(reduced))
    assert replay(reduced, env={"MESA_DEBUG": 1}).stderr == ""
    assert (255, 60, 0) in {pixel for row in snapshots(reduced)["000066.png"] for pixel in row}
    assert reduced.info["trimmed"] == {"from": whole.path.name, "verdict": "reduced"}
    assert "calls left" in reduced.process.stderr


def test_a_cause_in_an_earlier_frame_is_kept(traced):
    reduced = reduce(traced("one_odd_draw", "earlier_cause"), *DRIVERS, "--headless")
    assert "differ in frame 6" in reduced.process.stdout
    assert [(call["name"], call["frame"]) for call in reduced.calls
            if call["name"] in ("glDrawArrays", "glBlitFramebuffer")] == [
        ("glDrawArrays", 4), ("glBlitFramebuffer", 6)]
    # The texture that is drawn to has no contents of its own.
    assert "glClear" in [call["name"] for call in reduced.calls if call["frame"] == 4]


def test_a_program_that_only_reads_back(traced):
    reduced = reduce(traced("one_odd_draw", "read_back"), *DRIVERS, "--headless")
    assert [name for name in names(reduced) if name.startswith("gl")] == [
        "glClear", "glVertexPointer", "glEnableClientState", "glDrawArrays", "glReadPixels"]


def test_the_command_sees_only_legal_candidates_and_may_crash_or_hang(traced, tmp_path):
    script = tmp_path / "test.sh"
    script.write_text(f"""
        MESA_DEBUG=1 {TRACEREPLAY} -q "$1" >>{tmp_path}/problems 2>&1
        {TRACEDUMP} calls --events "$1" >{tmp_path}/calls
        grep -q 'count = 6' {tmp_path}/calls && grep -q glPushMatrix {tmp_path}/calls && exit 0
        mkdir {tmp_path}/hung && sleep 600
        kill -SEGV $$
    """)
    reduced = reduce(traced("one_odd_draw", "read_back"), "--test", f"sh {script} {{}}",
                     "--timeout", 5, "--format", "json")
    assert json.loads(reduced.process.stdout)["hung"] >= 1
    assert (tmp_path / "problems").read_text() == ""
    assert [name for name in names(reduced) if name.startswith("gl")] == [
        "glPushMatrix", "glPopMatrix", "glDrawArrays"]


def test_an_interruption_leaves_the_best_result(traced, tmp_path):
    whole = traced("one_odd_draw", "short_run")
    output, waiting = tmp_path / "best.trace", tmp_path / "waiting"
    test = f"if [ -e {output} ]; then touch {waiting}; sleep 600; fi; {HAS_ODD_DRAW}"
    process = subprocess.Popen(
        [TRACEDUMP, "reduce", whole.path, "--test", test, "--timeout", "600", "-o", output],
        env=environment({"TMPDIR": tmp_path}), stdout=subprocess.PIPE, text=True)
    while not waiting.exists() and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert "best so far" in process.communicate(timeout=60)[0]
    assert process.returncode == 128 + signal.SIGINT
    assert list(snapshots(Trace(output))) == ["000002.png"]
    assert not list(tmp_path.glob("glxtrace*"))


def test_an_original_that_shows_nothing_is_told(traced):
    whole = traced("one_odd_draw", "short_run")
    alike = reduce(whole, "--driver", "a:", "--driver", "b:", status=1)
    assert "a and b draw the same" in alike.process.stderr
    failing = reduce(whole, "--test", "false", status=1)
    assert "does not exit with status 0" in failing.process.stderr
    assert not alike.path.exists()
    assert "two drivers" in reduce(whole, "--driver", "a:", status=2).process.stderr
