"""The overlay, over the real registry."""

import re

import pytest

from specs import coverage
from specs.load import load
from specs.model import CallClass, Flag, Kind, Role, Wire
from specs.rules import AddressOnly


@pytest.fixture(scope="module")
def specs():
    return load()


@pytest.fixture(scope="module")
def commands(specs):
    return {command.name: command for command in specs.commands}


def test_every_pointer_has_a_rule(specs):
    assert len(specs.commands) >= 3580
    assert [(command.name, param.name) for command, param in coverage.pointers(specs)
            if param.rule is None] == []


def test_core_pointers_are_addresses_only_by_their_nature(specs):
    assert {param.rule.because for command, param in coverage.pointers(specs)
            if command.core and isinstance(param.rule, AddressOnly)} == {
        "GL keeps the pointer, and fills the memory during later calls",
        "GL never touches it",
        "GL only hands it back",
        "it is a handle of the window system",
        "it is a sync object",
        "it is an offset into the indirect buffer",
        "what is written there is recorded as @mapped_write",
    }


def test_aliases_agree(commands):
    for command in commands.values():
        canonical = commands[command.canonical]
        assert (command.call_class, command.flags) == (canonical.call_class, canonical.flags)
        kinds = [[value.names and value.names.kind for value in item.values]
                 for item in (command, canonical)]
        assert kinds[0] == kinds[1], command.name


def test_all_gpu_work_is_timed(commands):
    work = re.compile(r"gl(Multi)?Draw(?!Buffer)|gl(Blit|Dispatch|Read.?Pixels|CallList|End$)"
                      r"|gl.*(Mipmap|Tex(ture)?(Sub)?Image\dD(?!Multisample))|glCopy(?!Path)")
    assert [name for name, command in commands.items()
            if work.match(name) and Flag.TIMED not in command.flags] == []
    for name in ("glDrawBuffers", "glClearColor", "glReadBuffer", "glBegin", "glTexParameteri"):
        assert (commands[name].call_class, commands[name].flags) == (CallClass.STATE, set())


def test_a_call_that_frees_a_name_is_ordered_early(commands):
    for command in commands.values():
        if any(value.names and value.names.role is Role.FREES for value in command.values):
            assert Flag.FREES in command.flags, command.name


def test_assembly_programs_are_not_shader_programs(commands):
    assert commands["glBindProgramARB"].params[1].names.kind is Kind.ASSEMBLY_PROGRAM
    assert commands["glUseProgramObjectARB"].params[0].names.kind is Kind.PROGRAM


@pytest.mark.parametrize("name, parameter, count", [
    ("glDrawElementsInstancedBaseInstance", "indices", "gl_count_indices(count, type)"),
    ("glGetVertexAttribIiv", "params", "gl_count_pname(pname)"),
    ("glVertexAttribs3hvNV", "v", "n * 3"),
    ("glGetnPixelMapusvARB", "values",
     "gl_count_within(gl_count_pixel_map(caps, map), bufSize / 2)"),
])
def test_lengths_that_the_registry_has_wrong(commands, name, parameter, count):
    assert commands[name].find(parameter).rule.count == count


def test_a_vertex_pointer_is_never_read_at_the_call(commands):
    for name, command in commands.items():
        if re.fullmatch(r"gl(?!Get)\w*Pointer[A-Z]*", name):
            assert command.params[-1].wire is Wire.ADDRESS, name


@pytest.mark.parametrize("name, parameter, value, expected", [
    ("glDrawArrays", "mode", 0, "GL_POINTS"),
    ("glBlendFunc", "sfactor", 1, "GL_ONE"),
    ("glGetError", "result", 0, "GL_NO_ERROR"),
    ("glDrawBuffer", "buf", 0, "GL_NONE"),
    ("glStencilOp", "fail", 0, "GL_ZERO"),
    ("glTexImage2D", "internalformat", 0x8058, "GL_RGBA8"),
    ("glTexImage2D", "internalformat", 3, None),
    ("glBindFramebufferEXT", "target", 0x8D40, "GL_FRAMEBUFFER"),
    ("glTexParameteri", "param", 0x2601, "GL_LINEAR"),
    ("glClear", "mask", 0x4000, "GL_COLOR_BUFFER_BIT"),
    ("glMapBufferRange", "access", 0x80, "GL_MAP_COHERENT_BIT"),
    ("glXChooseVisual", "attribList", 5, "GLX_DOUBLEBUFFER"),
    ("glXQueryServerString", "name", 2, "GLX_VERSION"),
    ("eglGetError", "result", 0x3000, "EGL_SUCCESS"),
    ("eglCreateContext", "attrib_list", 0x3098, "EGL_CONTEXT_MAJOR_VERSION"),
])
def test_values_get_their_right_names(specs, commands, name, parameter, value, expected):
    group = specs.groups[commands[name].find(parameter).group]
    while value not in group.members and group.fallback:
        group = specs.groups[group.fallback]
    assert group.members.get(value) == expected
