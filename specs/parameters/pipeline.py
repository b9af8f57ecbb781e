"""State that every kind of context has, in an order in which it can be set."""

from dataclasses import replace

from specs.parameters.setting import Indices, Scope, Setting, all_of, each, switches

_INDEXED = "glGet{}i_v(pname, index)"
_DRAW_BUFFERS = Indices("GL_MAX_DRAW_BUFFERS", 1, like_first=True)
_VIEWPORTS = Indices("GL_MAX_VIEWPORTS", 1, like_first=True)
_UNITS = Indices("GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS", by_unit=True)
_BLEND_FACTORS = ("GL_BLEND_SRC_RGB=GL_ONE GL_BLEND_DST_RGB=GL_ZERO GL_BLEND_SRC_ALPHA=GL_ONE "
                  "GL_BLEND_DST_ALPHA=GL_ZERO")
_BLEND_EQUATIONS = "GL_BLEND_EQUATION_RGB=GL_FUNC_ADD GL_BLEND_EQUATION_ALPHA=GL_FUNC_ADD"
_COLOR_MASK = "GL_COLOR_WRITEMASK=true,true,true,true"


def _stencil(face: str, prefix: str) -> list[Setting]:
    rows = [("Func", f"{prefix}_FUNC=GL_ALWAYS {prefix}_REF=0 {prefix}_VALUE_MASK=-1"),
            ("Op", all_of(f"{prefix}_FAIL {prefix}_PASS_DEPTH_FAIL {prefix}_PASS_DEPTH_PASS",
                          "GL_KEEP")),
            ("Mask", f"{prefix}_WRITEMASK=-1")]
    settings = []
    for name, parameters in rows:
        setting = Setting(f"glStencil{name}Separate({face}, *)", parameters,
                          ends_in_mask=name != "Op")
        settings.append(setting)
        if face == "GL_FRONT":
            settings.append(replace(setting, setter=f"glStencil{name}", fallback=True))
    return settings


def _indexed_switch(name: str, indices: Indices) -> Setting:
    return Setting("glEnablei(pname, index)/glDisablei", f"{name}=false",
                   "glIsEnabledi(pname, index)", indices,
                   needs="glColorMaski" if indices is _DRAW_BUFFERS else "")


def _buffer_ranges(target: str, limit: str, scope: Scope = Scope.CONTEXT) -> Setting:
    return Setting(f"glBindBufferRange({target}, index, *)/glBindBufferBase",
                   all_of(f"{target}_BINDING {target}_START {target}_SIZE", "0"),
                   "glGetInteger64i_v(pname, index)", Indices(limit), scope)


def _buffer(target: str, needs: str = "", always: bool = False) -> Setting:
    return Setting(f"glBindBuffer({target}, *)", f"{target}_BINDING=0", needs=needs, always=always,
                   alters_reading=target == "GL_PIXEL_PACK_BUFFER")


def _textures(kind: str) -> Setting:
    return Setting(f"glBindTexture(GL_TEXTURE_{kind}, *)", f"GL_TEXTURE_BINDING_{kind}=0",
                   indices=_UNITS)


def _images(initial_format: str, needs: str) -> Setting:
    return Setting("glBindImageTexture(index, *)",
                   "GL_IMAGE_BINDING_NAME=0 GL_IMAGE_BINDING_LEVEL=0 "
                   "GL_IMAGE_BINDING_LAYERED=false GL_IMAGE_BINDING_LAYER=0 "
                   f"GL_IMAGE_BINDING_ACCESS=GL_READ_ONLY GL_IMAGE_BINDING_FORMAT={initial_format}",
                   _INDEXED, Indices("GL_MAX_IMAGE_UNITS"), needs=needs)


def _pixel_store(way: str) -> list[Setting]:
    zeros = ("ROW_LENGTH SKIP_ROWS SKIP_PIXELS IMAGE_HEIGHT SKIP_IMAGES COMPRESSED_BLOCK_WIDTH "
             "COMPRESSED_BLOCK_HEIGHT COMPRESSED_BLOCK_DEPTH COMPRESSED_BLOCK_SIZE")
    words = ["ALIGNMENT=4", "SWAP_BYTES=false", "LSB_FIRST=false", *all_of(zeros, "0").split()]
    if way == "PACK":
        words += ["INVERT_MESA=false", "REVERSE_ROW_ORDER_ANGLE=false"]
    return each(Setting("glPixelStorei(pname, *)", " ".join(f"GL_{way}_{word}" for word in words),
                        scope=Scope.PIXEL_STORE, alters_reading=way == "PACK"))


