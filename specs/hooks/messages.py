"""The driver's performance messages, on their way to the program's debug callback."""

from specs.hooks.hook import Hook, Phase

HOOKS = [
    Hook("messages_intercept", "messages/messages.h", Phase.ENTER,
         "glDebugMessageCallback -glDebugMessageCallbackAMD!", "&callback"),
    Hook("messages_hide_stand_in", "messages/messages.h", Phase.LEAVE, "glGetPointerv",
         "pname, params"),
]
