"""The schema that a trace carries, as the text that trace/schema.h describes."""

from specs.model import Command, Flag, Group, Meaning, Param, Passing, Specs


def emit(specs: Specs) -> str:
    signatures = specs.commands + specs.events
    values = [value for command in signatures for value in command.values]
    used = {value.group for value in values}
    keyed = {value.group for value in values if value.meaning in (Meaning.KEYED, Meaning.ATTRIBS)}
    for group in reversed(specs.groups.values()):
        if group.name in used:
            used.add(group.fallback)
    lines = [_group(group, specs, group.name in keyed)
             for group in specs.groups.values() if group.name in used]
    return "\n".join(lines + [_call(command) for command in signatures]) + "\n"


def _group(group: Group, specs: Specs, is_keyed: bool) -> str:
    """Leaves out what the fallback names alike, unless being a member is what counts."""
    inherited = specs.groups[group.fallback].members if group.fallback and not is_keyed else {}
    members = [f"{name}={value:x}" for value, name in sorted(group.members.items())
               if inherited.get(value) != name]
    return " ".join(["group", group.name, group.fallback or "-", *members])


def _call(command: Command) -> str:
    flags = ",".join(flag.value for flag in (Flag.TIMED, Flag.EVENT) if flag in command.flags)
    return " ".join(["call", command.name, command.canonical, command.call_class.value,
                     flags or "-", _type(command.result),
                     *(f"{param.name}:{_type(param)}" for param in command.params)])


def _type(param: Param) -> str:
    text = param.wire.value
    if param.passing is not Passing.VALUE:
        text = f"{param.passing.value}/{text}"
    if param.meaning is not Meaning.PLAIN:
        text += f":{param.meaning.value}" + (f"={param.group}" if param.group else "")
    return text
