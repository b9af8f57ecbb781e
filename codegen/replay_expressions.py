"""Rewrites C expressions over a command's parameters to read the replayer's argument arrays."""

import re

from specs.arguments import Arguments, Word, spell
from specs.model import Command, Param, Passing, SpecError, Wire
from specs.patterns import Match
from specs.rules import Array

_WIRE_TYPES = {Wire.I32: "int32_t", Wire.U32: "uint32_t", Wire.I64: "int64_t"}
_FIELDS = {Wire.F32: "f", Wire.F64: "d"}


def place(command: Command, param: Param) -> int:
    return len(command.params) if param is command.result else command.params.index(param)


def _field(param: Param) -> str:
    return _FIELDS.get(param.wire, "u") if param.passing is Passing.VALUE else "p"


def typed_argument(command: Command, param: Param, args: str = "args") -> str:
    """With the type that the command declares."""
    return f"(({param.c_type}){args}[{place(command, param)}].{_field(param)})"


def over_arguments(command: Command, expression: str, args: str = "args") -> str:
    """For an expression of a pointer rule."""
    def rewrite(word: re.Match[str]) -> str:
        param = command.find(word[0])
        return typed_argument(command, param, args) if param else word[0]

    return re.sub(r"[A-Za-z_]\w*", rewrite, expression)


def _plain(command: Command, param: Param, args: str) -> str:
    """A number, or a void pointer: the same for every alias."""
    cast = _WIRE_TYPES.get(param.wire) if param.passing is Passing.VALUE else None
    return (f"({cast})" if cast else "") + f"{args}[{place(command, param)}].{_field(param)}"


def _form(command: Command, form: str, param: Param) -> str:
    index = place(command, param)
    data = f"replay_call_data(replay->call, {index})"
    if form == "recorded" and param.passing is Passing.VALUE:
        return _plain(command, param, "replay->call->args")
    if form == "address" and param.passing is Passing.VALUE:
        return f"(void *)(uintptr_t)replay->args[{index}].u"
    if form == "slot":
        return f"&replay->args[{index}]"
    if form == "data" and param.passing is not Passing.VALUE:
        return data
    if form == "attributes" and param.passing is Passing.IN:
        return f"(struct replay_attribute_list){{{data}, sizeof({param.element})}}"
    if form == "layout" and isinstance(param.rule, Array) and param.rule.layout:
        layout = over_arguments(command, param.rule.layout, "replay->args")
        return re.sub(r"\bcaps\b", "&replay->context->caps", layout)
    raise SpecError(f"{command.name} has no {form}({param.name})")


def hook_arguments(match: Match, arguments: Arguments, args: str) -> str:
    """See specs.replay."""
    def spell_word(word: Word) -> str:
        param = match.find(word.name)
        if word.form and not param:
            raise SpecError(f"{match.command.name} has no parameter {word.name}")
        if not param:
            return word.name
        if word.form:
            return _form(match.command, word.form, param)
        return _plain(match.command, param, args)

    return ", ".join(spell(arguments, spell_word))
