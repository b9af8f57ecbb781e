"""Ten million frames under the flight recorder: nothing grows. It takes minutes."""

import os
import re
import subprocess
import time
from pathlib import Path

from harness import PROGRAMS, TRACER, Trace, environment

FRAMES = int(os.environ.get("FLIGHT_FRAMES", 10000000))


def test_nothing_grows(tmp_path):
    trace = tmp_path / "a.trace"
    process = subprocess.Popen([PROGRAMS / "long_play", str(FRAMES), "0", "-1"], env=environment({
        "LD_PRELOAD": TRACER, "TRACE_FILE": trace, "GLXTRACE_KEEP": 1, "GLXTRACE_GPU": "off",
        "GALLIUM_NOOP": 1}))
    memory_kib, seconds_held = [], []
    time.sleep(4)
    while process.poll() is None:
        if found := re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            memory_kib.append(int(found[1]))
        seconds_held.append(Trace(trace).info["duration_ns"] / 1e9)
        time.sleep(1)
    print(f"KiB of memory: {memory_kib}\nseconds on disk: {seconds_held}")
    half = len(memory_kib) // 2
    assert process.returncode == 0 and max(memory_kib[half:]) < 1.1 * max(memory_kib[:half])
    assert max(seconds_held) < 10
    assert len(list(tmp_path.iterdir())) == 2
    assert int(Trace(trace).frames[-1]["frame"]) == FRAMES - 1
