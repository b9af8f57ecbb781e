"""Effects: what reads and writes buffers, images and programs.

A pointer that may be an offset into a bound buffer implies its effect, and is not here.
"""

from dataclasses import replace

from specs.declarations import Does
from specs.effects import (Compiles, Effect, Extent, Flushes, Implied, Language, Links, Maps, Own,
                           Reads, Ref, Sources, Unmaps, Writes)
from specs.model import Kind

_TEX = "{Tex,Texture,MultiTex}"
_BUFFER, _TEXTURE = Own(Kind.BUFFER), Own(Kind.TEXTURE)
_DRAWN = Ref(Kind.FRAMEBUFFER, target="GL_DRAW_FRAMEBUFFER")
_READ = Ref(Kind.FRAMEBUFFER, target="GL_READ_FRAMEBUFFER")
_PART, _STORAGE, _POSSIBLY = Extent.PART, Extent.STORAGE, Extent.POSSIBLY


def _buffer_at(target: str) -> Ref:
    return Ref(Kind.BUFFER, target=target)


def _every(kind: Kind, target: str | Implied) -> Ref:
    return Ref(kind, target=target, index=Implied.EVERY)


def _copy(commands: str, source: Ref, destination: Ref) -> Does:
    return Does(commands, Reads(source, _PART, offset="readOffset", size="size"),
                Writes(destination, _PART, offset="writeOffset", size="size"))


_BUFFERS = [
    Does("gl{,Named}Buffer{Data,Storage,StorageMem,StorageExternal}",
         Writes(_BUFFER, _STORAGE, size="size", data="data|")),
    Does("gl{,Named}BufferSubData",
         Writes(_BUFFER, _PART, offset="offset", size="size", data="data")),
    Does("glClear{,Named}BufferData", Writes(_BUFFER)),
    Does("glClear{,Named}BufferSubData", Writes(_BUFFER, _PART, offset="offset", size="size")),
    Does("glGet{,Named}BufferSubData",
         Reads(_BUFFER, _PART, offset="offset", size="size", data="data")),
    _copy("glCopyBufferSubData", _buffer_at("readTarget"), _buffer_at("writeTarget")),
    _copy("gl{CopyNamed,NamedCopy}BufferSubData", Ref(Kind.BUFFER, "readBuffer"),
          Ref(Kind.BUFFER, "writeBuffer")),
    Does("glInvalidateBuffer{,Sub}Data gl{,Named}BufferPageCommitment",
         Writes(_BUFFER, Extent.DISCARDED, offset="offset|", size="length|size|")),
    Does("glGetQueryBufferObject*", Reads(Ref(Kind.QUERY, "id")),
         Writes(Ref(Kind.BUFFER, "buffer"), _PART, offset="offset")),
    Does("glGetQueryObject*", Reads(Ref(Kind.QUERY, "id"))),
    Does("glMap{,Named}Buffer", Maps(_BUFFER, data="result", value="access")),
    Does("glMap{,Named}BufferRange",
         Maps(_BUFFER, _PART, offset="offset", size="length", data="result", mask="access")),
    Does("glFlushMapped{,Named}BufferRange",
         Flushes(_BUFFER, _PART, offset="offset", size="length|size")),
    Does("glUnmap{,Named}Buffer", Unmaps(_BUFFER)),
]

_PIXELS = "pixels|data|bits|img"
_IMAGES = [
    Does(f"gl{{,Compressed}}{_TEX}Image{{1,2,3}}D",
         Writes(_TEXTURE, _STORAGE, "level", data=_PIXELS)),
    Does(f"gl{{,Compressed}}{_TEX}SubImage{{1,2,3}}D",
         Writes(_TEXTURE, _PART, "level", data=_PIXELS)),
    Does(f"glCopy{_TEX}Image{{1,2}}D", Reads(_READ, _PART), Writes(_TEXTURE, _STORAGE, "level")),
    Does(f"glCopy{_TEX}SubImage{{1,2,3}}D", Reads(_READ, _PART), Writes(_TEXTURE, _PART, "level")),
    Does(f"gl{_TEX}Storage{{,Mem,Attribs}}{{1,2,3}}D{{,Multisample}} gl{_TEX}StorageSparse "
         f"gl{_TEX}Image{{2,3}}DMultisample{{,Coverage}} "
         "glEGLImageTarget{Texture2D,TexStorage,TextureStorage}", Writes(_TEXTURE, _STORAGE)),
    Does("gl{,Named}RenderbufferStorage* glEGLImageTargetRenderbufferStorage",
         Writes(Own(Kind.RENDERBUFFER), _STORAGE)),
    Does("glGenerate*Mipmap", Reads(_TEXTURE, _PART), Writes(_TEXTURE, _PART)),
    Does("glClearTexImage", Writes(_TEXTURE, level="level")),
    Does("glClearTexSubImage", Writes(_TEXTURE, _PART, "level")),
    Does("glInvalidateTex{,Sub}Image gl{Tex,Texture}PageCommitment",
         Writes(_TEXTURE, Extent.DISCARDED, "level")),
    Does(f"glGet{{,n}}{{,Compressed}}{_TEX}Image", Reads(_TEXTURE, level="level|lod")),
    Does("glGet{,Compressed}TextureSubImage", Reads(_TEXTURE, _PART, "level")),
    Does("glCopyImageSubData", Reads(Ref(Kind.BY_ENUM, "srcName", "srcTarget"), _PART, "srcLevel"),
         Writes(Ref(Kind.BY_ENUM, "dstName", "dstTarget"), _PART, "dstLevel")),
    Does("{glX,egl}BindTexImage", Writes(
        Ref(Kind.TEXTURE, target=Implied.EVERY, index=Implied.ACTIVE_UNIT), _POSSIBLY)),

    # Masks and the scissor test may spare any part of a framebuffer.
    Does("glRead{,n}Pixels glBlitFramebuffer glCopyPixels glAccum{,x}", Reads(_READ, _PART)),
    Does("glClear glClearBuffer{fi,fv,iv,uiv} glBlitFramebuffer glAccum{,x}",
         Writes(_DRAWN, _PART)),
    Does("glClearNamedFramebuffer*", Writes(Own(Kind.FRAMEBUFFER), _PART)),
    Does("glBlitNamedFramebuffer", Reads(Ref(Kind.FRAMEBUFFER, "readFramebuffer"), _PART),
         Writes(Ref(Kind.FRAMEBUFFER, "drawFramebuffer"), _PART)),
    Does("glInvalidate*Framebuffer* glDiscardFramebuffer",
         Writes(Own(Kind.FRAMEBUFFER), Extent.DISCARDED)),
]

