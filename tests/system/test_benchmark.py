"""The benchmark runs from end to end. What it measures is not judged here."""

import sys

from harness import BUILD, ROOT, execute


def test_every_workload_and_task_gets_a_row():
    output = execute(sys.executable, "-m", "bench", "--rounds=1", "--size=0.002",
                     f"--build={BUILD}", cwd=ROOT, timeout=600).stdout
    titles = [line.split("|")[1].strip() for line in output.splitlines() if line.startswith("|")]
    workloads = ["Workload", "---", "State calls", "State calls, two threads", "Game-like frame",
                 "Game-like frame, threaded driver", "Streaming through mappings", "Client arrays",
                 "Uploads", "Large coherent mapping"]
    assert titles == [
        *workloads, *workloads,
        "Task", "---", "Text dump", "`top`", "Ten calls near the end", "Replay", "Replay"]
