"""What the tracer says of its own cost, and what a large upload costs."""

import re

import pytest
from harness import BUILD, PROGRAMS, TRACEDUMP, TRACEREPLAY, execute

WORKLOAD = BUILD / "bench" / "bench_workload"
NOOP = {"GALLIUM_NOOP": "1"}
UPLOAD_MB = 128


def test_the_summary_names_the_timer_when_that_is_the_cost(tmp_path):
    said = execute(TRACEDUMP, "record", "-o", tmp_path / "a.trace", "--gpu", "isolate", "--mode",
                   "calls", "--", WORKLOAD, "client", "20").stderr
    assert re.search(r"went on timing the GPU\n.*--gpu pass", said)


@pytest.fixture
def upload(traced):
    return traced("large_upload", UPLOAD_MB, env=NOOP)


def test_a_large_upload_that_compresses_is_small_and_replays_with_one_copy(upload, tmp_path):
    assert upload.path.stat().st_size < UPLOAD_MB * 2**20 / 25

    def peak_mb(*command):
        execute("time", "--format=%M", f"--output={tmp_path / 'peak'}", *command, env=NOOP)
        return int((tmp_path / "peak").read_text()) / 1024

    alone = peak_mb(PROGRAMS / "large_upload", UPLOAD_MB)
    assert peak_mb(TRACEREPLAY, "--headless", upload.path) < alone + UPLOAD_MB * 0.75
