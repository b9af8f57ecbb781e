"""A replay does what the program did, or says why not."""

import shutil

import pytest
from harness import PROGRAMS, TRACEDUMP, TRACER, TRACEREPLAY, Trace, execute
from replaying import (BLUE, CHECKSUMS, DISPLAY, GREEN, WHITE, WINDOW, replay, snapshots, verify,
                       window_script)
from synthetic import Script

SOFTPIPE = {"GALLIUM_DRIVER": "softpipe"}
MIDSHADER = "allow_glsl_extension_directive_midshader"
IMPORTER = {"LD_PRELOAD": f"{TRACER}:{PROGRAMS / 'foreign' / 'libimporter.so'}"}


def color(trace, **how):
    (rows,) = snapshots(trace, **how).values()
    return rows[0][0]


def played(script, tmp_path, *options, **how):
    script.swap()
    return replay(script.write(tmp_path / "a.trace"), *options, **how)


def test_a_refused_shader_is_named_though_the_program_never_asked(traced, tmp_path):
    trace = traced("odd_shaders", "new_version")
    assert replay(trace).stderr == ""
    profile = Trace(tmp_path / "profile.trace")
    result = replay(trace, "--profile", profile.path, env=SOFTPIPE, status=1)
    culprit = f"call {trace.named('glCompileShader')[0]['no']} glCompileShader: the shader does not"
    assert culprit in result.stderr and "4.50" in result.stderr
    assert culprit in str(profile.info["warnings"])


def test_a_shader_that_the_users_own_setting_breaks_is_refused(traced):
    trace = traced("odd_shaders", "new_version")
    older = {"MESA_GL_VERSION_OVERRIDE": "3.3COMPAT", "MESA_GLSL_VERSION_OVERRIDE": 330}
    assert "not compile" in replay(trace, env=older, status=1).stderr


def test_a_shader_that_fails_on_its_own_driver_is_only_a_warning(traced):
    assert "probably did in the recording" in replay(traced("odd_shaders", "late_directive")).stderr


BROKEN = [("glCreateShader", "GL_VERTEX_SHADER"), ("glShaderSource", 5, 1, ["broken"]),
          ("glCompileShader", 5)]
ASSEMBLY = "glProgramStringARB", "GL_VERTEX_PROGRAM_ARB", 0x8875, 6, b"broken"


@pytest.mark.parametrize("calls, cause, question", [
    (BROKEN, "does not compile", ("glGetShaderiv", 5, "GL_COMPILE_STATUS", [0])),
    ([("glCreateShaderProgramv", "GL_VERTEX_SHADER", 1, ["broken"])], "does not link",
     ("glGetProgramiv", 5, "GL_LINK_STATUS", [0])),
    ([("glCreateProgram",), ("glProgramBinary", 5, 1, b"broken", 6)], "program binary",
     ("glGetProgramiv", 5, "GL_LINK_STATUS", [0])),
    ([ASSEMBLY], "does not assemble", ("glGetIntegerv", "GL_PROGRAM_ERROR_POSITION_ARB", [0])),
    ([BROKEN[0], ("glSpecializeShader", 5, "main", 0, None, None)], "does not compile",
     ("glGetShaderiv", 5, "GL_COMPILE_STATUS", [0])),
])
@pytest.mark.parametrize("failed_too", [False, True])
def test_every_kind_of_build_is_checked(tmp_path, calls, cause, question, failed_too):
    script = window_script()
    for call in calls:
        script.call(*call, ret=5)
    script.call("glXMakeCurrent", DISPLAY, 0, 0, ret=1)
    script.call("glXMakeCurrent", DISPLAY, WINDOW, 0xC0, ret=1)
    if failed_too:
        script.call(*question)
    result = played(script, tmp_path, status=0 if failed_too else 1)
    assert (cause in result.stderr) != failed_too


def test_the_programs_name_brings_its_workarounds(traced, tmp_path):
    program = shutil.copy(PROGRAMS / "odd_shaders", tmp_path / "EoCApp")
    trace = traced(program, "late_directive")
    assert color(trace) == GREEN
    assert color(trace, env={"MESA_PROCESS_NAME": "other"}, status=1) == WHITE


def test_the_recordings_variables_apply_unless_the_user_has_their_own(traced):
    trace = traced("odd_shaders", "late_directive", env={MIDSHADER: "true"})
    assert f"{MIDSHADER}=true" in trace.dump("info")
    assert color(trace) == GREEN
    result = replay(trace, env={MIDSHADER: "false"}, status=1)
    assert f"{MIDSHADER} is 'false' here, and was 'true' in the recording" in result.stderr


def test_a_trace_sets_no_path_and_no_driver(tmp_path):
    script = window_script()
    for setting in ("GALLIUM_DRIVER=softpipe", "MESA_LOADER_DRIVER_OVERRIDE=none",
                    f"MESA_LOG_FILE={tmp_path}/log", "MESA_PROCESS_NAME=../../name"):
        script.note("environment", setting)
    result = played(script, tmp_path, env={"GALLIUM_DRIVER": None})
    assert "on llvmpipe" in result.stdout and "using" not in result.stderr
    assert "MESA_PROCESS_NAME is not used" in result.stderr


@pytest.mark.parametrize("case", ["null_text", "counted_terminator", "empty_array",
                                  "signalling_nan"])
