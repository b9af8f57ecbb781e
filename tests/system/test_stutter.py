"""tracedump hitches: why a frame was slow, and slow frames as events."""

import csv
import json
import random
import re
import time
import zlib

import pytest
from harness import ROOT, execute
from synthetic import Script

MS = 1000000


def play(tmp_path, lengths, marks=None):
    script = Script()
    for frame, length in enumerate(lengths):
        if frame in (marks or {}):
            script.note("mark", marks[frame])
        script.call("glClear", cpu=0)
        script.swap(cpu=0, gap=int(length * MS))
    return script.write(tmp_path / "a.trace")


def spans(report):
    return [(event["frame"], event["frames"]) for event in report["events"]]


def test_a_burst_of_any_length_is_one_event(tmp_path):
    noise = random.Random(3)
    lengths, planted = [5] * 50, []
    for frames in (1, 4, 8, 9, 12, 16, 30, 100, 200):
        planted.append((len(lengths), frames))
        lengths += [60] * frames + [5] * 40
    trace = play(tmp_path, [length * noise.uniform(0.85, 1.15) for length in lengths])
    report = trace.json("hitches")
    assert spans(report) == planted and report["level_changes"] == []
    assert [row["frame"] for row in report["hitches"]] == [
        first + i for first, frames in planted for i in range(frames)]
    assert all("between glClear and" in row["explanation"] for row in report["hitches"])
    text = trace.dump("hitches")
    assert text.count("own code") == len(planted) and "a burst of 30 frames" in text


def test_a_quick_frame_or_two_does_not_split_a_burst(tmp_path):
    report = play(tmp_path, [5] * 50 + [60] * 12 + [5] * 2 + [60] * 12 + [5] * 50).json("hitches")
    assert spans(report) == [(50, 26)] and len(report["hitches"]) == 24


@pytest.mark.parametrize("lengths, changes", [
    ([5] * 100 + [60] * 100, [(100, 5, 60)]),
    ([20] * 100 + [5] * 100, [(100, 20, 5)]),
    ([5] * 200 + [20] * 200 + [5] * 200, [(200, 5, 20), (400, 20, 5)]),
    ([5] * 2000 + [60] * 400 + [5] * 100, [(2000, 5, 60), (2400, 60, 5)]),
    ([5 + frame / 20 for frame in range(600)], []),
], ids=["up", "down", "a scene", "a long scene", "drift"])
def test_a_lasting_change_of_level_is_no_hitch(tmp_path, lengths, changes):
    trace = play(tmp_path, lengths)
    report = trace.json("hitches")
    assert report["hitches"] == report["events"] == []
    assert [(change["frame"], change["before_ns"] / MS, change["after_ns"] / MS)
            for change in report["level_changes"]] == changes
    assert trace.dump("hitches").count("change of level") == len(changes)


def test_loading_before_a_new_scene_is_a_burst_and_a_change(tmp_path):
    report = play(tmp_path, [5] * 100 + [200] * 20 + [12] * 100).json("hitches")
    assert spans(report) == [(100, 20)]
    assert [change["frame"] for change in report["level_changes"]] == [120]


def test_a_period_in_frames_is_found_among_other_hitches(tmp_path):
    slow = {*range(30, 1000, 60), 47, 222, 401, 655} - {390}
    trace = play(tmp_path, [40 if frame in slow else 5 for frame in range(1000)])
    (period,) = trace.json("hitches")["periods"]
    assert (period["fixed_in"], period["period_frames"], period["events"]) == ("frames", 60, 16)
    assert "every 60 frames" in trace.dump("hitches")


def test_a_period_in_time_is_found_while_the_frame_rate_wanders(tmp_path):
    noise, lengths, due = random.Random(5), [], 500
    while len(lengths) < 1500:
        is_due = sum(lengths) >= due
        due += 1000 * is_due
        lengths.append(50 if is_due else noise.uniform(4, 5) + len(lengths) / 500)
    (period,) = play(tmp_path, lengths).json("hitches")["periods"]
    assert period["fixed_in"] == "time"
    assert period["period_ns"] == pytest.approx(1000 * MS, rel=0.01)


@pytest.mark.parametrize("share", [0.005, 0.02, 0.1])
def test_hitches_at_random_have_no_period(tmp_path, share):
    noise = random.Random(7)
    lengths = [40 if noise.random() < share else 5 for _ in range(3000)]
    report = play(tmp_path, lengths).json("hitches")
    assert len(report["events"]) > 5 and report["periods"] == []


def test_marks_appear_where_they_were_made(tmp_path):
    text = 'boss <b>"fight"</b>\x1b'
    trace = play(tmp_path, [5] * 30 + [60] + [5] * 30, marks={25: text})
    assert [(call["no"], call["mark"]) for call in trace.calls if "mark" in call] == [(50, text)]
    assert [row["frame"] for row in trace.frames if row["mark"]] == ["25"]
    report = trace.json("hitches")
    assert report["hitches"][0]["mark"] == text and report["marks"][0]["frame"] == 25
    for command in ("calls", "frames", "hitches", "report"):
        assert "boss" in trace.dump(command) and "\x1b" not in trace.dump(command)
    assert "boss" not in trace.dump("calls", "--frames", "26-")


