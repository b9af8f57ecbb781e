"""GLXTRACE_KEEP: what is kept and saved, and that each file stands alone."""

import shutil

import pytest
from harness import PROGRAMS, TRACEDUMP, Trace, execute
from test_control import live  # noqa: F401

KEEP = {"GLXTRACE_KEEP": "0.2", "GLXTRACE_GPU": "off"}


def numbers(trace):
    return [int(row["frame"]) for row in trace.frames]


def draws(trace, key):
    rows = trace.json("top", "--by", key, "--class", "draw")["rows"]
    return {row["name"]: row["draws"] / trace.info["frames"] for row in rows}


def names(trace):
    return [draws(trace, key) for key in ("program", "pass", "site")]


def test_a_slow_frame_is_saved_in_a_file_that_stands_alone(traced, tmp_path):
    whole = names(traced("long_play", 40, 0, -1))
    assert whole[0]["water"] == whole[1]["level one"] == 1
    kept = traced("long_play", 1400, 1000, 1000, env={**KEEP, "GLXTRACE_SAVE_OVER_MS": "350"})
    saves = [Trace(path) for path in tmp_path.glob("*.save-*.trace")]
    save = next(save for save in saves if 1000 in numbers(save))
    (tmp_path / "away").mkdir()
    for suffix in ("", ".time"):
        shutil.move(f"{save.path}{suffix}", tmp_path / "away")
    save = Trace(tmp_path / "away" / save.path.name)

    frames = numbers(save)
    assert 500 < frames[0] < 1000 < frames[-1] and frames == list(range(frames[0], frames[-1] + 1))
    assert names(save) == whole
    assert save.info["complete"] and not save.info["replayable"] and save.info["warnings"] == []
    assert save.info["calls"] == sum(int(row["calls"]) for row in save.frames)
    assert save.info["duration_ns"] == pytest.approx(
        sum(float(row["frame_ms"]) for row in save.frames) * 1e6, rel=0.01)
    (hitch,) = save.json("hitches", "--frames", "1000")["hitches"]
    assert hitch["reason"] == "sleep" and "vec4(0.5)" in save.dump("source")
    assert numbers(kept)[0] > 0 and numbers(kept)[-1] == 1399 and names(kept) == whole
    # Of the objects that come and go, only the live ones are carried along.
    assert sum(line.startswith("-") for line in kept.dump("calls", "--events").splitlines()) < 40


def test_the_last_seconds_outlive_the_program(traced):
    trace = traced("long_play", 1500, 1000, -1, "dies", env=KEEP, status=-9)
    assert numbers(trace)[0] > 0 and numbers(trace)[-1] == 1499
    assert draws(trace, "program")["water"] == 1


def test_recovery_removes_the_copy_that_a_death_cut_short_and_no_other_file(traced):
    trace = traced("long_play", 5, 0, -1, "dies", env=KEEP, status=-9)
    copy, other = (trace.path.with_name(trace.path.name + end) for end in (".next", ".time.next"))
    copy.write_bytes(trace.path.read_bytes()[:100])
    other.write_text("a file of the user's " * 9)
    execute(TRACEDUMP, "recover", trace.path)
    assert not copy.exists() and other.exists()


@pytest.mark.unsanitized  # record does not preload the sanitizer's runtime
def test_only_the_latest_saves_stay(tmp_path):
    result = execute(TRACEDUMP, "record", "-o", tmp_path / "a.trace", "--keep-seconds", "0.2",
                     "--save-over-ms", "0.5", "--max-saves", "1", "--",
                     PROGRAMS / "long_play", 5, 700000, -1)
    (save,) = tmp_path.glob("a.save-*.trace")
    assert save.name != "a.save-1.trace" and numbers(Trace(save))[-1] == 4
    assert str(save) in result.stderr


def test_ctl_saves_up_to_a_limit(live):  # noqa: F811
    program = live(GLXTRACE_KEEP="0.2", GLXTRACE_MAX_SAVES="1")
    program.wait_for_frames(5)
    program.ctl("mark", "here")
    frame = program.status()["frames"]
    answer = program.ctl("save").stdout
    assert "the limit of 1 saves" in program.ctl("save", status=2).stderr
    (path,) = program.finish().path.parent.glob("*.save-*.trace")
    assert answer == f"saved {path}\n" and numbers(Trace(path))[-1] > frame
    assert [mark["text"] for mark in Trace(path).info["marks"]] == ["here"]


def test_without_it_there_is_nothing_to_save(live):  # noqa: F811
    assert "GLXTRACE_KEEP" in live().ctl("save", status=2).stderr


@pytest.mark.parametrize("value", ["0", "-1", "ten", "1,5", "1e99", "99999999999999999999"])
def test_a_bad_length_is_named_and_everything_is_kept(traced, value):
    trace = traced("long_play", 3, 0, -1, env={"GLXTRACE_KEEP": value})
    assert f"GLXTRACE_KEEP={value} is not" in trace.process.stderr and trace.info["replayable"]
