"""Effects: state that is neither a binding nor contents."""

from specs.declarations import Does
from specs.effects import Extent, Implied, Own, Reads, Ref, Sets, Unit
from specs.model import Kind
from specs.overlay.bindings import VERTEX_ARRAY

_T = "{,b,s,i,f,d,x,h,ub,us,ui,Ii,Iui}{,v}"
_TEX = "{Tex,Texture,MultiTex}"
_PART, _RELATIVE = Extent.PART, Extent.RELATIVE


def _plain(table: dict[str, str], extent: Extent = Extent.WHOLE) -> list[Does]:
    return [Does(commands, Sets(target=f"GL_{target}", extent=extent))
            for commands, target in table.items()]


def _switches(commands: str, subject: Ref | None, target: str,
              index: str | Implied | None = None, extent: Extent = Extent.WHOLE) -> list[Does]:
    return [Does(commands.replace("%", verb), Sets(subject, target, index, value=on, extent=extent))
            for on, verb in enumerate(["Disable", "Enable"])]


_CONTEXT = [
    *_plain({
        "glActiveTexture": "ACTIVE_TEXTURE", "glClientActiveTexture": "CLIENT_ACTIVE_TEXTURE",
        "glAlphaFunc{,x}": "ALPHA_TEST_FUNC", "glBlendColor{,x}": "BLEND_COLOR",
        "glBlendEquation{,Separate}": "BLEND_EQUATION", "glBlendFunc{,Separate}": "BLEND_SRC",
        "glClearAccum{,x}": "ACCUM_CLEAR_VALUE", "glClearColor{,x,Ii,Iui}": "COLOR_CLEAR_VALUE",
        "glClearDepth{,f,x,d}": "DEPTH_CLEAR_VALUE", "glClearIndex": "INDEX_CLEAR_VALUE",
        "glClearStencil": "STENCIL_CLEAR_VALUE", "glClipControl": "CLIP_ORIGIN",
        "glColorMask": "COLOR_WRITEMASK", "glColorMaterial": "COLOR_MATERIAL_FACE",
        "glCullFace": "CULL_FACE_MODE", "glDepthBounds{,d}": "DEPTH_BOUNDS_EXT",
        "glDepthFunc": "DEPTH_FUNC", "glDepthMask": "DEPTH_WRITEMASK",
        "glDepthRange{,f,x,d}": "DEPTH_RANGE", "glFrontFace": "FRONT_FACE",
        "glIndexMask": "INDEX_WRITEMASK", "glLineStipple": "LINE_STIPPLE_PATTERN",
        "glLineWidth{,x}": "LINE_WIDTH", "glListBase": "LIST_BASE", "glLogicOp": "LOGIC_OP_MODE",
        "glMapGrid1{d,f,x}": "MAP1_GRID_DOMAIN", "glMapGrid2{d,f,x}": "MAP2_GRID_DOMAIN",
        "glMatrixMode": "MATRIX_MODE", "glMinSampleShading": "MIN_SAMPLE_SHADING_VALUE",
        "glPixelZoom{,x}": "ZOOM_X", "glPointSize{,x}": "POINT_SIZE",
        "glPolygonOffset{,x,Clamp}": "POLYGON_OFFSET_FACTOR",
        "glPrimitiveBoundingBox": "PRIMITIVE_BOUNDING_BOX",
        "glPrimitiveRestartIndex": "PRIMITIVE_RESTART_INDEX",
        "glProvokingVertex": "PROVOKING_VERTEX", "glSampleCoverage{,x}": "SAMPLE_COVERAGE_VALUE",
        "glScissor": "SCISSOR_BOX", "glShadeModel": "SHADE_MODEL", "glStencilFunc": "STENCIL_FUNC",
        "glStencilMask": "STENCIL_WRITEMASK", "glStencilOp": "STENCIL_FAIL",
        "glViewport": "VIEWPORT", "glDebugMessageCallback": "DEBUG_CALLBACK_FUNCTION",
        "glWindowRectangles": "WINDOW_RECTANGLE_EXT",
        "glMaxShaderCompilerThreads": "MAX_SHADER_COMPILER_THREADS_KHR",
        "gl{Lock,Unlock}Arrays": "ARRAY_ELEMENT_LOCK_FIRST_EXT"}),
    *_plain({
        "glBlendEquation{,Separate}i": "BLEND_EQUATION", "glBlendFunc{,Separate}i": "BLEND_SRC",
        "glColorMaski": "COLOR_WRITEMASK", "glDepthRange{Array,Indexed}*": "DEPTH_RANGE",
        "glPolygonMode": "POLYGON_MODE", "glScissor{Array,Indexed}*": "SCISSOR_BOX",
        "glStencilFuncSeparate": "STENCIL_FUNC", "glStencilMaskSeparate": "STENCIL_WRITEMASK",
        "glStencilOpSeparate": "STENCIL_FAIL", "glViewport{Array,Indexed}*": "VIEWPORT",
        "glActiveStencilFace": "STENCIL_FUNC", "glDebugMessageControl": "DEBUG_LOGGED_MESSAGES"},
        _PART),
    # A draw from arrays leaves the current values undefined, a position or a plane is taken
    # through the matrix of the moment, and glColorMaterial lets a color change the material.
    *_plain({
        f"glVertex{{2,3,4,P2,P3,P4}}{_T} glEval{{Coord,Point}}* glPassThrough{{,x}} "
        "glPrimitiveRestart": "VERTEX_ARRAY_POINTER",
        f"gl{{Color{{3,4,P3,P4}},Index}}{_T}": "CURRENT_COLOR",
        f"glSecondaryColor{{3,P3}}{_T}": "CURRENT_SECONDARY_COLOR",
        f"glNormal{{3,P3}}{_T}": "CURRENT_NORMAL", f"glFogCoord{_T}": "CURRENT_FOG_COORD",
        f"gl{{,Multi}}TexCoord{{,P}}{{1,2,3,4}}{_T}": "CURRENT_TEXTURE_COORDS",
        "glVertexAttrib{,I,L,P,s}{1,2,3,4}*": "CURRENT_VERTEX_ATTRIB",
        "glEdgeFlag{,v}": "EDGE_FLAG",
        "gl{Raster,Window}Pos* glBitmap": "CURRENT_RASTER_POSITION", f"glMaterial{_T}": "AMBIENT",
        "gl{Load,Mult}{,Transpose}Matrix* glLoadIdentity gl{Rotate,Scale,Translate}{d,f,x} "
        "gl{Frustum,Ortho}{,f,x} glMatrix{Load,Mult,Rotate,Scale,Translate,Frustum,Ortho}*":
        "MODELVIEW_MATRIX",
        "glInitNames glLoadName": "NAME_STACK_DEPTH", "glRenderMode": "RENDER_MODE",
        "glFeedbackBuffer{,x}": "FEEDBACK_BUFFER_POINTER",
        "glSelectBuffer": "SELECTION_BUFFER_POINTER",
        "glPrioritizeTextures{,x}": "TEXTURE_PRIORITY"},
        _RELATIVE),
    Does("glPolygonStipple",
         Sets(target="GL_POLYGON_STIPPLE", key="GL_BITMAP", extent=_RELATIVE)),
    Does("glPrioritizeTextures{,x}", Reads(Ref(Kind.TEXTURE, "textures"), Extent.POSSIBLY)),
    Does(f"glClipPlane{_T}", Sets(target="plane|p", key="GL_EYE_PLANE", extent=_RELATIVE)),
    Does(f"glLight{_T}", Sets(target="light", key="pname", extent=_RELATIVE)),
    Does(f"gl{{,Multi}}TexGen{_T}", Sets(target="coord", key="pname", extent=_RELATIVE)),
    Does("glMap{1,2}{d,f,x}", Sets(target="target", key="GL_COEFF")),
    Does("glPixelMap{f,ui,us}v", Sets(target="map", extent=_RELATIVE)),

    *_switches("gl%", None, "cap", Implied.UNIT_OF_TARGET),
    *_switches("gl%i", None, "target", extent=_PART),
    # With EXT_direct_state_access the index may be a texture unit.
    *_switches("gl%i", None, "target", "index"),
    Does(f"gl{{Fog,LightModel,PixelStore,PixelTransfer,PointParameter,PatchParameter}}{_T}",
         Sets(target="pname")),
    Does("glHint glClampColor", Sets(target="target")),
    Does("glSampleMaski", Sets(target="GL_SAMPLE_MASK_VALUE", index="maskNumber")),
    Does(f"glTexEnv{_T}", Sets(None, "target", Implied.ACTIVE_UNIT, key="pname")),
    Does(f"glMultiTexEnv{_T}", Sets(None, "target", Unit("texunit"), key="pname")),
    Does("glProgramEnvParameter*",
         Sets(None, "target", "index", "count|", key="GL_PROGRAM_PARAMETER_NV")),
]

