"""Effects: contexts, bindings, attachments, labels and scopes."""

from specs.declarations import Does
from specs.effects import (Asks, Attaches, Begins, Binds, Calls, Ends, Extent, Implied, Labels,
                           MakesCurrent, Marks, Orders, Own, Pops, Presents, Pushes, Ref, Resets,
                           Scope, Sets, Unit, Writes)
from specs.model import Kind

VERTEX_ARRAY = Own(Kind.VERTEX_ARRAY, target="GL_VERTEX_ARRAY_BINDING")
_BUFFER, _BUFFERS = Ref(Kind.BUFFER, "buffer"), Ref(Kind.BUFFER, "buffers")
_TEXTURE, _TEXTURES = Ref(Kind.TEXTURE, "texture"), Ref(Kind.TEXTURE, "textures")
_PROGRAM, _PIPELINE = Ref(Kind.PROGRAM, "program"), Ref(Kind.PIPELINE, "pipeline")
_QUERY = Ref(Kind.QUERY, "id")

_CONTEXTS = [
    Does("glXMake{Current,ContextCurrent,CurrentRead} eglMakeCurrent",
         MakesCurrent(Ref(Kind.CONTEXT, "ctx"), Ref(Kind.DRAWABLE, "draw|drawable"))),
    Does("glXMakeAssociatedContextCurrent", MakesCurrent(Ref(Kind.CONTEXT, "ctx"))),
    Does("eglReleaseThread", MakesCurrent(Ref(Kind.CONTEXT, 0))),
    Does("@swap", Presents(Ref(Kind.DRAWABLE, "drawable|surface"))),
    Does("glXCopyContext",
         Sets(Ref(Kind.CONTEXT, "dst"), Implied.EVERY, extent=Extent.RELATIVE)),
    Does("glXUseXFont", Writes(Ref(Kind.LIST, "list"), Extent.STORAGE, size="count")),
]

_BINDINGS = [
    Does("glBindBuffer{,Base,Range,Offset}", Binds(object=_BUFFER, target="target", values="")),
    Does("glBindBuffer{Base,Range,Offset}", Binds(object=_BUFFER, target="target", index="index")),
    Does("glBindBuffers{Base,Range}",
         Binds(object=_BUFFERS, target="target", index="first", count="count")),
    Does("glBindTexture", Binds(object=_TEXTURE, target="target", index=Implied.ACTIVE_UNIT)),
    Does("glBindMultiTexture", Binds(object=_TEXTURE, target="target", index=Unit("texunit"))),
    Does("glBindTextureUnit", Binds(object=_TEXTURE, target=Implied.OWN_TARGET, index="unit")),
    Does("glBindTextures",
         Binds(object=_TEXTURES, target=Implied.OWN_TARGET, index="first", count="count")),
    Does("glBindImageTexture",
         Binds(object=_TEXTURE, target="GL_IMAGE_BINDING_NAME", index="unit|index")),
    Does("glBindImageTextures",
         Binds(object=_TEXTURES, target="GL_IMAGE_BINDING_NAME", index="first", count="count")),
    Does("glBindSampler",
         Binds(object=Ref(Kind.SAMPLER, "sampler"), target="GL_SAMPLER_BINDING", index="unit")),
    Does("glBindSamplers", Binds(object=Ref(Kind.SAMPLER, "samplers"), target="GL_SAMPLER_BINDING",
                                 index="first", count="count")),
    *(Does(command, Binds(object=Ref(kind, name), target=target))
      for command, kind, name, target in [
          ("glBindFramebuffer", Kind.FRAMEBUFFER, "framebuffer", "target"),
          ("glBindRenderbuffer", Kind.RENDERBUFFER, "renderbuffer", "target"),
          ("glBindTransformFeedback", Kind.TRANSFORM_FEEDBACK, "id", "target"),
          ("glBindProgram", Kind.ASSEMBLY_PROGRAM, "program", "target"),
          ("glBindFragmentShader", Kind.FRAGMENT_SHADER_ATI, "id", "GL_FRAGMENT_SHADER_ATI"),
          ("glBindVertexArray", Kind.VERTEX_ARRAY, "array", "GL_VERTEX_ARRAY_BINDING"),
          ("glBindProgramPipeline", Kind.PIPELINE, "pipeline", "GL_PROGRAM_PIPELINE_BINDING"),
          ("glUseProgram", Kind.PROGRAM, "program", "GL_CURRENT_PROGRAM"),
          ("glBeginConditionalRender", Kind.QUERY, "id", "GL_QUERY_WAIT")]),
    Does("glEndConditionalRender", Binds(object=Ref(Kind.QUERY, 0), target="GL_QUERY_WAIT")),
    Does("glBeginQuery{,Indexed}",
         Binds(object=_QUERY, target="target", index="index|GL_ZERO"), Writes(_QUERY)),
    Does("glEndQuery{,Indexed}",
         Binds(object=Ref(Kind.QUERY, 0), target="target", index="index|GL_ZERO")),
    Does("glQueryCounter", Writes(_QUERY)),
]

