"""Finds rules that speak of something that their command lacks."""

import re

from specs.model import Command, Param, Specs
from specs.rules import Array, Rule, Text, Texts

_IDENTIFIER = re.compile(r"\b[A-Za-z_]\w*")
_KNOWN_TO_C = re.compile(r"gl_\w+|GL_PIXELS_\w+|caps|sizeof|INT32_MAX")


def _expressions(rule: Rule | None) -> list[str | None]:
    if isinstance(rule, Array):
        return [rule.count, rule.written]
    if isinstance(rule, Texts):
        return [rule.count, rule.lengths]
    return [rule.length] if isinstance(rule, Text) else []


def faults(command: Command, param: Param, specs: Specs) -> list[str]:
    expressions = _expressions(param.rule) + [param.names.scope if param.names else None]
    return [f"{command.name}({param.name}) refers to {word}, which it lacks"
            for word in _IDENTIFIER.findall(" ".join(filter(None, expressions)))
            if not (command.find(word) or word in specs.constants or _KNOWN_TO_C.fullmatch(word))]
