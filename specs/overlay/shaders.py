"""Shaders, programs and their uniforms."""

from specs.entries import Entry, Pointer
from specs.rules import AddressOnly, Array, Text, Texts

_UNIFORM = "gl_count_uniform(caps, program, location)"

ENTRIES: list[Entry] = [
    Pointer("glShaderSource", "string", Texts("count", "length")),
    Pointer("glCompileShaderInclude", "path", Texts("count", "length")),
    Pointer("glCreateShaderProgramv glTransformFeedbackVaryings", "strings varyings",
            Texts("count")),
    Pointer("glGetUniformIndices", "uniformNames", Texts("uniformCount")),
    Pointer("glGetUniformIndices", "uniformIndices", "uniformCount"),
    Pointer("glGetActiveUniformsiv", "params", "uniformCount"),
    Pointer("glSpecializeShader", "pConstantIndex pConstantValue", "numSpecializationConstants"),
    Pointer("glGetAttachedShaders", "shaders",
            Array("maxCount", written="gl_count_written(count, maxCount)")),
    Pointer("glGetAttachedObjects", "obj",
            Array("maxCount", written="gl_count_written(count, maxCount)")),
    Pointer("glGetProgramBinary", "binary",
            Array("bufSize", written="gl_count_written(length, bufSize)")),
    Pointer("glGetProgramResource{i,f}v", "props", "propCount"),
    Pointer("glGetProgramResource{i,f}v", "params",
            Array("count", written="gl_count_written(length, count)")),

    Pointer("glGetUniform{d,f,i,ui,i64,ui64}v", "params", _UNIFORM),
    Pointer("glGetnUniform{f,i,ui}v", "params", f"gl_count_within({_UNIFORM}, bufSize / 4)"),
    Pointer("glGetnUniform{d,i64,ui64}v", "params", f"gl_count_within({_UNIFORM}, bufSize / 8)"),
    Pointer("glGetActiveUniformBlockiv", "params",
            "gl_count_block_query(caps, program, uniformBlockIndex, pname)"),
    Pointer("glGetActiveAtomicCounterBufferiv", "params",
            "gl_count_counter_query(caps, program, bufferIndex, pname)"),
    Pointer("glGetActiveSubroutineUniformiv", "values",
            "gl_count_subroutine_query(caps, program, shadertype, index, pname)"),

    # Assembly programs. A negative length is an error here, not a request to find the end.
    Pointer("gl{,Named}ProgramString glLoadProgram gl{,Get}ProgramNamedParameter*",
            "string program name", Text("gl_count_not_negative(len)")),
    Pointer("glGetProgramStringARB", "string", "gl_count_assembly_text(caps, target)"),
    Pointer("glGetNamedProgramString glGetProgramStringNV", "string program",
            AddressOnly("asking its length can create the program or raise an error")),
    Pointer("glGetProgramSubroutineParameteruiv", "param", "1"),
    Pointer("glTransformFeedback{,Stream}Attribs", "attribs", "count * 3"),
    Pointer("glExtGetProgramBinarySource", "source", AddressOnly("the caller gives no size")),
    Pointer("glExtGetProgramBinarySource", "length", "1"),
]
