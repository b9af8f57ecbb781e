"""history, on results whose steps and drift are planted in seeded noise."""

import json
import random
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from browser import Browser
from harness import TRACEDUMP, execute
from pytest import approx


def result(day, change, name="game", base="old", new="new", time_ms=10, **more):
    return {
        "name": name, "date": f"{datetime(2031, 1, 1) + timedelta(day):%Y-%m-%dT%H:%M:%SZ}",
        "change_percent": change, "interval_percent": [change - 1.3, change + 1.3],
        "base": {"driver_build_id": base},
        "new": {"driver_build_id": new, "time_ns": time_ms * 1e4 * (100 + change)}, **more}


def series(truth, days=40, seed=1, **options):
    noise = random.Random(seed)
    return [result(day, truth(day) + noise.gauss(0, 0.5), **options) for day in range(days)]


def write(path, results):
    path.write_text("".join(json.dumps(each) + "\n" for each in results))
    return path


def workloads(*arguments, **options):
    process = execute(TRACEDUMP, "history", "--format=json", *arguments, **options)
    return json.loads(process.stdout)["workloads"]


def steps(workload, key="steps"):
    return [(step["index"], step["change_percent"]) for step in workload[key]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "speed.jsonl"


def test_a_step_too_small_for_one_comparison_is_found_and_dated(path):
    (found,) = workloads(write(path, series(lambda day: 2.5 * (day >= 25))), "--strict", status=1)
    assert (steps(found), found["drift_percent"]) == ([(25, approx(2.5, abs=0.4))], None)
    assert "step of +2." in execute(TRACEDUMP, "history", path).stdout
    assert found["steps"][0]["date"] == "2031-01-26T00:00:00Z"


def test_drift_is_told_from_a_step_within_it(path):
    (found,) = workloads(write(path, series(lambda day: day / 10 - 6 * (day >= 15))))
    assert steps(found) == [(15, approx(-6, abs=1))]
    assert found["drift_percent"] == approx(4, abs=1)


def test_noise_and_lone_spikes_are_no_findings(path):
    results = [each for seed in range(100) for each in
               series(lambda day: 9 * (day == 4), 8 + seed // 2, seed, name=f"w{seed}")]
    found = workloads(write(path, results))
    assert len(found) == 100
    assert sum(bool(each["steps"] or each["drift_percent"]) for each in found) <= 3


@pytest.mark.parametrize("nightly", [0.6, 0])
def test_changes_against_the_night_before_add_up(path, nightly):
    noise = random.Random(2)
    changes = [noise.gauss(nightly, 0.5) for _ in range(40)]
    (found,) = workloads(write(path, [result(day, change, base=f"{day}", new=f"{day + 1}")
                                      for day, change in enumerate(changes)]))
    assert found["drift_percent"] == (approx(sum(changes), abs=2) if nightly else None)
    assert not found["steps"]


def test_a_slower_machine_is_no_step_of_the_driver(path):
    results = series(lambda day: 0, 20) + series(lambda day: 0, time_ms=15)[20:]
    (found,) = workloads(write(path, results), "--strict")
    assert (steps(found), steps(found, "time_steps")) == ([], [(20, approx(50, abs=1))])


def test_files_merge_in_any_order_and_void_results_do_not_count(tmp_path, path):
    results = series(lambda day: 5 * (day >= 30))
    expected = workloads(write(path, results))
    odd = write(tmp_path / "odd", results[1::2] + results[:6])
    even = tmp_path / "even"
    even.write_text("\ufeff" + json.dumps(results[::2][::-1], indent=1).replace("\n", "\r\n"))
    assert workloads(odd, even) == expected
    void = write(tmp_path / "void", [result(41, -98, withheld="one driver draws nothing")])
    assert workloads(path, void) == [{**expected[0], "left_out": 1}]


def test_a_damaged_line_is_named_and_another_file_is_refused(path):
    lines = write(path, series(lambda day: 0, 5)).read_text().splitlines(True)
    path.write_text("".join([*lines[:2], lines[2][:40] + "\n", *lines[3:]]))
    process = execute(TRACEDUMP, "history", path)
    assert "line 3" in process.stderr and "4 results" in process.stdout

    path.write_text(lines[0].replace("2031-01-01T00:00:00Z", "01/02/2031"))
    assert "'01/02/2031'" in execute(TRACEDUMP, "history", path, status=2).stderr
    refusal = execute(TRACEDUMP, "bench", "--driver=a:", "--driver=b:", "--history", path, "--",
                      "true", status=2, cwd=path.parent)
    assert "not a history" in refusal.stderr


def test_the_report_plots_it(tmp_path, path):
    write(path, series(lambda day: 5 * (day >= 30), name="</script><b>"))
    execute(TRACEDUMP, "report", "--history", path, "-o", tmp_path / "page.html")
    with closing(Browser(tmp_path / "profile")) as page:
        page.open(tmp_path / "page.html")
        assert page.text("#history h2").startswith("</script><b>")
        assert "2031-01-31" in page.text("#history .note") and not page.errors
        assert [len(page.texts(f"#history {part}")) for part in ("circle", ".step")] == [40, 1]


def test_blanks_round_a_name_start_no_new_series(path):
    results = series(lambda day: 4 * (day >= 20))
    for each in results[20:]:
        each["name"] = " game\t"
    (workload,) = workloads(write(path, results))
    assert workload["name"] == "game" and steps(workload) == [(20, approx(4, abs=1))]


def on(results, base, new, name, **more):
    return [{**each, "base": {"renderer": base}, "new": {"renderer": new, "name": name}, **more}
            for each in results]


def test_a_side_that_becomes_another_driver_steps_and_other_sides_stay_apart(path):
    level, slower = series(lambda day: 0, 20), series(lambda day: 30, 20)
    found = workloads(write(path, [
        *on(level[:12], "zink (a)", "zink (b)", "new"), *on(slower[12:], "zink", "softpipe", "new"),
        *on(slower, "llvmpipe", "llvmpipe", "new"), *on(level, "llvmpipe", "zink", "vulkan"),
        *on(level, "llvmpipe", "llvmpipe", "a", series="a"),
        *on(slower, "llvmpipe", "llvmpipe", "b", series="b")]))
    assert {(each["base_driver"], each["driver"], each["series"]): steps(each)
            for each in found if len(each["results"]) == 20} == {
        ("zink", "zink", None): [(12, approx(30, abs=1))], ("llvmpipe", "llvmpipe", None): [],
        ("llvmpipe", "zink", None): [], ("llvmpipe", "llvmpipe", "a"): [],
        ("llvmpipe", "llvmpipe", "b"): []}
    text = execute(TRACEDUMP, "history", path).stdout
    assert "game on llvmpipe as b: " in text and "game on zink against llvmpipe: " in text
