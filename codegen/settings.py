"""The table of gl/inspect/settings.h, and a function that makes any call of it."""

import re
from collections import defaultdict
from functools import reduce

from codegen.text import source
from specs.model import Command, Passing, SpecError, Specs
from specs.parameters import derived, fixed_function, limits, objects, pipeline
from specs.parameters.setting import Setting
from specs.patterns import stem
from specs.requirements import NEVER, Requirement

_CALL = re.compile(r"(?P<name>[\w{}]+)(\((?P<arguments>.*)\))?(/(?P<if_zero>\w+))?")
_APIS = {"legacy": "GL_API_LEGACY", "desktop": "GL_API_LEGACY | GL_API_CORE",
         "es": "GL_API_ES1 | GL_API_ES", "modern": "GL_API_CORE | GL_API_ES"}
_ELEMENTS = {"GLfloat": "FLOAT", "GLdouble": "DOUBLE", "GLint": "INT", "GLint64": "INT64"}


def _value_type(initial: str) -> str:
    if initial.startswith("GL_"):
        return "ENUM"
    if initial.startswith(("true", "false")):
        return "BOOLEAN"
    return "FLOAT" if "." in initial else "INTEGER"


class _Table:
    def __init__(self, specs: Specs) -> None:
        self._specs = specs
        self._commands = {command.name: command for command in specs.commands}
        self._aliases: dict[object, list[str]] = defaultdict(list)
        for name in specs.requirements:
            self._aliases[self._family(name)].append(name)
        self.requirements: dict[str, int] = {}
        self.called: dict[str, Command] = {}
        self.parameters: list[str] = []

    def _family(self, name: str) -> object:
        """The same for the vendors' spellings of one thing."""
        if name in self._commands:
            return self._commands[name].canonical
        constant = self._specs.constants.get(name)
        return (stem(name).rstrip("_"), constant.value) if constant else name

    def _requirement(self, choices: str) -> int:
        names = [alias for name in choices.split("|")
                 for alias in self._aliases[self._family(name)]]
        if not names:
            raise SpecError(f"no version or extension has {choices}")
        found = reduce(Requirement.either, (self._specs.requirements[name] for name in names))
        text = (f"{{{found.version}, {found.es_version}, {int(found.in_es1)}, {int(found.legacy)}, "
                f'"{" ".join(sorted(found.extensions))}", '
                f'"{" ".join(sorted(found.es_extensions))}"}}')
        return self.requirements.setdefault(text, len(self.requirements))

    def _command(self, name: str) -> Command:
        if name not in self._commands:
            raise SpecError(f"there is no command {name}")
        return self.called.setdefault(name, self._commands[name])

    def _call(self, text: str, pname: str, value_count: int, needs: list[str]) -> str:
        call = _CALL.fullmatch(text)
        if not call:
            raise SpecError(f"{text} is no call")
        command = self._command(call["name"])
        needs.append(command.name)
        words = (call["arguments"] or "*").replace("pname", pname)
        words = words.replace("*", ", ".join(f"${place}" for place in range(value_count)))
        scalars = [param for param in command.params if param.passing is Passing.VALUE]
        arguments = [_argument(word) for word in words.split(", ")][:len(scalars)]
        if len(arguments) < len(scalars):
            raise SpecError(f"{text} has too few arguments")
        element = next((param.element for param in command.params if param.element), "")
        if_zero = self._command(call["if_zero"]) if call["if_zero"] else command
        return (f"{{{command.c_id}, {if_zero.c_id}, GL_ELEMENT_{_ELEMENTS.get(element, 'NONE')}, "
                f"{{{', '.join(arguments)}}}}}")

    def _parameter(self, setting: Setting, word: str, needs: list[str]) -> int:
        name, _, initial = word.partition("=")
        values = initial.lstrip("?").split(",")
        kind = _value_type(values[0])
        letter, whole = ("f", "Float") if kind == "FLOAT" else ("i", "Integer")
        getter = setting.getter.format(whole if "glGet{}" in setting.getter else letter)
        needs.append(name)
        self.parameters.append(
            f'{{{{"{name}", {name}, GL_VALUE_{kind}, {len(values)}}}, '
            f"{self._call(getter, name, 0, needs)}, {int(not initial.startswith('?'))}, "
            f"(const float[]){{{', '.join(values)}}}}},")
        return len(values)

    def row(self, setting: Setting) -> str:
        words = setting.parameters.split()
        needs = [word for word in setting.needs.split() if word not in _APIS]
        apis = next((_APIS[word] for word in setting.needs.split() if word in _APIS), "GL_API_ANY")
        first = len(self.parameters)
        count = sum(self._parameter(setting, word, needs) for word in words)
        fields = [f".first_parameter = {first}", f".parameter_count = {len(words)}",
                  f".scope = GL_SCOPE_{setting.scope.name}", f".apis = {apis}"]
        if setting.setter:
            setter = self._call(setting.setter, words[0].partition("=")[0], count, needs)
            fields += [".has_setter = true", f".setter = {setter}"]
        if indices := setting.indices:
            needs += [] if indices.limit.isdigit() else [indices.limit]
            fields += [f".limit = {indices.limit}", f".first_index = {indices.first}",
                       f".by_unit = {int(indices.by_unit)}",
                       f".like_first = {int(indices.like_first)}"]
        fields += [f".{flag} = true"
                   for flag in ("fallback", "alters_reading", "always", "ends_in_mask", "repeats")
                   if getattr(setting, flag)]
        required = sorted({self._requirement(need) for need in needs})
        fields += [f".needs = {{{', '.join(map(str, required))}}}",
                   f".need_count = {len(required)}"]
        return "{" + ", ".join(fields) + "},"


def _argument(word: str) -> str:
    if word.startswith("$"):
        return f"{{GL_FROM_VALUE, {word[1:]}}}"
    if word == "object":
        return "{GL_FROM_OBJECT, 0}"
    if word.endswith("index"):
        return f"{{GL_FROM_INDEX, {word.rpartition('+')[0] or 0}}}"
    return f"{{GL_FROM_CONSTANT, {word}}}"


def _case(command: Command) -> str:
    places = iter(range(len(command.params)))
    arguments = ["data" if param.element else f"scalars[{next(places)}]"
                 if param.wire.name.startswith("F") else f"(int64_t)scalars[{next(places)}]"
                 for param in command.params]
    call = f"GL_REAL({command.name})({', '.join(arguments)});"
    return f"case {command.c_id}: " + (f"return {call}" if command.returns else f"{call} break;")


def emit(specs: Specs) -> str:
    table = _Table(specs)
    settings = [*fixed_function.SETTINGS, *pipeline.SETTINGS, *objects.SETTINGS,
                *derived.SETTINGS, *limits.settings(specs)]
    rows = [table.row(setting) for setting in settings]
    return source(["inspect/settings.h"], [
        f'_Static_assert(GL_STATE_NEVER == {NEVER}, "as in specs/requirements.py");',
        "const struct gl_requirement gl_requirements[] = {",
        *(f"{text}," for text in table.requirements), "};",
        "const struct gl_parameter_row gl_parameter_rows[] = {", *table.parameters, "};",
        "const struct gl_setting gl_settings[] = {", *rows, "};",
        f"const size_t gl_setting_count = {len(rows)};",
        "int gl_settings_call(enum gl_id id, const double *scalars, void *data)",
        "{", "switch (id) {", *map(_case, table.called.values()), "default: break;", "}",
        "return 0;", "}",
    ])
