"""tracedump calls: the text and the JSON of every kind of value, and the times."""

import csv
import json

import pytest
from harness import TRACEDUMP, execute
from synthetic import LOST, Omitted, Script

SOURCE = "void main() {\n\tx = a < b;\n}\n" + "// padding\n" * 60
HOSTILE = b'\x1b[2J"\n9 glForged()\xff'

# A call with its arguments, then the text and the JSON that they must give.
VALUES = [
    (("glDrawArrays", "GL_POINTS", 0, -3), "mode = GL_POINTS, first = 0, count = -3",
     ["GL_POINTS", 0, -3]),
    (("glBlendFunc", 1, 0), "sfactor = GL_ONE, dfactor = GL_ZERO", ["GL_ONE", "GL_ZERO"]),
    (("glEnable", 0xDEADBEEF), "cap = 0xdeadbeef", [0xDEADBEEF]),
    (("glClear", 0x80004100), "mask = GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT | 0x80000000",
     ["GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT | 0x80000000"]),
    (("glClear", 0), "mask = 0", ["0"]),
    (("glPushAttrib", 0xFFFFFFFF), "mask = GL_ALL_ATTRIB_BITS", ["GL_ALL_ATTRIB_BITS"]),
    (("glDepthMask", 1), "flag = GL_TRUE", [True]),
    (("glTexParameterf", "GL_TEXTURE_2D", "GL_TEXTURE_MIN_FILTER", 9729.0),
     "target = GL_TEXTURE_2D, pname = GL_TEXTURE_MIN_FILTER, param = GL_LINEAR",
     ["GL_TEXTURE_2D", "GL_TEXTURE_MIN_FILTER", "GL_LINEAR"]),
    (("glTexParameteri", "GL_TEXTURE_2D", "GL_TEXTURE_MAX_LEVEL", 9729),
     "target = GL_TEXTURE_2D, pname = GL_TEXTURE_MAX_LEVEL, param = 9729",
     ["GL_TEXTURE_2D", "GL_TEXTURE_MAX_LEVEL", 9729]),
    (("glColor4fv", [0.1, -2, float("inf"), float("nan")]), "v = {0.1, -2, inf, nan}",
     [[0.1, -2, "inf", "nan"]]),
    (("glColor3bv", [-128, 0, 127]), "v = {-128, 0, 127}", [[-128, 0, 127]]),
    (("glColor3usv", [65535, 0, 1]), "v = {65535, 0, 1}", [[65535, 0, 1]]),
    (("glVertex2dv", [0.1, 1e300]), "v = {0.1, 1e+300}", [[0.1, 1e300]]),
    (("glGenTextures", 300, [*range(300)]),
     f"n = 300, textures = {{{', '.join(map(str, range(300)))}}}", [300, [*range(300)]]),
    (("glBufferSubData", "GL_ARRAY_BUFFER", 0, 999, bytes(999)),
     "target = GL_ARRAY_BUFFER, offset = 0, size = 999, data = blob(999)",
     ["GL_ARRAY_BUFFER", 0, 999, {"bytes": 999}]),
    (("glColor4fv", Omitted(16)), "v = blob(16, omitted)", [{"bytes": 16, "omitted": True}]),
    (("glColor4fv", 0x40), "v = 0x40", ["0x40"]),
    (("glColor4fv", None), "v = NULL", [None]),
    (("glPushGroupMarkerEXT", 0, HOSTILE), r'length = 0, marker = "\x1b[2J\"\n9 glForged()\xff"',
     [0, HOSTILE.decode(errors="replace")]),
]


@pytest.fixture
def write(tmp_path):
    return lambda script: script.write(tmp_path / "a.trace")


def test_values_read_as_a_programmer_would_write_them(write):
    script = Script()
    for call, _, _ in VALUES * 2:
        script.call(*call)
    trace = write(script)
    expected = [f"{no} {call[0]}({text})" for no, (call, text, _) in enumerate(VALUES * 2)]
    assert trace.dump().splitlines() == expected
    assert [[*call["args"].values()] for call in trace.calls] == [data for *_, data in VALUES * 2]
    assert trace.json("calls")["rows"] == trace.calls