_RASTERIZATION = [
    Setting("glViewport", "GL_VIEWPORT=?0,0,0,0"),
    Setting("glViewportIndexedf(index, *)", "GL_VIEWPORT=0.0,0.0,0.0,0.0", _INDEXED,
            Indices("GL_MAX_VIEWPORTS", like_first=True)),
    Setting("glScissor", "GL_SCISSOR_BOX=?0,0,0,0"),
    Setting("glScissorIndexed(index, *)", "GL_SCISSOR_BOX=0,0,0,0", _INDEXED, _VIEWPORTS),
    Setting("glDepthRange", "GL_DEPTH_RANGE=0.0,1.0", "glGetDoublev(pname)"),
    Setting("glDepthRangef", "GL_DEPTH_RANGE=0.0,1.0", fallback=True),
    Setting("glDepthRangeIndexed(index, *)", "GL_DEPTH_RANGE=0.0,1.0",
            "glGetDoublei_v(pname, index)", _VIEWPORTS, needs="desktop"),
    Setting("glClipControl",
            "GL_CLIP_ORIGIN=GL_LOWER_LEFT GL_CLIP_DEPTH_MODE=GL_NEGATIVE_ONE_TO_ONE"),
    Setting("glEnable(GL_CLIP_DISTANCE0+index)/glDisable", "GL_CLIP_DISTANCE0=false",
            "glIsEnabled(GL_CLIP_DISTANCE0+index)", Indices("GL_MAX_CLIP_DISTANCES")),
    Setting("glEnable(GL_CLIP_PLANE0+index)/glDisable", "GL_CLIP_PLANE0=false",
            "glIsEnabled(GL_CLIP_PLANE0+index)", Indices("GL_MAX_CLIP_PLANES"), fallback=True),
    Setting("glCullFace", "GL_CULL_FACE_MODE=GL_BACK"),
    Setting("glFrontFace", "GL_FRONT_FACE=GL_CCW"),
    Setting("glPolygonMode(GL_FRONT_AND_BACK, *)", "GL_POLYGON_MODE=GL_FILL,GL_FILL",
            needs="desktop"),
    Setting("glPolygonMode(GL_BACK, $1)", "GL_POLYGON_MODE=GL_FILL,GL_FILL", needs="legacy",
            repeats=True),
    Setting("glPolygonOffsetClamp(*)/glPolygonOffset",
            "GL_POLYGON_OFFSET_FACTOR=0.0 GL_POLYGON_OFFSET_UNITS=0.0 GL_POLYGON_OFFSET_CLAMP=0.0"),
    Setting("glPolygonOffset", "GL_POLYGON_OFFSET_FACTOR=0.0 GL_POLYGON_OFFSET_UNITS=0.0",
            fallback=True),
    Setting("glLineWidth", "GL_LINE_WIDTH=1.0"),
    Setting("glPointSize", "GL_POINT_SIZE=1.0"),
    Setting("glPointParameterf(pname, *)", "GL_POINT_FADE_THRESHOLD_SIZE=1.0"),
    Setting("glPointParameteri(pname, *)", "GL_POINT_SPRITE_COORD_ORIGIN=GL_UPPER_LEFT"),
    Setting("glProvokingVertex", "GL_PROVOKING_VERTEX=GL_LAST_VERTEX_CONVENTION"),
    Setting("glPrimitiveRestartIndex", "GL_PRIMITIVE_RESTART_INDEX=0", "glGetInteger64v(pname)"),
    Setting("glPatchParameteri(pname, *)", "GL_PATCH_VERTICES=3"),
    *each(Setting("glPatchParameterfv(pname)", "GL_PATCH_DEFAULT_INNER_LEVEL=1.0,1.0 "
                  "GL_PATCH_DEFAULT_OUTER_LEVEL=1.0,1.0,1.0,1.0")),
    Setting("glSampleCoverage", "GL_SAMPLE_COVERAGE_VALUE=1.0 GL_SAMPLE_COVERAGE_INVERT=false"),
    Setting("glSampleMaski(index, *)", "GL_SAMPLE_MASK_VALUE=-1", _INDEXED,
            Indices("GL_MAX_SAMPLE_MASK_WORDS")),
    Setting("glMinSampleShading", "GL_MIN_SAMPLE_SHADING_VALUE=0.0"),
    *each(Setting("glHint(pname, *)", all_of(
        "GL_LINE_SMOOTH_HINT GL_POLYGON_SMOOTH_HINT GL_TEXTURE_COMPRESSION_HINT "
        "GL_FRAGMENT_SHADER_DERIVATIVE_HINT GL_GENERATE_MIPMAP_HINT GL_FOG_HINT "
        "GL_PERSPECTIVE_CORRECTION_HINT GL_POINT_SMOOTH_HINT", "GL_DONT_CARE"))),
]

