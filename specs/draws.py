"""The shapes of draws: which parameters say what a command reads from its vertex arrays.

Each field is a parameter's name, or the value that a command without that parameter implies.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Draw:
    commands: str
    count: str = "count"
    first: str = "0"
    """The first vertex or, with indices, the base vertex."""
    index_type: str = "GL_NONE"
    indices: str = "NULL"
    instances: str = "1"
    base_instance: str = "0"
    start: str = "0"
    end: str = "UINT32_MAX"
    """With `start`, the range that the program promises for its indices."""

    @property
    def is_indexed(self) -> bool:
        return self.index_type != "GL_NONE"


@dataclass(frozen=True)
class MultiDraw:
    """`counts`, `firsts` and `indices` are arrays of `draw_count` elements."""

    commands: str
    draw_count: str
    counts: str = "count"
    firsts: str = "NULL"
    index_type: str = "GL_NONE"
    indices: str = "NULL"

    @property
    def is_indexed(self) -> bool:
        return self.index_type != "GL_NONE"


@dataclass(frozen=True)
class IndirectDraw:
    """Its draws are commands in the indirect buffer. `draw_count` is the most that there are."""

    commands: str
    index_type: str = "GL_NONE"
    indirect: str = "indirect"
    draw_count: str = "1"
    stride: str = "0"


def _indexed(commands: str, **fields: str) -> Draw:
    return Draw(commands, index_type="type", indices="indices", **fields)


def _indirect(commands: str, **fields: str) -> list[IndirectDraw]:
    return [IndirectDraw(commands.format("Arrays"), **fields),
            IndirectDraw(commands.format("Elements"), index_type="type", **fields)]


DRAWS = [
    Draw("glDrawArrays", first="first"),
    Draw("glDrawArraysInstanced", first="first", instances="instancecount"),
    Draw("glDrawArraysInstancedBaseInstance", first="first", instances="instancecount",
         base_instance="baseinstance"),
    _indexed("glDrawElements"),
    _indexed("glDrawElementsBaseVertex", first="basevertex"),
    _indexed("glDrawElementsInstanced", instances="instancecount"),
    _indexed("glDrawElementsInstancedBaseVertex", first="basevertex", instances="instancecount"),
    _indexed("glDrawElementsInstancedBaseInstance", instances="instancecount",
             base_instance="baseinstance"),
    _indexed("glDrawElementsInstancedBaseVertexBaseInstance", first="basevertex",
             instances="instancecount", base_instance="baseinstance"),
    _indexed("glDrawRangeElements", start="start", end="end"),
    _indexed("glDrawRangeElementsBaseVertex", first="basevertex", start="start", end="end"),
]

MULTI_DRAWS = [
    MultiDraw("glMultiDrawArrays", "drawcount", firsts="first"),
    MultiDraw("glMultiModeDrawArrays", "primcount", firsts="first"),
    MultiDraw("glMultiDrawElements", "drawcount", index_type="type", indices="indices"),
    MultiDraw("glMultiModeDrawElements", "primcount", index_type="type", indices="indices"),
    MultiDraw("glMultiDrawElementsBaseVertex", "drawcount", firsts="basevertex",
              index_type="type", indices="indices"),
]

INDIRECT_DRAWS = [
    *_indirect("glDraw{}Indirect"),
    *_indirect("glMultiDraw{}Indirect", draw_count="drawcount", stride="stride"),
    *_indirect("glMultiDraw{}IndirectCount", draw_count="maxdrawcount", stride="stride"),
]

FEEDBACK_DRAWS = "glDrawTransformFeedback*"
"""Only the GPU knows how many vertices these read."""
