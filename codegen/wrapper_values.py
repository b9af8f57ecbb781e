"""The C that stores each of a command's values in its record. See wrappers/values.h."""

import re

from codegen.counts import count_expression, is_fixed
from specs.model import Command, Param, Passing, Wire
from specs.rules import Array, Binding, Text, Texts

CAPS = "shadow_caps(thread)"
_POINTER_WORDS = 129
_MAX_FIXED_COUNT = 64
_SCALARS = {
    Wire.I32: "trace_put_u32(cursor, {})",
    Wire.U32: "trace_put_u32(cursor, {})",
    Wire.I64: "trace_put_u64(cursor, {})",
    Wire.U64: "trace_put_u64(cursor, {})",
    Wire.F32: "trace_put_f32(cursor, {})",
    Wire.F64: "trace_put_f64(cursor, {})",
    Wire.ADDRESS: "trace_put_u64(cursor, (uintptr_t){})",
}


def inputs(command: Command) -> list[Param]:
    return [param for param in command.params if param.passing is not Passing.OUT]


def outputs(command: Command) -> list[Param]:
    written = [param for param in command.params if param.passing is Passing.OUT]
    return written + [command.result] if command.returns else written


def max_words(command: Command) -> int:
    return sum(2 if value.passing is Passing.VALUE else _POINTER_WORDS for value in command.values)


def uploads(command: Command) -> bool:
    return any(param.wire is Wire.BYTES or (isinstance(param.rule, Array) and param.rule.layout)
               for param in inputs(command))


def store(value: Param) -> str:
    """A statement that moves the cursor past the value."""
    if value.passing is Passing.OUT:
        return f"cursor = gl_output_is_readable({value.name}) ? {_put(value)} : {_address(value)};"
    return f"cursor = {_put(value)};"


def _address(value: Param) -> str:
    return f"trace_put_address(cursor, (uintptr_t){value.name})"


def _put(value: Param) -> str:
    rule, name = value.rule, value.name
    if isinstance(rule, Array):
        put = _put_array(value, rule)
        if rule.offset_if is None:
            return put
        return f"{_is_offset(rule.offset_if, name)} ? {_address(value)} : {put}"
    if isinstance(rule, Text):
        is_room = value.passing is Passing.OUT and rule.length is not None
        function = "tracer_put_text_output" if is_room else "tracer_put_text"
        return f"{function}(thread, cursor, {name}, {_count(rule.length or '-1')})"
    if isinstance(rule, Texts):
        lengths = rule.lengths or "NULL"
        return f"tracer_put_texts(thread, cursor, {name}, {_count(rule.count)}, {lengths})"
    return _SCALARS[value.wire].format(name)


def _count(count: str) -> str:
    return count_expression(count, CAPS)


def with_caps(expression: str) -> str:
    return re.sub(r"\bcaps\b", CAPS, expression)


def _is_offset(binding: Binding, name: str) -> str:
    return f"shadow_pointer_is_offset(thread, {binding.value}, {name})"


def _put_array(value: Param, rule: Array) -> str:
    is_output = value.passing is Passing.OUT
    count = rule.written if is_output and rule.written else rule.count
    arguments = f"thread, cursor, {value.name}, {_count(count)}"
    if is_output and (rule.layout or value.wire is Wire.BYTES):
        layout = rule.layout or f"gl_readback_bytes({count})"
        return f"tracer_put_readback(thread, cursor, {value.name}, {with_caps(layout)})"
    if rule.layout:
        return f"capture_put_pixels(thread, cursor, {value.name}, {with_caps(rule.layout)})"
    if value.wire is Wire.BYTES:
        return f"tracer_put_upload({arguments})"
    if value.word_sized:
        return f"tracer_put_words({arguments}, {str(value.wire is Wire.I64).lower()})"
    if not is_output and is_fixed(count) and int(count) <= _MAX_FIXED_COUNT:
        return f"tracer_put_fixed(cursor, {value.name}, {count} * sizeof *{value.name})"
    return f"tracer_put_array({arguments}, sizeof *{value.name})"
