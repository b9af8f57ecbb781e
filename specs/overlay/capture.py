"""Records of memory that a call reads although its arguments do not spell it out."""

from specs.model import CallClass, Event

EVENTS = [
    Event("@client_array", CallClass.UPLOAD,
          "array:u32:enum=GLenum index:u32 size:i32 type:u32:enum=VertexAttribPointerType "
          "variety:u32 stride:i32 offset:u64 data:in/bytes"),
    Event("@client_indices", CallClass.UPLOAD, "draw:u32 data:in/bytes"),
    Event("@mapped_write", CallClass.UPLOAD, "address:address data:in/bytes"),
]
