"""The table of replay/command.h, and the functions that it points to.

Commands that need the same function or the same list of parameters share it.
"""

from collections import defaultdict

from codegen.counts import count_expression, needs_caps
from codegen.replay_expressions import hook_arguments, over_arguments, place, typed_argument
from codegen.text import source
from specs.effects import Asks
from specs.model import Api, Command, Flag, Kind, Param, Passing, Role, SpecError, Specs, Wire
from specs.patterns import Index, Match
from specs.replay import HEADERS, REPLAY_HOOKS, Step
from specs.rules import AddressOnly, Array, Binding, Text, Texts, VertexPointer
from specs.timer import TIMER_CALLS

# A program may pick these names itself, so the recorded ones serve on every driver. Attribute
# locations are bound before the link instead.
_UNTRANSLATED = {Kind.LIST, Kind.ASSEMBLY_PROGRAM, Kind.FRAGMENT_SHADER_ATI, Kind.ATTRIB_LOCATION}
# Hooks learn these, as they also need the name that was looked up.
_LOOKED_UP = {Kind.UNIFORM_LOCATION, Kind.UNIFORM_BLOCK, Kind.STORAGE_BLOCK}
_NO_INDEX = "REPLAY_NO_INDEX"


class _Definitions:
    """Static definitions, each written once. In a text, NAME stands for its own name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def name(self, prefix: str, text: str) -> str:
        return self._names.setdefault(text, f"{prefix}_{len(self._names)}")

    def lines(self) -> list[str]:
        return ["static " + text.replace("NAME", name, 1) for text, name in self._names.items()]


def _is_invoked(command: Command) -> bool:
    return command.api is Api.GL and Flag.EVENT not in command.flags


def _kind(command: Command, param: Param) -> Kind | None:
    names = param.names
    if not names or not _is_invoked(command) or names.kind in _UNTRANSLATED:
        return None
    is_input = param.passing is not Passing.OUT and param is not command.result
    is_created = names.role is Role.CREATES and names.kind not in _LOOKED_UP
    return names.kind if is_input or is_created else None


def _creates(command: Command, param: Param) -> bool:
    is_output = param.passing is Passing.OUT or param is command.result
    return is_output and _kind(command, param) is not None


def _frees(command: Command, param: Param) -> bool:
    return bool(param.names and param.names.role is Role.FREES and _kind(command, param))


def _treatment(command: Command, param: Param, checked: bool) -> str:
    rule = param.rule
    if param is command.result or (checked and param.passing is Passing.VALUE):
        return "VALUE"
    if isinstance(rule, VertexPointer):
        return "VERTEX"
    if param.wire is Wire.ADDRESS and param.passing is not Passing.OUT and not checked:
        is_offset = isinstance(rule, AddressOnly) and rule.is_offset
        return "VALUE" if is_offset or _kind(command, param) else "FOREIGN"
    if any(isinstance(other.rule, Texts) and other.rule.lengths == param.name
           for other in command.params):
        return "LENGTHS"
    return type(rule).__name__.upper() if isinstance(rule, (Array, Text, Texts)) else "VALUE"


def _count(param: Param) -> str | None:
    if isinstance(param.rule, (Array, Texts)):
        return param.rule.count
    return param.rule.length if isinstance(param.rule, Text) else None


def _binding(param: Param) -> str:
    binding = param.rule.offset_if if isinstance(param.rule, Array) else None
    return binding.value if binding else _NO_INDEX


def _pointer_need(param: Param) -> str:
    if isinstance(param.rule, VertexPointer):
        return "NEEDS_ARRAY_BUFFER"
    return "NEEDS_ELEMENT_BUFFER" if _binding(param) == Binding.ELEMENT.value else "NEEDS_POINTERS"


class _Table:
    def __init__(self, specs: Specs) -> None:
        self.definitions = _Definitions()
        self._index = Index(specs.commands)
        self._events = {event.name: event for event in specs.events}
        self._first_alias: dict[str, int] = {}
        self._hooks: dict[str, dict[Step, str]] = defaultdict(dict)
        self._hook_needs: dict[str, set[str]] = defaultdict(set)
        self._unless: dict[str, int] = {}
        self._checked: set[tuple[str, str]] = set()
        self._timers: dict[str, str] = {}
        self._add_hooks()
        self._add_timers()

    def _select(self, pattern: str) -> list[Match]:
        event = self._events.get(pattern)
        return [Match(event, event)] if event else self._index.select(pattern)

    def _add_hooks(self) -> None:
        for hook in REPLAY_HOOKS:
            for match in self._select(hook.commands):
                command = match.command
                hooks = self._hooks[command.name]
                if hook.step in hooks or not (_is_invoked(command) or hook.step is Step.INSTEAD):
                    raise SpecError(f"{command.name} cannot have the replay hook {hook.function}")
                args = "replay->call->args" if hook.step is Step.INSTEAD else "replay->args"
                arguments = hook_arguments(match, hook.arguments, args)
                call = f"{hook.function}({', '.join(filter(None, ['replay', arguments]))})"
                result, verb = ("bool", "return ") if hook.step is Step.BEFORE else ("void", "")
                hooks[hook.step] = self.definitions.name(
                    "hook", f"{result} NAME(struct replay *replay) {{ {verb}{call}; }}")
                self._hook_needs[command.name].add(hook.need)
                if unless := match.find(hook.unless):
                    self._unless[command.name] = command.params.index(unless)
                if checked := match.find(hook.checks):
                    self._checked.add((command.name, checked.name))

    def _add_timers(self) -> None:
        for timer in TIMER_CALLS:
            for match in self._index.select(timer.commands):
                arguments = hook_arguments(match, timer.arguments, "args")
                self._timers[match.command.name] = self.definitions.name(
                    "timer", "bool NAME(struct gl_timer *timer, const union replay_arg *args) "
                    f"{{ (void)args; return {timer.function}"
                    f"({', '.join(filter(None, ['timer', arguments]))}); }}")

    def _invoker(self, command: Command) -> str:
        types = ", ".join(param.c_type for param in command.params) or "void"
        arguments = ", ".join(typed_argument(command, param) for param in command.params)
        call = f"(({command.result.c_type} (*)({types}))function)({arguments})"
        body = f"return (uint64_t){call};" if command.returns else f"{call}; return 0;"
        return self.definitions.name(
            "invoke", "uint64_t NAME(gl_function function, const union replay_arg *args) "
            f"{{ (void)args; {body} }}")

    def _counter(self, command: Command, param: Param) -> str:
        count = _count(param)
        if count is None or param is command.result or not _is_invoked(command):
            return "NULL"
        return self.definitions.name(
            "count", "int64_t NAME(const union replay_arg *args, const struct gl_caps *caps) "
            f"{{ (void)args; (void)caps; return "
            f"{over_arguments(command, count_expression(count))}; }}")

    def _treatment(self, command: Command, param: Param) -> str:
        return _treatment(command, param, (command.name, param.name) in self._checked)

    def _needs_context(self, command: Command, param: Param) -> bool:
        treatment = self._treatment(command, param)
        return treatment != "VALUE" and (
            treatment in ("FOREIGN", "VERTEX") or param.passing is Passing.OUT
            or _binding(param) != _NO_INDEX or needs_caps(_count(param) or ""))

    def _param(self, command: Command, param: Param) -> str:
        kind = _kind(command, param)
        scope = command.find(param.names.scope or "") if param.names else None
        room = command.find("bufSize") if param.passing is Passing.OUT else None
        fields = [
            f"TRACE_TYPE_{param.wire.name}",
            "TRACE_BY_VALUE" if param.passing is Passing.VALUE
            else f"TRACE_POINTER_{param.passing.name}",
            f"TREAT_{self._treatment(command, param)}",
            _binding(param),
            f"KIND_{kind.name if kind else 'NONE'}",
            *(str(place(command, other)) if other else _NO_INDEX for other in (scope, room)),
            str(int(_creates(command, param))),
            str(int(_frees(command, param))),
            str(int(self._needs_context(command, param))),
            self._counter(command, param),
        ]
        return "{" + ", ".join(fields) + "}"

    def _needs(self, command: Command) -> str:
        needs = {"NEEDS_CREATING" if _creates(command, param) else f"KIND_BIT(KIND_{kind.name})"
                 for param in command.values if (kind := _kind(command, param))}
        needs |= {"NEEDS_SPARING" for param in command.params if _frees(command, param)}
        needs |= self._hook_needs[command.name]
        needs |= {_pointer_need(param) for param in command.params
                  if self._needs_context(command, param)}
        return " | ".join(sorted(needs)) or "0"

    def _hook_list(self, command: Command) -> str:
        hooks = self._hooks[command.name]
        if not hooks:
            return "NULL"
        fields = ", ".join(hooks.get(step, "NULL") for step in Step)
        text = f"const struct replay_hooks NAME = {{{fields}}};"
        return "&" + self.definitions.name("hooks", text)

    def row(self, command: Command) -> str:
        params = ", ".join(self._param(command, param)
                           for param in command.params + [command.result])
        fields = [
            self._invoker(command)
            if _is_invoked(command) and Step.INSTEAD not in self._hooks[command.name] else "NULL",
            self.definitions.name("params", f"const struct replay_param NAME[] = {{{params}}};"),
            self._hook_list(command),
            self._timers.get(command.name, "NULL"),
            '"' + " ".join(command.providers) + '"',
            self._needs(command),
            str(self._first_alias.setdefault(command.canonical, command.id)),
            str(len(command.params)),
            str(self._unless.get(command.name, _NO_INDEX)),
            str(int(Flag.DEFINES in command.flags)),
            str(int(any(isinstance(effect, Asks) for effect in command.effects))),
        ]
        return f"    [{command.c_id}] = {{{', '.join(fields)}}},"


def emit(specs: Specs) -> str:
    table = _Table(specs)
    rows = [table.row(command) for command in specs.commands + specs.events]
    return source(["gl/bindings.h", "gl/counts.h", "gl/timer.h", *HEADERS], [
        *table.definitions.lines(),
        "const struct replay_command replay_commands[] = {", *rows, "};",
        "const char *const replay_event_names[] = {",
        *(f'    "{event.name}",' for event in specs.events), "};",
    ])