_ATTACHMENTS = [
    Does("gl{,Named}FramebufferTexture{,1D,2D,3D,Layer,Face,2DMultisample,*Multiview}",
         Attaches(Own(Kind.FRAMEBUFFER), "attachment", object=_TEXTURE)),
    Does("gl{,Named}FramebufferRenderbuffer", Attaches(
        Own(Kind.FRAMEBUFFER), "attachment", object=Ref(Kind.RENDERBUFFER, "renderbuffer"))),
    Does("gl{Tex,Texture,MultiTex}Buffer{,Range}",
         Attaches(Own(Kind.TEXTURE), "GL_TEXTURE_BUFFER_DATA_STORE_BINDING", object=_BUFFER)),
    Does("gl{Texture,MultiTex}Renderbuffer",
         Attaches(Own(Kind.TEXTURE), "GL_TEXTURE_RENDERBUFFER_DATA_STORE_BINDING_NV",
                  object=Ref(Kind.RENDERBUFFER, "renderbuffer"))),
    Does("glTextureView", Attaches(Ref(Kind.TEXTURE, "texture", "target"), "GL_TEXTURE_VIEW",
                                   object=Ref(Kind.TEXTURE, "origtexture"))),
    Does("glTransformFeedbackBuffer{Base,Range}", Attaches(
        Ref(Kind.TRANSFORM_FEEDBACK, "xfb"), "GL_TRANSFORM_FEEDBACK_BUFFER", "index",
        object=_BUFFER)),
    Does("glVertexArrayElementBuffer",
         Attaches(VERTEX_ARRAY, "GL_ELEMENT_ARRAY_BUFFER", object=_BUFFER)),
    Does("gl{Bind,VertexArray,VertexArrayBind}VertexBuffer",
         Attaches(VERTEX_ARRAY, "GL_VERTEX_BINDING_BUFFER", "bindingindex", object=_BUFFER)),
    Does("gl{Bind,VertexArray}VertexBuffers",
         Attaches(VERTEX_ARRAY, "GL_VERTEX_BINDING_BUFFER", "first", "count", object=_BUFFERS)),
    Does("glAttachShader",
         Attaches(_PROGRAM, "GL_ATTACHED_SHADERS", "shader", object=Ref(Kind.PROGRAM, "shader"))),
    Does("glDetachShader", Attaches(_PROGRAM, "GL_ATTACHED_SHADERS", "shader")),
    Does("glUseProgramStages",
         Attaches(_PIPELINE, "GL_PROGRAM_SEPARABLE", mask="stages", object=_PROGRAM)),
    Does("glActiveShaderProgram", Attaches(_PIPELINE, "GL_ACTIVE_PROGRAM", object=_PROGRAM)),
]


def _array(commands: str, target: str, index: str | Implied | Unit | None = None) -> Does:
    """A pointer takes the array buffer that is bound; EXT_direct_state_access names one."""
    source = _BUFFER if "Offset" in commands else Ref(Kind.BUFFER, target="GL_ARRAY_BUFFER")
    return Does(commands, Attaches(VERTEX_ARRAY, target, index, object=source))