# With no program in use, this is the active program of the bound pipeline.
_IN_USE = Ref(Kind.PROGRAM, target="GL_ACTIVE_PROGRAM")
_PROGRAM = Ref(Kind.PROGRAM, "program")
_UNIFORMS = "{1,2,3,4,Matrix,Handle,ui64}*"

_OBJECTS = [
    Does(f"gl{_TEX}Parameter{_T}", Sets(Own(Kind.TEXTURE), "pname")),
    Does(f"glSamplerParameter{_T}", Sets(Own(Kind.SAMPLER), "pname")),
    Does("gl{,Named}FramebufferParameteri", Sets(Own(Kind.FRAMEBUFFER), "pname")),
    Does("gl{,Framebuffer,NamedFramebuffer}DrawBuffer{,s}",
         Sets(Own(Kind.FRAMEBUFFER, target="GL_DRAW_FRAMEBUFFER"), "GL_DRAW_BUFFER")),
    Does("gl{,Framebuffer,NamedFramebuffer}ReadBuffer",
         Sets(Own(Kind.FRAMEBUFFER, target="GL_READ_FRAMEBUFFER"), "GL_READ_BUFFER")),
    Does("glMake{Texture,Image}Handle*Resident",
         Sets(target="GL_TEXTURE_RESIDENT", extent=_RELATIVE)),

    *_switches("gl%ClientState gl%VertexArray", VERTEX_ARRAY, "array", Implied.UNIT_OF_TARGET),
    *_switches("gl%ClientState{i,Indexed}", VERTEX_ARRAY, "array", "index"),
    *_switches("gl%{VertexAttribArray,VertexArrayAttrib}", VERTEX_ARRAY,
               "GL_VERTEX_ATTRIB_ARRAY_ENABLED", "index"),
    Does("gl{Vertex,VertexArray,VertexArrayVertex}Attrib{,I,L}Format",
         Sets(VERTEX_ARRAY, "GL_VERTEX_ATTRIB_ARRAY_TYPE", "attribindex|index")),
    Does("gl{Vertex,VertexArray,VertexArrayVertex}AttribBinding",
         Sets(VERTEX_ARRAY, "GL_VERTEX_ATTRIB_BINDING", "attribindex")),
    Does("gl{Vertex,VertexArray,VertexArrayVertex}{Attrib,Binding}Divisor",
         Sets(VERTEX_ARRAY, "GL_VERTEX_BINDING_DIVISOR", "bindingindex|index")),
    Does("gl{Vertex,VertexArrayVertex}AttribDivisor",
         Sets(VERTEX_ARRAY, "GL_VERTEX_ATTRIB_BINDING", "index", values="index")),

    Does(f"glUniform{_UNIFORMS}", Sets(_IN_USE, "GL_UNIFORM", "location", "count|")),
    Does(f"glProgramUniform{_UNIFORMS}", Sets(_PROGRAM, "GL_UNIFORM", "location", "count|")),
    # These last only until a program is next put to use.
    Does("glUniformSubroutinesuiv", Sets(_IN_USE, "shadertype", extent=_RELATIVE)),
    Does("glUniformBlockBinding", Sets(_PROGRAM, "GL_UNIFORM_BLOCK", "uniformBlockIndex")),
    Does("glShaderStorageBlockBinding",
         Sets(_PROGRAM, "GL_SHADER_STORAGE_BLOCK", "storageBlockIndex")),
    Does("glProgramParameteri", Sets(_PROGRAM, "pname")),
    Does("glBindAttribLocation", Sets(_PROGRAM, "GL_PROGRAM_INPUT", extent=_PART)),
    Does("glBindFragDataLocation{,Indexed}", Sets(_PROGRAM, "GL_PROGRAM_OUTPUT", extent=_PART)),
    Does("glTransformFeedbackVaryings", Sets(_PROGRAM, "GL_TRANSFORM_FEEDBACK_VARYING")),
    Does("gl{,Named}ProgramLocalParameter*",
         Sets(Own(Kind.ASSEMBLY_PROGRAM), "GL_PROGRAM_PARAMETER_NV", "index", "count|")),
]

EFFECTS = _CONTEXT + _OBJECTS
