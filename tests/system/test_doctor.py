"""tracedump doctor."""

import json

import pytest
from fake_gl import fake_gl
from harness import DRIVERS, TRACEDUMP, execute


def doctor(*options, env):
    return json.loads(execute(TRACEDUMP, "doctor", "--format", "json", *options, env=env).stdout)


def test_llvmpipe_needs_isolation():
    # It measures, and a burst of load in mid-trial rightly makes it distrust isolate too.
    for _ in range(3):
        report = doctor(env=DRIVERS["llvmpipe"])
        assert report["recommended_gpu"] != "draw", report
        if report["recommended_gpu"] == "isolate":
            break
    assert report["recommended_gpu"] == "isolate", report
    assert "llvmpipe" in report["renderer"]
    assert report["compute"]["believable"], report


def test_softpipe_can_be_believed_with_no_display():
    report = doctor(env={**DRIVERS["softpipe"], "DISPLAY": None})
    assert report["recommended_gpu"] == "draw", report


@pytest.mark.parametrize(
    ("script", "mode", "verdict"),
    [
        ("", "draw", "believable"),
        ("tiled=1", "isolate", "times are too short"),
        ("timers=0", "off", "not available"),
    ],
)
def test_the_mode_comes_from_measuring(script, mode, verdict):
    report = doctor("--headless", env=fake_gl(f"vertex_ns=20000 {script}"))
    assert (report["recommended_gpu"], report["modes"][0]["verdict"]) == (mode, verdict)
    assert report["timers"] == (mode != "off")


@pytest.mark.parametrize("late", [False, True])
def test_compute_that_queries_miss_is_found_and_timed(late):
    report = doctor("--headless", env=fake_gl(f"vertex_ns=20000 compute_late={late:d}"))
    assert (report["compute"]["believable"], report["compute"]["needs_flushes"]) == (True, late)


def test_a_driver_that_crashes_is_reported():
    result = execute(TRACEDUMP, "doctor", "--headless", env=fake_gl("crash_in=glFinish"), status=2)
    assert "Segmentation fault" in result.stderr
