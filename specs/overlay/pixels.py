"""Images in client memory or in a pixel buffer."""

from specs.entries import Entry, Pointer
from specs.rules import AddressOnly, Array, Binding, pixels

_TEXTURE = "{Tex,Texture,MultiTex}"


def _unpacked(layout: str) -> Array:
    return pixels(layout, Binding.UNPACK)


def _packed(layout: str, room: str | None = None) -> Array:
    return pixels(f"gl_pixels_within({layout}, {room})" if room else layout, Binding.PACK)


def _image(direction: str, size: str, form: str = "format, type") -> str:
    return f"gl_pixels_image(caps, GL_PIXELS_{direction}, {form}, {_box(size)})"


def _box(size: str) -> str:
    """Pixel storage applies to as many dimensions as the call has."""
    sides = size.split()
    return f"gl_pixels_box({len(sides)}, {', '.join((sides + ['1', '1'])[:3])})"


def _texture_uploads(dimensions: int) -> list[Entry]:
    size = " ".join(["width", "height", "depth"][:dimensions])
    plain = _image("UNPACK", size)
    compressed = f"gl_pixels_compressed(caps, GL_PIXELS_UNPACK, imageSize, {_box(size)})"
    whole, part = f"{_TEXTURE}Image{dimensions}D", f"{_TEXTURE}SubImage{dimensions}D"
    return [
        Pointer(f"gl{whole}", "pixels", _unpacked(f"gl_pixels_unless_proxy({plain}, target)")),
        Pointer(f"gl{part}", "pixels", _unpacked(plain)),
        Pointer(f"glCompressed{whole}", "data bits",
                _unpacked(f"gl_pixels_unless_proxy({compressed}, target)")),
        Pointer(f"glCompressed{part}", "data bits", _unpacked(compressed)),
    ]


def _level(texture: str, level: str) -> str:
    return f"gl_pixels_level(caps, {texture}, {level}, format, type)"


def _compressed_level(texture: str, level: str) -> str:
    return f"gl_pixels_compressed_level(caps, {texture}, {level})"


def _named_level(layout: str) -> Array:
    return _packed(f"gl_pixels_or_room(caps, {layout}, bufSize)", "bufSize")


_BOUND = "gl_texture_bound(target)"
_ON_UNIT = "gl_texture_on_unit(texunit, target)"
_NAMED = "gl_texture_named(texture, GL_NONE)"
_NAMED_FACE = "gl_texture_named(texture, target)"
_BITS = "GL_COLOR_INDEX, GL_BITMAP"

ENTRIES: list[Entry] = [
    *(entry for dimensions in (1, 2, 3) for entry in _texture_uploads(dimensions)),
    Pointer("glDrawPixels glConvolutionFilter2D", "pixels image",
            _unpacked(_image("UNPACK", "width height"))),
    Pointer("glBitmap{,x}", "bitmap", _unpacked(_image("UNPACK", "width height", _BITS))),
    Pointer("glPolygonStipple", "mask", _unpacked(_image("UNPACK", "32 32", _BITS))),
    Pointer("glColorTable glConvolutionFilter1D glSeparableFilter2D", "table image row",
            _unpacked(_image("UNPACK", "width"))),
    Pointer("glSeparableFilter2D", "column", _unpacked(_image("UNPACK", "height"))),
    Pointer("glColorSubTable", "data", _unpacked(_image("UNPACK", "count"))),
    Pointer("glPixelMap{f,ui,us}v", "values", Array("mapsize", offset_if=Binding.UNPACK)),
    Pointer("glClear{,Named}Buffer{,Sub}Data glClearTex{,Sub}Image", "data",
            "gl_count_pixel(format, type)"),

    Pointer("glReadPixels", "pixels", _packed(_image("PACK", "width height"))),
    Pointer("glReadnPixels", "data", _packed(_image("PACK", "width height"), "bufSize")),
    Pointer("glGetPolygonStipple", "mask", _packed(_image("PACK", "32 32", _BITS))),
    Pointer("glGetnPolygonStipple", "pattern", _packed(_image("PACK", "32 32", _BITS), "bufSize")),
    Pointer("glGetTexImage", "pixels", _packed(_level(_BOUND, "level"))),
    Pointer("glGetnTexImage", "pixels img", _packed(_level(_BOUND, "level"), "bufSize")),
    Pointer("glGetMultiTexImage", "pixels", _packed(_level(_ON_UNIT, "level"))),
    Pointer("glGetTextureImage!", "pixels", _named_level(_level(_NAMED, "level"))),
    Pointer("glGetTextureImageEXT", "pixels", _packed(_level(_NAMED_FACE, "level"))),
    Pointer("glGetTextureSubImage", "pixels",
            _packed(_image("PACK", "width height depth"), "bufSize")),
    Pointer("glGetCompressedTexImage", "img", _packed(_compressed_level(_BOUND, "level"))),
    Pointer("glGetnCompressedTexImage", "pixels img",
            _packed(_compressed_level(_BOUND, "lod"), "bufSize")),
    Pointer("glGetCompressedMultiTexImage", "img", _packed(_compressed_level(_ON_UNIT, "lod"))),
    Pointer("glGetCompressedTextureImage!", "pixels",
            _named_level(_compressed_level(_NAMED, "level"))),
    Pointer("glGetCompressedTextureImageEXT", "img",
            _packed(_compressed_level(_NAMED_FACE, "lod"))),
    Pointer("glGetCompressedTextureSubImage", "pixels",
            Array("bufSize", offset_if=Binding.PACK)),
    Pointer("glGetPixelMap{f,ui,us}v", "values",
            Array("gl_count_pixel_map(caps, map)", offset_if=Binding.PACK)),
    Pointer("glGetnPixelMap{f,ui}v", "values",
            Array("gl_count_within(gl_count_pixel_map(caps, map), bufSize / 4)",
                  offset_if=Binding.PACK)),
    Pointer("glGetnPixelMapusv", "values",
            Array("gl_count_within(gl_count_pixel_map(caps, map), bufSize / 2)",
                  offset_if=Binding.PACK)),
    Pointer("glGetn{ColorTable,ConvolutionFilter,Histogram,Minmax}", "table image values",
            Array("bufSize", offset_if=Binding.PACK)),
    Pointer("glGetnSeparableFilter", "row", Array("rowBufSize", offset_if=Binding.PACK)),
    Pointer("glGetnSeparableFilter", "column", Array("columnBufSize", offset_if=Binding.PACK)),
    Pointer("glGet{,n}SeparableFilter", "span", AddressOnly("GL never touches it")),
    Pointer("glGet{ColorTable,ConvolutionFilter,SeparableFilter,Histogram,Minmax}",
            "table data image row column values",
            AddressOnly("asking its size raises an error where the imaging subset is partial")),
    Pointer("glTex{,Sub}Image4D", "pixels", AddressOnly("its storage modes exist only on IRIX")),
    Pointer("glExtGetTexSubImage", "texels", AddressOnly("the extension gives no layout")),
    Pointer("glPixelDataRange glTextureRange", "pointer",
            AddressOnly("it names memory that later calls read")),
]
