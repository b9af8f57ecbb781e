"""Which parameters give the shape of an image or of a draw."""

from specs.draws import DRAWS, FEEDBACK_DRAWS, INDIRECT_DRAWS, MULTI_DRAWS, Draw
from specs.entries import Entry, Gives
from specs.model import Argument

_IMAGES = ("gl*{Tex,Texture}{,Sub}Image{1,2,3}D* -glGet* gl*{Tex,Texture}Storage* "
           "gl*RenderbufferStorage* glClearTexSubImage")


def _of_draw(draw: Draw) -> list[Entry]:
    fields = {Argument.VERTEX_COUNT: draw.count, Argument.FIRST_VERTEX: draw.first,
              Argument.INDEX_TYPE: draw.index_type, Argument.INDICES: draw.indices,
              Argument.INSTANCES: draw.instances}
    # The other fields are implied values, such as 0 and NULL.
    return [Gives(draw.commands, name, argument) for argument, name in fields.items()
            if name.islower()]


ENTRIES: list[Entry] = [
    Gives(_IMAGES, "width", Argument.WIDTH),
    Gives(_IMAGES, "height", Argument.HEIGHT),
    Gives(_IMAGES, "depth", Argument.DEPTH),
    Gives(_IMAGES, "levels", Argument.LEVELS),
    Gives(_IMAGES, "samples coverageSamples", Argument.SAMPLES),
    Gives(_IMAGES, "internalformat internalFormat", Argument.INTERNAL_FORMAT),
    Gives("gl{,Named}FramebufferTexture*", "level", Argument.ATTACHED_LEVEL),
    *(entry for draw in DRAWS for entry in _of_draw(draw)),
    *(Gives(draw.commands, draw.draw_count, Argument.DRAW_COUNT) for draw in MULTI_DRAWS),
    *(Gives(draw.commands, draw.draw_count, Argument.DRAW_COUNT) for draw in INDIRECT_DRAWS
      if draw.draw_count.islower()),
    Gives(FEEDBACK_DRAWS, "instancecount", Argument.INSTANCES),
]