_FRAGMENTS = [
    Setting("glBlendFuncSeparate", _BLEND_FACTORS),
    Setting("glBlendFunc", "GL_BLEND_SRC=GL_ONE GL_BLEND_DST=GL_ZERO", fallback=True),
    Setting("glBlendFuncSeparatei(index, *)", _BLEND_FACTORS, _INDEXED, _DRAW_BUFFERS),
    Setting("glBlendEquationSeparate", _BLEND_EQUATIONS),
    Setting("glBlendEquationSeparatei(index, *)", _BLEND_EQUATIONS, _INDEXED, _DRAW_BUFFERS),
    Setting("glBlendColor", "GL_BLEND_COLOR=0.0,0.0,0.0,0.0"),
    Setting("glLogicOp", "GL_LOGIC_OP_MODE=GL_COPY"),
    Setting("glColorMask", _COLOR_MASK),
    Setting("glColorMaski(index, *)", _COLOR_MASK, _INDEXED, _DRAW_BUFFERS),
    Setting("glDepthFunc", "GL_DEPTH_FUNC=GL_LESS"),
    Setting("glDepthMask", "GL_DEPTH_WRITEMASK=true"),
    Setting("glDepthBoundsEXT", "GL_DEPTH_BOUNDS_EXT=0.0,1.0"),
    *_stencil("GL_FRONT", "GL_STENCIL"),
    *_stencil("GL_BACK", "GL_STENCIL_BACK"),
    Setting("glClearColor", "GL_COLOR_CLEAR_VALUE=0.0,0.0,0.0,0.0"),
    Setting("glClearDepth", "GL_DEPTH_CLEAR_VALUE=1.0", "glGetDoublev(pname)"),
    Setting("glClearDepthf", "GL_DEPTH_CLEAR_VALUE=1.0", fallback=True),
    Setting("glClearStencil", "GL_STENCIL_CLEAR_VALUE=0"),
    Setting("glClampColor(pname, *)", "GL_CLAMP_READ_COLOR=GL_FIXED_ONLY", alters_reading=True),
]

_SWITCHES = [
    *switches("GL_BLEND GL_CULL_FACE GL_DEPTH_TEST GL_STENCIL_TEST GL_COLOR_LOGIC_OP "
              "GL_DEPTH_CLAMP GL_LINE_SMOOTH GL_POLYGON_SMOOTH GL_POLYGON_OFFSET_FILL "
              "GL_POLYGON_OFFSET_LINE GL_POLYGON_OFFSET_POINT GL_PRIMITIVE_RESTART "
              "GL_PRIMITIVE_RESTART_FIXED_INDEX GL_PROGRAM_POINT_SIZE GL_SAMPLE_ALPHA_TO_COVERAGE "
              "GL_SAMPLE_COVERAGE GL_SAMPLE_MASK GL_SAMPLE_SHADING GL_TEXTURE_CUBE_MAP_SEAMLESS "
              "GL_DEPTH_BOUNDS_TEST_EXT GL_DEPTH_CLAMP_NEAR_AMD GL_DEPTH_CLAMP_FAR_AMD "
              "GL_CONSERVATIVE_RASTERIZATION_NV GL_CONSERVATIVE_RASTERIZATION_INTEL"),
    *switches("GL_DITHER GL_BLEND_ADVANCED_COHERENT_KHR", "true"),
    *switches("GL_MULTISAMPLE", "true", "desktop"),
    *switches("GL_SAMPLE_ALPHA_TO_ONE", needs="desktop"),
    *switches("GL_SCISSOR_TEST GL_RASTERIZER_DISCARD GL_DEBUG_OUTPUT", alters_reading=True),
    *switches("GL_FRAMEBUFFER_SRGB", needs="desktop", alters_reading=True),
    *switches("GL_FRAMEBUFFER_SRGB", "true", "es"),
    _indexed_switch("GL_BLEND", _DRAW_BUFFERS),
    Setting("glEnablei(pname, index)/glDisablei", "GL_SCISSOR_TEST=false",
            "glIsEnabledi(pname, index)", _VIEWPORTS, alters_reading=True),
]

