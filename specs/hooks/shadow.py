"""Hooks that keep the shadow state. Nearly all follow from the commands' effects."""

from collections.abc import Iterator

from specs.arguments import Arguments, Struct
from specs.arrays import ARRAY_POINTERS, GENERIC
from specs.effects import (Attaches, Begins, Binds, Calls, Creates, Deletes, Effect, Ends, Extent,
                           Fills, Implied, Links, Operand, Pops, Pushes, Ref, Resets, Scope, Sets,
                           Unit, Writes)
from specs.hooks.hook import Hook, Phase
from specs.model import Command, Kind, Passing
from specs.patterns import stem

_WHOLE = "SHADOW_TO_THE_END"
_FIXED_ARRAYS = {pointer.array: pointer for pointer in ARRAY_POINTERS if pointer.array != GENERIC}
# For each kind: the header, and how its hooks are named.
_LIFETIMES = {
    Kind.BUFFER: ("buffers", "buffers"),
    Kind.VERTEX_ARRAY: ("arrays", "vertex_arrays"),
    Kind.TRANSFORM_FEEDBACK: ("ranges", "feedbacks"),
    Kind.PIPELINE: ("programs", "pipelines"),
}
_DEATHS = _LIFETIMES | {Kind.TEXTURE: ("textures", "textures"),
                        Kind.FRAMEBUFFER: ("programs", "framebuffers"),
                        Kind.ASSEMBLY_PROGRAM: ("programs", "assemblies")}


def _hook(header: str, function: str, *arguments: Operand | Struct, commands: str = "",
          phase: Phase = Phase.AFTER) -> Hook:
    """Before the other hooks of its phase, which read the state that the call leaves."""
    words: Arguments = tuple(word if isinstance(word, Struct) else str(word) for word in arguments)
    return Hook(f"shadow_{function}", f"shadow/{header}.h", phase, commands, words, order=-8)


def buffer_id(ref: Ref) -> Struct:
    field = "name" if ref.name else "target"
    return Struct("shadow_buffer_id", {field: str(ref.name or ref.target)})


def _param(command: Command, name: str, otherwise: str) -> str:
    return name if command.find(name) else otherwise


def _name(ref: Ref | None) -> Operand:
    return ref.name if ref and ref.name else "SHADOW_BOUND"


def _index(effect: Fills) -> Operand:
    if isinstance(effect.index, Implied):
        return "ARRAY_ACTIVE_UNIT"
    return effect.index.param if isinstance(effect.index, Unit) else effect.index or 0


def _range(command: Command) -> list[str]:
    return [_param(command, "offset", "0"), _param(command, "size", _WHOLE)]


def _variety(command: Command) -> str:
    """The letter in glVertexAttribIFormat and the like says how the values are converted."""
    letter = stem(command.name).rpartition("Attrib")[2][:1]
    return {"I": "ARRAY_INTEGER", "L": "ARRAY_DOUBLE"}.get(
        letter, _param(command, "normalized", "ARRAY_PLAIN"))


def _lifetime(command: Command, effect: Creates | Deletes, ref: Ref) -> Iterator[Hook]:
    names = command.find(str(ref.name))
    if ref.kind is Kind.PROGRAM and isinstance(effect, Deletes):
        yield _hook("programs", "program_deleted", f"handle({ref.name})")
    elif names and names.passing is not Passing.VALUE:
        count = command.params[command.params.index(names) - 1].name
        if isinstance(effect, Deletes) and ref.kind in _DEATHS:
            header, noun = _DEATHS[ref.kind]
            yield _hook(header, f"{noun}_deleted", count, ref.name)
        elif isinstance(effect, Creates) and ref.kind in _LIFETIMES:
            header, noun = _LIFETIMES[ref.kind]
            exist = [int(command.name.startswith("glCreate"))] if header == "arrays" else []
            yield _hook(header, f"{noun}_created", count, ref.name, *exist)


def _buffer_binding(command: Command, effect: Binds, name: Operand) -> Iterator[Hook]:
    if effect.count:
        yield _hook("ranges", "ranges_bound", effect.target, effect.index, effect.count, name,
                    _param(command, "offsets", "NULL"), _param(command, "sizes", "NULL"))
    elif effect.index:
        yield _hook("ranges", "range_bound", effect.target, effect.index, name, *_range(command))
    elif not any(isinstance(other, Binds) and other.index for other in command.effects):
        yield _hook("buffers", "buffer_bound", effect.target, name)


