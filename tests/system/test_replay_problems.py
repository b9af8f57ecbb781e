"""What a replay cannot do is named and counted, and bad data never reaches the driver."""

import ctypes
import struct

import pytest
from replaying import DISPLAY, GREEN, WINDOW, colors, replay, verify, window_script
from synthetic import Omitted, Script

WILD = 0x7F0012345000
SHORT = "an array is shorter than its count"
NO_DATA = "lacks the data"
IMAGE = "GL_TEXTURE_2D", 0, 4, 2048, 2048, 0, "GL_RGBA", "GL_UNSIGNED_BYTE"
INDICES = "GL_POINTS", 1000, "GL_UNSIGNED_INT"


def failure(script, tmp_path, **how):
    script.swap()
    result = replay(script.write(tmp_path / "a.trace"), status=1, **how)
    assert "replayed 1 frame" in result.stdout
    return result


@pytest.mark.parametrize("call, cause", [
    (("glUniform4fv", 0, 1 << 20, [1, 2, 3, 4]), SHORT),
    (("glLoadMatrixf", [1] * 15), SHORT),
    (("glDeleteTextures", 1 << 28, [1]), SHORT),
    (("glBufferData", "GL_ARRAY_BUFFER", 1 << 30, b"1234", "GL_STATIC_DRAW"), SHORT),
    (("glTexImage2D", *IMAGE, bytes(64)), SHORT),
    (("glShaderSource", 1, 3, ["one", "two"]), SHORT),
    (("glPushDebugGroup", "GL_DEBUG_SOURCE_APPLICATION", 0, 200, "short"), SHORT),
    (("glDrawElements", *INDICES, bytes(3999)), SHORT),
    (("glLoadMatrixf", WILD), NO_DATA),
    (("glTexImage2D", *IMAGE, WILD), NO_DATA),
    (("glTexImage2D", *IMAGE, Omitted(1 << 24)), NO_DATA),
    (("glDrawElements", *INDICES, WILD), NO_DATA),
    (("glMultiDrawElements", "GL_POINTS", [3], "GL_UNSIGNED_INT", [WILD], 1), NO_DATA),
    (("glMultiModeDrawElementsIBM", [0], [1], "GL_UNSIGNED_INT", [WILD], 1, 4), NO_DATA),
    (("@mapped_write", WILD, b"1234"), "no mapped buffer"),
    (("@client_array", "GL_VERTEX_ARRAY", 0, 2, "GL_FLOAT", 0, 8, 2**64 - 4, bytes(8)), "far out"),
])
def test_a_bad_pointer_is_refused(tmp_path, call, cause):
    script = window_script()
    number = script.call(*call)
    result = failure(script, tmp_path)
    assert f"call {number} {call[0]}: " in result.stderr and cause in result.stderr
    assert "could not be replayed: 1 call" in result.stdout


@pytest.mark.parametrize("ending, address", [
    (("glFlush",), WILD + 13),
    (("glUnmapBuffer", "GL_ARRAY_BUFFER"), WILD),
    (("glDeleteBuffers", 1, [9]), WILD),
    (("glBufferData", "GL_ARRAY_BUFFER", 4, None, "GL_STATIC_DRAW"), WILD),
])
def test_a_write_must_lie_in_a_live_mapping(tmp_path, ending, address):
    script = window_script()
    script.call("glBindBuffer", "GL_ARRAY_BUFFER", 9)
    script.call("glBufferData", "GL_ARRAY_BUFFER", 16, None, "GL_STATIC_DRAW")
    script.call("glMapBuffer", "GL_ARRAY_BUFFER", "GL_WRITE_ONLY", ret=WILD)
    script.call("@mapped_write", WILD + 12, b"1234")
    script.call(*ending)
    script.call("@mapped_write", address, b"1234")
    assert "could not be replayed: 1 call\n" in failure(script, tmp_path).stdout


@pytest.mark.parametrize("unbinding", [
    ("glBindBuffer", "GL_ELEMENT_ARRAY_BUFFER", 0), ("glDeleteBuffers", 1, [9]),
    ("glPopClientAttrib",), ("glBindVertexArray", 3), ("glXMakeCurrent", DISPLAY, WINDOW, 0xC1),
])
def test_an_offset_is_refused_once_its_buffer_is_unbound(tmp_path, unbinding):
    script = window_script()
    script.call("glXCreateContext", DISPLAY, 1, 0, 1, ret=0xC1)
    script.call("glGenVertexArrays", 1, [3])
    script.call("glPushClientAttrib", "GL_CLIENT_VERTEX_ARRAY_BIT")
    script.call("glBindBuffer", "GL_ELEMENT_ARRAY_BUFFER", 9)
    script.call("glBufferData", "GL_ELEMENT_ARRAY_BUFFER", 1 << 18, None, "GL_STATIC_DRAW")
    script.call("glDrawElements", *INDICES, 1 << 17)
    script.call(*unbinding, ret=1)
    number = script.call("glDrawElements", *INDICES, 1 << 17)
    assert f"call {number} glDrawElements" in failure(script, tmp_path).stderr


