"""What a later snapshot needs: the ledger's calls, and the calls that are kept during a pause."""

import functools

from specs.hooks.hook import Hook, Phase
from specs.ledger import LedgerCall, kept_commands, ledger_calls
from specs.model import Specs

HOOKS: list[Hook] = []
_HEADER = "midrun/midrun.h"
# Other hooks must know whether the call is captured; and a snapshot needs the shadow up to date.
_FIRST, _LAST = -3000, 3000


def _hook(call: LedgerCall) -> Hook:
    if call.function == "gl_ledger_on_end_list":
        return Hook("midrun_after_end_list", _HEADER, Phase.AFTER, "", order=_LAST)
    return Hook("MIDRUN_TELL_IF_PAUSED" if call.only_outside else "MIDRUN_TELL", _HEADER,
                Phase.BEFORE if call.before else Phase.AFTER, "",
                ", ".join(filter(None, [call.function, call.arguments])),
                order=_FIRST if call.before else _LAST)


@functools.cache
def hooks_by_name(specs: Specs) -> dict[str, list[Hook]]:
    hooks = {name: [_hook(call) for call in calls if not call.only_in_replay]
             for name, calls in ledger_calls(specs).items()}
    for name in kept_commands(specs):
        hooks.setdefault(name, []).append(
            Hook("midrun_keep_call", _HEADER, Phase.BEFORE, "", order=_FIRST))
    return hooks


def may_be_kept(hook: Hook) -> bool:
    """Whether a command with that hook may be written as an event, after the driver's call."""
    return hook.header == _HEADER and hook.phase is Phase.BEFORE