def _binding(command: Command, effect: Binds, ref: Ref) -> Iterator[Hook]:
    match ref.kind:
        case Kind.BUFFER:
            yield from _buffer_binding(command, effect, ref.name)
        case Kind.VERTEX_ARRAY:
            yield _hook("arrays", "vertex_array_bound", ref.name)
        case Kind.TRANSFORM_FEEDBACK:
            yield _hook("ranges", "feedback_bound", effect.target, ref.name)
        case Kind.PROGRAM:
            yield _hook("programs", "program_used", f"handle({ref.name})")
        case Kind.PIPELINE:
            yield _hook("programs", "pipeline_bound", ref.name)
        case Kind.ASSEMBLY_PROGRAM:
            yield _hook("programs", "assembly_bound", effect.target, ref.name)
        case Kind.FRAMEBUFFER:
            yield _hook("programs", "framebuffer_bound", effect.target, ref.name)
        case Kind.TEXTURE if effect.index is Implied.ACTIVE_UNIT:
            yield _hook("textures", "texture_bound", effect.target, ref.name)
        case Kind.TEXTURE if effect.target is Implied.OWN_TARGET:
            yield _hook("textures", "texture_units_bound", effect.index, effect.count or 1)
        case Kind.TEXTURE if isinstance(effect.index, Unit):
            yield _hook("textures", "textures_changed")


def _pointer(command: Command, effect: Attaches, owner: Operand) -> Hook:
    fixed = _FIXED_ARRAYS.get(str(effect.target))
    layout = Struct("array_layout", {
        "array": fixed.array if fixed else GENERIC,
        "index": str(_index(effect)),
        "size": fixed.size if fixed else _param(command, "size", "fsize"),
        "type": fixed.type if fixed else "type",
        "variety": "ARRAY_PLAIN" if fixed else _variety(command),
        "stride": "stride"})
    return _hook("pointers", "array_pointed", owner, layout, _name(effect.object),
                 f"handle({_param(command, 'pointer', 'offset')})")


def _array_attachment(command: Command, effect: Attaches, owner: Operand) -> Iterator[Hook]:
    buffer = _name(effect.object)
    if effect.target == "GL_ELEMENT_ARRAY_BUFFER":
        yield _hook("arrays", "elements_attached", owner, buffer)
    elif command.find("format"):
        yield _hook("arrays", "arrays_interleaved", "format", "stride", "handle(pointer)")
    elif effect.count:
        yield _hook("arrays", "vertex_buffers_bound", owner, effect.index, effect.count, buffer,
                    "offsets", "strides")
    elif effect.target == "GL_VERTEX_BINDING_BUFFER" and not command.find("type"):
        yield _hook("arrays", "vertex_buffer_bound", owner, effect.index, buffer, "offset",
                    "stride")
    elif effect.target in (*_FIXED_ARRAYS, "GL_VERTEX_BINDING_BUFFER"):
        yield _pointer(command, effect, owner)


def _attachment(command: Command, effect: Attaches, subject: Ref) -> Iterator[Hook]:
    attached = _name(effect.object)
    if subject.kind is Kind.VERTEX_ARRAY:
        yield from _array_attachment(command, effect, _name(subject))
    elif subject.kind is Kind.TRANSFORM_FEEDBACK:
        yield _hook("ranges", "feedback_range_set", subject.name, effect.index, attached,
                    *_range(command))
    elif subject.kind is Kind.PIPELINE and effect.mask:
        yield _hook("programs", "stages_set", subject.name, effect.mask, attached)
    elif effect.target == "GL_TEXTURE_BUFFER_DATA_STORE_BINDING":
        unit = subject.index.param if isinstance(subject.index, Unit) else "GL_NONE"
        yield _hook("textures", "texture_buffer_set", _name(subject), unit, attached,
                    *_range(command))


def _array_setting(command: Command, effect: Sets, owner: Operand) -> Hook:
    if effect.value is not None:
        array = GENERIC if effect.target == "GL_VERTEX_ATTRIB_ARRAY_ENABLED" else effect.target
        return _hook("pointers", "array_enabled", owner, array, _index(effect), effect.value)
    if effect.target == "GL_VERTEX_ATTRIB_BINDING":
        return _hook("arrays", "attribute_binding_set", owner, effect.index, effect.values)
    if effect.target == "GL_VERTEX_BINDING_DIVISOR":
        return _hook("arrays", "divisor_set", owner, effect.index, effect.values)
    if command.find("relativeoffset"):
        return _hook("arrays", "format_set", owner, effect.index, Struct("shadow_format", {
            "size": "size", "type": "type", "variety": _variety(command),
            "relative_offset": "relativeoffset"}))
    return _hook("arrays", "arrays_changed", owner)


