"""State that is set or asked for by an enum, which decides how many values there are."""

from specs.entries import Entry, Pointer, Recent
from specs.model import Passing
from specs.rules import AddressOnly, Array, Binding, Text

_VECTOR = "{b,d,f,i,x,ui,Ii,Iui,i64,ui64}v"
_SETTABLE = ("{*Parameter,Fog,Light,LightModel,Material,Fragment*,TexEnv,MultiTexEnv,TexGen,"
             "MultiTexGen}")

ENTRIES: list[Entry] = [
    Pointer(f"gl{{,Get}}{_SETTABLE}{_VECTOR} glGetLightx "
            "-gl*Program*Parameter* -glGetFramebufferParameterfv -glGetNamedFramebufferParameterfv "
            "-glCullParameter*", "params param values value", "gl_count_pname(pname)"),
    Pointer("glGet{Shader,Program,ProgramPipeline,ProgramInterface,Query,QueryIndexed}iv "
            f"glGet{{Fence,NamedString,VideoCapture,VideoCaptureStream,Video}}{_VECTOR} "
            f"glGet{{OcclusionQuery,VertexAttrib,VertexAttribL,VertexAttribArrayObject}}{_VECTOR} "
            "glGetVertexArray{,Indexed,Indexed64}iv glGetVertexArrayInteger{v,i_v} "
            "glGetTransformFeedback{iv,i_v,i64_v} glGetMultisamplefv glGetPath{Color,Tex}Gen{f,i}v "
            "glMulticastGetQueryObject* glExtGetTexLevelParameteriv",
            "params param val value", "gl_count_pname(pname)"),
    Pointer("glGetQueryObject{i,ui,i64,ui64}v", "params", Array("1", offset_if=Binding.QUERY)),
    Pointer("glGet{Boolean,Double,Float,Integer,Integer64,UnsignedByte}v glGetFixedv",
            "data params", "gl_count_state(caps, pname)"),
    Pointer("glGet{Boolean,Double,Float,Integer,Integer64,UnsignedByte}i_v", "data",
            "gl_count_pname(target)"),
    Pointer("glGetIntegerui64{v,i_v}", "results", "1"),
    Pointer("glGetString{,i}", "result", Text()),
    Pointer("glGetInternalformat{i,i64,Samplei}v", "params",
            Array("count", written="gl_count_format_query(pname, count)")),
    Pointer("glGetSynciv glVDPAUGetSurfaceiv", "length", "1"),
    Pointer("glGetSynciv glVDPAUGetSurfaceiv", "values",
            Array("count", written="gl_count_within(1, count)")),
    Recent(Pointer("glGetFragmentShadingRates", "shadingRates",
                   Array("maxCount", written="gl_count_written(count, maxCount)"))),
    Pointer("glCullParameter{d,f}v", "params", "4", Passing.IN),

    Pointer("glClear{Buffer,NamedFramebuffer}{f,i,ui}v", "value", "gl_count_clear_value(buffer)"),
    Pointer("glDepthRangeArray{,d,f}v gl*FramebufferSampleLocationsfv", "v", "count * 2"),
    Pointer("gl{,Multicast}{Viewport,Scissor}Arrayv glScissorExclusiveArrayv glWindowRectangles",
            "v box", "count * 4"),
    Pointer("gl{,Named}FramebufferSamplePositionsfv", "values", "numsamples * 2"),
    Pointer("glGet{,Named}FramebufferParameterfv", "values", "size / 4"),
    Pointer("glGetCoverageModulationTable", "v", "bufSize / 4"),
    Pointer("glMatrix{Load,Mult}3x2f", "m", "6"),
    Pointer("glMatrix{Load,Mult}{,Transpose}3x3f", "m", "9"),
    Pointer("glVideoCapture", "sequence_num capture_time", "1"),
    Pointer("glShadingRateSampleOrderCustom", "locations",
            "gl_count_sample_order(rate, samples)"),
    Pointer("glGet{Detail,Sharpen}TexFunc glGetFogFunc glGetTexFilterFunc glIglooInterface "
            "glGet{Invariant,LocalConstant,Variant}{Boolean,Float,Integer}v",
            "points weights params data",
            AddressOnly("its size is state of an extension that no current driver has")),
    Pointer("glGetVariantPointerv", "data", "1"),
]
