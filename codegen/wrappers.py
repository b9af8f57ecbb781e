"""The exported functions of glxtrace.so, in shards that compile in parallel.

Commands whose wrappers differ only in their names share one body, which takes the command's id.
That makes a quarter as much code to compile, and to keep in the instruction cache.
"""

import functools
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass

from codegen.text import source
from codegen.wrapper_body import body
from codegen.wrapper_hooks import HookCall, hooks_by_command
from specs.model import Command, Specs

_HEADERS = ["capture/pixels.h", "gl/counts.h", "gl/readable.h",
            "recording.h", "shadow/buffers.h", "values.h"]
_TYPEDEF = re.compile(r"typedef ([\w ]+) (\w+);")
_WORD = re.compile(r"(?<![\w.])(?<!->)[A-Za-z_]\w*")


@dataclass(frozen=True)
class _Shape:
    result: str
    params: tuple[str, ...]
    body: str
    headers: frozenset[str]


def emit(specs: Specs, shard: str) -> str:
    """shard is INDEX/COUNT, from 1. A shape keeps its shard when others change."""
    index, count = map(int, shard.split("/"))
    shapes = [(shape, commands) for shape, commands in _shapes(specs).items()
              if zlib.crc32(shape.body.encode()) % count + 1 == index]
    headers = set(_HEADERS).union(*(shape.headers for shape, _ in shapes))
    return source(sorted(headers), (line for item in shapes for line in _functions(*item)))


@functools.cache
def _shapes(specs: Specs) -> dict[_Shape, list[Command]]:
    hooks = hooks_by_command(specs)
    types = _underlying_types(specs.typedefs)
    shapes = defaultdict(list)
    for command in specs.commands:
        shapes[_shape(command, hooks[command.name], types)].append(command)
    return shapes


def _underlying_types(typedefs: list[str]) -> dict[str, str]:
    types: dict[str, str] = {}
    for typedef in filter(None, map(_TYPEDEF.fullmatch, typedefs)):
        types[typedef[2]] = types.get(typedef[1], typedef[1])
    return types


def _rename(text: str, names: dict[str, str]) -> str:
    return _WORD.sub(lambda word: names.get(word[0], word[0]), text)


def _shape(command: Command, hooks: list[HookCall], types: dict[str, str]) -> _Shape:
    names = {param.name: f"p{place}" for place, param in enumerate(command.params)}
    return _Shape(
        _rename(command.result.c_type, types),
        tuple(_rename(param.c_type, types) for param in command.params),
        _rename("\n".join(body(command, hooks)), types | names),
        frozenset(call.hook.header for call in hooks))


def _functions(shape: _Shape, commands: list[Command]) -> list[str]:
    names = [f"p{place}" for place in range(len(shape.params))]
    params = [f"{c_type} {name}" for c_type, name in zip(shape.params, names)]
    shared = f"wrap_{commands[0].name}"
    lines = [
        f"{'TRACER_SHARED' if len(commands) > 1 else 'TRACER_INLINE'} {shape.result} {shared}"
        f"({', '.join([*params, 'enum gl_id call', 'const void *site'])})",
        "{",
        f"typedef {shape.result} (*driver_type)({', '.join(shape.params) or 'void'});",
        shape.body,
        "}",
    ]
    for command in commands:
        arguments = ", ".join([*names, command.c_id, "__builtin_return_address(0)"])
        lines.append(f"TRACER_EXPORT {shape.result} {command.name}({', '.join(params) or 'void'})")
        lines.append(f"{{ {'return ' if command.returns else ''}{shared}({arguments}); }}")
    return lines
