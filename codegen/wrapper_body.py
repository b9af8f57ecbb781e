"""The statements of one wrapper. They use `call`, the command's id, and `site`, its caller."""

from codegen.wrapper_hooks import HookCall, in_phase
from codegen.wrapper_values import inputs, max_words, outputs, store, uploads
from specs.hooks.hook import Phase, When
from specs.hooks.midrun import may_be_kept
from specs.model import CallClass, Command, Flag, Passing

_SAVE_ERRNO = "saved_errno = *thread->errno_place;"
_RESTORE_ERRNO = "*thread->errno_place = saved_errno;"


def body(command: Command, hooks: list[HookCall]) -> list[str]:
    """The type `driver_type` must be that of the command."""
    follows = Flag.DEFINES in command.flags or When.ALWAYS in (call.hook.when for call in hooks)
    arguments = ", ".join(param.name for param in command.params)
    forward = f"((driver_type)tracer_gate_driver(call))({arguments});"
    return [
        "struct tracer_thread *thread = &tracer_this_thread;",
        f"if (!tracer_gate_enter(thread, {str(follows).lower()})) {{",
        *([f"return {forward}"] if command.returns else [forward, "return;"]),
        "}",
        "driver_type driver = (driver_type)tracer_gate_driver(call);",
        "uint32_t *cursor = NULL;",
        *([f"{command.result.declaration} = 0;"] if command.returns else []),
        *(["int saved_errno;"] if hooks else []),
        *_steps(command, hooks, follows, f"driver({arguments});"),
        "tracer_gate_leave(thread);",
        *(["return result;"] if command.returns else []),
    ]


def _steps(command: Command, hooks: list[HookCall], follows: bool, driver: str) -> list[str]:
    def if_recorded(*lines: str) -> list[str]:
        return ["if (recorded) {", *lines, "}"] if follows else list(lines)

    def run(phase: Phase) -> list[str]:
        return [call.statement for call in in_phase(hooks, phase)]

    def keeping_errno(phases: list[Phase], lines: list[str]) -> list[str]:
        has_hooks = any(in_phase(hooks, phase) for phase in phases)
        return [_SAVE_ERRNO, *lines, _RESTORE_ERRNO] if has_hooks else lines

    early = Flag.FREES in command.flags
    flags = [_record_flag(command), *(["TRACE_LANE_EARLY"] if early else [])]
    begin = f"trace_lane_begin(&thread->lane, {max_words(command)}, call, {'|'.join(flags)}, site)"
    answers = " || ".join(call.test for call in in_phase(hooks, Phase.INSTEAD))
    driver = f"result = {driver}" if command.returns else driver
    reads_memory = bool(in_phase(hooks, Phase.BEFORE)) or any(
        param.passing is not Passing.VALUE for param in inputs(command))
    announce = "trace_lane_announce(&thread->lane, call, site);"
    has_extra = reads_memory or bool(hooks)

    def extra(step: str, guard: str = "") -> list[str]:
        return [f"{guard}trace_lane_extra_{step}(&thread->lane);"] if has_extra else []

    return [
        *extra("begin", "if (thread->recording) " if follows else ""),
        *([f"if (thread->recording) {announce}" if follows else announce] if reads_memory else []),
        *keeping_errno([Phase.BEFORE, Phase.ENTER], [
            *run(Phase.BEFORE),
            *(["bool recorded = thread->recording;"] if follows else []),
            *if_recorded(f"cursor = {begin};", *map(store, inputs(command))),
            *run(Phase.ENTER),
        ]),
        *if_recorded(f"trace_lane_enter{'_early' if early else ''}(&thread->lane, cursor);"),
        *(["trace_lane_withdraw(&thread->lane);"] if reads_memory else []),
        *([_SAVE_ERRNO, f"if ({answers})", _RESTORE_ERRNO, "else"] if answers else []),
        driver,
        *if_recorded("trace_lane_leave(&thread->lane);", *extra("skip_driver")),
        *keeping_errno([Phase.LEAVE, Phase.AFTER], [
            *run(Phase.LEAVE),
            *if_recorded(*map(store, outputs(command)), _commit(command, hooks)),
            *_definition(command, hooks),
            *run(Phase.AFTER),
        ]),
        *extra("end"),
    ]


def _record_flag(command: Command) -> str:
    if Flag.PRESENTS in command.flags:
        return "(thread->ends_frame ? TRACE_RECORD_SWAP : 0)"
    return "TRACE_RECORD_DRAW" if command.call_class is CallClass.DRAW else "0"


def _definition(command: Command, hooks: list[HookCall]) -> list[str]:
    """Writes a call that is not recorded as an event, for the reports or for a later snapshot."""
    reasons = [*(["tracer_keeps_definitions()"] if Flag.DEFINES in command.flags else []),
               *(["thread->capturing"] if any(may_be_kept(call.hook) for call in hooks) else [])]
    return [] if not reasons else [
        f"if (!recorded && ({' || '.join(reasons)})) {{",
        f"cursor = tracer_event_begin(thread, call, {max_words(command)});",
        *map(store, inputs(command) + outputs(command)),
        "tracer_commit_definition(thread, cursor);",
        "}",
    ]


def _commit(command: Command, hooks: list[HookCall]) -> str:
    if Flag.FREES in command.flags or Flag.PRESENTS in command.flags:
        return "tracer_commit_detailed(thread, cursor);"
    if hooks or uploads(command):
        return "tracer_commit(thread, cursor);"
    return "trace_lane_commit(&thread->lane, cursor);"
