"""Runs programs with and without the tracer, and reads their traces with tracedump."""

import csv
import json
import os
import subprocess
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GLXTRACE_BUILD", ROOT / "build")).resolve()
TRACER = BUILD / "glxtrace.so"
TRACEDUMP = BUILD / "tracedump"
TRACEREPLAY = BUILD / "tracereplay"
# scripts/sanitize checks its own tools and tracer, on the programs of the plain build.
PLAIN_BUILD = Path(os.environ.get("GLXTRACE_PLAIN_BUILD", BUILD)).resolve()
SANITIZER_RUNTIME = os.environ.get("GLXTRACE_SANITIZER_RUNTIME")
PROGRAMS = PLAIN_BUILD / "tests" / "programs"

DRIVERS = {
    "llvmpipe": {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": "llvmpipe"},
    "softpipe": {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": "softpipe"},
    "zink": {
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "GALLIUM_DRIVER": "zink",
        "MESA_LOADER_DRIVER_OVERRIDE": "zink",
    },
}


def environment(extra=None):
    """This process's variables on llvmpipe, less the tracer's, then extra; None unsets one."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GLXTRACE_", "TRACE_FILE"))
    }
    merged = {**inherited, **DRIVERS["llvmpipe"], **(extra or {})}
    if SANITIZER_RUNTIME and merged.get("LD_PRELOAD"):
        merged["LD_PRELOAD"] = f"{SANITIZER_RUNTIME}:{merged['LD_PRELOAD']}"
    return {name: str(value) for name, value in merged.items() if value is not None}


def execute(*command, env=None, status=0, timeout=120, **options):
    """Runs a command to its end and checks its status, unless that is None.

    A bare name is a test program if there is one of that name.
    """
    program = PROGRAMS / command[0] if (PROGRAMS / command[0]).is_file() else command[0]
    result = subprocess.run(
        [str(word) for word in (program, *command[1:])],
        env=environment(env),
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
        **options,
    )
    assert status is None or result.returncode == status, (result.returncode, result.stderr)
    return result


class Trace:
    """A trace file, and in process the finished run that made it."""

    def __init__(self, path, process=None):
        self.path = Path(path)
        self.process = process

    def dump(self, *arguments, **options):
        return execute(TRACEDUMP, *arguments, self.path, **options).stdout

    def json(self, *arguments):
        return json.loads(self.dump(*arguments, "--format", "json"))

    @cached_property
    def calls(self):
        return [json.loads(line) for line in self.dump("calls", "--format", "jsonl").splitlines()]

    @cached_property
    def info(self):
        return self.json("info")

    @cached_property
    def frames(self):
        return list(csv.DictReader(self.dump("frames", "--format", "csv").splitlines()))

    def named(self, name):
        return [call for call in self.calls if call["name"] == name]


def record(path, *command, env=None, **options):
    """Runs a command under the tracer, in the folder of the trace that it is to write."""
    variables = {"LD_PRELOAD": TRACER, "TRACE_FILE": path, **(env or {})}
    options.setdefault("cwd", Path(path).parent)
    return Trace(path, execute(*command, env=variables, **options))
