"""What the definitions that are kept during a pause need before them."""

from specs.hooks.hook import Hook, Phase

HOOKS = [
    Hook("backlog_record_assembly_bindings", "backlog/backlog.h", Phase.BEFORE,
         "glProgramStringARB!"),
]
