"""The frame round every generated C file."""

from collections.abc import Iterable

BANNER = "/* Generated from the specs. Do not edit. */"


def source(includes: Iterable[str], lines: Iterable[str]) -> str:
    return "\n".join([BANNER, *(f'#include "{name}"' for name in includes), *lines, ""])


def header(guard: str, includes: Iterable[str], lines: Iterable[str]) -> str:
    return f"#ifndef {guard}\n#define {guard}\n{source(includes, lines)}#endif\n"
