"""Hooks that capture client arrays and mappings: from the shapes of draws, and from effects."""

from collections.abc import Iterator
from dataclasses import asdict

from specs.arguments import Arguments, Struct
from specs.draws import (DRAWS, FEEDBACK_DRAWS, INDIRECT_DRAWS, MULTI_DRAWS, Draw, IndirectDraw,
                         MultiDraw)
from specs.effects import (Begins, Calls, Deletes, Extent, Flushes, Maps, Operand, Reads, Ref,
                           Scope, Touches, Unmaps, Writes)
from specs.hooks.hook import Hook, Phase, When
from specs.hooks.shadow import buffer_id
from specs.model import CallClass, Command, Kind, Param
from specs.rules import Array, Binding

_WHOLE = "SHADOW_TO_THE_END"
_OF_DRAWS = (Binding.ELEMENT, Binding.INDIRECT)


def _hook(header: str, function: str, phase: Phase, when: When, *arguments: Operand | Struct,
          commands: str = "") -> Hook:
    words: Arguments = tuple(word if isinstance(word, Struct) else str(word) for word in arguments)
    return Hook(function, f"capture/{header}.h", phase, commands, words, when)


def _draw(commands: str, function: str, *arguments: str | Struct) -> Hook:
    return _hook("draws", "CAPTURE_IF_NEEDED", Phase.BEFORE, When.RECORDING, f"capture_{function}",
                 *arguments, commands=commands)


def _shape(name: str, draw: Draw | MultiDraw | IndirectDraw) -> Struct:
    return Struct(name, {field: word for field, word in asdict(draw).items()
                         if field != "commands"})


def _multi_draw(draw: MultiDraw) -> Hook:
    shape = _shape("capture_multi_draw", draw)
    if not draw.is_indexed:
        return _draw(draw.commands, "multi_draw_arrays", shape)
    return _hook("draws", "capture_multi_draw_elements", Phase.BEFORE, When.RECORDING, shape,
                 commands=draw.commands)


def _wait(commands: str, function: str, *arguments: str) -> Hook:
    return _hook("gpu_writes", f"capture_{function}", Phase.AFTER, When.CAPTURING, *arguments,
                 commands=commands)


HOOKS = [
    *(_draw(draw.commands, "draw_elements" if draw.is_indexed else "draw_arrays",
            _shape("capture_draw", draw)) for draw in DRAWS),
    *map(_multi_draw, MULTI_DRAWS),
    *(_draw(draw.commands, "draw_indirect", _shape("capture_indirect_draw", draw))
      for draw in INDIRECT_DRAWS),
    _draw(FEEDBACK_DRAWS, "draw_feedback"),
    _draw("glArrayElement", "array_element", "i"),
    _hook("shader_buffers", "capture_beginning_query", Phase.BEFORE, When.CAPTURING,
          commands="glBeginQuery{,Indexed} glQueryCounter"),

    _wait("glMemoryBarrier", "barrier", "barriers"),
    _wait("glFinish glXWaitGL eglWait{GL,Client}", "finished"),
    _wait("glFenceSync eglCreate{,Fence}Sync", "fenced", "handle(result)"),
    _wait("glClientWaitSync eglClientWaitSync", "fence_awaited", "handle(sync)", "result"),
    _wait("glGetSynciv", "fence_asked", "handle(sync)", "values"),
    _wait("eglGetSyncAttrib", "fence_asked", "handle(sync)", "value"),
    _wait("gl{Finish,Test}Fence glGetFenceiv", "may_have_waited"),
]


def _mapping(function: str, phase: Phase, *arguments: Operand | Struct) -> Hook:
    return _hook("mappings", f"capture_{function}", phase, When.ALWAYS, *arguments)


def _using(ref: Ref, offset: Operand, size: Operand, use: str) -> Hook:
    return _hook("transfers", "capture_using", Phase.BEFORE, When.CAPTURING, buffer_id(ref),
                 f"handle({offset})" if offset else 0, size, use)


