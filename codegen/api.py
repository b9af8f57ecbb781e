"""gl/api.h: the types and constants of GL, GLX and EGL."""

from codegen.text import header
from specs.model import Specs


def emit(specs: Specs) -> str:
    constants = [f"#define {item.name} {item.c_value}" for item in specs.constants.values()]
    return header("GL_API_H", ["gl/platform.h"], specs.typedefs + constants)
