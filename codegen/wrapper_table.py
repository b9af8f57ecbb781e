"""tracer_wrappers: the address of each command's wrapper."""

from codegen.text import source
from specs.model import Specs


def emit(specs: Specs) -> str:
    return source(["lookup/resolve.h"], [
        *(f"{item.result.c_type} {item.name}({item.c_params});" for item in specs.commands),
        "const gl_function tracer_wrappers[GL_COMMAND_COUNT] = {",
        *(f"    (gl_function){command.name}," for command in specs.commands),
        "};",
    ])
