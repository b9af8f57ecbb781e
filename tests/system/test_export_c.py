"""tracedump export --format c."""

import random
import struct

import pytest
from harness import TRACEDUMP, Trace, execute
from replaying import DISPLAY, WINDOW, snapshots, window_script
from test_piglit import PIGLIT, VARIABLES


def export(trace, status=0):
    source = trace.path.with_suffix(".c")
    return source, execute(TRACEDUMP, "export", trace.path, "--format", "c", "-o", source,
                           status=status)


def build(trace):
    source, process = export(trace)
    assert "left out" not in process.stderr
    program = source.with_suffix("")
    execute("gcc", "-Wall", "-Wextra", "-Werror", "-trigraphs", source, "-o", program, "-lEGL",
            "-lGL", "-lX11", "-lm")
    return program


def last_frame(program, **how):
    picture = program.with_suffix(".ppm")
    execute(program, picture, **how)
    magic, size, _, pixels = picture.read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    assert magic == b"P6" and len(pixels) == 3 * width * height
    colors = list(zip(pixels[0::3], pixels[1::3], pixels[2::3]))
    return [colors[y * width:(y + 1) * width] for y in range(height)]


def check(trace):
    """Returns the C."""
    program = build(trace)
    frame = trace.frames[-1]["frame"]
    assert [last_frame(program)] == list(snapshots(trace, "--frames", frame).values())
    return program.with_suffix(".c").read_text()


@pytest.mark.parametrize("case", ["multisample", "gles_textures", "lists", "programs", "mappings",
                                  "threads"])
def test_a_whole_trace_draws_as_its_replay(traced, case):
    check(traced("inheriting", case))


@pytest.mark.parametrize("case", ["window_contents", "queries"])
def test_so_does_a_trim(traced, tmp_path, case):
    trimmed = Trace(tmp_path / "trimmed.trace")
    traced("inheriting", case).dump("trim", "--frames", 4, "--no-check", "-o", trimmed.path)
    check(trimmed)


def pixels_read(trace):
    return [call["args"]["pixels"] for call in trace.named("glReadPixels")]


@pytest.mark.parametrize("command", [
    ("client_arrays", "array_element"), ("client_arrays", "multi_draw"),
    ("client_arrays", "texture_units"), ("mappings", "explicit_flush"),
    (PIGLIT / "bin" / "fp-kil", "-auto")], ids=lambda command: command[1])
def test_it_reads_back_what_the_program_did(traced, command):
    settings = {**VARIABLES, "GLXTRACE_GPU": "off"}
    original = traced(*command, env=settings)
    assert "hash" in pixels_read(original)[0]
    assert pixels_read(traced(build(original), env=settings)) == pixels_read(original)


def test_it_reads_like_a_program(traced):
    text = check(traced("one_odd_draw", "short_run"))
    for line in ['uniform_place = glGetUniformLocation(program_1, "place");',
                 "glUniform3f(uniform_place, 0.2f, -0.5f, 0.7f);",
                 "glGenTextures(1, &texture_1);",
                 "glBindTexture(GL_TEXTURE_2D, texture_1);",
                 'glBindAttribLocation(program_1, 0, "corner");',
                 '"#version 330\\n"\n']:
        assert line in text


def test_indices_have_the_type_of_their_draw(tmp_path):
    script = window_script()
    script.call("glBindBuffer", 0x8892, 1)
    script.call("glBufferData", 0x8892, 8, struct.pack("<4H", 0, 1, 2, 3), 0x88E4)
    script.call("glBindBuffer", 0x8893, 1)
    script.call("glDrawElements", 0, 4, 0x1403, None)
    text = export(script.write(tmp_path / "indices.trace"))[0].read_text()
    assert "GLushort data_1[4] = {\n    0, 1, 2, 3,\n" in text


def test_text_stays_text(tmp_path):
    text = '*/ "); exit(7); /* ??/ ??=\\\n\x01' + "7\u202e%s\r// \\"
    script = window_script()
    script.call("glCreateShader", 0x8B31, ret=1)
    script.call("glShaderSource", 1, 1, [text], None)
    script.call("glGetUniformLocation", 1, "a;exit(7);b", ret=0)
    script.call("glClear", 0x4000)
    script.call("glXSwapBuffers", DISPLAY, WINDOW)
    program = build(script.write(tmp_path / "text.trace"))
    assert program.with_suffix(".c").read_bytes().isascii()
    assert text.encode() + b"\0" in program.read_bytes()
    execute(program)


def test_what_is_too_much_points_to_trim_and_reduce(traced, tmp_path):
    script = window_script()
    for _ in range(100001):
        script.call("glFlush")
    source, process = export(script.write(tmp_path / "long.trace"), status=2)
    assert "tracedump trim" in process.stderr and "tracedump reduce" in process.stderr
    assert not source.exists()
    short = traced("one_odd_draw", "short_run")
    assert "trim" in execute(TRACEDUMP, "export", short.path, "--format", "c", "--frames", 1,
                             status=2).stderr


def test_runs_take_no_room_and_lose_no_bit(tmp_path):
    noise = random.Random(1).randbytes
    blobs = [bytes(1 << 20) + noise(37) + b"abc" * 300001 + noise(5), noise(70000) + b"\1" * 9999,
             struct.pack("<4f", 0.5, -0.0, 3, 1e-3) * 9000 + bytes(4000) + struct.pack("<f", 2)]
    script = window_script()
    for blob in blobs:
        script.call("glBindBuffer", 0x8892, 1)
        script.call("glBufferData", 0x8892, len(blob), blob, 0x88E4)
    source, _ = export(script.write(tmp_path / "runs.trace"))
    assert source.stat().st_size < 250000
    printer = tmp_path / "printer.c"
    writes = "".join(f"fwrite(data_{i}, sizeof data_{i}, 1, file);" for i in (1, 2, 3))
    printer.write_text(f"""#define main unused
        #include "{source}"
        #undef main
        int main(void) {{ fill_data(); FILE *file = fopen("{tmp_path}/data", "w"); {writes} }}""")
    execute("gcc", printer, "-o", tmp_path / "printer", "-lGL", "-lX11")
    execute(tmp_path / "printer")
    assert (tmp_path / "data").read_bytes() == b"".join(blobs)


def test_what_comes_from_outside_gl_is_refused(tmp_path):
    script = window_script()
    script.call("glXUseXFont", 5, 32, 96, 1)
    source, process = export(script.write(tmp_path / "font.trace"), status=2)
    assert "glXUseXFont, takes an X font" in process.stderr and not source.exists()
