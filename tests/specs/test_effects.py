"""The effects that the overlay declares, on the real registry."""

import pytest

from specs.declarations import Does
from specs.effects import (Attaches, Binds, Creates, Extent, Implied, Labels, Maps, Reads, Ref,
                           Sets, Unit, Writes)
from specs.load import DEBIAN_REGISTRY, build, load
from specs.model import Api, Argument, Flag, Kind, SpecError

# These concern the window system alone, which effects do not describe.
WITHOUT_EFFECTS = {"eglBindAPI", "eglCopyBuffers", "eglInitialize", "eglReleaseTexImage",
                   "eglSurfaceAttrib", "eglSwapInterval", "eglTerminate", "glXSelectEvent"}


@pytest.fixture(scope="module")
def commands():
    return {command.name: command for command in load().commands}


def of_verb(command, verb):
    return [effect for effect in command.effects if isinstance(effect, verb)]


def test_every_core_command_has_an_effect(commands):
    lacking = {name for name, command in commands.items() if command.core and not command.effects}
    assert lacking == WITHOUT_EFFECTS


def test_direct_state_access_and_aliases_have_effects(commands):
    assert [name for name, command in commands.items()
            if not command.effects and command.api is Api.GL
            and ("GL_EXT_direct_state_access" in command.providers
                 or commands[command.canonical].effects)] == []


def test_no_effect_is_declared_twice(commands):
    assert [name for name, command in commands.items()
            if len(set(command.effects)) != len(command.effects)] == []


@pytest.mark.parametrize("name, subject", [
    ("glTexParameteri", Ref(Kind.TEXTURE, None, "target", Implied.ACTIVE_UNIT)),
    ("glMultiTexParameteriEXT", Ref(Kind.TEXTURE, None, "target", Unit("texunit"))),
    ("glTextureParameteri", Ref(Kind.TEXTURE, "texture")),
    ("glTextureParameteriEXT", Ref(Kind.TEXTURE, "texture", "target")),
])
def test_one_entry_serves_every_form(commands, name, subject):
    assert commands[name].effects == [Sets(subject, "pname", values="param")]


def test_an_alias_has_its_own_parameter_names(commands):
    assert commands["glUseProgramObjectARB"].effects == [
        Binds(target="GL_CURRENT_PROGRAM", values="", object=Ref(Kind.PROGRAM, "programObj"))]


@pytest.mark.parametrize("name, buffer", [
    ("glReadPixels", "GL_PIXEL_PACK_BUFFER"), ("glGetTextureSubImage", "GL_PIXEL_PACK_BUFFER"),
    ("glGetQueryObjectuiv", "GL_QUERY_BUFFER"), ("glGetQueryBufferObjectuiv", "buffer"),
    ("glCopyNamedBufferSubData", "writeBuffer"), ("glClearBufferSubData", "target"),
    ("glDrawArrays", "GL_TRANSFORM_FEEDBACK_BUFFER"), ("glEnd", "GL_ATOMIC_COUNTER_BUFFER"),
    ("glDispatchCompute", "GL_SHADER_STORAGE_BUFFER"),
])
def test_the_ways_in_which_the_gpu_writes_a_buffer(commands, name, buffer):
    assert buffer in [effect.subject.name or effect.subject.target
                      for effect in of_verb(commands[name], Writes)
                      if effect.subject.kind is Kind.BUFFER]


def test_what_touches_contents_is_what_the_classes_say(commands):
    for command in commands.values():
        if command.core and command.api is Api.GL and Flag.TIMED in command.flags:
            assert of_verb(command, (Reads, Writes)) or "List" in command.name, command.name


def test_what_makes_or_maps_an_object_is_never_compiled_into_a_list(commands):
    assert [name for name, command in commands.items()
            if command.core and of_verb(command, (Creates, Maps, Labels))
            and Flag.IMMEDIATE not in command.flags] == []
    for name in ("glBindTexture", "glUseProgram", "glEnable", "glUniform1f", "glDrawArrays"):
        assert Flag.IMMEDIATE not in commands[name].flags


def test_ranges_and_levels(commands):
    assert of_verb(commands["glNamedBufferSubData"], Writes) == [
        Writes(Ref(Kind.BUFFER, "buffer"), Extent.PART, offset="offset", size="size", data="data")]
    assert of_verb(commands["glFramebufferTexture2D"], Attaches)[0].values == "textarget level"


def test_an_effect_that_names_no_parameter_fails():
    with pytest.raises(SpecError, match="glBindBuffer refers to buffers, which it lacks"):
        build(DEBIAN_REGISTRY, effects=[
            Does("glBindBuffer!", Binds(object=Ref(Kind.BUFFER, "buffers")))])


def test_whatever_makes_an_image_gives_its_width(commands):
    makers = {name for name, command in commands.items() for write in of_verb(command, Writes)
              if write.extent is Extent.STORAGE
              and write.subject.kind in (Kind.TEXTURE, Kind.RENDERBUFFER)}
    lacking = {name for name in makers if Argument.WIDTH not in commands[name].arguments}
    assert len(makers) > 80 and all("EGLImage" in name for name in lacking)


def test_a_draw_gives_its_shape_under_any_names(commands):
    assert commands["glDrawArraysInstancedEXT"].arguments[Argument.FIRST_VERTEX].name == "start"
    assert not commands["glDrawMeshTasksNV"].arguments
