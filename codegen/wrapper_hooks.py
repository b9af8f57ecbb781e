"""Finds the hooks of each command, and writes the calls to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from codegen.counts import count_expression
from codegen.wrapper_values import with_caps
from specs.arguments import Arguments, Word, spell
from specs.hooks import all_hooks, derived_hooks
from specs.hooks.capture import POINTER_TRANSFER, pointer_transfers
from specs.hooks.hook import FRAME_END, Hook, Phase, When
from specs.model import Command, SpecError, Specs
from specs.patterns import Index, Match
from specs.rules import Texts

_CONDITIONS = {When.ALWAYS: None, When.RECORDING: "thread->recording",
               When.CAPTURING: "thread->capturing"}
_FORMS = {"": "", "&": "&", "handle": "(uintptr_t)"}
_UNRULED = Hook("tracer_note_unruled", "values.h", Phase.BEFORE, "", "call", When.RECORDING)
_NULL_TEXTS = Hook("tracer_note_null_texts", "texts.h", Phase.BEFORE, "", "", When.CAPTURING)


@dataclass(frozen=True)
class HookCall:
    hook: Hook
    arguments: str  # in the command's own parameter names
    guard: str = ""

    @property
    def call(self) -> str:
        return f"{self.hook.function}({', '.join(filter(None, ['thread', self.arguments]))})"

    @property
    def condition(self) -> str:
        return " && ".join(filter(None, [self.guard, _CONDITIONS[self.hook.when]]))

    @property
    def statement(self) -> str:
        return f"if ({self.condition}) {self.call};" if self.condition else f"{self.call};"

    @property
    def test(self) -> str:
        return f"({self.condition} && {self.call})" if self.condition else self.call


def _spell(match: Match, arguments: Arguments) -> str:
    def spell_word(word: Word) -> str:
        if word.form not in _FORMS:
            raise SpecError(f"{match.command.name} has no {word.form}({word.name})")
        return _FORMS[word.form] + match.translate(word.name)

    return ", ".join(spell(arguments, spell_word))


def hooks_by_command(specs: Specs) -> dict[str, list[HookCall]]:
    index = Index(specs.commands)
    calls: dict[str, list[HookCall]] = defaultdict(list)
    for hook in all_hooks():
        for match in index.select("@presents" if hook.commands == FRAME_END else hook.commands):
            calls[match.command.name].append(HookCall(hook, _spell(match, hook.arguments)))
    for command in specs.commands:
        own = Match(command, command)
        derived = [HookCall(hook, _spell(own, hook.arguments))
                   for hook in derived_hooks(specs, command)]
        calls[command.name] = sorted(
            [*_guarded(calls[command.name]), *derived, *implied_hooks(command)],
            key=lambda call: call.hook.order)
    return calls


def _guarded(calls: list[HookCall]) -> Iterator[HookCall]:
    at_frame_end = {call.hook.function for call in calls if call.hook.commands == FRAME_END}
    for call in calls:
        if call.hook.commands == FRAME_END:
            yield replace(call, guard="thread->ends_frame")
        elif call.hook.function in at_frame_end:
            yield replace(call, guard="!thread->ends_frame")
        else:
            yield call


def implied_hooks(command: Command) -> Iterator[HookCall]:
    """Those that follow from the rules of its pointers, or from the lack of one."""
    if any(value.element and value.rule is None for value in command.values):
        yield HookCall(_UNRULED, "call")
    for param in command.params:
        if isinstance(param.rule, Texts):
            yield HookCall(_NULL_TEXTS, f"{param.name}, {param.rule.count}")
    for target, pointer, rule, use in pointer_transfers(command):
        size = f"{count_expression(rule.count)} * (int)sizeof({pointer.element})"
        layout = with_caps(rule.layout or f"gl_readback_bytes({size})")
        yield HookCall(POINTER_TRANSFER, f"{target}, {pointer.name}, {layout}, {use}")


def in_phase(calls: list[HookCall], phase: Phase) -> list[HookCall]:
    return [call for call in calls if call.hook.phase is phase]
