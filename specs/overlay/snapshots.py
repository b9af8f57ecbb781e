"""Records that say what the events of a snapshot are for."""

from specs.model import CallClass, Event

EVENTS = [
    # Its thread's events up to the next @setup serve this object alone, or with `contents` only
    # fill it; they may be left out if nothing needs that. With a kind of 0 they serve no one
    # object. With GL_FRAMEBUFFER_DEFAULT the name is a buffer of the current surface.
    Event("@setup", CallClass.STATE, "kind:u32:enum=GLenum name:u64 contents:u32:bool"),
    # Only in what tracereplay hands to trim: the draw that follows reads no vertices or indices
    # from buffers but those that such events name.
    Event("@vertex_range", CallClass.STATE, "buffer:u32 offset:u64 size:u64"),
]
