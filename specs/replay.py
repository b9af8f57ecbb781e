"""The hand-written functions that replay a command, or help to.

A command of GL needs none. One of GLX or EGL that has none is passed over.
"""

import enum
from typing import NamedTuple

from specs.arguments import Arguments, Struct
from specs.arrays import ARRAY_POINTERS
from specs.draws import DRAWS, MULTI_DRAWS


class Step(enum.Enum):
    INSTEAD = "instead"
    """Does all there is to do for an event, a command of GLX or EGL, or one that the driver need
    not have. Arguments are as recorded, and there may be no context."""
    BEFORE = "before"
    """Names are translated, but pointers not yet checked. Returns whether the call goes on."""
    AFTER = "after"
    """The driver has returned."""


class ReplayHook(NamedTuple):
    """Calls function(replay, arguments). A command may have one hook for each step.

    See specs.arguments. A parameter's name, or `result`, is the value that the driver gets or gave.
    The forms, for a parameter p, are:
      address(p)     that value as a pointer
      recorded(p)    its recorded value
      data(p)        the recorded data behind it, as a struct replay_data
      attributes(p)  the same as a struct replay_attribute_list
      slot(p)        where the driver's value is kept, so that it can be changed
      layout(p)      the struct gl_pixel_layout of an image
    """

    step: Step
    commands: str
    function: str
    arguments: Arguments = ""
    checks: str = ""
    """A parameter that holds addresses, and that the hook makes safe."""
    need: str = "NEEDS_HOOK"
    """The bit of replay/command.h without which the hook may be passed over."""
    unless: str = ""
    """A parameter: where it is not 0, the command's hooks may be passed over."""


HEADERS = [
    "check/verify.h", "hooks/abilities.h", "hooks/client_arrays.h", "hooks/client_indices.h",
    "hooks/egl.h", "hooks/foreign.h", "hooks/glx.h", "hooks/mappings.h", "hooks/presents.h",
    "hooks/reach.h", "hooks/shaders.h", "hooks/waits.h", "play/pointers.h", "state/attributes.h",
    "state/builds.h", "state/framebuffer.h", "state/locations.h", "state/thread.h",
]


def _instead(commands: str, function: str, arguments: Arguments = "") -> ReplayHook:
    return ReplayHook(Step.INSTEAD, commands, function, arguments)


def _before(commands: str, function: str, arguments: Arguments = "",
            checks: str = "") -> ReplayHook:
    return ReplayHook(Step.BEFORE, commands, function, arguments, checks)


def _after(commands: str, function: str, arguments: Arguments = "") -> ReplayHook:
    return ReplayHook(Step.AFTER, commands, function, arguments)


def _array(commands: str, function: str, arguments: str) -> ReplayHook:
    return ReplayHook(Step.BEFORE, commands, function, f"{arguments}, slot(stride), slot(pointer)",
                      "pointer", "NEEDS_ARRAY_BUFFER")


def _draw(commands: str, function: str, arguments: str) -> ReplayHook:
    return ReplayHook(Step.BEFORE, commands, function, arguments, need="NEEDS_CLIENT_ARRAYS")


def _struct(name: str, fields: str) -> Struct:
    return Struct(name, {field: field for field in fields.split()})


def _data(param: str) -> str | Struct:
    return Struct("replay_data") if param == "NULL" else f"data({param})"


_NO_ATTRIBUTES = Struct("replay_attribute_list")
_BOUND = Struct("replay_mapped_buffer", {"target": "target"})
_NAMED = Struct("replay_mapped_buffer", {"name": "buffer"})
_FOUND = "recorded(result), result"

_EVENTS = [
    _instead("@config", "replay_on_config",
             ("object", _struct("winsys_config", "red green blue alpha depth stencil accum samples "
                                "double_buffer stereo srgb floating"))),
    _instead("@drawable", "replay_on_drawable", "drawable, width, height"),
    _instead("@setup", "replay_on_setup"),
    _instead("@front_buffer", "replay_on_front_buffer"),
    _instead("@font", "replay_on_font", "data(name)"),
    _instead("@frame_picture", "replay_on_frame_picture", "width, height, data(pixels)"),
    _instead("@frame_hash", "replay_on_frame_hash", "width, height, hash"),
    _instead("@pixel_sample", "replay_on_pixel_sample", "width, height, step, seed, data(pixels)"),
    _instead("@client_array", "replay_on_client_array",
             (_struct("array_layout", "array index size type variety stride"),
              "offset, data(data)")),
    _instead("@client_indices", "replay_on_client_indices", "draw, data(data)"),
    _instead("@mapped_write", "replay_on_mapped_write", "address, data(data)"),
    _instead("@pixmap_pixels", "replay_on_pixmap_pixels",
             (Struct("gl_texture_picture", {"name": "texture", "target": "target", "width": "width",
                                            "height": "height", "color_bits": "color_bits",
                                            "has_alpha": "has_alpha"}),
              "data(data)")),
    _instead("@image_pixels", "replay_on_image_pixels", "number, image, width, height, data(data)"),
    _instead("@image_release", "replay_on_image_release", "number"),
    _instead("@null_text", "replay_on_null_text", "index"),
]

