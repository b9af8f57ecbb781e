"""Finds the hooks of each command, and writes the calls to them."""

from collections import defaultdict
from dataclasses import dataclass

from specs.hooks import all_hooks
from specs.hooks.hook import Hook, Phase, When
from specs.model import Specs
from specs.patterns import Index

_CONDITIONS = {When.ALWAYS: None, When.RECORDING: "thread->recording",
               When.CAPTURING: "thread->capturing"}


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
    return calls


def in_phase(calls: list[HookCall], phase: Phase) -> list[HookCall]:
    return [call for call in calls if call.hook.phase is phase]
