"""GPU timing: the timer's calls, bracketed closer to the driver than any other hook."""

from specs.hooks.hook import Hook, Phase, When
from specs.timer import PLAIN_WORK, TIMER_CALLS, TimerCall

_HEADER = "timing/timing.h"
_INNERMOST = 100
_SWITCHES = "glXMakeCurrent glXMakeContextCurrent glXMakeCurrentReadSGI eglMakeCurrent"
_RELEASES = f"{_SWITCHES} eglReleaseThread"
_GETS = {
    "glGetBooleanv": "boolean",
    "glGetIntegerv": "integer",
    "glGetInteger64v": "integer64",
    "glGetFloatv": "float",
}


def _bracket(call: TimerCall) -> list[Hook]:
    when = When.RECORDING if call.only_recorded else When.ALWAYS
    arguments = ", ".join(filter(None, [call.function, call.arguments]))
    enter = "TIMING_ENTER_WORK" if call is PLAIN_WORK else "TIMING_ENTER"
    return [
        Hook(enter, _HEADER, Phase.ENTER, call.commands, arguments, when, _INNERMOST),
        Hook("timing_leave", _HEADER, Phase.LEAVE, call.commands, "", when, -_INNERMOST),
        Hook("timing_after", _HEADER, Phase.AFTER, call.commands, "", when),
    ]


HOOKS = [
    *(hook for call in TIMER_CALLS for hook in _bracket(call)),
    *_bracket(TimerCall("@swap", "gl_timer_on_swap")),
    Hook("timing_before_switch", _HEADER, Phase.BEFORE, _RELEASES, order=-_INNERMOST),
    Hook("timing_leave_switch", _HEADER, Phase.LEAVE, _RELEASES),
    Hook("timing_after_switch", _HEADER, Phase.AFTER, _RELEASES, order=-_INNERMOST),
    *(
        Hook(f"timing_got_{kind}", "timing/disjoint.h", Phase.LEAVE, command, "pname, data")
        for command, kind in _GETS.items()
    ),
]
