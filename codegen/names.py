"""The name of each command, as offsets into one array, so that loading relocates nothing."""

from itertools import accumulate

from codegen.text import source
from specs.model import Specs


def emit(specs: Specs) -> str:
    names = [command.name for command in specs.commands]
    offsets = accumulate((len(name) + 1 for name in names[:-1]), initial=0)
    return source(["names.h"], [
        "const char gl_name_text[] =",
        *(f'    "{name}\\0"' for name in names),
        "    ;",
        "const uint32_t gl_name_offsets[GL_COMMAND_COUNT] = {",
        *(f"    {offset}," for offset in offsets),
        "};",
    ])