def _setting(command: Command, effect: Sets) -> Iterator[Hook]:
    subject = effect.subject
    if subject and subject.kind is Kind.VERTEX_ARRAY:
        # A pointer's one hook does all that the call does.
        if not any(isinstance(other, Attaches) for other in command.effects):
            yield _array_setting(command, effect, _name(subject))
    elif subject and effect.target in ("GL_UNIFORM_BLOCK", "GL_SHADER_STORAGE_BLOCK"):
        yield _hook("programs", "block_bound", subject.name, effect.target, effect.index,
                    effect.values)
    elif effect.target == "GL_ACTIVE_TEXTURE":
        yield _hook("textures", "texture_unit_chosen", effect.values)
    elif effect.target == "GL_CLIENT_ACTIVE_TEXTURE":
        yield _hook("arrays", "client_unit_chosen", effect.values)
    elif effect.target == "GL_PRIMITIVE_RESTART_INDEX":
        yield _hook("shadow", "restart_index_set", effect.values)


def _scope(effect: Effect) -> Iterator[Hook]:
    match effect:
        case Pushes(scope=Scope.CLIENT_ATTRIBUTES):
            yield _hook("client_stack", "client_pushing", effect.mask, phase=Phase.BEFORE)
        case Pops(scope=Scope.CLIENT_ATTRIBUTES):
            yield _hook("client_stack", "client_popped")
        case Resets(scope=Scope.CLIENT_ATTRIBUTES):
            yield _hook("client_stack", "client_reset", effect.mask)
        case Pushes(scope=Scope.DEBUG_GROUP):
            form = "marker" if effect.data == "marker" else "group"
            yield _hook("groups", f"{form}_pushed", effect.data, "length")
        case Pops(scope=Scope.DEBUG_GROUP):
            yield _hook("groups", "group_popped")
        case Pops(scope=Scope.ATTRIBUTES):
            yield _hook("textures", "textures_changed")
        case Begins(scope=Scope.PRIMITIVE) | Ends(scope=Scope.PRIMITIVE):
            yield _hook("shadow", "block_may_change")
        case Begins(scope=Scope.FEEDBACK) | Ends(scope=Scope.FEEDBACK):
            yield _hook("ranges", "feedback_switched", int(isinstance(effect, Begins)))
        case Begins(scope=Scope.LIST) | Ends(scope=Scope.LIST):
            yield _hook("shadow", "compiling", int(isinstance(effect, Begins)))
        case Calls():
            yield _hook("shadow", "lists_called")


def hooks_of(command: Command) -> Iterator[Hook]:
    for effect in command.effects:
        match effect:
            case Creates(subject=Ref() as ref) | Deletes(subject=Ref() as ref):
                yield from _lifetime(command, effect, ref)
            case Binds(object=Ref() as ref):
                yield from _binding(command, effect, ref)
            case Attaches(subject=Ref() as ref):
                yield from _attachment(command, effect, ref)
            case Sets():
                yield from _setting(command, effect)
            case Links(subject=Ref(kind=Kind.PROGRAM) as ref):
                yield _hook("programs", "program_linked", f"handle({ref.name})")
            case Writes(subject=Ref(kind=Kind.BUFFER) as ref, extent=Extent.STORAGE):
                storage = Struct("shadow_storage", {
                    "size": str(effect.size), "usage": _param(command, "usage", "GL_NONE"),
                    "flags": _param(command, "flags", "0")})
                yield _hook("buffers", "buffer_allocated", buffer_id(ref), storage)
            case _:
                yield from _scope(effect)


# The target of these effects is a parameter, which does not tell what family of settings it is.
HOOKS = [
    _hook("shadow", "enabled", "cap", "true", commands="glEnable!"),
    _hook("shadow", "enabled", "cap", "false", commands="glDisable!"),
    _hook("shadow", "pixel_store_set", "pname", "param", commands="glPixelStore{i,f}"),
    _hook("textures", "handle_made_resident", commands="glMake{Texture,Image}HandleResident"),
    _hook("check", "check", commands="glFlush! glGetError!"),
]
