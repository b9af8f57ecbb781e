"""tracedump import, on files made by hand: versions, containers, odd values and bad input."""

import gzip
import random
import struct

import pytest
from apitrace_file import (
    ApitraceFile,
    Bitmask,
    Both,
    Double,
    Enum,
    Pointer,
    Raw,
    Struct,
    Wide,
    brotli,
    imported,
    listed_by_apitrace,
    snappy,
    string,
    uint,
    zstd,
)
from harness import TRACEDUMP, TRACEREPLAY, execute

CONTAINERS = {"snappy": snappy, "gzip": gzip.compress, "brotli": brotli, "zstd": zstd}
CLEAR_BITS = (("GL_DEPTH_BUFFER_BIT", 0x100), ("GL_COLOR_BUFFER_BIT", 0x4000))


def lines(trace):
    return [line for line in trace.dump("calls").splitlines() if line]


def numbered_calls(count):
    file = ApitraceFile()
    generator = random.Random(1)
    for number in range(count):
        file.call("glRecti", x1=number, y1=generator.randrange(1 << 30), x2=-1, y2=0)
    return file


@pytest.mark.parametrize("version", range(1, 7))
def test_each_version_gives_its_values(tmp_path, version):
    file = ApitraceFile(version)
    file.call("glGetString", name=Enum("GL_RENDERER", 0x1F01), result="Old GPU")
    file.call("glClear", mask=Bitmask(CLEAR_BITS, 0x4000))
    file.call("glGenTextures", n=2, textures=..., outputs={1: [7, 9]})
    for _ in range(2):
        file.call("glDrawArrays", mode=Enum("GL_TRIANGLES", 4), first=-1, count=3)
    file.call("glTranslated", x=Double(0.1), y=Double(-2.0), z=Both("three", Double(3.0)))
    file.call("glShaderSource", shader=1, count=2, string=["void ", "main(){}"], length=None)
    file.call("glColor3ubv", v=[1, 128, 255])
    file.call("glXSwapBuffers", dpy=Pointer(0x10), drawable=5)
    path = file.write(tmp_path / "old.trace")

    trace = imported(path)
    assert [(call["no"], call["name"]) for call in trace.calls] == listed_by_apitrace(path)
    assert [call["args"] for call in trace.calls[1:8]] == [
        {"mask": "GL_COLOR_BUFFER_BIT"},
        {"n": 2, "textures": [7, 9]},
        *2 * [{"mode": "GL_TRIANGLES", "first": -1, "count": 3}],
        {"x": 0.1, "y": -2, "z": 3},
        {"shader": 1, "count": 2, "string": ["void ", "main(){}"], "length": None},
        {"v": [1, 128, 255]},
    ]
    assert {call["cpu_ns"] for call in trace.calls} == {None}
    assert (trace.info["renderer"], trace.info["frames"]) == ("Old GPU", 1)
    assert trace.process.stderr == ""


@pytest.mark.parametrize("container", CONTAINERS)
def test_each_container_whole_and_cut(tmp_path, container):
    path = numbered_calls(2000).write(tmp_path / "a.trace", CONTAINERS[container])
    whole = imported(path)
    assert whole.process.stderr == ""
    assert [call["args"]["x1"] for call in whole.calls] == list(range(2000))

    packed = path.read_bytes()
    for share in (0.5, 0.71, 0.97):
        path.write_bytes(packed[: int(len(packed) * share)])
        cut = imported(path)
        assert "cut short" in cut.process.stderr
        assert 2000 * (share - 0.2) < len(cut.calls) < 2000
        assert cut.calls[:-1] == whole.calls[: len(cut.calls) - 1]
        assert cut.calls[-1]["args"] == whole.calls[len(cut.calls) - 1]["args"]


@pytest.mark.parametrize("version", [3, 4])
def test_threads_are_numbered_from_zero(tmp_path, version):
    file = ApitraceFile(version)
    for thread in (9001, 17, 9001):
        file.call("glFlush", thread=thread)
    calls = imported(file.write(tmp_path / "a.trace")).calls
    assert [call["thread"] for call in calls] == [0, 1, 0]


def test_values_span_chunks(tmp_path):
    file = ApitraceFile()
    source = "".join(random.Random(2).choices("abc\n", k=5000))
    file.call("glShaderSource", shader=1, count=1, string=[source], length=[5000])
    path = file.write(tmp_path / "a.trace", lambda stream: snappy(stream, chunk_size=7))
    assert imported(path).calls[0]["args"]["string"] == [source]


def test_calls_come_as_they_returned_and_the_unfinished_last(tmp_path):
    file = ApitraceFile()
    file.enter("glGetIntegerv", thread=5, pname=Enum("GL_RED_BITS", 0xD52), params=...)
    slow = file.enter("glFinish", thread=6)
    file.call("glCreateProgram", thread=7, result=3)
    file.leave(slow)
    path = file.write(tmp_path / "a.trace")
    calls = imported(path).calls
    assert [call["name"] for call in calls] == [name for _, name in listed_by_apitrace(path)]
    assert [(call["thread"], call.get("incomplete")) for call in calls] == [
        (0, None),
        (1, None),
        (2, True),
    ]
    assert calls[0]["ret"] == 3


def test_any_number_of_calls_may_never_return(tmp_path):
    file = ApitraceFile()
    for number in range(3000):
        file.enter("glListBase", base=number)
    file.leave(0)
    calls = imported(file.write(tmp_path / "a.trace")).calls
    assert [call["args"]["base"] for call in calls if call["incomplete"]] == list(range(3000))