_STORES = [_every(Kind.BUFFER, "GL_SHADER_STORAGE_BUFFER"),
           _every(Kind.BUFFER, "GL_ATOMIC_COUNTER_BUFFER"),
           _every(Kind.TEXTURE, "GL_IMAGE_BINDING_NAME")]
# Shaders can also reach what has a resident handle or address, which no binding shows.
_SHADING: list[Effect] = [
    Reads(Ref(Kind.PROGRAM, target="GL_CURRENT_PROGRAM")),
    Reads(Ref(Kind.PIPELINE, target="GL_PROGRAM_PIPELINE_BINDING"), _POSSIBLY),
    *(Reads(ref, _POSSIBLY) for ref in [
        _every(Kind.TEXTURE, Implied.EVERY), _every(Kind.SAMPLER, "GL_SAMPLER_BINDING"),
        _every(Kind.BUFFER, "GL_UNIFORM_BUFFER"), *_STORES[:2],
        Ref(Kind.QUERY, target="GL_QUERY_WAIT")]),
    *(Writes(ref, _POSSIBLY) for ref in _STORES),
]
_VERTICES = Reads(Ref(Kind.VERTEX_ARRAY, target="GL_VERTEX_ARRAY_BINDING"), _PART)
_INDIRECT = Reads(_buffer_at("GL_DRAW_INDIRECT_BUFFER"), _PART, offset="indirect")

_WORK = [
    Does("@draw -glCallList{,s} glCopyPixels", *_SHADING,
         Reads(Ref(Kind.ASSEMBLY_PROGRAM, target=Implied.EVERY), _POSSIBLY),
         Reads(_DRAWN, _POSSIBLY), Writes(_DRAWN, _PART),
         Writes(_every(Kind.BUFFER, "GL_TRANSFORM_FEEDBACK_BUFFER"), _POSSIBLY),
         Writes(_every(Kind.QUERY, Implied.EVERY), _POSSIBLY)),
    Does("gl{,Multi,MultiMode}Draw{Arrays,Elements}* glDraw{RangeElements,TransformFeedback}* "
         "glArrayElement", _VERTICES),
    Does("glDrawTransformFeedback*", Reads(Ref(Kind.TRANSFORM_FEEDBACK, "id"))),
    Does("glMultiDraw{Arrays,Elements}IndirectCount", _INDIRECT,
         Reads(_buffer_at("GL_PARAMETER_BUFFER"), _PART, offset="drawcount", size=4)),
    Does("gl{,Multi}DrawMeshTasksIndirect*", _INDIRECT),
    Does("glDispatchCompute*", *_SHADING),
    Does("glDispatchComputeIndirect",
         replace(_INDIRECT, subject=_buffer_at("GL_DISPATCH_INDIRECT_BUFFER"), size=12)),
]

_SHADER, _PROGRAM = Ref(Kind.PROGRAM, "shader"), Ref(Kind.PROGRAM, "program")
_PROGRAMS = [
    Does("glShaderSource", Sources(_SHADER, "string")),
    Does("glShaderBinary", Sources(Ref(Kind.PROGRAM, "shaders"), "binary", Language.BINARY)),
    Does("glCompileShader{,Include}", Compiles(_SHADER)),
    Does("glSpecializeShader", Compiles(_SHADER, language=Language.BINARY)),
    Does("glLinkProgram", Links(_PROGRAM)),
    Does("glProgramBinary", Links(_PROGRAM, "binary", Language.BINARY)),
    Does("glCreateShaderProgram{,v}", Links(Ref(Kind.PROGRAM, "result"), "strings|string")),
    Does("gl{,Named}ProgramString", Links(Own(Kind.ASSEMBLY_PROGRAM), "string", Language.ARB)),
    Does("glLoadProgram",
         Links(Ref(Kind.ASSEMBLY_PROGRAM, "id", "target"), "program", Language.ARB)),
]

EFFECTS = _BUFFERS + _IMAGES + _WORK + _PROGRAMS
