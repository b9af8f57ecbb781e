"""C types, and how each is stored."""

import re

from specs.model import Meaning, Param, Passing, SpecError, Wire
from specs.rules import Array, Rule, Text, Texts

_WIRES = {
    Wire.VOID: "void",
    Wire.I8: "GLbyte GLchar GLcharARB char",
    Wire.U8: "GLubyte GLboolean",
    Wire.I16: "GLshort",
    Wire.U16: "GLushort GLhalf GLhalfARB GLhalfNV",
    Wire.I32: "GLint GLsizei GLfixed GLclampx int int32_t Bool Status VLPath VLNode EGLint "
    "EGLNativeFileDescriptorKHR",
    Wire.U32: "GLuint GLenum GLbitfield GLhandleARB unsigned_int GLXVideoDeviceNV EGLBoolean "
    "EGLenum",
    Wire.I64: "GLint64 GLint64EXT int64_t EGLnsecsANDROID",
    Wire.U64: "GLuint64 GLuint64EXT EGLTime EGLTimeKHR EGLTimeNV EGLuint64KHR EGLuint64NV",
    Wire.F32: "GLfloat GLclampf float",
    Wire.F64: "GLdouble GLclampd",
}
_WORD_WIRES = {
    Wire.I64: "GLintptr GLintptrARB GLsizeiptr GLsizeiptrARB GLvdpauSurfaceNV EGLAttrib "
    "EGLAttribKHR EGLsizeiANDROID",
    Wire.U64: "unsigned_long Window Pixmap Font Colormap GLXDrawable GLXPixmap GLXWindow "
    "GLXPbuffer GLXPbufferSGIX GLXContextID GLXVideoCaptureDeviceNV GLXVideoSourceSGIX",
}
_WIDENED = {Wire.I8: Wire.I32, Wire.I16: Wire.I32, Wire.U8: Wire.U32, Wire.U16: Wire.U32}
_BOOLEANS = {"GLboolean", "Bool", "EGLBoolean"}
_OPAQUE = re.compile(r"(Display|XVisualInfo|DMparams|struct \w+) \*")
CHARACTERS = {"GLchar", "GLcharARB", "char"}


def _by_type(table: dict[Wire, str]) -> dict[str, Wire]:
    return {name.replace("_i", " i").replace("_l", " l"): wire
            for wire, names in table.items() for name in names.split()}


_FIXED = _by_type(_WIRES)
_WORD_SIZED = _by_type(_WORD_WIRES)


def _wire(c_type: str) -> Wire:
    """Every other type in the registries is a handle or a callback, and so a pointer."""
    return _FIXED.get(c_type, _WORD_SIZED.get(c_type, Wire.ADDRESS))


def bare(c_type: str) -> str:
    return " ".join(re.sub(r"\bconst\b", "", c_type).split()).replace("* *", "**")


def make_param(name: str, c_type: str) -> Param:
    """A pointer starts as an address; `set_rule` gives it data."""
    plain = bare(c_type)
    wire = _wire(plain)
    param = Param(name, c_type, _WIDENED.get(wire, wire), word_sized=plain not in _FIXED)
    if plain.endswith("*") and not _OPAQUE.fullmatch(plain):
        element = plain[:-1].strip()
        param.element = "GLubyte" if element == "void" else element
    if (param.element or plain) in _BOOLEANS:
        param.meaning = Meaning.BOOL
    return param


def set_rule(param: Param, rule: Rule, passing: Passing | None = None) -> None:
    """Without `passing`, a const pointer is an input and any other an output."""
    if param.element is None:
        raise SpecError(f"{param.name} is no pointer")
    param.rule = rule
    if not isinstance(rule, (Array, Text, Texts)):
        param.wire, param.passing, param.word_sized = Wire.ADDRESS, Passing.VALUE, True
        return
    is_input = param.c_type.startswith("const") and param.name != "result"
    param.passing = passing or (Passing.IN if is_input else Passing.OUT)
    if isinstance(rule, Array):
        untyped = bare(param.c_type) == "void *"
        param.wire = Wire.BYTES if untyped else _wire(param.element)
        param.word_sized = param.element not in _FIXED
    else:
        param.wire = Wire.TEXT if isinstance(rule, Text) else Wire.TEXTS
        param.word_sized = False
