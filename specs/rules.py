"""What lies behind a pointer. codegen.counts turns these rules into C."""

from dataclasses import dataclass
from enum import Enum


class Binding(Enum):
    """A target whose bound buffer turns a pointer into an offset. See gl/bindings.h."""

    ARRAY = "GL_BINDING_ARRAY"
    ELEMENT = "GL_BINDING_ELEMENT"
    INDIRECT = "GL_BINDING_INDIRECT"
    PACK = "GL_BINDING_PACK"
    UNPACK = "GL_BINDING_UNPACK"
    QUERY = "GL_BINDING_QUERY"


@dataclass(frozen=True)
class Array:
    """Elements to read, or room for the driver to write.

    A count is a C expression over the parameters, `caps`, constants and the functions of
    gl/counts.h. It is in elements, or in bytes for a void pointer; a negative one means that the
    memory must be left alone.
    """

    count: str
    # For an output: how many were written, where that can be told after the call and may be fewer.
    written: str | None = None
    offset_if: Binding | None = None
    # For pixels: a `struct gl_pixel_layout` expression that says which of the bytes GL touches.
    layout: str | None = None


def pixels(layout: str, binding: Binding) -> Array:
    return Array(f"gl_pixels_extent({layout})", offset_if=binding, layout=layout)


@dataclass(frozen=True)
class Text:
    """A string.

    An input ends at its terminator, unless the count `length` is given and not negative. An output
    has room for `length` bytes, terminator included. A result has no length.
    """

    length: str | None = None


@dataclass(frozen=True)
class Texts:
    """`count` strings. Each ends at its terminator, unless the GLint array parameter `lengths`
    is given, is not NULL, and has a length that is not negative."""

    count: str
    lengths: str | None = None


@dataclass(frozen=True)
class VertexPointer:
    """An offset into the array buffer, or client memory that is captured when it is drawn."""


@dataclass(frozen=True)
class AddressOnly:
    because: str
    # It is an offset into a buffer and nothing else, so a replay may pass it on.
    is_offset: bool = False


Rule = Array | Text | Texts | VertexPointer | AddressOnly
