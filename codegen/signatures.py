"""The tables of gl/snapshot/signatures.h."""

from codegen.text import source
from specs.ledger import OBJECT_KINDS, kept_commands
from specs.model import Param, Passing, Role, Specs, Wire

_WIDE = {Wire.I64, Wire.U64, Wire.ADDRESS}


def _item(param: Param) -> str:
    form = ("POINTER" if param.passing is not Passing.VALUE else "LONG" if param.wire in _WIDE
            else param.wire.name if param.wire in (Wire.F32, Wire.F64) else "WORD")
    names = param.names
    is_used = names and names.role is Role.USES and names.kind in OBJECT_KINDS
    return f"{{GL_FORM_{form}, GL_KIND_{names.kind.name if names and is_used else 'NONE'}}},"


def emit(specs: Specs) -> str:
    kept = kept_commands(specs)
    items: list[str] = []
    starts: dict[tuple[str, ...], int] = {}
    rows = []
    for command in specs.commands + specs.events:
        shape = (*map(_item, command.values), "{GL_FORM_END, GL_KIND_NONE},")
        if shape not in starts:
            starts[shape] = len(items)
            items += shape
        rows.append(f"{{{starts[shape]}, {int(command.name in kept)}}},")
    return source(["snapshot/signatures.h"], [
        "const struct gl_signature_item gl_signature_items[] = {", *items, "};",
        "const struct gl_signature gl_signatures[] = {", *rows, "};",
    ])
