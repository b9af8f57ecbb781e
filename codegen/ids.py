"""gl/ids.h: a constant for each signature of the schema, and a type for each command."""

from codegen.text import header
from specs.model import Specs


def emit(specs: Specs) -> str:
    signatures = specs.commands + specs.events
    return header("GL_IDS_H", ["gl/api.h"], [
        "enum gl_id {",
        *(f"    {command.c_id}," for command in signatures),
        "};",
        f"#define GL_COMMAND_COUNT {len(specs.commands)}",
        f"#define GL_SIGNATURE_COUNT {len(signatures)}",
        *(f"typedef {command.result.c_type} (*gl_pfn_{command.name})({command.c_params});"
          for command in specs.commands),
    ])
