"""The program's passes and marks, for ftrace."""

from specs.hooks.hook import Hook, Phase
from specs.timer import GROUP_POPS, GROUP_PUSHES


def _hook(commands: str, arguments: str, phase: Phase = Phase.AFTER, order: int = 0) -> Hook:
    return Hook("MARKERS_IF_ON", "markers/markers.h", phase, commands, arguments, order=order)


HOOKS = [
    _hook(f"{GROUP_PUSHES} {GROUP_POPS}", "markers_follow_groups"),
    _hook("glBindFramebuffer glDeleteFramebuffers", "markers_follow_framebuffer"),
    _hook("glInsertEventMarkerEXT", "markers_mark, marker, length"),
    _hook("glStringMarkerGREMEDY", "markers_mark, string, len"),
    _hook("@swap", "markers_begin_swap", Phase.ENTER, order=99),
]
