"""The program's passes and marks, for ftrace."""

from specs.hooks.hook import Hook, Phase
from specs.timer import GROUP_POPS


def _hook(commands: str, arguments: str, phase: Phase = Phase.AFTER, order: int = 0) -> Hook:
    return Hook("MARKERS_IF_ON", "markers/markers.h", phase, commands, arguments, order=order)


# In the EXT and GREMEDY calls, a length of 0 stands for a terminated string.
HOOKS = [
    _hook("glPushDebugGroup", "markers_push_group, message, length"),
    _hook("glPushGroupMarkerEXT", "markers_push_group, marker, length ? length : -1"),
    _hook(GROUP_POPS, "markers_pop_group"),
    _hook("glBindFramebuffer", "markers_bind_framebuffer, target, framebuffer"),
    _hook("glInsertEventMarkerEXT", "markers_mark, marker, length ? length : -1"),
    _hook("glStringMarkerGREMEDY", "markers_mark, string, len ? len : -1"),
    _hook("@swap", "markers_begin_swap", Phase.ENTER, order=99),
]
