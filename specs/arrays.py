"""The layout of vertex arrays: the commands that point one at memory, and the sizes of items."""

from dataclasses import dataclass

GENERIC = "GL_VERTEX_ATTRIB_ARRAY_POINTER"


@dataclass(frozen=True)
class ArrayPointer:
    """Each field from `index` on is a parameter's name, or the value that the command implies.

    Every such command also has the parameters `stride` and `pointer`.
    """

    command: str
    array: str
    immediate: str
    """How the names of the commands that take one item begin."""
    index: str = "0"
    size: str = "size"
    type: str = "type"
    variety: str = "ARRAY_PLAIN"
    """A parameter here is a flag for ARRAY_NORMALIZED."""


ARRAY_POINTERS = [
    ArrayPointer("glVertexPointer", "GL_VERTEX_ARRAY", "glVertex"),
    ArrayPointer("glNormalPointer", "GL_NORMAL_ARRAY", "glNormal", size="3"),
    ArrayPointer("glColorPointer", "GL_COLOR_ARRAY", "glColor"),
    ArrayPointer("glIndexPointer", "GL_INDEX_ARRAY", "glIndex", size="1"),
    ArrayPointer("glTexCoordPointer", "GL_TEXTURE_COORD_ARRAY", "glMultiTexCoord",
                 index="ARRAY_ACTIVE_UNIT"),
    ArrayPointer("glEdgeFlagPointer", "GL_EDGE_FLAG_ARRAY", "glEdgeFlag", size="1",
                 type="GL_UNSIGNED_BYTE"),
    ArrayPointer("glFogCoordPointer", "GL_FOG_COORD_ARRAY", "glFogCoord", size="1"),
    ArrayPointer("glSecondaryColorPointer", "GL_SECONDARY_COLOR_ARRAY", "glSecondaryColor"),
    ArrayPointer("glPointSizePointerOES", "GL_POINT_SIZE_ARRAY_OES", "glPointSize", size="1"),
    ArrayPointer("glVertexAttribIPointer", GENERIC, "glVertexAttribI", index="index",
                 variety="ARRAY_INTEGER"),
    ArrayPointer("glVertexAttribLPointer", GENERIC, "glVertexAttribL", index="index",
                 variety="ARRAY_DOUBLE"),
    ArrayPointer("glVertexAttribPointer", GENERIC, "glVertexAttrib", index="index",
                 variety="normalized"),
    ArrayPointer("glVertexAttribPointerNV", GENERIC, "glVertexAttrib", index="index",
                 size="fsize"),
]

COMPONENT_SIZES = {
    1: "GL_BYTE GL_UNSIGNED_BYTE",
    2: "GL_SHORT GL_UNSIGNED_SHORT GL_HALF_FLOAT GL_HALF_FLOAT_OES",
    4: "GL_INT GL_UNSIGNED_INT GL_FLOAT GL_FIXED",
    8: "GL_DOUBLE GL_INT64_ARB GL_UNSIGNED_INT64_ARB",
}

PACKED_TYPES = (
    "GL_INT_2_10_10_10_REV GL_UNSIGNED_INT_2_10_10_10_REV GL_UNSIGNED_INT_10F_11F_11F_REV "
    "GL_INT_10_10_10_2_OES GL_UNSIGNED_INT_10_10_10_2_OES"
)
"""These hold a whole item in four bytes."""