def test_a_draw_may_not_reach_past_its_client_array(tmp_path):
    script = window_script()
    script.call("glEnableClientState", "GL_VERTEX_ARRAY")
    for first, count in (1, 3), (2, 3), (2**31 - 4, 3):
        script.call("@client_array", "GL_VERTEX_ARRAY", 0, 3, "GL_SHORT", 0, 8, 8, bytes(22))
        script.call("glDrawArrays", "GL_TRIANGLES", first, count)
    result = failure(script, tmp_path)
    assert SHORT in result.stderr and "could not be replayed: 2 calls" in result.stdout


SHORTS = "GL_UNSIGNED_SHORT"


def indices(*values):
    return struct.pack(f"{len(values)}H", *values)


def give_arrays(script):
    """Attribute 0 has 4 items, and attribute 1 has 2."""
    for index, items in enumerate([4, 2]):
        script.call("@client_array", "GL_VERTEX_ATTRIB_ARRAY_POINTER", index, 2, "GL_FLOAT", 0, 8,
                    0, bytes(8 * items))


@pytest.mark.parametrize("name, within, past", [
    ("glDrawArrays", (1, 3), (2, 3)),
    ("glDrawArraysInstanced", (0, 4, 4), (0, 4, 5)),
    ("glDrawArraysInstancedBaseInstance", (0, 4, 2, 1), (0, 4, 3, 1)),
    ("glMultiDrawArrays", ([0, 1], [4, 3], 2), ([0, 1], [4, 4], 2)),
    ("glDrawElements", (3, SHORTS, indices(3, 9, 0)), (3, SHORTS, indices(0, 4, 9))),
    ("glDrawElements", (1, "GL_UNSIGNED_BYTE", b"\3"), (1, "GL_UNSIGNED_INT", b"\0\0\0\xf0")),
    ("glDrawRangeElements", (0, 99, 1, SHORTS, indices(3)), (0, 3, 1, SHORTS, indices(4))),
    ("glDrawElementsBaseVertex", (1, SHORTS, indices(5), -2), (1, SHORTS, indices(2), 2)),
    ("glDrawElementsInstanced", (1, SHORTS, indices(3), 4), (1, SHORTS, indices(3), 5)),
])
def test_every_form_of_draw_stays_within_its_client_arrays(tmp_path, name, within, past):
    script = window_script()
    script.call("glVertexAttribDivisor", 1, 2)
    script.call("glPrimitiveRestartIndex", 9)
    script.call("glEnable", "GL_PRIMITIVE_RESTART")
    for arguments in within, past:
        give_arrays(script)
        number = script.call(name, "GL_POINTS", *arguments)
    result = failure(script, tmp_path)
    assert f"call {number} {name}: {SHORT}" in result.stderr
    assert "could not be replayed: 1 call" in result.stdout


def test_a_multi_draws_indices_stay_within_its_client_arrays(tmp_path):
    script = window_script()
    for base in 0, 1:
        script.call("@client_indices", 0, indices(1))
        give_arrays(script)
        number = script.call("glMultiDrawElementsBaseVertex", "GL_POINTS", [1], SHORTS, [WILD], 1,
                             [base])
    assert f"call {number} glMultiDrawElementsBaseVertex" in failure(script, tmp_path).stderr


def test_more_samples_than_the_driver_has_become_its_most(tmp_path):
    script = window_script()
    script.call("glBindRenderbuffer", "GL_RENDERBUFFER", 1)
    script.call("glRenderbufferStorageMultisample", "GL_RENDERBUFFER", 64, "GL_RGBA8", 4, 4)
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 1)
    script.call("glFramebufferRenderbuffer", "GL_FRAMEBUFFER", "GL_COLOR_ATTACHMENT0",
                "GL_RENDERBUFFER", 1)
    script.call("glClearColor", 0, 1, 0, 1)
    script.call("glClear", "GL_COLOR_BUFFER_BIT")
    script.call("glBindFramebuffer", "GL_DRAW_FRAMEBUFFER", 0)
    script.call("glBlitFramebuffer", 0, 0, 4, 4, 0, 0, 4, 4, "GL_COLOR_BUFFER_BIT", "GL_NEAREST")
    script.swap()
    assert colors(script, tmp_path) == [GREEN]
    assert "64 samples become 4" in replay(script.write(tmp_path / "a.trace")).stderr


def test_a_framebuffer_or_call_that_only_this_driver_refuses_is_named(tmp_path):
    complete, invalid_enum = 0x8CD5, 0x500
    script = window_script()
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 1)
    script.call("glCheckFramebufferStatus", "GL_FRAMEBUFFER", ret=complete)
    for recorded in invalid_enum, 0:
        script.call("glEnable", 0)
        number = script.call("glGetError", ret=recorded)
    result = failure(script, tmp_path)
    assert "framebuffer is not complete here" in result.stderr
    assert f"warning: call {number} glGetError: the driver refused an earlier" in result.stderr
    assert "refused by the driver: 1 call" in result.stdout


