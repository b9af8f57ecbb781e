"""Records of what the window system gave the program, which no argument spells out."""

from specs.model import CallClass, Event

EVENTS = [
    # Follows the call that made a context or a surface.
    Event("@config", CallClass.STATE,
          "object:address red:i32 green:i32 blue:i32 alpha:i32 depth:i32 stencil:i32 accum:i32 "
          "samples:i32 double_buffer:u32:bool stereo:u32:bool srgb:u32:bool "
          "floating:u32:bool"),
    Event("@drawable", CallClass.STATE, "drawable:address width:i32 height:i32"),
    # Names the font of its thread's next call, which is glXUseXFont.
    Event("@font", CallClass.STATE, "name:in/text"),
    # Of the picture that its thread's next call presents.
    Event("@frame_hash", CallClass.STATE, "width:i32 height:i32 hash:u64"),
    # That picture itself, as RGBA from the bottom row up. It comes just before the hash.
    Event("@frame_picture", CallClass.STATE, "width:i32 height:i32 pixels:in/bytes"),
    # That picture is in the front buffer. It comes before the hash.
    Event("@front_buffer", CallClass.STATE, ""),
    # RGBA rows of a texture that shows an X pixmap. Over 8 bits a colour, each takes 16.
    Event("@pixmap_pixels", CallClass.STATE,
          "texture:u32 target:u32:enum width:i32 height:i32 color_bits:i32 has_alpha:u32:bool "
          "data:in/bytes"),
    # The same of an imported EGL image, in 8 bits. Its number lasts while any texture uses it.
    Event("@image_pixels", CallClass.STATE,
          "number:u64 image:address width:i32 height:i32 data:in/bytes"),
    Event("@image_release", CallClass.STATE, "number:u64"),
    # In its thread's next list of texts, this entry is null and not empty.
    Event("@null_text", CallClass.STATE, "index:u32"),
]
