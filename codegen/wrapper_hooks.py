"""Finds the hooks of each command, and writes the calls to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from codegen.counts import count_expression
from codegen.wrapper_values import CAPS
from specs.hooks import all_hooks
from specs.hooks.capture import TRANSFER_TARGETS, transfer_hook
from specs.hooks.hook import Hook, Phase, When
from specs.model import Command, Specs
from specs.patterns import Index
from specs.rules import Array

_CONDITIONS = {When.ALWAYS: None, When.RECORDING: "thread->recording",
               When.CAPTURING: "thread->capturing"}
_UNRULED = Hook("tracer_note_unruled", "values.h", Phase.BEFORE, "", "call", When.RECORDING)


@dataclass(frozen=True)
class HookCall:
    hook: Hook
    arguments: str  # in the command's own parameter names

    @property
    def call(self) -> str:
        return f"{self.hook.function}({', '.join(filter(None, ['thread', self.arguments]))})"

    @property
    def statement(self) -> str:
        condition = _CONDITIONS[self.hook.when]
        return f"if ({condition}) {self.call};" if condition else f"{self.call};"

    @property
    def test(self) -> str:
        condition = _CONDITIONS[self.hook.when]
        return f"({condition} && {self.call})" if condition else self.call


def hooks_by_command(specs: Specs) -> dict[str, list[HookCall]]:
    index = Index(specs.commands)
    calls: dict[str, list[HookCall]] = defaultdict(list)
    for hook in all_hooks():
        for match in index.select(hook.commands):
            calls[match.command.name].append(HookCall(hook, match.translate(hook.arguments)))
    for command in specs.commands:
        calls[command.name] += implied_hooks(command)
    return calls


def implied_hooks(command: Command) -> Iterator[HookCall]:
    """Those that follow from the rules of its pointers, or from the lack of one."""
    if any(value.element and value.rule is None for value in command.values):
        yield HookCall(_UNRULED, _UNRULED.arguments)
    for param in command.params:
        if isinstance(param.rule, Array) and param.rule.offset_if in TRANSFER_TARGETS:
            size = f"{count_expression(param.rule.count, CAPS)} * (int)sizeof({param.element})"
            hook = transfer_hook(param.rule.offset_if, param.name, size)
            yield HookCall(hook, hook.arguments)


def in_phase(calls: list[HookCall], phase: Phase) -> list[HookCall]:
    return [call for call in calls if call.hook.phase is phase]