def test_odd_arguments_reach_the_driver_as_they_were(traced, case):
    trace = traced("odd_shaders", case, env=CHECKSUMS)
    assert replay(trace, "--verify").stderr == ""
    assert color(trace) == GREEN


def test_a_missing_accumulation_buffer_is_named(traced):
    trace = traced("presenting", "accumulate")
    assert color(trace)[0] == pytest.approx(20, abs=2)
    assert "no accumulation buffer" in replay(trace, "--headless", status=1).stderr


def test_a_missing_front_buffer_is_named_where_it_is_used(traced):
    assert "separate front buffer" in replay(traced("presenting", "front"), "--headless").stderr


@pytest.mark.parametrize("options", [[], ["--headless"]])
def test_all_that_a_framebuffer_lacks_is_named(tmp_path, options):
    script = Script()
    script.call("glXCreateContext", DISPLAY, 1, 0, 1, ret=0xC0)
    script.call("@config", 0xC0, 12, 12, 12, 12, 48, 16, 32, 64, 1, 1, 0, 0)
    script.call("glXMakeCurrent", DISPLAY, WINDOW, 0xC0, ret=1)
    message = played(script, tmp_path, *options).stderr
    for lack in "had 12/12/12", "alpha", "had 48", "stencil", "accumulation", "had 64", "stereo":
        assert lack in message


@pytest.mark.parametrize("bits", [(10, 10, 10, 0), (10, 10, 10, 2), (5, 6, 5, 0)])
def test_a_window_of_another_colour_depth_is_explained_and_drawn(tmp_path, bits):
    script = Script()
    script.call("@drawable", WINDOW, 4, 4)
    script.call("glXCreateContext", DISPLAY, 1, 0, 1, ret=0xC0)
    script.call("@config", 0xC0, *bits, 24, 0, 0, 0, 1, 0, 0, 0)
    script.call("glXMakeCurrent", DISPLAY, WINDOW, 0xC0, ret=1)
    script.call("glClearColor", 0.0, 1.0, 0.0, 1.0)
    script.call("glClear", "GL_COLOR_BUFFER_BIT")
    message = played(script, tmp_path).stderr
    assert "8/8/8 bits of colour where the recording's had {}/{}/{}".format(*bits) in message
    assert color(Trace(tmp_path / "a.trace")) == GREEN


def test_a_driver_that_does_not_load_is_not_taken_for_an_old_one(tmp_path):
    message = played(window_script(), tmp_path, env={"GALLIUM_DRIVER": "softpip"}, status=1).stderr
    assert "probably none was loaded" in message


@pytest.mark.parametrize("case", ["pixmap", "rectangle_pixmap", "image", "external_image"])
def test_a_texture_from_outside_replays_and_is_stored_only_when_it_changes(traced, case):
    trace = traced("foreign_textures", case, env={**IMPORTER, **CHECKSUMS})
    assert trace.info["replayable"]
    assert verify(trace, "--loop", "2") == (6, 0)
    columns = [[row[0] for row in rows] for rows in snapshots(trace, "--headless").values()]
    assert columns == [[BLUE, (red, 0, 0)] for red in (10, 20, 20)]
    assert trace.dump("calls", "--events").count("_pixels(") == 2


def test_a_pixmap_of_ten_bits_replays(traced):
    assert verify(traced("foreign_textures", "deep_pixmap", env=CHECKSUMS)) == (3, 0)


@pytest.mark.parametrize("case, cause", [("deep_image", "8 linear bits"),
                                         ("imported_memory", "glImportMemoryFdEXT")])
def test_pixels_that_cannot_be_recorded_make_a_trace_unreplayable(traced, case, cause):
    trace = traced("foreign_textures", case, env=IMPORTER)
    assert not trace.info["replayable"] and cause in trace.dump("info")


@pytest.mark.parametrize("case, call", [("pixmap", "glXBindTexImage"), ("image", "eglCreateImage")])
def test_pixels_that_an_export_leaves_out_are_named_there_and_after_import(traced, case, call):
    trace = traced("foreign_textures", case, env=IMPORTER)
    theirs, ours = trace.path.with_suffix(".apitrace"), Trace(trace.path.with_name("back.trace"))
    export = execute(TRACEDUMP, "export", trace.path, "--format=apitrace", "-o", theirs, status=2)
    assert "2 records" in export.stderr and "pixels from outside GL" in export.stderr
    execute(TRACEDUMP, "import", theirs, "-o", ours.path)
    assert not ours.info["replayable"] and call in ours.info["unreplayable_reason"]


def peak_mb(*command):
    # Otherwise glibc keeps freed images in its arenas, as many as the threads' timing has it.
    heap = {"MALLOC_ARENA_MAX": 1, "MALLOC_MMAP_THRESHOLD_": 128 << 10}
    return int(execute("/usr/bin/time", "-f", "%M", *command, env=heap).stderr.split()[-1]) / 1024


@pytest.mark.parametrize("kind", ["windows", "pbuffers", "displays"])
def test_surfaces_and_contexts_that_are_gone_take_no_memory(traced, kind):
    few, many = (peak_mb(TRACEREPLAY, traced("many_surfaces", kind, count).path)
                 for count in (10, 50))
    assert many - few < 30