def test_a_question_with_no_size_rule_is_left_out_with_a_warning(tmp_path):
    script = window_script()
    script.call("glGetNamedProgramStringEXT", 1, "GL_VERTEX_PROGRAM_ARB", 0x8628, WILD)
    assert "means nothing in a replay" in replay(script.write(tmp_path / "a.trace")).stderr


def test_recorded_addresses_are_replaced(tmp_path):
    script = window_script()
    script.call("glDebugMessageCallback", WILD, WILD)
    script.call("glEnable", "GL_DEBUG_OUTPUT")
    script.call("glEnable", 0)
    script.call("glClientWaitSync", WILD, 0, 0, ret=0x911A)
    script.call("glReadPixels", 0, 0, 4, 4, "GL_RGBA", "GL_FLOAT", WILD)
    script.call("glEnableClientState", "GL_VERTEX_ARRAY")
    script.call("glVertexPointer", 2, "GL_FLOAT", 0, WILD)
    script.call("glColor3ub", *GREEN)
    triangle = struct.pack("6f", -1, -1, 3, -1, -1, 3)
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    script.call("@client_array", "GL_VERTEX_ARRAY", 0, 2, "GL_FLOAT", 0, 8, 0, triangle)
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    script.swap()
    assert colors(script, tmp_path) == [GREEN]


def test_a_missing_function_is_named_once_and_counted(tmp_path):
    script = window_script()
    first = script.call("glSubpixelPrecisionBiasNV", 0, 0)
    script.call("glSubpixelPrecisionBiasNV", 1, 1)
    result = failure(script, tmp_path)
    assert result.stderr == (f"tracereplay: call {first} glSubpixelPrecisionBiasNV: the driver "
                             "lacks this function (GL_NV_conservative_raster)\n")
    assert "missing from the driver: 1 function or version, needed by 2 calls" in result.stdout


def test_an_alias_stands_in_for_a_missing_function(tmp_path):
    script = window_script()
    script.call("glClearColor", 0, 1, 0, 1)
    script.call("glColorMask", 0, 0, 0, 0)
    script.call("glColorMaskiOES", 0, 1, 1, 1, 1)
    script.call("glClear", "GL_COLOR_BUFFER_BIT")
    script.swap()
    assert colors(script, tmp_path) == [GREEN]


def test_a_missing_version_is_named(tmp_path):
    major, minor = 0x2091, 0x2092
    script = window_script(attributes=[major, 4, minor, 5, 0])
    result = failure(script, tmp_path, env={"GALLIUM_DRIVER": "softpipe"})
    assert "call 1 glXMakeCurrent: the driver lacks OpenGL 4.5 core" in result.stderr


def test_a_shader_that_no_longer_compiles_is_named_with_its_log(tmp_path):
    script = window_script()
    script.call("glCreateShader", "GL_VERTEX_SHADER", ret=5)
    script.call("glShaderSource", 5, 1, ["#error beyond \x1b[2J us"])
    script.call("glCompileShader", 5)
    script.call("glGetShaderiv", 5, "GL_COMPILE_STATUS", [1])
    message = failure(script, tmp_path).stderr
    assert "does not compile here" in message and "beyond" in message and "\x1b" not in message


def test_another_drivers_program_binary_is_explained(tmp_path):
    script = window_script()
    script.call("glCreateProgram", ret=5)
    script.call("glProgramBinary", 5, 0x8E21, b"foreign!", 8)
    assert "only on the driver that made it" in failure(script, tmp_path).stderr


def test_an_empty_trace_is_no_success(tmp_path):
    assert "has no calls" in replay(Script().write(tmp_path / "a.trace"), status=2).stderr


def test_a_damaged_trace_is_no_success(tmp_path):
    script = window_script()
    script.call("glBufferData", "GL_ARRAY_BUFFER", 1 << 16, bytes(range(256)) * 256, 0)
    trace = script.write(tmp_path / "a.trace")
    whole = trace.path.read_bytes()
    middle = len(whole) - 400
    trace.path.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1:])
    assert "offset" in replay(trace, status=2).stderr


@pytest.mark.parametrize("green, differing", [(255, 0), (254, 1)])
def test_verify_fails_when_a_trace_is_altered(tmp_path, green, differing):
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    script = window_script()
    script.call("glClearColor", 0, green / 255, 0, 1)
    script.call("glClear", "GL_COLOR_BUFFER_BIT")
    script.call("@frame_hash", 4, 4, xxh3(bytes([*GREEN, 255]) * 16, ctypes.c_size_t(64)))
    script.swap()
    assert verify(script.write(tmp_path / "a.trace"), status=differing) == (1, differing)
