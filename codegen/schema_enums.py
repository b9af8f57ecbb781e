"""schema/effect_enums.h: the words of specs.effects and specs.kinds, and the events, for C."""

import re
from collections.abc import Iterable

from codegen.text import header
from specs import kinds
from specs.effects import VERBS, Effect, Extent, Language, Scope
from specs.model import Argument, Flag, Kind, Specs

_KIND_SETS = {"PER_CONTEXT": kinds.PER_CONTEXT, "OF_WINDOW_SYSTEM": kinds.OF_WINDOW_SYSTEM,
              "WITH_DEFAULT": kinds.WITH_DEFAULT, "WITH_OWN_TARGET": kinds.WITH_OWN_TARGET,
              "CONTAINERS": kinds.CONTAINERS}


def verb_name(verb: type[Effect]) -> str:
    return "EFFECT" + re.sub("([A-Z])", r"_\1", verb.__name__).upper()


def _enum(name: str, members: Iterable[str]) -> str:
    return f"enum {name} {{ {', '.join(members)} }};"


def emit(specs: Specs) -> str:
    return header("SCHEMA_EFFECT_ENUMS_H", [], [
        _enum("effect_verb", map(verb_name, VERBS)),
        _enum("object_kind", ["OBJECT_NONE", *(f"OBJECT_{kind.name}" for kind in Kind)]),
        _enum("effect_extent", (f"EXTENT_{extent.name}" for extent in Extent)),
        _enum("effect_scope", ["SCOPE_NONE", *(f"SCOPE_{scope.name}" for scope in Scope)]),
        _enum("shader_language", (f"LANGUAGE_{language.name}" for language in Language)),
        _enum("argument", (f"ARGUMENT_{argument.name}" for argument in Argument)),
        _enum("tracer_event",
              ["EVENT_NONE", *(f"EVENT_{event.name[1:].upper()}" for event in specs.events)]),
        _enum("function_flag", (f"FUNCTION_{flag.name} = {1 << bit}"
                                for bit, flag in enumerate(Flag))),
        *(f"#define OBJECTS_{name} ("
          + " | ".join(f"1ULL << OBJECT_{kind.name}" for kind in Kind if kind in members) + ")"
          for name, members in _KIND_SETS.items()),
    ])