@pytest.mark.parametrize("span", [False, True])
def test_gpu_work_is_blamed_on_the_program_that_grew(tmp_path, span):
    script = Script()
    for program, label in ((3, "rock"), (4, "smoke")):
        script.call("glCreateShaderProgramv", "GL_FRAGMENT_SHADER", 1, [label], ret=program, cpu=0)
        script.call("glObjectLabel", "GL_PROGRAM", program, -1, label, cpu=0)
    for frame in range(40):
        puffs = 51 if frame == 20 else 1
        script.push("scene", cpu=0)
        for program, gpu in [(3, 8)] + [(4, 1)] * puffs:
            script.call("glUseProgram", program, cpu=0)
            script.call("glDrawArrays", cpu=0, gpu=None if span else gpu * MS)
        script.pop(cpu=0, gpu=(8 + puffs) * MS if span else None, span=span)
        script.swap(cpu=(9 + puffs) * MS)
    (row,) = script.write(tmp_path / "a.trace").json("hitches")["hitches"]
    assert [row[key] for key in ("cause", "pass", "program", "function")] == [
        "gpu", "scene", "smoke", "glDrawArrays"]


@pytest.mark.parametrize("usual_wait, slow, sample, reason", [
    (0, dict(running=62), None, "running"),
    (0, dict(running=2, preempted=60), None, "preempted"),
    (0, dict(running=17, preempted=45), None, "preempted"),
    (6, dict(running=17, preempted=51), None, "running"),
    (6, dict(running=2, preempted=66), None, "preempted"),
    (0, dict(running=62, kernel=55, faults=20000), None, "page_faults"),
    (0, dict(running=62, kernel=4, faults=2000), None, "running"),
    (0, dict(running=2, faults=9, major=9), None, "page_faults"),
    (6, dict(running=2, preempted=20), "lock", "lock"),
    (0, dict(running=2), "sleep", "sleep"),
    (0, dict(running=2), "io", "io"),
    (0, dict(running=2), None, None),
])
def test_the_reason_is_judged_against_what_is_usual(tmp_path, usual_wait, slow, sample, reason):
    script = Script()
    for frame in range(40):
        counts = slow if frame == 20 else dict(running=2, preempted=usual_wait)
        script.call("glClear", cpu=0)
        if frame == 20 and sample:
            script.sample(sample, script.clocks[0] + 40 * MS, 30 * MS)
        script.swap(cpu=0, gap=(70 if frame == 20 else 10) * MS)
        script.usage(frame, **{key: value * (1 if key in ("faults", "major") else MS)
                               for key, value in counts.items()})
    (row,) = script.write(tmp_path / "a.trace").json("hitches")["hitches"]
    assert (row["cause"], row["reason"], row["stack"]) == ("app", reason, None)
    assert row["running_ns"] + row["preempted_ns"] + row["blocked_ns"] == 70 * MS


def test_a_frame_limiter_s_sleep_is_not_taken_for_the_stall_before_it(tmp_path):
    script = Script()
    for frame in range(40):
        script.call("glClear", cpu=0)
        if frame == 20:
            script.sample("lock", script.clocks[0] + 24 * MS, 8 * MS)
            script.sample("sleep", script.clocks[0] + 40 * MS, 16 * MS)
        script.swap(cpu=0, gap=(41 if frame == 20 else 16) * MS)
        script.usage(frame, running=MS)
    (row,) = script.write(tmp_path / "a.trace").json("hitches")["hitches"]
    assert row["reason"] == "lock"


def planted(trace):
    (row,) = trace.json("hitches", "--frames", "20")["hitches"]
    return row


def has_reason(row, reason):
    """On a busy machine, a thread that works may truly spend longer waiting for a core."""
    crowded = reason in ("running", "page_faults") and row["preempted_ns"] > row["running_ns"]
    return row["reason"] == reason or (crowded and row["reason"] == "preempted")


def source_line(row, function):
    place = next(place for place in row["stack"] if place.startswith(f"{function} ("))
    number = int(re.search(r"\(stutter\.c:(\d+)\)", place)[1])
    return (ROOT / "tests/programs/optimised/stutter.c").read_text().splitlines()[number - 1]