_BINDINGS = [
    *map(_textures, "1D 2D 3D 1D_ARRAY 2D_ARRAY RECTANGLE CUBE_MAP CUBE_MAP_ARRAY BUFFER "
                    "2D_MULTISAMPLE 2D_MULTISAMPLE_ARRAY EXTERNAL_OES".split()),
    Setting("glBindSampler(index, *)", "GL_SAMPLER_BINDING=0", indices=_UNITS),
    _images("GL_R8", "desktop"),
    _images("GL_R32UI", "es"),
    _buffer_ranges("GL_UNIFORM_BUFFER", "GL_MAX_UNIFORM_BUFFER_BINDINGS"),
    _buffer_ranges("GL_SHADER_STORAGE_BUFFER", "GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS"),
    _buffer_ranges("GL_ATOMIC_COUNTER_BUFFER", "GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS"),
    _buffer_ranges("GL_TRANSFORM_FEEDBACK_BUFFER", "GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS",
                   Scope.FEEDBACK),
    Setting("glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, *)", "GL_TRANSFORM_FEEDBACK_BINDING=0"),
    *(_buffer(f"GL_{name}_BUFFER", always=True)
      for name in "UNIFORM SHADER_STORAGE ATOMIC_COUNTER TRANSFORM_FEEDBACK".split()),
    *(_buffer(f"GL_{name}_BUFFER") for name in
      "ARRAY PIXEL_PACK PIXEL_UNPACK DRAW_INDIRECT DISPATCH_INDIRECT QUERY PARAMETER".split()),
    *(Setting(f"glBindBuffer(GL_{name}_BUFFER, *)", f"GL_{name}_BUFFER=0")
      for name in "COPY_READ COPY_WRITE TEXTURE".split()),
    Setting("glBindVertexArray", "GL_VERTEX_ARRAY_BINDING=0"),
    Setting("glBindRenderbuffer(GL_RENDERBUFFER, *)", "GL_RENDERBUFFER_BINDING=0"),
    Setting("glBindFramebuffer(GL_DRAW_FRAMEBUFFER, *)", "GL_DRAW_FRAMEBUFFER_BINDING=0",
            needs="GL_READ_FRAMEBUFFER"),
    Setting("glBindFramebuffer(GL_FRAMEBUFFER, *)", "GL_FRAMEBUFFER_BINDING=0", fallback=True),
    Setting("glBindFramebuffer(GL_READ_FRAMEBUFFER, *)", "GL_READ_FRAMEBUFFER_BINDING=0"),
    Setting("glBindProgramPipeline", "GL_PROGRAM_PIPELINE_BINDING=0"),
    Setting("glUseProgram", "GL_CURRENT_PROGRAM=0"),
]

_ATTRIBUTE = "GL_CURRENT_VERTEX_ATTRIB=0.0,0.0,0.0,1.0"

SETTINGS = [
    *_RASTERIZATION, *_FRAGMENTS, *_SWITCHES, *_BINDINGS,
    *_pixel_store("PACK"), *_pixel_store("UNPACK"),
    # In a compatibility context attribute 0 is the vertex itself, and has no current value.
    Setting("glVertexAttrib4fv(index)", _ATTRIBUTE, "glGetVertexAttrib{}v(index, pname)",
            Indices("GL_MAX_VERTEX_ATTRIBS"), needs="modern"),
    Setting("glVertexAttrib4fv(index)", _ATTRIBUTE, "glGetVertexAttrib{}v(index, pname)",
            Indices("GL_MAX_VERTEX_ATTRIBS", 1), fallback=True),
    *each(Setting("", "GL_ELEMENT_ARRAY_BUFFER_BINDING=0 GL_DRAW_BUFFER=?GL_BACK "
                  "GL_READ_BUFFER=?GL_BACK GL_TRANSFORM_FEEDBACK_ACTIVE=false "
                  "GL_TRANSFORM_FEEDBACK_PAUSED=false GL_DEBUG_GROUP_STACK_DEPTH=1 "
                  "GL_DEBUG_OUTPUT_SYNCHRONOUS=false GL_SAMPLES=0 GL_SAMPLE_BUFFERS=0")),
    Setting("", "GL_DRAW_BUFFER0=GL_NONE", "glGet{}v(GL_DRAW_BUFFER0+index)",
            Indices("GL_MAX_DRAW_BUFFERS")),
    Setting("", "GL_ACTIVE_TEXTURE=GL_TEXTURE0"),
]
