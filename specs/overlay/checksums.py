"""What tells by how much a replay differs, where a hash tells only that it does."""

from specs.model import CallClass, Event

EVENTS = [
    # Follows a frame's hash or a readback: one pixel in each `step`, as gl/sample.h chooses them.
    Event("@pixel_sample", CallClass.STATE,
          "width:i32 height:i32 step:u32 seed:u32 pixels:in/bytes"),
]
