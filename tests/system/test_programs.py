"""How shader programs are named and charged, and their source."""

import re

import pytest
from harness import DRIVERS, TRACEDUMP, execute
from synthetic import Script

HASH = re.compile(r"glsl-[0-9a-f]{12}")


def add_shader(script, name, stage, *pieces, **options):
    script.call("glCreateShader", f"GL_{stage}_SHADER", ret=name, **options)
    script.call("glShaderSource", name, len(pieces), list(pieces), **options)
    script.call("glCompileShader", name, **{**options, "cpu": 50000})


def add_program(script, name, fragment="red", **options):
    add_shader(script, name + 1, "VERTEX", "position", **options)
    add_shader(script, name + 2, "FRAGMENT", fragment, **options)
    link(script, name, name + 1, name + 2, **options)


def link(script, name, *shaders, **options):
    script.call("glCreateProgram", ret=name, **options)
    for shader in shaders:
        script.call("glAttachShader", name, shader, **options)
    script.call("glLinkProgram", name, **{**options, "cpu": 200000})


def label(script, name, text, **options):
    script.call("glObjectLabel", "GL_PROGRAM", name, -1, text, **options)


def draw(script, program=None, count=1, **options):
    if program is not None:
        script.call("glUseProgram", program, **options)
    for _ in range(count):
        script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, **options)


def rows(trace, *arguments):
    return {row["name"]: row for row in trace.json("top", "--by", "program", *arguments)["rows"]}


def draws(trace, *arguments):
    return {name: row["draws"] for name, row in rows(trace, *arguments).items() if row["draws"]}


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.trace"


def test_the_hash_is_of_the_sources_alone(script, path):
    add_program(script, 10)
    add_shader(script, 21, "FRAGMENT", "r", "ed")
    add_shader(script, 22, "VERTEX", "position")
    link(script, 20, 21, 22)
    add_shader(script, 31, "VERTEX", "red")
    add_shader(script, 32, "FRAGMENT", "position")
    link(script, 30, 31, 32)
    for program, count in (10, 1), (20, 2), (30, 4):
        draw(script, program, count)
    found = draws(script.write(path))
    assert sorted(found.values()) == [3, 4] and all(map(HASH.fullmatch, found))
    # Users compare these names between releases too.
    assert found["glsl-ddf5a077e89f"] == 3


def test_a_late_label_names_all_of_the_program(script, path):
    add_program(script, 10)
    add_program(script, 20)
    draw(script, 10)
    draw(script, 20, 2)
    script.swap()
    label(script, 10, "sky")
    label(script, 20, "sea")
    assert draws(script.write(path), "--frames", "0") == {"sky": 1, "sea": 2}


def test_compiling_is_charged_once_to_the_first_program_that_links_it(script, path):
    add_program(script, 10)
    link(script, 20, 11, 12)
    add_shader(script, 30, "VERTEX", "unused")
    label(script, 10, "first")
    label(script, 20, "second")
    found = {name: row["compile_ns"] for name, row in rows(script.write(path)).items()}
    assert found == {"first": 302000, "second": 200000, "(never linked)": 51000}


def test_a_selection_knows_earlier_names_but_not_their_cost(script, path):
    add_program(script, 10)
    label(script, 10, "sky")
    draw(script, 10)
    script.swap()
    draw(script, gpu=700)
    row = rows(script.write(path), "--frames", "1")["sky"]
    assert (row["calls"], row["compile_ns"], row["gpu_ns"]) == (1, 0, 700)


def test_a_relink_or_a_reused_name_is_another_program(script, path):
    add_program(script, 10)
    draw(script, 10)
    script.call("glShaderSource", 12, 1, ["green"])
    script.call("glLinkProgram", 10)
    draw(script)
    script.call("glCompileShader", 12)
    script.call("glLinkProgram", 10)
    draw(script, count=3)
    label(script, 10, "green")
    script.call("glDeleteProgram", 10)
    add_program(script, 10, "blue")
    draw(script, 10, 4)
    found = draws(script.write(path))
    assert found.pop("green") == 3 and sorted(found.values()) == [2, 4]


