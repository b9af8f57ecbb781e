"""Gives each command its effects, in terms of its own parameters."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

from specs.effects import (Creates, Deletes, Effect, Extent, Fills, Implied, Operand, Own, Reads,
                           Ref, Target, Unit, Writes)
from specs.entries import Draft
from specs.model import Command, Kind, Param, Role, SpecError
from specs.patterns import Match
from specs.rules import Array, Binding

OPERANDS = ("target", "index", "key", "count", "mask", "value", "level", "offset", "size", "data")

_TRANSFERS = {
    Binding.ELEMENT: (Reads, "GL_ELEMENT_ARRAY_BUFFER"),
    Binding.INDIRECT: (Reads, "GL_DRAW_INDIRECT_BUFFER"),
    Binding.UNPACK: (Reads, "GL_PIXEL_UNPACK_BUFFER"),
    Binding.PACK: (Writes, "GL_PIXEL_PACK_BUFFER"),
    Binding.QUERY: (Writes, "GL_QUERY_BUFFER"),
}
# These are looked up, and have no lifetime of their own.
_LOOKED_UP = {Kind.UNIFORM_LOCATION, Kind.ATTRIB_LOCATION, Kind.UNIFORM_BLOCK, Kind.STORAGE_BLOCK,
              Kind.DISPLAY, Kind.CONFIG, Kind.VISUAL, Kind.TEXTURE_HANDLE, Kind.IMAGE_HANDLE}


class Does:
    """Adds effects to those that the commands have. `commands` is a pattern of specs.patterns."""

    def __init__(self, commands: str, *effects: Effect) -> None:
        self.commands, self.effects = commands, effects

    def apply(self, draft: Draft) -> None:
        for match in draft.index.select(self.commands):
            match.command.effects += [_effect(effect, match, draft) for effect in self.effects]


class Derived:
    """The effects that other entries imply: lifetimes, and pointers that may be offsets."""

    def apply(self, draft: Draft) -> None:
        for command in draft.index.commands:
            for value in command.values:
                command.effects += _derived(command, value)


def _derived(command: Command, value: Param) -> Iterator[Effect]:
    def first(*names: str) -> str | None:
        return next((name for name in names if command.find(name)), None)

    if isinstance(value.rule, Array) and value.rule.offset_if in _TRANSFERS:
        verb, target = _TRANSFERS[value.rule.offset_if]
        yield verb(Ref(Kind.BUFFER, target=target), Extent.PART, offset=value.name)
    if not value.names or value.names.kind in _LOOKED_UP:
        return
    kind = value.names.kind
    if value.names.role is Role.FREES:
        yield Deletes(Ref(kind, value.name), first("range"))
    elif value.names.role is Role.CREATES and kind is Kind.CONTEXT:
        shared = first("shareList", "share_list", "share_context")
        yield Creates(Ref(kind, value.name), object=Ref(kind, shared) if shared else None)
    elif value.names.role is Role.CREATES:
        yield Creates(Ref(kind, value.name, first("target", "type", "shaderType")), first("range"))


def _operand(operand: Operand, match: Match, draft: Draft) -> Operand:
    if isinstance(operand, Unit):
        return Unit(str(_operand(operand.param, match, draft)))
    if not isinstance(operand, str) or operand in draft.tokens:
        return operand
    for name in operand.split("|"):
        if not name or name in draft.tokens:
            return name or None
        if param := match.find(name):
            return param.name
    raise SpecError(f"an effect of {match.command.name} refers to {operand}, which it lacks")


def _own(own: Own, command: Command) -> Ref:
    first = command.params[0] if command.params else None
    if first and first.names and first.names.kind is own.kind:
        # EXT_direct_state_access makes textures and assembly programs at their first use.
        typed = own.kind in (Kind.TEXTURE, Kind.ASSEMBLY_PROGRAM) and command.find("target")
        return Ref(own.kind, first.name, "target" if typed else None)
    if own.kind is not Kind.TEXTURE:
        return Ref(own.kind, None, own.target)
    unit: Operand = Unit("texunit") if command.find("texunit") else Implied.ACTIVE_UNIT
    return Ref(own.kind, None, own.target, unit)


def _ref(ref: Ref, match: Match, draft: Draft) -> Ref:
    if isinstance(ref, Own):
        ref = _own(ref, match.command)
        if ref.name:
            return ref
    return Ref(ref.kind, *(_operand(part, match, draft)
                           for part in (ref.name, ref.target, ref.index)))


def _effect(effect: Effect, match: Match, draft: Draft) -> Effect:
    own: dict[str, Any] = {}
    used: list[Operand] = []
    for field in fields(effect):
        value = getattr(effect, field.name)
        if isinstance(value, Ref):
            ref = own[field.name] = _ref(value, match, draft)
            used += [ref.name, ref.target, ref.index]
        elif field.name in OPERANDS:
            own[field.name] = _operand(value, match, draft)
            used.append(own[field.name])
    if isinstance(effect, Fills) and effect.values is None:
        own["values"] = " ".join(param.name for param in match.command.params
                                 if param.name not in used and Unit(param.name) not in used)
    elif isinstance(effect, Fills) and effect.values:
        own["values"] = " ".join(str(_operand(name, match, draft))
                                 for name in effect.values.split())
    return replace(effect, **own)


def merge_targets(targets: Iterable[Target], draft: Draft) -> dict[int, Target]:
    merged: dict[int, Target] = {}
    for target in targets:
        said = {field.name: value for field in fields(target)
                if (value := getattr(target, field.name)) and field.name != "constants"}
        for token in draft.constants(target.constants):
            number = token.constant.value or 0
            known = merged.get(number, Target(token.constant.name))
            bits = {name: f"{getattr(known, name)} {value}".strip()
                    for name, value in said.items() if name.endswith("saved_by")}
            merged[number] = replace(known, **(said | bits))
    return merged
