"""Turns declared events into signatures."""

from specs.model import Api, Command, Event, Flag, Meaning, Param, Passing, SpecError, Wire

_C_TYPES = {
    Wire.I32: "int32_t",
    Wire.U32: "uint32_t",
    Wire.I64: "int64_t",
    Wire.U64: "uint64_t",
    Wire.F32: "float",
    Wire.F64: "double",
    Wire.ADDRESS: "uint64_t",
}


def event_command(event: Event) -> Command:
    if not event.name.startswith("@"):
        raise SpecError(f"the event {event.name} must start with @")
    try:
        params = [_param(*text.split(":")) for text in event.params.split()]
    except (KeyError, TypeError, ValueError) as error:
        raise SpecError(f"{event.name} has a malformed parameter: {error}") from error
    return Command(event.name, Api.GL, params, Param("result", "void", Wire.VOID), event.name,
                   call_class=event.call_class, flags={Flag.EVENT})


def _param(name: str, stored: str, described: str = "plain") -> Param:
    passing, _, wire = stored.rpartition("/")
    meaning, _, group = described.partition("=")
    return Param(name, "const void *" if passing else _C_TYPES[Wire(wire)], Wire(wire),
                 Passing(passing or "value"), meaning=Meaning(meaning), group=group or None)
