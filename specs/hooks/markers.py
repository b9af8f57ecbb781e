"""The program's passes and marks, for ftrace."""

from specs.hooks.hook import Hook, Phase
from specs.timer import GROUP_POPS


def _hook(commands: str, arguments: str, phase: Phase = Phase.AFTER, order: int = 0) -> Hook:
    return Hook("MARKERS_IF_ON", "markers/markers.h", phase, commands, arguments, order=order)


HOOKS = [
    _hook("glPushDebugGroup", "markers_push_group, message, length"),
    _hook("glPushGroupMarkerEXT", "markers_push_marker, marker, length"),
    _hook(GROUP_POPS, "markers_pop_group"),
    _hook("glBindFramebuffer", "markers_bind_framebuffer, target, framebuffer"),
    _hook("glDeleteFramebuffers", "markers_delete_framebuffers, n, framebuffers"),
    _hook("glInsertEventMarkerEXT", "markers_mark, marker, length"),
    _hook("glStringMarkerGREMEDY", "markers_mark, string, len"),
    _hook("@swap", "markers_begin_swap", Phase.ENTER, order=99),
]