def test_unknown_functions_are_listed_with_their_values(tmp_path):
    file = ApitraceFile()
    format_ = Struct("PFD", {"nSize": 40, "flags": [1.5, Enum("PFD_TYPE_RGBA", 0)]})
    file.call("wglChoosePixelFormat", hdc=Pointer(0xAB), ppfd=[format_], result=-7)
    file.call("IThing::Do it", mode=Enum("FAST", 3), on=True, name=Wide("hi"), sizes=[1, 2])
    file.call("mixed", value=1)
    file.call("mixed", value="one")
    file.call("many", **{f"p{number}": number for number in range(16)})
    file.call("wglSwapBuffers", hdc=Pointer(0xAB), result=True)
    trace = imported(file.write(tmp_path / "a.trace"))
    many = ", ".join(f"p{number} = {number}" for number in range(13))
    assert lines(trace)[:5] == [
        '0 wglChoosePixelFormat(hdc = 0xab, ppfd = "{{nSize = 40, flags = {1.5, PFD_TYPE_RGBA}}}")'
        " = -7",
        "1 IThing__Do_it(mode = FAST, on = GL_TRUE, name = {104, 105}, sizes = {1, 2})",
        '2 mixed(value = "1")',
        '3 mixed(value = "one")',
        f'4 many({many}, p13 = "13, p14 = 14, p15 = 15")',
    ]
    assert "mixed is not a known function" in trace.process.stderr
    assert (trace.info["frames"], trace.info["replayable"]) == (1, False)


def test_a_value_that_does_not_fit_is_kept_and_reported(tmp_path):
    file = ApitraceFile()
    for base in (1, 1 << 40, 2):
        file.call("glListBase", base=base)
    trace = imported(file.write(tmp_path / "a.trace"))
    assert [call["args"]["base"] for call in trace.calls] == [1, 1 << 40, 2]
    assert any("glListBase has values of unexpected" in text for text in trace.info["warnings"])


def test_backtraces_are_left_out_with_a_warning(tmp_path):
    file = ApitraceFile(5)
    for _ in range(2):
        file.call("glFlush", backtrace="draw")
    trace = imported(file.write(tmp_path / "a.trace"))
    assert len(trace.named("glFlush")) == 2
    assert "backtraces" in trace.process.stderr


@pytest.mark.parametrize(
    "value, reason",
    [
        (b"\x08" + uint(1 << 40), "limit of 1 GiB"),
        (b"\x0b" + uint(1 << 30), "limit of 1 GiB"),
        (b"\x0b\x01" * 100, "nested past the limit of 16"),
        (b"\x0c" + uint(99) + uint(1 << 20), "name is past the limit"),
        (b"\x0c" + uint(99) + string("s") + uint(1 << 20), "limit of 65536 members"),
        (b"\x04" + b"\xff" * 11, "longer than 64 bits"),
        (b"\x63", "unknown type"),
    ],
)
def test_damage_is_named_and_the_calls_before_it_are_kept(tmp_path, value, reason):
    file = numbered_calls(3)
    file.call("glListBase", base=Raw(value))
    trace = imported(file.write(tmp_path / "a.trace"), status=2)
    assert reason in trace.process.stderr
    assert [call["args"]["x1"] for call in trace.calls] == [0, 1, 2]


@pytest.mark.parametrize(
    "content, reason",
    [
        (b"", "empty"),
        (b"Some text, and no trace.\n", "not an apitrace file"),
        (gzip.compress(b"\x05\x63"), "not an apitrace file"),
        (snappy(uint(7)), "version 1 to 6"),
        (b"at", "ends before its first call"),
        (b"at" + struct.pack("<I", 1 << 31), "limit of 16 MiB"),
    ],
    ids=range(6),
)
def test_a_refused_file_leaves_the_output_alone(tmp_path, content, reason):
    (tmp_path / "a.trace").write_bytes(content)
    (tmp_path / "a.imported").write_text("precious")
    trace = imported(tmp_path / "a.trace", status=2)
    assert reason in trace.process.stderr
    assert trace.path.read_text() == "precious"


def test_the_input_is_never_the_output(tmp_path):
    path = numbered_calls(1).write(tmp_path / "a.trace")
    before = path.read_bytes()
    execute(TRACEDUMP, "import", path, "-o", path, status=2)
    assert path.read_bytes() == before


@pytest.mark.parametrize("container", CONTAINERS)
def test_other_commands_say_to_import(tmp_path, container):
    path = numbered_calls(20).write(tmp_path / "a.trace", CONTAINERS[container])
    for command in ([TRACEDUMP], [TRACEDUMP, "info"], [TRACEREPLAY]):
        assert "tracedump import" in execute(*command, path, status=2).stderr


@pytest.mark.parametrize("drawable, framebuffer, swaps, frames", [
    (5, 0, False, 3), (5, 0, True, 1), (5, 1, False, 0), (9, 0, False, 0)])
def test_without_swaps_a_flush_after_drawing_to_a_window_ends_a_frame(tmp_path, drawable,
                                                                      framebuffer, swaps, frames):
    file = ApitraceFile()
    file.call("glXCreatePbuffer", dpy=Pointer(1), config=Pointer(2), attribList=None, result=9)
    file.call("glXMakeCurrent", dpy=Pointer(1), drawable=drawable, ctx=Pointer(3), result=1)
    file.call("glBindFramebuffer", target=0x8D40, framebuffer=framebuffer)
    for _ in range(3):
        file.call("glRecti", x1=0, y1=0, x2=1, y2=1)
        file.call("glFlush")
        file.call("glFinish")
    if swaps:
        file.call("glXSwapBuffers", dpy=Pointer(1), drawable=drawable)
    assert imported(file.write(tmp_path / "a.trace")).info["frames"] == frames