_ARRAYS = [
    *(_array(commands, f"GL_{target}_ARRAY")
      for array, target in [("Vertex", "VERTEX"), ("Normal", "NORMAL"), ("Color", "COLOR"),
                            ("SecondaryColor", "SECONDARY_COLOR"), ("FogCoord", "FOG_COORD"),
                            ("Index", "INDEX"), ("EdgeFlag", "EDGE_FLAG")]
      for commands in (f"gl{array}Pointer", f"glVertexArray{array}Offset")),
    _array("glPointSizePointer", "GL_POINT_SIZE_ARRAY_OES"),
    _array("glWeightPointer", "GL_WEIGHT_ARRAY_OES"),
    _array("glMatrixIndexPointer", "GL_MATRIX_INDEX_ARRAY_OES"),
    _array("glTexCoordPointer", "GL_TEXTURE_COORD_ARRAY", Implied.CLIENT_UNIT),
    _array("glVertexArrayTexCoordOffset", "GL_TEXTURE_COORD_ARRAY", Implied.CLIENT_UNIT),
    _array("glMultiTexCoordPointer", "GL_TEXTURE_COORD_ARRAY", Unit("texunit")),
    _array("glVertexArrayMultiTexCoordOffset", "GL_TEXTURE_COORD_ARRAY", Unit("texunit")),
    _array("glVertexAttrib{,I,L}Pointer", "GL_VERTEX_BINDING_BUFFER", "index"),
    _array("glVertexArrayVertexAttrib{,I,L}Offset", "GL_VERTEX_BINDING_BUFFER", "index"),
    Does("glVertexAttrib{,I,L}Pointer glVertexArrayVertexAttrib{,I,L}Offset",
         Sets(VERTEX_ARRAY, "GL_VERTEX_ATTRIB_ARRAY_TYPE", "index"),
         Sets(VERTEX_ARRAY, "GL_VERTEX_ATTRIB_BINDING", "index", values="index")),
    # Which arrays it points and enables depends on the format, so none of them stays known.
    _array("glInterleavedArrays", "GL_VERTEX_ARRAY"),
    Does("glInterleavedArrays", Sets(VERTEX_ARRAY, Implied.EVERY, extent=Extent.RELATIVE)),
]

_SCOPES = [
    Does("glPushAttrib", Pushes(scope=Scope.ATTRIBUTES, mask="mask")),
    Does("glPopAttrib", Pops(scope=Scope.ATTRIBUTES)),
    Does("glPushClientAttrib{,Default}", Pushes(scope=Scope.CLIENT_ATTRIBUTES, mask="mask")),
    Does("gl{,Push}ClientAttribDefault", Resets(scope=Scope.CLIENT_ATTRIBUTES, mask="mask")),
    Does("glPopClientAttrib", Pops(scope=Scope.CLIENT_ATTRIBUTES)),
    Does("glPushMatrix glMatrixPush", Pushes(scope=Scope.MATRIX)),
    Does("glPopMatrix glMatrixPop", Pops(scope=Scope.MATRIX)),
    Does("glPushName", Pushes(scope=Scope.SELECTION_NAME)),
    Does("glPopName", Pops(scope=Scope.SELECTION_NAME)),
    Does("glPush{DebugGroup,GroupMarker}", Pushes(scope=Scope.DEBUG_GROUP, data="message|marker")),
    Does("glPop{DebugGroup,GroupMarker}", Pops(scope=Scope.DEBUG_GROUP)),
    Does("glBegin", Begins(scope=Scope.PRIMITIVE)),
    Does("glEnd", Ends(scope=Scope.PRIMITIVE)),
    Does("gl{Begin,Resume}TransformFeedback", Begins(scope=Scope.FEEDBACK)),
    Does("gl{End,Pause}TransformFeedback", Ends(scope=Scope.FEEDBACK)),
    Does("glNewList", Begins(Ref(Kind.LIST, "list"), Scope.LIST, value="mode")),
    Does("glEndList", Ends(scope=Scope.LIST)),
    Does("glCallList", Calls(Ref(Kind.LIST, "list"))),
    Does("glCallLists", Calls(Ref(Kind.LIST, "lists"), "type")),
]

_OTHERS = [
    Does("glObjectLabel", Labels(Ref(Kind.BY_ENUM, "name", "identifier"), "label")),
    Does("glLabelObject", Labels(Ref(Kind.BY_ENUM, "object", "type"), "label")),
    Does("glObjectPtrLabel", Labels(Ref(Kind.SYNC, "ptr"), "label")),
    Does("glStringMarker glInsertEventMarker", Marks(data="string|marker")),
    Does("glDebugMessageInsert -glDebugMessageInsertAMD!", Marks(data="buf", value="type")),
    Does("gl{Get,Is,Check}* glAre*Resident glValidateProgram{,Pipeline} "
         "{glX,egl}{Get,Query,Choose,Is}*", Asks()),
    Does("gl{Finish,Flush,ReleaseShaderCompiler} gl{Memory,Texture,Blend}Barrier "
         "glMemoryBarrierByRegion glFramebufferFetchBarrier {glX,egl}Wait* eglClientWaitSync",
         Orders()),
    Does("gl{,Client}WaitSync", Orders(Ref(Kind.SYNC, "sync"))),
]

EFFECTS = _CONTEXTS + _BINDINGS + _ATTACHMENTS + _ARRAYS + _SCOPES + _OTHERS
