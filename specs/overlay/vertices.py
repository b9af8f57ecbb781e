"""Vertex arrays, indices, indirect draws, lists and evaluators."""

from specs.entries import Entry, Pointer
from specs.rules import AddressOnly, Array, Binding, VertexPointer


def _indirect(count: str) -> Array:
    return Array(count, offset_if=Binding.INDIRECT)


ENTRIES: list[Entry] = [
    Pointer("gl{Vertex,Normal,Color,SecondaryColor,FogCoord,Index,EdgeFlag,TexCoord}Pointer "
            "gl{MultiTexCoord,PointSize,Weight,VertexWeight,MatrixIndex,Tangent,Binormal}Pointer "
            "glVertexAttrib{,I,L}Pointer glVariantPointer glInterleavedArrays",
            "pointer addr", VertexPointer()),
    Pointer("gl*PointerListIBM gl*PointervINTEL glReplacementCodePointer glElementPointer "
            "gl{,Flush}VertexArrayRangeAPPLE glVertexArrayRange", "pointer",
            AddressOnly("it names memory that later draws read")),
    Pointer("glDraw{,Range}Elements{,BaseVertex} glDrawElementsInstanced*", "indices",
            Array("gl_count_indices(count, type)", offset_if=Binding.ELEMENT)),
    Pointer("glDrawArraysIndirect", "indirect", _indirect("16")),
    Pointer("glDrawElementsIndirect", "indirect", _indirect("20")),
    Pointer("glMultiDrawArraysIndirect", "indirect",
            _indirect("gl_count_strided(drawcount, stride, 16)")),
    Pointer("glMultiDrawElementsIndirect", "indirect",
            _indirect("gl_count_strided(drawcount, stride, 20)")),
    Pointer("glMultiDraw*Indirect{Count,Bindless,BindlessCount}", "indirect",
            AddressOnly("it is an offset into the indirect buffer", is_offset=True)),
    Pointer("glMultiModeDraw*", "mode", "gl_count_modes(primcount, modestride)"),
    Pointer("glDrawCommands*", "indirects sizes states fbos", "count"),
    Pointer("glCallLists", "lists", "gl_count_values(n, type)"),
    Pointer("gl{Select,Feedback,Instruments}Buffer glFeedbackBufferx", "buffer",
            AddressOnly("GL keeps the pointer, and fills the memory during later calls")),

    *(Pointer(f"glVertexAttribs{size}hv", "v", f"n * {size}") for size in (2, 3, 4)),
    Pointer("glVertexAttribL1ui64v glReplacementCode{ub,ui,us}v", "v code", "1"),
    Pointer("glVariant*v glSet{Invariant,LocalConstant}", "addr",
            AddressOnly("its size is that of a symbol, which only the driver knows")),

    Pointer("glMap1{d,f}", "points",
            "gl_count_map_points(gl_count_map_components(target), stride, order, 0, 1)"),
    Pointer("glMap2{d,f}", "points", "gl_count_map_points(gl_count_map_components(target), "
            "ustride, uorder, vstride, vorder)"),
    Pointer("glMapVertexAttrib1{d,f}", "points", "gl_count_map_points(size, stride, order, 0, 1)"),
    Pointer("glMapVertexAttrib2{d,f}", "points",
            "gl_count_map_points(size, ustride, uorder, vstride, vorder)"),
    Pointer("glGetMap{d,f,i,x}v", "v", "gl_count_map_query(caps, target, query)"),
    Pointer("glGetnMap{f,i}v", "v",
            "gl_count_within(gl_count_map_query(caps, target, query), bufSize / 4)"),
    Pointer("glGetnMapdv", "v",
            "gl_count_within(gl_count_map_query(caps, target, query), bufSize / 8)"),
    Pointer("gl{Get,}MapControlPoints glDeformationMap3{d,f}", "points",
            AddressOnly("no current driver has these evaluators")),
]
