"""The selection flags, against a plain filter over all the calls."""

import csv
import json
import random
from fnmatch import fnmatch

import pytest
from harness import TRACEDUMP, execute
from synthetic import Script

FRAMES = 60
MS = 10**6


@pytest.fixture(scope="module")
def trace(tmp_path_factory):
    """Long enough to be sought in, with a second thread whose calls end long after they start."""
    choose = random.Random(1)
    script = Script()
    for frame in range(FRAMES):
        for _ in range(700):
            script.call("glFlush", cpu=choose.randrange(2000))
        script.call("glEnd", gpu=choose.randrange(2 * MS))
        if frame % 20 == 19:
            script.call("glLinkProgram", thread=1, cpu=script.clocks[0] - script.clocks[1])
        script.swap(cpu=MS * (5 if frame == 30 else 1))
    script.call("glFinish")
    return script.write(tmp_path_factory.mktemp("selection") / "a.trace")


@pytest.mark.parametrize("flags, wanted", [
    ("--calls 4", lambda call: call["no"] == 4),
    ("--calls 41000-,1,5-7", lambda call: call["no"] in (1, 5, 6, 7) or call["no"] >= 41000),
    ("--frames 58,2", lambda call: call["frame"] in (2, 58)),
    ("--frames 60-", lambda call: call["name"] == "glFinish"),
    ("--frames 50- --calls 0-36000", lambda call: call["frame"] >= 50 and call["no"] <= 36000),
    ("--from 0.03 --till 0.034", lambda call: 30 * MS <= call["start_ns"] <= 34 * MS),
    ("--from 0.1", lambda call: call["start_ns"] >= 100 * MS),
    ("--thread 1", lambda call: call["thread"] == 1),
    ("--grep gl?nd --grep *Swap*", lambda call: fnmatch(call["name"], "gl[EX]*")),
    ("--class draw,compile", lambda call: call["name"] in ("glEnd", "glLinkProgram")),
    ("--min-ms 1.5", lambda call: max(call["cpu_ns"], call["gpu_ns"] or 0) >= 1.5 * MS),
])
def test_calls(trace, flags, wanted):
    lines = trace.dump("--format", "jsonl", *flags.split()).splitlines()
    assert lines and [*map(json.loads, lines)] == [*filter(wanted, trace.calls)]


@pytest.mark.parametrize("flags, frames", [
    ("--frames 3,58-", [3, 58, 59]),
    ("--calls 701-702", [0, 1]),
    ("--min-ms 4", [30]),
    ("--class compile", [19, 39, 59]),
    ("--grep glLink* --frames 50-", [59]),
    ("--till 0.002", [0, 1]),
])
def test_frames(trace, flags, frames):
    rows = csv.DictReader(trace.dump("frames", "--format", "csv", *flags.split()).splitlines())
    assert [int(row["frame"]) for row in rows] == frames


def test_an_empty_selection_says_so(trace):
    result = execute(TRACEDUMP, trace.path, "--frames", "100")
    assert result.stdout == "" and f"frames: {FRAMES}" in result.stderr


@pytest.mark.parametrize("flags, complaint", [
    ("--calls 9-1", "ends before it starts"),
    ("--frames x", "not a range"),
    ("--class drew", "not one of state, draw"),
    ("--min-ms -1", "not a number"),
    ("--from 2 --till 1", "later than"),
    ("--format dot", "not one of text, csv"),
    ("--frames", "needs a value"),
    ("--events=1", "takes no value"),
    ("--bogus", "unknown option --bogus"),
    ("another", "unexpected argument 'another'"),
])
def test_bad_usage_is_named(trace, flags, complaint):
    assert complaint in execute(TRACEDUMP, trace.path, *flags.split(), status=2).stderr
