"""tracedump top: its figures, its ranking and its ways of being run."""

import csv
import json
import subprocess

import pytest
from harness import PROGRAMS, TRACEDUMP, TRACER, environment, execute
from synthetic import Script


def rows(trace, *arguments):
    return {row["name"]: row for row in trace.json("top", *arguments)["rows"]}


def draw(script, **options):
    return script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, **options)


@pytest.fixture(scope="module")
def steady(tmp_path_factory):
    """Ten frames of 100 us: twenty draws of 1 to 20 hundred ns, an upload and a swap."""
    script = Script()
    for _ in range(10):
        script.call("glBufferData", "GL_ARRAY_BUFFER", 600, bytes(600), cpu=29000, gap=40000)
        for i in range(20):
            draw(script, cpu=100 * (i + 1), gpu=2000)
        script.swap(cpu=10000)
    return script.write(tmp_path_factory.mktemp("top") / "steady.trace")


def test_a_row_has_exact_figures(steady):
    row = rows(steady, "--frames", "1-9")["glDrawArrays"]
    assert (row["calls"], row["cpu_ns"], row["gpu_ns"]) == (180, 189000, 360000)
    assert (row["mean_ns"], row["p99_ns"], row["max_ns"]) == (1050, 2000, 2000)
    assert (row["cpu_percent"], row["cpu_wall_percent"]) == (35, 21)
    assert (row["gpu_percent"], row["gpu_wall_percent"]) == (100, 40)


def test_what_was_not_measured_is_null(steady):
    row = rows(steady)["glBufferData"]
    assert (row["bytes"], row["gpu_ns"], row["gpu_percent"]) == (6000, None, None)


@pytest.mark.parametrize("selection, wall_ns, frames", [
    (["--frames", "4"], 100000, 1),
    (["--frames", "2,5-6"], 300000, 3),
    (["--frames", "3-4", "--grep", "glDraw*"], 200000, 2),
    (["--calls", "22-43"], 100000, 1),
])
def test_wall_time_is_that_of_the_selected_range(steady, selection, wall_ns, frames):
    report = steady.json("top", *selection)
    assert (report["wall_ns"], report["frames"]) == (wall_ns, frames)


def test_wall_time_leaves_out_a_pause_in_the_recording(tmp_path):
    script = Script()
    script.swap(cpu=1000)
    script.skip_to(100, 50, 10**9)
    script.swap(cpu=2000)
    assert script.write(tmp_path / "a.trace").json("top")["wall_ns"] == 3000


@pytest.mark.parametrize("order, first", [
    ([], "glDrawArrays"), (["--sort", "cpu"], "glBufferData"), (["--sort", "gpu"], "glDrawArrays"),
    (["--sort", "bytes"], "glBufferData"), (["--sort", "calls"], "glDrawArrays"),
])
def test_sorting_and_limit(steady, order, first):
    report = steady.json("top", "--limit", "1", *order)
    assert [row["name"] for row in report["rows"]] == [first]
    assert report["total"]["calls"] == 220


def test_gpu_times_that_overlap_do_not_rank(tmp_path):
    script = Script()
    draw(script, cpu=10**6, gpu=10**10)
    script.call("glFinish", cpu=10**9)
    assert list(rows(script.write(tmp_path / "a.trace"))) == ["glFinish", "glDrawArrays"]


def test_the_percentile_of_many_calls_is_close(tmp_path):
    script = Script()
    for i in range(2000):
        draw(script, cpu=1000 + i * 7919 % 2000 * 50)
    row = rows(script.write(tmp_path / "a.trace"))["glDrawArrays"]
    assert row["p99_ns"] == pytest.approx(1000 + 1979 * 50, rel=0.005)


def test_by_thread_and_class(tmp_path):
    script = Script()
    script.note("thread", "1\t77\tloader")
    draw(script, cpu=100)
    script.call("glLinkProgram", 1, cpu=900, thread=1)
    trace = script.write(tmp_path / "a.trace")
    assert list(rows(trace, "--by", "thread")) == ["thread 1 (loader)", "thread 0"]
    assert rows(trace, "--by", "class")["compile"]["cpu_percent"] == 90


def test_an_event_has_bytes_but_is_no_call(tmp_path):
    script = Script()
    script.call("@mapped_write", 0x1000, bytes(40))
    draw(script)
    report = script.write(tmp_path / "a.trace").json("top", "--by", "class")
    upload = report["rows"][1]
    assert (upload["name"], upload["calls"], upload["cpu_ns"]) == ("upload", 0, None)
    assert (report["total"]["bytes"], report["total"]["calls"]) == (40, 1)


def test_a_call_that_never_returned_counts_without_a_time(tmp_path):
    script = Script()
    draw(script, cpu=500)
    draw(script, incomplete=True)
    row = rows(script.write(tmp_path / "a.trace"))["glDrawArrays"]
    assert (row["calls"], row["mean_ns"]) == (2, 500)


def test_without_times_calls_rank(tmp_path):
    script = Script(timed=False)
    script.call("glFlush")
    draw(script)
    draw(script)
    found = rows(script.write(tmp_path / "a.trace"))
    assert [(name, row["cpu_ns"]) for name, row in found.items()] == [
        ("glDrawArrays", None), ("glFlush", None)]


def test_csv_has_the_rows_of_json(steady):
    table = list(csv.DictReader(steady.dump("top", "--format", "csv").splitlines()))
    assert [(row["name"], int(row["cpu_ns"])) for row in table] == [
        (name, row["cpu_ns"]) for name, row in rows(steady).items()]


@pytest.mark.parametrize("arguments", [[], ["a.trace", "--pid", "1"], ["a.trace", "--keep", "b"],
                                       ["--keep", "b", "-o", "./b.time", "--", "true"]])
def test_bad_usage(arguments):
    assert "--help" in execute(TRACEDUMP, "top", *arguments, status=2).stderr


def test_it_records_and_reports_in_one_go(tmp_path):
    result = execute(TRACEDUMP, "top", "--by", "pass", "--format", "json", "--",
                     PROGRAMS / "named_work", "groups", cwd=tmp_path, env={"TMPDIR": tmp_path})
    draws = {row["name"]: row["draws"] for row in json.loads(result.stdout)["rows"]}
    assert (draws["near"], draws["far"]) == (6, 12)
    assert "done" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_live_view_shows_each_call_once_and_ends_with_the_process(tmp_path):
    variables = environment({"LD_PRELOAD": TRACER, "TRACE_FILE": tmp_path / "a.trace"})
    with subprocess.Popen([PROGRAMS / "named_work", "on_demand"], env=variables, bufsize=0,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:

        def show_frames(count):
            for _ in range(count):
                program.stdin.write(b".")
                assert program.stdout.read(1) == b"."

        def next_draws():
            lines = iter(view.stdout.readline, "}\n")
            report = json.loads("".join(line or pytest.fail("no view") for line in lines) + "}")
            return sum(row["draws"] for row in report["rows"] if row["name"] == "red")

        show_frames(1)
        with subprocess.Popen([TRACEDUMP, "top", "--pid", str(program.pid), "--by", "program",
                               "--interval", "0.05", "--format", "json"],
                              env=environment(), stdout=subprocess.PIPE, text=True) as view:
            try:
                next_draws()
                show_frames(10)
                draws = 0
                for _ in range(600):
                    draws += next_draws()
                    if draws >= 30:
                        break
                assert (draws, next_draws()) == (30, 0)
            finally:
                program.stdin.close()
            view.stdout.read()
        assert view.returncode == 0
