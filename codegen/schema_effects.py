"""The effects of each command and the meaning of each target, as the tables of schema/effects.h."""

from collections.abc import Iterator

from codegen.schema_enums import verb_name
from codegen.text import source
from specs.declarations import OPERANDS
from specs.effects import Builds, Effect, Fills, Implied, Operand, Ref, Scoped, Target, Unit
from specs.model import Argument, Command, Flag, Kind, SpecError, Specs

_MAX_EFFECTS = 32  # state/ has a bit for each


def _place(command: Command, name: str) -> int:
    return [value.name for value in command.values].index(name)


def _operand(operand: Operand, command: Command) -> str:
    if isinstance(operand, Implied):
        return f"{{SOURCE_{operand.name}, 0}}"
    if isinstance(operand, Unit):
        return f"{{SOURCE_UNIT_ARGUMENT, {_place(command, operand.param)}}}"
    if isinstance(operand, str) and command.find(operand):
        return f"{{SOURCE_ARGUMENT, {_place(command, operand)}}}"
    return f"{{SOURCE_CONSTANT, {operand}}}"


def _kind(kind: Kind | None) -> str:
    return f"OBJECT_{kind.name if kind else 'NONE'}"


def _fields(effect: Effect, command: Command) -> Iterator[str]:
    yield f".verb = {verb_name(type(effect))}"
    operands: dict[str, Operand] = {name: getattr(effect, name, None) for name in OPERANDS}
    for role in ("subject", "object"):
        ref: Ref | None = getattr(effect, role, None)
        if ref:
            yield f".{role} = {_kind(ref.kind)}"
            operands |= {f"{role}_name": ref.name, f"{role}_target": ref.target,
                         f"{role}_index": ref.index}
    if extent := getattr(effect, "extent", None):
        yield f".extent = EXTENT_{extent.name}"
    if isinstance(effect, Scoped):
        yield f".scope = SCOPE_{effect.scope.name}"
    if isinstance(effect, Builds):
        yield f".language = LANGUAGE_{effect.language.name}"
    if isinstance(effect, Fills) and effect.values:
        yield f".values = {sum(1 << _place(command, name) for name in effect.values.split())}"
    given = {f"OPERAND_{name.upper()}": _operand(operand, command)
             for name, operand in operands.items() if operand is not None}
    yield from (f".operands[{role}] = {operand}" for role, operand in given.items())
    if given:
        yield f".given = {' | '.join(f'1 << {role}' for role in given)}"


def _saved_by(bits: str) -> str:
    return " | ".join(f"SAVED_BY_CLIENT({bit})" if "_CLIENT_" in bit else bit
                      for bit in bits.split()) or "0"


def _target(target: Target) -> str:
    return "{" + ", ".join([
        target.constants, target.same_as or "0", target.also or "0", _kind(target.kind),
        _kind(target.holder), _kind(target.indexed_holder),
        f"SOURCE_{target.unit.name if target.unit else 'NONE'}", str(int(target.is_proxy)),
        _saved_by(target.binding_saved_by), _saved_by(target.setting_saved_by)]) + "},"


def emit(specs: Specs) -> str:
    arrays: dict[str, str] = {}

    def shared(c_type: str, items: list[str]) -> str:
        """Aliases and forms of one shape have equal arrays, which are written once."""
        definition = f"static const {c_type} @[] = {{{', '.join(items)}}};"
        return arrays.setdefault(definition, f"array_{len(arrays)}") if items else "NULL"

    rows = []
    for command in specs.commands:
        if len(command.effects) > _MAX_EFFECTS:
            raise SpecError(f"{command.name} has more than {_MAX_EFFECTS} effects")
        effects = shared("struct effect", ["{" + ", ".join(_fields(effect, command)) + "}"
                                           for effect in command.effects])
        kinds = shared("uint8_t", [_kind(value.names.kind if value.names else None)
                                   for value in command.params + [command.result]])
        places = shared("uint8_t", [
            str(_place(command, given.name) + 1 if (given := command.arguments.get(role)) else 0)
            for role in Argument if command.arguments])
        flags = " | ".join(f"FUNCTION_{flag.name}" for flag in Flag if flag in command.flags)
        rows.append(f'{{"{command.name}", {effects}, {kinds}, {places}, '
                    f"{len(command.effects)}, {len(command.params)}, {flags or 0}}},")
    return source(["effect_tables.h", "schema/constants.h"], [
        *(definition.replace("@", name) for definition, name in arrays.items()),
        "const struct function_effects effect_functions[] = {", *rows, "};",
        f"const size_t effect_function_count = {len(rows)};",
        "const struct event_shape event_shapes[] = {{0},",
        *(f'{{"{event.name}", {len(event.params)}}},' for event in specs.events), "{0}};",
        "const struct effect_target effect_targets[] = {{0},",
        *(_target(target) for target in specs.targets.values()), "};",
        "const uint16_t effect_target_places[UINT16_MAX + 1] = {",
        *(f"[{value}] = {place}," for place, value in enumerate(specs.targets, 1)), "};",
    ])
