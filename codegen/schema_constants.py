"""schema/constants.h: GL's constants, spelled as in gl/api.h, for code that has no GL."""

from codegen.text import header
from specs.model import Api, Specs


def emit(specs: Specs) -> str:
    return header("SCHEMA_CONSTANTS_H", [], (
        f"#define {item.name} {item.c_value}" for item in specs.constants.values()
        if item.api is Api.GL))