_GLX = [
    _instead("glXChooseVisual", "replay_glx_choose_visual", "data(attribList), result"),
    _instead("glXChooseFBConfig", "replay_glx_choose_config", "attributes(attrib_list)"),
    _instead("glXCreateContext!", "replay_glx_create_context",
             ("result, shareList", _NO_ATTRIBUTES)),
    _instead("glXCreateNewContext glXCreateContextWithConfig", "replay_glx_create_context",
             ("result, share_list", _NO_ATTRIBUTES)),
    _instead("glXCreateContextAttribs", "replay_glx_create_context",
             "result, share_context, attributes(attrib_list)"),
    _instead("glXDestroyContext eglDestroyContext", "replay_context_destroy", "ctx"),
    _instead("glXMakeCurrent!", "replay_glx_make_current", "result, ctx, drawable, drawable"),
    _instead("glXMakeContextCurrent glXMakeCurrentRead", "replay_glx_make_current",
             "result, ctx, draw, read"),
    _instead("glXCreateWindow", "replay_surface_create", "WINSYS_GLX, result, WINSYS_WINDOW, 0, 0"),
    _instead("glXCreate{Pixmap,GLXPixmap,GLXPixmapWithConfig}", "replay_surface_create",
             "WINSYS_GLX, result, WINSYS_PIXMAP, 0, 0"),
    _instead("glXCreatePbuffer", "replay_glx_create_pbuffer", "result, attributes(attrib_list)"),
    _instead("glXCreateGLXPbuffer", "replay_surface_create",
             "WINSYS_GLX, result, WINSYS_PBUFFER, width, height"),
    _instead("glXDestroyWindow", "replay_surface_destroy", "win"),
    _instead("glXDestroy{,GLX}Pixmap", "replay_surface_destroy", "pixmap"),
    _instead("glXDestroy{,GLX}Pbuffer", "replay_surface_destroy", "pbuf"),
    _instead("glXSwapBuffers{,Msc}", "replay_on_swap", "drawable"),
    _instead("glXCopySubBuffer", "replay_on_copy_to_front", "drawable, x, y, width, height"),
    _instead("glXWaitGL eglWaitGL eglWaitClient eglCopyBuffers", "replay_on_wait"),
    _instead("glXCopyContext", "replay_glx_copy_context"),
    _instead("glXUseXFont", "replay_glx_use_font", "first, count, list"),
    _instead("glXBindTexImage", "replay_on_foreign_pixels"),
]

_EGL = [
    _instead("eglBindAPI", "replay_egl_bind_api", "result, api"),
    _instead("eglChooseConfig", "replay_egl_choose_config", "attributes(attrib_list)"),
    _instead("eglCreateContext", "replay_egl_create_context",
             "result, share_context, attributes(attrib_list)"),
    *(_instead(commands, "replay_egl_create_surface", f"result, {kind}, attributes(attrib_list)")
      for commands, kind in [("eglCreate{,Platform}WindowSurface", "WINSYS_WINDOW"),
                             ("eglCreate{,Platform}PixmapSurface -eglCreatePixmapSurfaceHI!",
                              "WINSYS_PIXMAP"),
                             ("eglCreatePbufferSurface", "WINSYS_PBUFFER")]),
    _instead("eglDestroySurface", "replay_surface_destroy", "surface"),
    _instead("eglMakeCurrent", "replay_egl_make_current", "result, ctx, draw, read"),
    _instead("eglReleaseThread", "replay_egl_release_thread"),
    _instead("eglSwapBuffers* eglPostSubBuffer", "replay_on_swap", "surface"),
    _instead("eglBindTexImage", "replay_egl_bind_texture", "result, surface"),
    _instead("eglCreateImage", "replay_egl_create_image",
             "result, ctx, target, buffer, attributes(attrib_list)"),
    _instead("eglDestroyImage", "replay_egl_destroy_image", "image"),
    _instead("eglCreate{,Fence}Sync", "replay_egl_create_sync", "result"),
    _instead("eglClientWaitSync", "replay_egl_wait_sync", "sync, result"),
    _instead("eglDestroySync", "replay_egl_destroy_sync", "sync"),
]

