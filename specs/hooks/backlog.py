"""Bindings and debug groups that change while the recording is paused."""

from specs.hooks.hook import Hook, Phase
from specs.timer import GROUP_POPS


def _hook(commands: str, arguments: str, phase: Phase = Phase.AFTER) -> Hook:
    return Hook("BACKLOG_IF_PAUSED", "backlog/backlog.h", phase, commands, arguments)


HOOKS = [
    _hook("glUseProgram", "backlog_use_program, program"),
    _hook("glBindProgramPipeline", "backlog_bind_pipeline, pipeline"),
    _hook("glBindFramebuffer", "backlog_bind_framebuffer, target, framebuffer"),
    _hook("glBindProgramARB!", "backlog_bind_assembly, target, program"),
    _hook("glProgramStringARB!", "backlog_record_assembly_bindings", Phase.BEFORE),
    _hook("glPushDebugGroup", "backlog_push_group, message, length"),
    _hook("glPushGroupMarkerEXT", "backlog_push_marker, marker, length"),
    _hook(GROUP_POPS, "backlog_pop_group"),
]
