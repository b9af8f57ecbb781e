"""Which calls the experiments of `tracedump why` alter. See replay/experiment/experiment.h."""

import enum

from specs.draws import DRAWS, FEEDBACK_DRAWS, INDIRECT_DRAWS, MULTI_DRAWS


class Trait(enum.Enum):
    DRAWS = enum.auto()
    """It is, or begins, a draw."""
    IS_BATCH = enum.auto()
    """A draw with no count that could be lowered."""
    IS_SCISSORED = enum.auto()
    COPIES = enum.auto()
    """It writes pixels, whatever the scissor."""
    COMPUTES = enum.auto()
    UPLOADS = enum.auto()
    WAITS = enum.auto()
    USES_SCISSOR = enum.auto()
    """It must find the program's own scissor in place."""
    SWITCHES = enum.auto()
    """The same, if its first argument is the scissor test."""
    USES_TEXTURES = enum.auto()
    """It must find the program's own textures bound."""
    USES_QUERIES = enum.auto()
    """It could clash with a query that counts, and a driver may wait in it for its last use."""
    NEEDS_QUERIES = enum.auto()
    """What is drawn may depend on a query's result."""
    MAPS = enum.auto()
    """It waits, if its last argument asks only to read."""
    SETS_SOURCE = enum.auto()


_STACKS = "gl{Push,Pop}Attrib glNewList"

TRAITS = {
    Trait.DRAWS: "@draw -glEnd glBegin",
    Trait.IS_BATCH: " ".join([*(draw.commands for draw in MULTI_DRAWS),
                              *(draw.commands for draw in INDIRECT_DRAWS),
                              FEEDBACK_DRAWS, "glCallList{,s} glEvalMesh{1,2}"]),
    Trait.IS_SCISSORED: "@draw -glEnd glBegin glClear "
                        "glClear{Buffer,NamedFramebuffer}{fi,fv,iv,uiv}",
    Trait.COPIES: "@blit -glX* -egl* glClearTex{,Sub}Image",
    Trait.COMPUTES: "@compute",
    Trait.UPLOADS: "@upload -gl{,Named}BufferStorage glDrawPixels",
    Trait.WAITS: "@readback @sync gl{Delete,Is}Sync glGetSynciv -glX* -egl*",
    Trait.USES_SCISSOR: f"glScissor* {_STACKS}",
    Trait.SWITCHES: "gl{Enable,Disable}{,i}",
    Trait.USES_TEXTURES: f"gl*Tex* gl*Mipmap -gl*TexCoord* -glActiveTexture -glX* {_STACKS}",
    Trait.USES_QUERIES: "gl{Begin,End}Query{,Indexed} glQueryCounter",
    Trait.NEEDS_QUERIES: "glBeginConditionalRender glGetQueryBufferObject*v",
    Trait.MAPS: "glMap{,Named}Buffer{,Range}",
    Trait.SETS_SOURCE: "glShaderSource",
}

EVENT_TRAITS = {"@mapped_write": Trait.UPLOADS}

COUNTED_DRAWS = DRAWS
"""Their numbers of vertices and instances can be lowered."""
