"""The tables behind schema/arrays.h."""

from codegen.text import source
from specs.arrays import ARRAY_POINTERS, COMPONENT_SIZES, PACKED_TYPES, ArrayPointer
from specs.model import Command, Specs

_LAYOUT = ["array", "index", "size", "type", "variety"]


def _value(specs: Specs, word: str) -> str:
    constant = specs.constants.get(word)
    return constant.c_value if constant else word


def _row(specs: Specs, pointer: ArrayPointer, command: Command) -> str:
    words = {field: getattr(pointer, field) for field in _LAYOUT}
    fields = {word: field.upper() for field, word in words.items()}
    fields |= {"stride": "STRIDE", "pointer": "DATA"}
    implied = ", ".join(f".{field} = {_value(specs, word)}"
                        for field, word in words.items() if not command.find(word))
    places = ", ".join(f"ARRAY_{fields[param.name]}" for param in command.params)
    names = f'"{command.name}", "{pointer.immediate}"'
    return f"{{{names}, {command.id}, {{{implied}}}, {{{places}}}}},"


def _cases(specs: Specs, types: str) -> str:
    return " ".join(f"case {_value(specs, name)}:" for name in types.split())


def emit(specs: Specs) -> str:
    commands = {command.name: command for command in specs.commands}
    return source(["array_types.h"], [
        "const struct array_function array_functions[] = {",
        *(_row(specs, pointer, commands[pointer.command]) for pointer in ARRAY_POINTERS), "{0}};",
        f"const int32_t array_size_bgra = {_value(specs, 'GL_BGRA')};",
        "uint32_t array_component_size(uint32_t type) { switch (type) {",
        *(f"{_cases(specs, types)} return {size};" for size, types in COMPONENT_SIZES.items()),
        "default: return 0; } }",
        "bool array_type_is_packed(uint32_t type) { switch (type) {",
        f"{_cases(specs, PACKED_TYPES)} return true;", "default: return false; } }",
    ])