def test_large_values_of_one_size_are_not_taken_for_each_other(write):
    script = Script()
    sources = [SOURCE, SOURCE.replace("a < b", "c > d")]
    for source in sources:
        script.call("glShaderSource", 1, 2, [source, ""])
    trace = write(script)
    assert [call["args"]["string"] for call in trace.calls] == [[text, ""] for text in sources]
    assert len(trace.dump().splitlines()) == 2
    assert trace.dump("--multiline").splitlines()[1:3] == [
        r'    "void main() {\n"',
        r'    "\tx = a < b;\n"',
    ]


def test_more_calls_than_the_printer_remembers(write):
    script = Script()
    names = [[no % 3000 * 10**6 + i for i in range(100)] for no in range(3400)]
    for values in names:
        script.call("glDeleteTextures", 100, values)
    assert [call["args"]["textures"] for call in write(script).calls] == names


def test_times_show_when_they_matter(write):
    script = Script()
    script.call("glFlush", cpu=5000)
    script.call("glFinish", cpu=12_345_678_000)
    script.call("glEnd", cpu=12_300, gpu=431_000)
    script.call("glEnd", cpu=40, gpu=LOST)
    script.swap(cpu=40, gpu=2_000_000, span=True)
    trace = write(script)
    assert trace.dump().splitlines() == [
        "0 glFlush()",
        "1 glFinish()  { cpu time: 12345.678ms}",
        "2 glEnd()  { cpu time: 0.0123ms, gpu time: 0.431ms}",
        "3 glEnd()",
        "4 glXSwapBuffers(dpy = 0x1000, drawable = 1)  { cpu time: 0.000040ms, gpu span: 2.000ms}",
    ]
    assert trace.dump("--times", "all").count("cpu time") == 5
    assert "time" not in trace.dump("--times", "none")
    assert [call["gpu_ns"] for call in trace.calls] == [None, None, 431_000, None, None]
    assert trace.calls[4]["gpu_span_ns"] == 2_000_000


def test_a_call_that_never_returned(write):
    script = Script()
    script.call("glIsTexture", 7, ret=1, gap=50, thread=0)
    script.call("glGenTextures", 1, incomplete=True)
    trace = write(script)
    assert trace.dump().splitlines() == [
        "0 glIsTexture(texture = 7) = GL_TRUE",
        "1 glGenTextures(n = 1, textures = ?)  // incomplete",
    ]
    assert trace.calls[0] == dict(
        no=0, frame=0, thread=0, name="glIsTexture", args={"texture": 7}, ret=True,
        start_ns=50, cpu_ns=1000, gpu_ns=None,
    )
    assert (trace.calls[1]["incomplete"], trace.calls[1]["cpu_ns"]) == (True, None)
    rows = [*csv.DictReader(trace.dump("--format", "csv").splitlines())]
    assert [(row["cpu_ns"], row["incomplete"]) for row in rows] == [("1000", "0"), ("", "1")]


def test_events_are_hidden_unless_asked_for(write):
    script = Script()
    script.call("@mapped_write", 0x100, b"abc")
    script.call("glFlush")
    trace = write(script)
    assert trace.dump() == "0 glFlush()\n"
    assert trace.dump("--events").startswith("- @mapped_write(address = 0x100, data = blob(3))\n")
    event = json.loads(trace.dump("--events", "--format", "jsonl").splitlines()[0])
    assert (event["no"], event["event"]) == (None, True)


def test_damage_to_data_that_is_not_printed_is_named(tmp_path):
    script = Script()
    script.call("glBufferData", "GL_ARRAY_BUFFER", 4096, bytes(range(256)) * 16)
    path = script.write(tmp_path / "a").path
    content = bytearray(path.read_bytes())
    offset = content.rindex(b"BULK")
    content[offset + 70] ^= 1
    path.write_bytes(content)
    result = execute(TRACEDUMP, path, status=2)
    assert "blob(4096)" in result.stdout
    assert f"damaged at offset {offset}" in result.stderr