def test_names_belong_to_a_share_group_and_bindings_to_a_context(script, path):
    for thread, shared in enumerate([0, 0xA0, 0]):
        script.call("glXCreateContext", 1, 0, shared, ret=0xA0 + thread)
        script.call("glXMakeCurrent", 1, 2, 0xA0 + thread, ret=1, thread=thread)
    for thread, text in (0, "shared"), (2, "apart"):
        add_program(script, 10, text, thread=thread)
        label(script, 10, text, thread=thread)
    draw(script, 10, 1, thread=1)
    draw(script, 10, 2, thread=2)
    draw(script, None, 4, thread=0)
    script.call("glXMakeCurrent", 1, 2, 0xA2, ret=0)
    draw(script, None, 8, thread=0)
    assert draws(script.write(path)) == {"shared": 1, "apart": 2, "(fixed function)": 12}


def test_a_pipeline_is_named_by_its_stages(script, path):
    for name, stage, bit in (1, "VERTEX", 1), (2, "FRAGMENT", 2), (3, "COMPUTE", 32):
        script.call("glCreateShaderProgramv", f"GL_{stage}_SHADER", 1, [stage], ret=name)
        script.call("glUseProgramStages", 1, bit, name)
        label(script, name, stage.lower())
    script.call("glBindProgramPipeline", 1)
    draw(script, gpu=10)
    script.call("glDispatchCompute", 1, 1, 1, gpu=20)
    found = rows(script.write(path))
    assert (found["vertex + fragment"]["gpu_ns"], found["compute"]["gpu_ns"]) == (10, 20)


def test_a_list_binds_its_program_when_it_is_called(script, path):
    add_program(script, 10)
    label(script, 10, "listed")
    script.call("glNewList", 5, "GL_COMPILE")
    script.call("glUseProgram", 10)
    script.call("glEndList")
    draw(script, count=2)
    script.call("glCallList", 5)
    assert draws(script.write(path)) == {"(fixed function)": 2, "listed": 1}


def test_a_program_whose_source_is_unknown_has_its_number(script, path):
    draw(script, 7)
    assert draws(script.write(path)) == {"program 7 (no source)": 1}


def test_source_prints_what_was_recorded_during_a_pause(script, path):
    add_program(script, 10, "red \x1b[2J" + "x" * 1000, event=True)
    add_program(script, 20, "blue", event=True)
    draw(script, 10)
    trace = script.write(path)
    (name,) = draws(trace)
    assert execute(TRACEDUMP, "source", path, name).stdout == (
        f"// {name}: vertex shader, from call 0\nposition\n\n"
        f"// {name}: fragment shader, from call 0\nred \\x1b[2J{'x' * 1000}\n\n")
    assert "blue" in trace.dump("source")
    assert "nothing" in execute(TRACEDUMP, "source", path, "nothing", status=2).stderr


def test_real_programs_have_the_same_names_on_two_drivers(traced):
    trace = traced("named_work", "programs")
    names = {count: name for name, count in draws(trace).items()}
    assert (names[1], names[3], names[4]) == ("(fixed function)", "red", "pipeline")
    assert HASH.fullmatch(names[2]) and names[10].startswith("arb-")
    assert rows(trace)["red"]["compile_ns"] > 0
    assert "MOV result.color" in execute(TRACEDUMP, "source", trace.path, names[10]).stdout
    other = traced("named_work", "programs", env={**DRIVERS["softpipe"], "GLXTRACE_MODE": "calls"})
    assert draws(other) == draws(trace)
    late = traced("named_work", "programs", env={"GLXTRACE_FRAMES": "1"})
    assert draws(late) == {names[10]: 5}


def test_a_recording_that_starts_late_knows_its_program_and_groups(traced):
    trace = traced("named_work", "groups", env={"GLXTRACE_FRAMES": "2-3"})
    assert draws(trace) == {"red": 6}
    assert "frame;level;far;glRecti " in trace.dump("tree", "--format", "folded")
    assert trace.json("tree")["warnings"] == []