@pytest.mark.parametrize("program", ["stutter", "stutter_debug"])
@pytest.mark.parametrize("case, reason, code, waited_on", [
    ("find_path", "running", "mix()", None),
    ("watch_clock", "running", "read_clock(", None),
    ("touch_pages", "page_faults", "pages", None),
    ("take_a_nap", "sleep", "usleep(", None),
    ("fetch_asset", "lock", "pthread_mutex_lock(", r"asset_lock, held by thread \d+ \(loader\)"),
    ("read_reply", "io", "read(", r"pipe:\[\d+\]"),
])
def test_a_real_stutter_has_its_reason_and_stack(traced, program, case, reason, code, waited_on):
    row = planted(traced(program, case))
    assert row["cause"] == "app" and has_reason(row, reason), row
    assert code in source_line(row, case) and "scaffold_run_case" in source_line(row, "main")
    assert re.match(waited_on, row["waited_on"]) if waited_on else row["waited_on"] is None
    assert (row["page_faults"] > 4000) == (case == "touch_pages")


def test_a_busy_neighbour(traced):
    row = planted(traced("stutter", "share_core"))
    assert row["reason"] == "preempted" and row["preempted_ns"] > row["frame_ns"] / 2


def test_a_stall_soon_after_loading(traced):
    row = planted(traced("stutter", "take_a_nap", "loading"))
    assert row["reason"] == "sleep" and "usleep(" in source_line(row, "take_a_nap")


def test_a_stall_inside_the_driver(traced):
    row = planted(traced("stutter", "stall_in_driver"))
    assert (row["cause"], row["reason"]) == ("driver", "sleep")
    assert "glDebugMessageInsert(" in source_line(row, "stall_in_driver")


def test_the_frames_mode_has_them_too_and_no_data_of_the_stack(traced):
    trace = traced("stutter", "take_a_nap", env={"GLXTRACE_MODE": "frames"})
    row = planted(trace)
    assert row["reason"] == "sleep" and "usleep(" in source_line(row, "take_a_nap")
    assert float(trace.frames[20]["blocked_ms"]) > 150 > float(trace.frames[20]["running_ms"])
    lines = trace.dump("hitches", "--frames", "20", "--format", "csv").splitlines()
    (table,) = csv.DictReader(lines)
    assert table["stack"] == "; ".join(row["stack"])
    samples = b"".join(stack_bodies(trace))
    assert samples and b"password" not in samples and b"hunter" not in samples


def stack_bodies(trace):
    data, at = trace.path.with_suffix(".trace.time").read_bytes(), 48
    while at < len(data):
        end = at + 64 + int.from_bytes(data[at + 4:at + 8], "little")
        if data[at:at + 4] == b"STAK":
            yield zlib.decompress(data[at + 64:end])
        at = end


def test_the_report_and_the_timelines_show_them(traced, tmp_path):
    trace = traced("stutter", "take_a_nap")
    events = json.loads(trace.dump("export", "--format", "chrome"))["traceEvents"]
    (event,) = [e for e in events if e["cat"] == "hitch" and e["args"]["frame"] == 20]
    assert event["args"]["reason"] == "sleep" and event["args"]["stack"] == planted(trace)["stack"]
    trace.dump("export", "--format", "perfetto", "-o", tmp_path / "a.pftrace")
    assert b"take_a_nap (stutter.c:" in (tmp_path / "a.pftrace").read_bytes()
    assert "main (stutter.c:" in trace.dump("report")


@pytest.mark.parametrize("sandbox, settings, advice", [
    ("refusing", {"GLXTRACE_STACKS": "1"}, "kernel.perf_event_paranoid"),
    ("killing", {}, "set GLXTRACE_STACKS=1"),
    ("later", {}, "seccomp filter"),
    ("", {"GLXTRACE_STACKS": "0"}, "GLXTRACE_STACKS=0"),
])
def test_without_sampling_there_is_still_a_reason(traced, sandbox, settings, advice):
    trace = traced("stutter", "find_path", sandbox, env=settings)
    row = planted(trace)
    assert row["running_ns"] >= 200 * MS and row["stack"] is None
    assert has_reason(row, "running") if row["preempted_ns"] is not None else sandbox == "later"
    assert advice in trace.dump("hitches", "--frames", "20")


def test_info_ties_time_zero_to_the_system_s_clocks(traced):
    before = time.monotonic_ns(), time.time_ns()
    info = traced("long_play", 1, 0, -1).info
    assert before[0] < info["clock_origin_monotonic_ns"] < time.monotonic_ns()
    assert before[1] < info["clock_origin_realtime_ns"] < time.time_ns()
    seconds = time.gmtime(info["clock_origin_realtime_ns"] // 10**9)
    assert info["clock_origin_date"].startswith(time.strftime("%FT%T", seconds))


def test_the_program_has_no_descriptor_more(traced):
    assert traced("stutter", "take_a_nap").process.stdout == execute("stutter", "take_a_nap").stdout


def test_a_stripped_driver_takes_one_line_of_a_stack(traced):
    trace = traced("planted_hitch", "finish", env={"GLXTRACE_GPU": "off"})
    (row,) = trace.json("hitches", "--frames", "12")["hitches"]
    in_driver = sum("_dri.so+0x" in place for place in row["stack"])
    text = trace.dump("hitches", "--frames", "12")
    assert in_driver > 1 and f" and {in_driver - 1} more there" in text
    assert "planted_hitch.c" in text
