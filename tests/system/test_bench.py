"""bench, on real runs. No test here depends on how fast the machine is."""

import json

import pytest
from harness import PROGRAMS, TRACEDUMP, Trace, execute

PROGRAM = PROGRAMS / "two_passes"
TWO_DRIVERS = ("--driver", "a:", "--driver", "b:")


@pytest.fixture
def bench(tmp_path):
    def run(*arguments, **options):
        flags = ("--keep", "runs", "--format", "json", "--threshold", "1e9")
        return execute(TRACEDUMP, "bench", *flags, *arguments, cwd=tmp_path, **options)

    return run


def script(text):
    """Runs the shell's text, and then a short GL program."""
    return ("--", "sh", "-c", f'{text}; exec "$0" 3', PROGRAM)


def test_runs_are_interleaved_kept_and_compared(tmp_path, bench):
    drivers = ("--driver", "a:WHO=a", "--driver", "b:WHO='b b' OTHER=1")
    process = bench("--runs", "2", *drivers, *script('echo "$WHO" | tee -a order'))
    assert (tmp_path / "order").read_text().splitlines() == (["a", "b b", "b b", "a"] * 3)[:10]
    assert "b run-02" in process.stderr and "[10/10] b gpu-02" in process.stderr

    result = json.loads(process.stdout)
    assert any("same driver" in warning for warning in result["warnings"])
    kept = [sorted(tmp_path.glob(f"runs/{name}/*.trace")) for name in "ab"]
    assert [(path.stem, Trace(path).info["gpu_mode"]) for path in kept[1]] == [
        ("gpu-01", "pass"), ("gpu-02", "pass"), ("run-01", "off"), ("run-02", "off")]
    assert [run["path"] for run in result["new"]["runs"]] == [
        "runs/b/run-01.trace", "runs/b/run-02.trace"]
    again = execute(TRACEDUMP, "compare", "--format=json", *kept[0], "--vs", *kept[1], status=None)
    assert json.loads(again.stdout)["interval_percent"] == result["interval_percent"]

    assert "there already" in bench(*drivers, *script(":"), status=2).stderr


def test_a_failing_run_is_reported_and_left_out(tmp_path, bench):
    third_fails = 'echo >> count; [ $(wc -l < count) != 3 ] || { "$0" 3; echo broken; exit 7; }'
    result = json.loads(bench("--runs", "2", *TWO_DRIVERS, *script(third_fails)).stdout)
    assert [run["path"] for run in result["new"]["runs"]] == ["runs/b/run-02.trace"]
    (warning,) = [text for text in result["warnings"] if "failed" in text]
    assert "1 of 4 runs under 'b'" in warning and 'status 7 after "broken"' in warning
    assert (tmp_path / "runs/b/aside/run-01.trace").exists()


def test_runs_with_queries_never_count_for_one_side_alone(bench):
    drivers = ("--driver", "a:", "--driver", "b:BAD=1")
    failing = script('[ "$BAD$GLXTRACE_GPU" != 1pass ] || exit 7')
    result = json.loads(bench("--runs", "1", *drivers, *failing).stdout)
    assert [run["path"] for run in result["base"]["runs"]] == ["runs/a/run-01.trace"]


def test_a_driver_that_lacks_a_function_is_timed_with_a_warning(bench, traced):
    trace = traced("two_passes", "2", env={"LIGHTING_PERCENT": "1"})
    old = "old:MESA_EXTENSION_OVERRIDE=-GL_KHR_debug MESA_GL_VERSION_OVERRIDE=2.1"
    process = bench("--runs", "1", "--headless", "--driver", "a:", "--driver", old, trace.path)
    assert any("did not replay all" in text for text in json.loads(process.stdout)["warnings"])


def test_a_driver_that_never_works_ends_the_bench(bench):
    drivers = ("--driver", "a:", "--driver", "b:BAD=1")
    process = bench(*drivers, *script('[ -z "$BAD" ] || kill -SEGV $$'), status=2)
    assert "signal 11" in process.stderr and "does not run under 'b'" in process.stderr
    assert "[4/28" not in process.stderr and not process.stdout


def test_a_trace_is_replayed_and_different_pictures_are_told(tmp_path, bench, traced):
    trace = traced("two_passes", "3", env={"LIGHTING_PERCENT": "1"})
    drivers = ("--driver", "a:", "--driver", "same:", "--driver", "blank:GALLIUM_NOOP=1")
    same, blank = json.loads(bench("--runs", "1", *drivers, trace.path).stdout)
    assert same["paired_by"] == "call" and same["verdict"] == "inconclusive"
    assert not any("pictures" in warning for warning in same["warnings"])
    assert any("draw different pictures" in warning for warning in blank["warnings"])
    passes = Trace(tmp_path / "runs/a/gpu-01.trace").json("top", "--by", "pass")["rows"]
    assert {row["name"] for row in passes if row["gpu_ns"]} >= {"shadow", "lighting"}


@pytest.mark.parametrize(
    "arguments, words",
    [
        (("--driver", "a:", "--", "true"), "2 to 16 times"),
        (("--driver", "a:", "--driver", "a:", "--", "true"), "names two settings"),
        (("--driver", "a:", "--driver", "../b:", "--", "true"), "not of the form 'NAME:'"),
        (("--driver", "a:", "--driver", "b:softpipe", "--", "true"), "VAR=value"),
        (("--driver", "a:", "--driver", "b:X=$(touch made)", "--", "true"), "cannot split"),
        ((*TWO_DRIVERS, "--runs", "0", "--", "true"), "--runs"),
        ((*TWO_DRIVERS, "missing.trace"), "missing.trace"),
    ],
)
def test_bad_usage_is_refused_before_anything_is_made(tmp_path, bench, arguments, words):
    assert words in bench(*arguments, status=2).stderr
    assert not list(tmp_path.iterdir())