_MEMORY = [
    *(_array(f"{pointer.command} -glVertexAttribPointerNV!", "replay_on_array_pointer",
             f"{pointer.array}, {pointer.index}, {pointer.size}, {pointer.type}")
      for pointer in ARRAY_POINTERS),
    _array("glMultiTexCoordPointer", "replay_on_unit_pointer", "texunit, size, type"),
    ReplayHook(Step.AFTER, "glInterleavedArrays", "replay_on_interleaved_arrays",
               need="NEEDS_ARRAY_BUFFER"),
    _after("glBegin", "replay_on_primitive", "true"),
    _after("glEnd glEndList", "replay_on_primitive", "false"),
    _before("gl{L,Unl}ockArrays", "replay_on_lock_arrays"),
    _before("glSelectBuffer", "replay_on_result_buffer", "GL_SELECT, slot(buffer)", "buffer"),
    _before("glFeedbackBuffer!", "replay_on_result_buffer", "GL_FEEDBACK, slot(buffer)", "buffer"),

    *(hook for named, buffer in [("", _BOUND), ("Named", _NAMED)] for hook in [
        _after(f"glMap{named}Buffer", "replay_on_map",
               (buffer, "access, recorded(result), address(result)")),
        _after(f"glMap{named}BufferRange", "replay_on_map_range",
               (buffer, "length, access, recorded(result), address(result)")),
        _before(f"glUnmap{named}Buffer", "replay_on_unmap", buffer),
        _before(f"gl{named}Buffer{{Data,Storage}}", "replay_on_allocate", buffer),
        _after(f"gl{named}Buffer{{Data,Storage}}", "replay_after_allocate", buffer),
    ]),
    _before("glDeleteBuffers", "replay_on_delete_buffers", "data(buffers)"),
    # To bind a buffer, or to fail to, leaves one bound.
    ReplayHook(Step.AFTER, "glBindBuffer", "replay_pointers_recheck", unless="buffer"),
    _after("glDeleteBuffers glBindVertexArray glDeleteVertexArrays "
           "glVertexArrayElementBuffer glPopClientAttrib gl{,Push}ClientAttribDefault",
           "replay_pointers_recheck"),
]

_DRAWS = [
    *(_draw(draw.commands, "replay_on_draw_arrays",
            f"{draw.first}, {draw.count}, {draw.instances}, {draw.base_instance}")
      for draw in DRAWS if not draw.is_indexed),
    *(_draw(draw.commands, "replay_on_draw_elements",
            f"{draw.count}, {draw.index_type}, data({draw.indices}), {draw.first}, "
            f"{draw.instances}, {draw.base_instance}")
      for draw in DRAWS if draw.is_indexed),
    *(_draw(draw.commands, "replay_on_multi_draw_arrays",
            f"data({draw.firsts}), data({draw.counts}), {draw.draw_count}")
      for draw in MULTI_DRAWS if not draw.is_indexed),
    *(hook for draw in MULTI_DRAWS if draw.is_indexed for hook in [
        _before(draw.commands, "replay_on_multi_draw",
                (draw.draw_count, draw.index_type, _data(draw.counts), _data(draw.indices),
                 _data(draw.firsts)), checks=draw.indices),
        _after(draw.commands, "replay_after_multi_draw"),
    ]),
]

_ABILITIES = [
    _before("gl{,Named}RenderbufferStorageMultisample gl{Tex,Texture}Storage{2,3}DMultisample "
            "glTexImage{2,3}DMultisample glFramebufferTexture2DMultisample",
            "replay_on_samples", "slot(samples)"),
    _after("glCheck{,Named}FramebufferStatus", "replay_on_framebuffer_status", _FOUND),
    _after("glGetError", "replay_on_error", _FOUND),
    _after("glAccum{,x}", "replay_on_accum"),
    _after("glDrawBuffer!", "replay_on_color_buffer", "buf"),
    _after("glReadBuffer!", "replay_on_color_buffer", "src"),
    _after("glDrawBuffers", "replay_on_color_buffers", "data(bufs)"),
]

