"""Debug groups that change while the recording is paused."""

from specs.hooks.hook import Hook, Phase
from specs.timer import GROUP_POPS


def _hook(commands: str, arguments: str, phase: Phase = Phase.AFTER) -> Hook:
    return Hook("BACKLOG_IF_PAUSED", "backlog/backlog.h", phase, commands, arguments)


HOOKS = [
    _hook("glProgramStringARB!", "backlog_record_assembly_bindings", Phase.BEFORE),
    _hook("glPushDebugGroup", "backlog_push_group, message, length"),
    _hook("glPushGroupMarkerEXT", "backlog_push_marker, marker, length"),
    _hook(GROUP_POPS, "backlog_pop_group"),
]
