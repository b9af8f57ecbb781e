"""The right names for values of GL that the registry leaves as plain numbers or misgroups."""

from specs.entries import Entry, Means, Members
from specs.model import Meaning

_VALUES = "{f,i,x,fv,iv,xv,Iiv,Iuiv,d,dv}"

ENTRIES: list[Entry] = [
    Members("GLenum", "GL_NONE"),
    Members("ParameterValue", "GL_NONE GL_ONE", "GLenum"),
    Members(
        "EnumValuedParameter",
        "GL_TEXTURE_{MIN,MAG}_FILTER GL_TEXTURE_WRAP_{S,T,R} GL_TEXTURE_COMPARE_{MODE,FUNC} "
        "GL_TEXTURE_SWIZZLE_{R,G,B,A,RGBA} GL_DEPTH_{,STENCIL_}TEXTURE_MODE GL_TEXTURE_TARGET "
        "GL_TEXTURE_SRGB_DECODE_EXT GL_TEXTURE_REDUCTION_MODE_ARB GL_TEXTURE_INTERNAL_FORMAT "
        "GL_TEXTURE_{RED,GREEN,BLUE,ALPHA,DEPTH}_TYPE GL_TEXTURE_{ENV,GEN}_MODE "
        "GL_COMBINE_{RGB,ALPHA} GL_{SOURCE,OPERAND}{0,1,2}_{RGB,ALPHA} GL_FOG_MODE "
        "GL_FOG_COORD_SRC GL_FOG_DISTANCE_MODE_NV GL_LIGHT_MODEL_COLOR_CONTROL "
        "GL_POINT_SPRITE_COORD_ORIGIN GL_SHADER_TYPE GL_BUFFER_{USAGE,ACCESS} "
        "GL_RENDERBUFFER_INTERNAL_FORMAT GL_VERTEX_ATTRIB_ARRAY_TYPE GL_SYNC_{STATUS,CONDITION} "
        "GL_FRAMEBUFFER_ATTACHMENT_{OBJECT_TYPE,COMPONENT_TYPE,COLOR_ENCODING} "
        "GL_{,CLIENT_}ACTIVE_TEXTURE GL_MATRIX_MODE GL_{DEPTH,STENCIL}_FUNC GL_CULL_FACE_MODE "
        "GL_FRONT_FACE GL_SHADE_MODEL GL_POLYGON_MODE GL_{DRAW,READ}_BUFFER GL_UNIFORM_TYPE "
        "GL_BLEND_EQUATION_{RGB,ALPHA} GL_IMPLEMENTATION_COLOR_READ_{FORMAT,TYPE} "
        "GL_COMPRESSED_TEXTURE_FORMATS", "ParameterValue"),
    Means(f"gl{{,Get}}{{Tex,Texture,MultiTex,Sampler,Point}}Parameter{_VALUES} "
          f"gl{{,Get}}{{Tex,MultiTex}}{{Env,Gen}}{_VALUES} gl{{Fog,LightModel}}{_VALUES} "
          "glGet{Tex,Texture}LevelParameteriv glGet{,Named}{Buffer,Renderbuffer}Parameteriv "
          "glGet{,Named}FramebufferAttachmentParameteriv glGet{Shader,VertexAttrib,Sync}iv "
          "glGetActiveUniformsiv glGetIntegerv",
          "param params data values", Meaning.KEYED, "EnumValuedParameter"),

    Means("gl{Tex,Texture,MultiTex}Image{1,2,3}D glTexImage*Coverage glTextureImage*Multisample*",
          "internalformat internalFormat", Meaning.ENUM, "InternalFormat"),
    Means("glDraw*{Arrays,Elements}* glMultiDraw* glDrawTransformFeedback* glBegin", "mode",
          Meaning.ENUM, "PrimitiveType"),
    Means("glBeginTransformFeedback", "primitiveMode", Meaning.ENUM, "PrimitiveType"),
    Members("ErrorCode", "GL_NO_ERROR"),
    Members("GraphicsResetStatus", "GL_NO_ERROR"),
    Members("BlendingFactor", "GL_ZERO GL_ONE"),
    Means("glBlendFunc*", "sfactor dfactor src dst srcRGB dstRGB srcAlpha dstAlpha",
          Meaning.ENUM, "BlendingFactor"),
    Means("glClear{Buffer,NamedFramebuffer}{fi,fv,iv,uiv}", "buffer", Meaning.ENUM, "Buffer"),
    Members("GLPairs", "", "GLenum"),
    Means("gl* -glX*", "attrib_list", Meaning.ATTRIBS, "GLPairs"),
    Members("SyncObjectMask", "GL_SYNC_FLUSH_COMMANDS_BIT"),
    Means("glFenceSync glWaitSync", "flags", Meaning.PLAIN),
]