_PROGRAMS = [
    _after("glUseProgram", "replay_on_use_program", "program"),
    _before("glLinkProgram", "replay_on_link", "program"),
    _after("glBindFragDataLocationIndexed", "replay_on_bind_indexed_output"),
    _after("glGetUniformLocation", "replay_on_lookup", f"program, GL_UNIFORM, name, {_FOUND}"),
    _after("glGetAttribLocation", "replay_on_lookup", f"program, GL_PROGRAM_INPUT, name, {_FOUND}"),
    _after("glGetProgramResourceLocation", "replay_on_lookup",
           f"program, programInterface, name, {_FOUND}"),
    _after("glGetUniformBlockIndex", "replay_on_resource_index",
           f"program, GL_UNIFORM_BLOCK, {_FOUND}"),
    _after("glGetProgramResourceIndex", "replay_on_resource_index",
           f"program, programInterface, {_FOUND}"),
    _after("glGetActiveUniformBlockName", "replay_on_block_name",
           "program, recorded(uniformBlockIndex), data(uniformBlockName)"),
    _after("glGetSubroutineIndex", "replay_on_subroutine", f"program, shadertype, NULL, {_FOUND}"),
    _after("glGetSubroutineUniformLocation", "replay_on_subroutine",
           f"program, shadertype, name, {_FOUND}"),
    _before("glUniformSubroutinesuiv", "replay_on_uniform_subroutines",
            "shadertype, data(indices)"),
    _before("glShaderSource", "replay_on_texts", "data(string)"),
    _before("glCreateShaderProgramv", "replay_on_texts", "data(strings)"),
    _before("glTransformFeedbackVaryings -glTransformFeedbackVaryingsNV!",
            "replay_on_texts", "data(varyings)"),
    _before("glGetUniformIndices", "replay_on_texts", "data(uniformNames)"),
]

_BUILDS = [
    _before("gl{Compile,Specialize}Shader", "replay_before_build", "shader"),
    _before("glCompileShaderInclude", "replay_on_include_paths", "shader, data(path)"),
    _before("glProgramBinary", "replay_before_build", "program"),
    _after("gl{Compile,Specialize}Shader glCompileShaderInclude", "replay_after_build",
           "shader, BUILD_COMPILE"),
    _after("glLinkProgram", "replay_after_build", "program, BUILD_LINK"),
    _after("glCreateShaderProgram{,v}", "replay_after_build", "result, BUILD_LINK"),
    _after("glProgramBinary", "replay_after_build", "program, BUILD_BINARY"),
    _before("glDeleteShader", "replay_before_delete_built", "shader"),
    _before("glDeleteProgram!", "replay_before_delete_built", "program"),
    _before("glDeleteObjectARB!", "replay_before_delete_built", "obj"),
    _after("glGetShaderiv", "replay_on_status", "shader, pname, data(params)"),
    _after("glGetProgramiv!", "replay_on_status", "program, pname, data(params)"),
    _after("glGetObjectParameterivARB!", "replay_on_status", "obj, pname, data(params)"),
    _after("glProgramStringARB! glNamedProgramStringEXT!", "replay_on_assembly_program"),
    _after("glGetIntegerv", "replay_on_get_integer", "pname, data(data)"),
]

REPLAY_HOOKS = [
    *_EVENTS, *_GLX, *_EGL, *_MEMORY, *_DRAWS, *_ABILITIES, *_PROGRAMS, *_BUILDS,
    _before("glFlush glFinish", "replay_before_flush"),
    _after("glFlush glFinish", "replay_after_flush"),
    _instead("glFrameTerminator", "replay_on_terminator"),
    _before("glViewport", "replay_on_viewport", "x, y, width, height"),
    _before("glDebugMessageCallback", "replay_on_debug_callback",
            "slot(callback), slot(userParam)"),
    _before("glClientWaitSync", "replay_on_client_wait",
            "recorded(result), slot(flags), slot(timeout)"),
    _after("glGetSynciv", "replay_on_sync_status", "address(sync), pname, data(values)"),
    _after("glReadPixels", "replay_on_read_pixels",
           "width, format, type, pixels, layout(pixels), data(pixels)"),
    _after("glReadnPixels", "replay_on_read_pixels",
           "width, format, type, data, layout(data), data(data)"),
]
