"""Which values name objects or locations, where the registry does not say or is wrong."""

from specs.entries import Entry, Names
from specs.model import Kind, Name, Role


def _lifetime(kind: Kind, create: str, delete: str, params: str) -> list[Entry]:
    return [Names(create, params, Name(kind, Role.CREATES)),
            Names(delete, params, Name(kind, Role.FREES))]


def _plural(kind: Kind, objects: str, params: str) -> list[Entry]:
    return _lifetime(kind, f"gl{{Gen,Create}}{objects}", f"glDelete{objects}", params)


def _of_program(kind: Kind, role: Role = Role.USES) -> Name:
    return Name(kind, role, "program")


_ASSEMBLY = Name(Kind.ASSEMBLY_PROGRAM)

ENTRIES: list[Entry] = [
    Names("gl*", "programObj shaderObj containerObj attachedObj obj", Name(Kind.PROGRAM)),
    Names("glGetHandle", "result", Name(Kind.PROGRAM)),
    Names("glCreate{Shader,Program} glCreateShaderProgram{,v}", "result",
          Name(Kind.PROGRAM, Role.CREATES)),
    Names("glDelete{Shader,Program,Object}", "shader program obj", Name(Kind.PROGRAM, Role.FREES)),
    Names("gl{Bind,Is}ProgramARB gl*NamedProgram* gl{Are,RequestResident}Programs*",
          "program programs", _ASSEMBLY),
    Names("gl{Load,Execute}Program gl*ProgramNamedParameter* glGetProgram{iv,String}NV", "id",
          _ASSEMBLY),
    *_plural(Kind.ASSEMBLY_PROGRAM, "Programs", "programs"),
    Names("glBindFragmentShader", "id", Name(Kind.FRAGMENT_SHADER_ATI)),
    Names("glGenFragmentShaders", "result", Name(Kind.FRAGMENT_SHADER_ATI, Role.CREATES)),
    Names("glDeleteFragmentShader", "id", Name(Kind.FRAGMENT_SHADER_ATI, Role.FREES)),

    *_plural(Kind.BUFFER, "Buffers", "buffers"),
    *_plural(Kind.TEXTURE, "Textures", "textures"),
    *_plural(Kind.RENDERBUFFER, "Renderbuffers", "renderbuffers"),
    *_plural(Kind.FRAMEBUFFER, "Framebuffers", "framebuffers"),
    *_plural(Kind.SAMPLER, "Samplers", "samplers"),
    *_plural(Kind.VERTEX_ARRAY, "VertexArrays", "arrays"),
    *_plural(Kind.PIPELINE, "ProgramPipelines", "pipelines"),
    *_plural(Kind.TRANSFORM_FEEDBACK, "TransformFeedbacks", "ids"),
    *_plural(Kind.QUERY, "{,Occlusion}Queries", "ids"),
    Names("glBeginConditionalRender gl*OcclusionQuery* glMulticastGetQueryObject*", "id",
          Name(Kind.QUERY)),
    Names("gl*Fence glGetFenceiv -glSignalVkFence", "fence", Name(Kind.FENCE)),
    *_plural(Kind.FENCE, "Fences", "fences"),
    Names("gl*", "monitor", Name(Kind.PERF_MONITOR)),
    *_plural(Kind.PERF_MONITOR, "PerfMonitors", "monitors"),
    Names("gl*", "memory memoryObject", Name(Kind.MEMORY_OBJECT)),
    *_plural(Kind.MEMORY_OBJECT, "MemoryObjects", "memoryObjects"),
    Names("gl*", "semaphore", Name(Kind.SEMAPHORE)),
    *_plural(Kind.SEMAPHORE, "Semaphores", "semaphores"),
    Names("glCopyTextureLevels", "sourceTexture destinationTexture", Name(Kind.TEXTURE)),

    Names("gl{New,Call,Is}List gl{,Get}ListParameter*", "list", Name(Kind.LIST)),
    Names("glGenLists", "result", Name(Kind.LIST, Role.CREATES)),
    Names("glDeleteLists", "list", Name(Kind.LIST, Role.FREES)),
    Names("glFenceSync glCreateSyncFromCLevent glImportSync", "result",
          Name(Kind.SYNC, Role.CREATES)),
    Names("glDeleteSync", "sync", Name(Kind.SYNC, Role.FREES)),
    Names("gl{,Get}ObjectPtrLabel", "ptr", Name(Kind.SYNC)),

    Names("glGetTexture{,Sampler}Handle", "result", Name(Kind.TEXTURE_HANDLE, Role.CREATES)),
    Names("gl*TextureHandle*Resident", "handle", Name(Kind.TEXTURE_HANDLE)),
    Names("gl*UniformHandleui64{,v}", "value values", Name(Kind.TEXTURE_HANDLE)),
    Names("glGetImageHandle", "result", Name(Kind.IMAGE_HANDLE, Role.CREATES)),
    Names("gl*ImageHandle*Resident", "handle", Name(Kind.IMAGE_HANDLE)),

    Names("gl{,Get}ObjectLabel", "name", Name(Kind.BY_ENUM, scope="identifier")),
    Names("glLabelObject glGetObjectLabelEXT", "object", Name(Kind.BY_ENUM, scope="type")),
    Names("glObject{P,Unp}urgeable glGetObjectParameterivAPPLE", "name",
          Name(Kind.BY_ENUM, scope="objectType")),
    Names("gl{,Async,Multicast}CopyImageSubData", "srcName", Name(Kind.BY_ENUM, scope="srcTarget")),
    Names("gl{,Async,Multicast}CopyImageSubData", "dstName", Name(Kind.BY_ENUM, scope="dstTarget")),

    Names("glUniform*", "location", Name(Kind.UNIFORM_LOCATION)),
    Names("glProgramUniform* glUniformBuffer glGet{,n}Uniform{d,f,i,ui,i64,ui64}v "
          "glGetUniform{BufferSize,Offset}", "location", _of_program(Kind.UNIFORM_LOCATION)),
    Names("glGetUniformLocation", "result", _of_program(Kind.UNIFORM_LOCATION, Role.CREATES)),
    Names("glGetAttribLocation", "result", _of_program(Kind.ATTRIB_LOCATION, Role.CREATES)),
    Names("glGetUniformBlockIndex", "result", _of_program(Kind.UNIFORM_BLOCK, Role.CREATES)),
    Names("glUniformBlockBinding glGetActiveUniformBlock{iv,Name}", "uniformBlockIndex",
          _of_program(Kind.UNIFORM_BLOCK)),
    Names("glShaderStorageBlockBinding", "storageBlockIndex", _of_program(Kind.STORAGE_BLOCK)),
]
