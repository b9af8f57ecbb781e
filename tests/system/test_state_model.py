"""state/ and the tracer's record agree with the driver, and the readers go by state/."""

import re
from collections import Counter

import pytest
from harness import BUILD, ROOT, execute
from synthetic import Script

DISPLAY, SURFACE, CONTEXT = 0x10, 0x20, 0x30


@pytest.mark.parametrize("seed", range(1, 9))
def test_random_calls_leave_the_state_that_mesa_reports(traced, seed):
    trace = traced("random_state", seed, 2500, env={"GLXTRACE_CHECK_STATE": 1})
    assert "state differs" not in trace.process.stderr
    report = execute(BUILD / "tests" / "state_check", trace.path, status=None).stdout
    counts = {name: int(count) for name, count in re.findall(r"([a-z]+) (\d+)\b(?! gl)", report)}
    assert counts["differing"] == 0, report
    assert counts["compared"] > 50000 and counts["unchanged"] > 500 and counts["ended"] > 50


@pytest.fixture
def script():
    """With a context current, in which buffer 1 is the array buffer."""
    script = Script()
    script.call("eglCreateContext", DISPLAY, ret=CONTEXT)
    script.call("eglMakeCurrent", DISPLAY, SURFACE, SURFACE, CONTEXT, ret=1)
    script.call("glBindBuffer", "GL_ARRAY_BUFFER", 1)
    return script


def exported_pointers(trace, folder):
    theirs = folder / "a.apitrace"
    trace.dump("export", "--format", "apitrace", "-o", theirs)
    return re.findall(r"pointer = (\w+)", execute("apitrace", "dump", theirs).stdout)


def exported_pointer(script, folder):
    script.call("glVertexAttribPointer", 0, 2, "GL_FLOAT", 0, 0, 0x20)
    return exported_pointers(script.write(folder / "a.trace"), folder)[-1]


def test_a_destroyed_context_lives_while_it_is_current(script, tmp_path):
    script.call("eglDestroyContext", DISPLAY, CONTEXT, ret=1)
    assert exported_pointer(script, tmp_path) == "0x20"


def test_a_new_context_with_an_old_handle_starts_afresh(script, tmp_path):
    script.call("eglTerminate", DISPLAY, ret=1)
    script.call("eglCreateContext", DISPLAY, ret=CONTEXT)
    script.call("eglMakeCurrent", DISPLAY, SURFACE, SURFACE, CONTEXT, ret=1)
    assert exported_pointer(script, tmp_path) == "NULL"


@pytest.mark.parametrize("pops, pointer", [(True, "0x20"), (False, "NULL")])
def test_pushing_with_defaults_saves_the_array_buffer(script, tmp_path, pops, pointer):
    script.call("glPushClientAttribDefaultEXT", "GL_CLIENT_VERTEX_ARRAY_BIT")
    if pops:
        script.call("glBindBuffer", "GL_ARRAY_BUFFER", 0)
        script.call("glPopClientAttrib")
    assert exported_pointer(script, tmp_path) == pointer


def draws_by(key, trace):
    return {row["name"]: row["draws"] for row in trace.json("top", "--by", key)["rows"]
            if row["draws"]}


@pytest.mark.parametrize("case, frames, expected", [
    ("bound", "all", {"shadow": 1, "default framebuffer": 2}),
    ("bound", "1-", {"default framebuffer": 1}),
    ("reused", "1-", {"framebuffer 1": 1}),
])
def test_a_deleted_framebuffer_is_not_charged(traced, case, frames, expected):
    trace = traced("deleted_framebuffer", case, env={"GLXTRACE_FRAMES": frames})
    assert draws_by("pass", trace) == expected


@pytest.mark.parametrize("seed, mode, first", [
    (1, "full", 0), (2, "calls", 0), (3, "full", 8), (4, "calls", 8), (11, "calls", 8)])
def test_random_draws_are_charged_to_what_mesa_had_in_use(traced, tmp_path, seed, mode, first):
    trace = traced("random_draws", seed, 14,
                   env={"GLXTRACE_MODE": mode, "GLXTRACE_FRAMES": f"{first}-"})
    truth = {"pass": [], "program": [], "pointer": []}
    for frame, key, value in (line.split(",") for line in trace.process.stdout.split()):
        if int(frame) >= first:
            truth[key].append({"default": "default framebuffer",
                               "fixed": "(fixed function)"}.get(value, value))
    for key in ("pass", "program"):
        assert len(set(truth[key])) > 3 and draws_by(key, trace) == Counter(truth[key])
    if (mode, first) == ("full", 0):
        pointers = exported_pointers(trace, tmp_path)
        assert [str(int(text.replace("NULL", "0"), 0)) for text in pointers] == truth["pointer"]


def test_a_framebuffer_that_is_deleted_in_a_pause_is_not_charged_after_it(script, tmp_path):
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 1)
    script.call("glObjectLabel", "GL_FRAMEBUFFER", 1, -1, "shadow")
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    script.call("glDeleteFramebuffers", 1, [1], event=True)
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    trace = script.write(tmp_path / "a.trace")
    assert draws_by("pass", trace) == {"shadow": 1, "default framebuffer": 1}


def test_each_attachment_has_a_level_of_its_own(script, tmp_path):
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 1)
    for texture, point, side, level in [(1, "GL_DEPTH_ATTACHMENT", 64, 0),
                                        (2, "GL_COLOR_ATTACHMENT0", 256, 2)]:
        script.call("glBindTexture", "GL_TEXTURE_2D", texture)
        script.call("glTexStorage2D", "GL_TEXTURE_2D", 3, "GL_RGBA8", side, side)
        script.call("glFramebufferTexture", "GL_FRAMEBUFFER", point, texture, level)
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    rows = script.write(tmp_path / "a.trace").json("top", "--by", "pass")["rows"]
    assert [row["width"] for row in rows if row["draws"]] == [64]


def test_popping_attributes_switches_an_assembly_program_off(script, tmp_path):
    script.call("glPushAttrib", "GL_ENABLE_BIT")
    script.call("glBindProgramARB", "GL_VERTEX_PROGRAM_ARB", 5)
    script.call("glEnable", "GL_VERTEX_PROGRAM_ARB")
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    script.call("glPopAttrib")
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
    trace = script.write(tmp_path / "a.trace")
    assert draws_by("program", trace) == {"program 5 (no source)": 1, "(fixed function)": 1}


def test_the_readers_spell_out_at_most_a_dozen_functions():
    names = [(path.name, name) for room in ("dump", "state")
             for path in (ROOT / room).rglob("*.[ch]")
             for name in re.findall(r'"(e?gl[A-Z]\w+)"', path.read_text())]
    assert len(names) <= 12, names


def test_no_function_or_api_is_told_by_its_name():
    """Only wrappers/lookup/ has nothing but names to go by."""
    comparison = re.compile(r'\b(?:strn?cmp|strstr|fnmatch)\([^;]*?"(?:e?gl(?:[A-Z]\w*)?)"')
    rooms = ("dump", "state", "exchange", "replay", "gl", "wrappers")
    assert not [(path.name, found) for room in rooms for path in (ROOT / room).rglob("*.[ch]")
                if path.parent.name != "lookup" for found in comparison.findall(path.read_text())]