POINTER_TRANSFER = _hook("transfers", "CAPTURE_USING_PIXELS", Phase.BEFORE, When.CAPTURING)


def pointer_transfers(command: Command) -> Iterator[tuple[Operand, Param, Array, str]]:
    """The pointers that may be offsets into a target's buffer. Their rules give the sizes."""
    for effect in command.effects:
        if not isinstance(effect, Touches) or not effect.subject:
            continue
        pointer = command.find(str(effect.offset))
        if pointer and isinstance(pointer.rule, Array) and pointer.rule.offset_if not in _OF_DRAWS:
            use = "CAPTURE_READS" if isinstance(effect, Reads) else "CAPTURE_OVERWRITES"
            yield effect.subject.target, pointer, pointer.rule, use


def _write(command: Command, effect: Writes, ref: Ref) -> Iterator[Hook]:
    if effect.extent is Extent.STORAGE:
        yield _mapping("buffer_allocated", Phase.AFTER, buffer_id(ref), effect.data or "NULL")
        return
    if effect.extent is Extent.DISCARDED:
        yield _using(ref, effect.offset, effect.size or _WHOLE, "CAPTURE_DISCARDS")
        return
    if not any(pointer_transfers(command)):
        size = effect.size or (_WHOLE if effect.extent is Extent.WHOLE else "CAPTURE_RESULT_SIZE")
        yield _using(ref, effect.offset, size, "CAPTURE_OVERWRITES")
    yield _hook("transfers", "capture_wrote", Phase.AFTER, When.CAPTURING)
    given = (effect.offset, effect.size, effect.data) if effect.data else (0, 0, "NULL")
    yield _hook("contents", "capture_contents_written", Phase.AFTER, When.ALWAYS, buffer_id(ref),
                *given)


def _buffer_hooks(command: Command) -> Iterator[Hook]:
    for effect in command.effects:
        ref = effect.subject
        if not ref or ref.kind is not Kind.BUFFER or ref.index:
            continue
        match effect:
            case Maps(extent=Extent.WHOLE):
                yield _mapping("mapped", Phase.AFTER, buffer_id(ref), effect.data, effect.value)
            case Maps():
                yield _mapping("range_mapped", Phase.AFTER, buffer_id(ref), effect.data,
                               effect.offset, effect.size, effect.mask)
            case Flushes():
                yield _mapping("flushing", Phase.BEFORE, buffer_id(ref), effect.offset, effect.size)
            case Unmaps():
                yield _mapping("unmapping", Phase.BEFORE, buffer_id(ref))
            case Deletes():
                yield _mapping("buffers_deleting", Phase.BEFORE, command.params[0].name, ref.name)
            case Reads() if effect.size:
                yield _using(ref, effect.offset, effect.size, "CAPTURE_READS")
            case Writes():
                yield from _write(command, effect, ref)


def _runs_shaders(command: Command) -> bool:
    """Without reading a vertex array."""
    kinds = {effect.subject.kind for effect in command.effects
             if isinstance(effect, Reads) and effect.subject}
    return (Kind.PROGRAM in kinds and Kind.VERTEX_ARRAY not in kinds) or any(
        isinstance(effect, Calls)
        or (isinstance(effect, Begins) and effect.scope is Scope.PRIMITIVE)
        for effect in command.effects)


def _returns_results(command: Command) -> bool:
    asks_query = any(isinstance(effect, Reads) and effect.subject and
                     effect.subject.kind is Kind.QUERY and not effect.subject.index
                     for effect in command.effects)
    return command.call_class is CallClass.READBACK or asks_query


def hooks_of(command: Command) -> Iterator[Hook]:
    yield from _buffer_hooks(command)
    if _runs_shaders(command):
        yield _draw("", "run_shaders")
    if _returns_results(command):
        yield _wait("", "may_have_waited")
