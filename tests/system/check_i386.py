"""The 32-bit library with the 64-bit tools. scripts/cross builds it and runs this."""

import shutil
import signal

import pytest
from harness import BUILD, PROGRAMS, ROOT, TRACEDUMP, TRACER, Trace, execute

TRACER_32 = BUILD / "cross" / "i386-check" / "glxtrace.so"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("i386")
    sources = ROOT / "tests" / "programs" / "i386"
    compiler = ["i686-linux-gnu-gcc", "-D_GNU_SOURCE"]
    library = folder / "libGL.so.1"
    execute(*compiler, "-shared", "-Wl,-soname,libGL.so.1", sources / "library.c", "-o", library)
    execute(*compiler, sources / "program.c", library, "-Wl,-rpath,$ORIGIN", "-o", folder / "app")
    return folder / "app"


@pytest.mark.parametrize("arguments, status", [([], 0), (["kill"], -signal.SIGKILL)])
def test_its_trace_reads_in_the_64_bit_tools(traced, program, arguments, status):
    trace = traced(program, *arguments, status=status, env={"LD_PRELOAD": TRACER_32})
    assert [list(call["args"].values()) for call in trace.calls][:2] == [
        [0.1, -2, 1e100],
        ["GL_UNIFORM_BUFFER", 0, 2, [1, 2], [-1, 256], [16, 32]],
    ]
    assert trace.named("glXSwapBuffers")[0]["args"]["drawable"] == 0x80000001


def test_a_build_without_ftrace_says_so_and_records(traced, program):
    trace = traced(program, env={"LD_PRELOAD": TRACER_32, "GLXTRACE_FTRACE": "gpuvis"})
    assert "-DGLXTRACE_FTRACE=OFF" in trace.process.stderr
    assert trace.info["frames"] == 1


def test_record_serves_both(tmp_path, program):
    (tmp_path / "lib32").mkdir()
    shutil.copy(TRACER_32, tmp_path / "lib32")
    shutil.copy(TRACER, tmp_path)
    tracedump = shutil.copy(TRACEDUMP, tmp_path)
    script = f"{program} && {PROGRAMS / 'linked_gles'}"
    result = execute(tracedump, "record", "-o", tmp_path / "a.trace", "--", "sh", "-c", script)
    assert "ld.so" not in result.stderr
    assert result.stdout.startswith(execute(program).stdout)
    assert [Trace(tmp_path / name).info["frames"] for name in ("a.trace", "a.1.trace")] == [1, 3]
