"""The calls that a ledger must see, in the tracer and the replayer alike. See gl/ledger.h."""

from collections.abc import Iterator
from typing import NamedTuple

from specs import effects
from specs.effects import Effect, Extent, Ref, Scope
from specs.model import Api, CallClass, Command, Kind, Passing, Specs
from specs.patterns import Index


class LedgerCall(NamedTuple):
    """function(ledger, arguments), over the command's own parameters; see specs.arguments."""

    function: str
    arguments: str = ""
    before: bool = False
    only_outside: bool = False  # it does nothing within a stretch
    only_in_replay: bool = False  # the tracer follows this in all its modes, elsewhere


OBJECT_KINDS = [Kind.BUFFER, Kind.TEXTURE, Kind.RENDERBUFFER, Kind.SAMPLER, Kind.PROGRAM,
                Kind.ASSEMBLY_PROGRAM, Kind.SYNC, Kind.QUERY, Kind.FRAMEBUFFER, Kind.VERTEX_ARRAY,
                Kind.PIPELINE, Kind.TRANSFORM_FEEDBACK]
# A program may pick the names of these.
_MADE_BY_BINDING = {Kind.BUFFER, Kind.TEXTURE, Kind.RENDERBUFFER, Kind.ASSEMBLY_PROGRAM,
                    Kind.FRAMEBUFFER, Kind.QUERY}
# The ledger follows which of these is bound.
_USED = {Kind.BUFFER, Kind.FRAMEBUFFER, Kind.VERTEX_ARRAY, Kind.TRANSFORM_FEEDBACK, Kind.PROGRAM,
         Kind.PIPELINE}
# These may outlive their names, in those.
_HELD = {Kind.BUFFER, Kind.TEXTURE, Kind.RENDERBUFFER}
_HOLDERS = {Kind.VERTEX_ARRAY, Kind.FRAMEBUFFER, Kind.TEXTURE}
_BOUND = "GL_LEDGER_BOUND"
_OF_THE_WINDOW_SYSTEM = {Kind.CONTEXT, Kind.DRAWABLE}

# Besides what the effects tell: what a link reads, and what contexts and surfaces are made from.
_ALSO_KEPT = """
    glBind{Attrib,FragData}Location glBindFragDataLocationIndexed glTransformFeedbackVaryings
    glProgramParameteri glNamedString glDeleteNamedString glXUseXFont
    glXChoose{Visual,FBConfig} eglChooseConfig eglGet{,Platform}Display eglInitialize eglTerminate
    eglBindAPI
"""
_KEPT_EVENTS = ["@config", "@drawable", "@font", "@null_text"]

# What the effects do not tell apart.
_BY_COMMAND = {
    "glBeginTransformFeedback": LedgerCall("gl_ledger_on_feedback_begin", "primitiveMode"),
    "glPauseTransformFeedback": LedgerCall("gl_ledger_on_feedback_stop", "false"),
    "glEndTransformFeedback": LedgerCall("gl_ledger_on_feedback_stop", "true"),
    "glFramebufferTextureLayer": LedgerCall(
        "gl_ledger_on_layer", f"{_BOUND}, target, attachment, texture, layer"),
    "glNamedFramebufferTextureLayer": LedgerCall(
        "gl_ledger_on_layer", "framebuffer, GL_NONE, attachment, texture, layer"),
    "glPushDebugGroup": LedgerCall("gl_ledger_on_push_group", "length, message",
                                   only_in_replay=True),
    "glPopDebugGroup": LedgerCall("gl_ledger_on_pop_group", only_in_replay=True),
}

_LOSSES = {
    "ACCUMULATION": "glAccum",
    "HANDLES": "glGet{Texture,TextureSampler,Image}Handle glMake{,Named}BufferResident",
    "SHARED_STORAGE": "glEGLImageTarget* {glX,egl}BindTexImage gl*StorageMem* gl*PageCommitment",
    "EXTENSION": "glBindFragmentShader glGenPaths glActiveStencilFace glWindowRectangles "
                 "glViewportSwizzle gl*FramebufferSampleLocationsfv glColorTable "
                 "glFramebufferTexture*Multiview glFramebufferTexture2DMultisample "
                 "glCombinerInput glLoadProgram",
}


def _kind(ref: Ref | None) -> Kind | None:
    return ref.kind if ref else None


def _builds_program(effect: Effect) -> bool:
    return _kind(effect.subject) is Kind.PROGRAM and isinstance(
        effect, (effects.Creates, effects.Builds, effects.Attaches))


def _is_kept(effect: Effect) -> bool:
    changes_names = isinstance(effect, (effects.Creates, effects.Deletes))
    return (_builds_program(effect) or isinstance(effect, effects.MakesCurrent)
            or (changes_names and _kind(effect.subject) in {Kind.LIST, *_OF_THE_WINDOW_SYSTEM}))


def kept_commands(specs: Specs) -> set[str]:
    """Those that go into the trace even while nothing else does."""
    return ({command.name for command in specs.commands if any(map(_is_kept, command.effects))}
            | {match.command.name for match in Index(specs.commands).select(_ALSO_KEPT)}
            | set(_KEPT_EVENTS))


def _lifetime(command: Command, effect: Effect, subject: Ref) -> LedgerCall:
    verb = "create" if isinstance(effect, effects.Creates) else "delete"
    kind, param = f"GL_KIND_{subject.kind.name}", command.find(str(subject.name))
    assert param
    if param.passing is Passing.VALUE:
        return LedgerCall(f"gl_ledger_on_{verb}_one", f"{kind}, handle({param.name})")
    count = command.params[command.params.index(param) - 1].name
    target = "" if verb == "delete" else "target, " if command.find("target") else "GL_NONE, "
    return LedgerCall(f"gl_ledger_on_{verb}", f"{kind}, {target}{count}, {param.name}")


def _binding(command: Command, ref: Ref | None, target: effects.Operand) -> Iterator[LedgerCall]:
    name = command.find(str(ref.name)) if ref and ref.kind in _MADE_BY_BINDING else None
    if ref and name and name.passing is Passing.VALUE and command.find(str(target)):
        yield LedgerCall("gl_ledger_on_bind", f"GL_KIND_{ref.kind.name}, {target}, {name.name}")


def _use(command: Command, effect: effects.Binds) -> Iterator[LedgerCall]:
    ref = effect.object
    name = command.find(str(ref.name)) if ref and ref.kind in _USED and not effect.index else None
    if ref and name and name.passing is Passing.VALUE:
        yield LedgerCall("gl_ledger_on_use",
                         f"GL_KIND_{ref.kind.name}, {effect.target}, handle({name.name})")


def _attachment(effect: effects.Attaches, holder: Ref, held: Ref) -> Iterator[LedgerCall]:
    if (holder.kind in _HOLDERS and held.kind in _HELD
            and not isinstance(effect.index, effects.Unit)):
        index = _BOUND if isinstance(effect.index, effects.Implied) else effect.index or 0
        function = "gl_ledger_on_attach_several" if effect.count else "gl_ledger_on_attach"
        yield LedgerCall(function, ", ".join(map(str, [
            f"GL_KIND_{holder.kind.name}", holder.name or _BOUND,
            "GL_NONE" if holder.name else holder.target, effect.target, index,
            f"GL_KIND_{held.kind.name}", held.name or _BOUND, *filter(None, [effect.count])])))


def _reading(command: Command, subject: Ref) -> Iterator[LedgerCall]:
    if subject.kind is Kind.QUERY and subject.name:
        buffer = "buffer" if command.find("buffer") else _BOUND
        yield LedgerCall("gl_ledger_on_query_result", f"{subject.name}, {buffer}")
    elif subject.kind is Kind.TRANSFORM_FEEDBACK and subject.name:
        stream = "stream" if command.find("stream") else "0"
        yield LedgerCall("gl_ledger_on_feedback_draw", f"{subject.name}, {stream}")
    else:
        yield from _binding(command, subject, subject.target)


def _is_gles_upload(command: Command, effect: Effect) -> bool:
    subject = effect.subject
    return (isinstance(effect, effects.Writes) and subject is not None
            and subject.kind is Kind.TEXTURE and subject.target == "target" and not subject.name
            and any("_ES_" in provider or provider.endswith("_texture_storage")
                    for provider in command.providers)
            and (command.call_class is CallClass.UPLOAD or effect.extent is Extent.STORAGE
                 or effect.level is None))


def _upload_source(command: Command) -> Iterator[LedgerCall]:
    if command.find("imageSize"):
        yield LedgerCall("gl_ledger_before_blocks", "data, imageSize", before=True,
                         only_outside=True)
    elif command.find("pixels"):
        box = "3, width, height, depth" if command.find("depth") else "2, width, height, 1"
        yield LedgerCall("gl_ledger_before_pixels", f"pixels, format, type, {box}", before=True,
                         only_outside=True)


def _of_effect(command: Command, effect: Effect) -> Iterator[LedgerCall]:
    subject = effect.subject
    if isinstance(effect, (effects.Creates, effects.Deletes)):
        if subject and subject.kind in OBJECT_KINDS and subject.kind is not Kind.PROGRAM:
            call = _lifetime(command, effect, subject)
            yield call
            if call.function == "gl_ledger_on_delete" and subject.kind in _HELD:
                yield LedgerCall("gl_ledger_before_delete", call.arguments, before=True,
                                 only_outside=True)
    elif isinstance(effect, effects.Links) and subject and subject.kind is Kind.PROGRAM:
        yield LedgerCall("gl_ledger_on_link", str(subject.name))
    elif isinstance(effect, effects.Binds) and effect.target == "GL_QUERY_WAIT":
        mode = "mode" if command.find("mode") else "GL_QUERY_WAIT"
        yield LedgerCall("gl_ledger_on_condition", f"id, {mode}" if command.params else "0, 0")
    elif isinstance(effect, effects.Binds):
        yield from _binding(command, effect.object, effect.target)
        yield from _use(command, effect)
    elif isinstance(effect, effects.Attaches) and effect.target == "GL_TEXTURE_VIEW":
        assert subject and effect.object
        yield LedgerCall("gl_ledger_on_view",
                         f"{subject.name}, {subject.target}, {effect.object.name}")
    elif isinstance(effect, effects.Attaches) and subject and effect.object:
        yield from _binding(command, subject, subject.target)
        yield from _attachment(effect, subject, effect.object)
    elif isinstance(effect, effects.Pops) and effect.scope is Scope.ATTRIBUTES:
        yield LedgerCall("gl_ledger_on_pop", "false, false")
    elif isinstance(effect, effects.Pops) and effect.scope is Scope.CLIENT_ATTRIBUTES:
        yield LedgerCall("gl_ledger_on_pop", "true, false")
    elif isinstance(effect, effects.Calls):
        yield LedgerCall("gl_ledger_on_pop", "false, true")
    elif isinstance(effect, effects.Reads) and subject:
        yield from _reading(command, subject)
    elif isinstance(effect, effects.Begins) and effect.scope is Scope.LIST and subject:
        yield LedgerCall("gl_ledger_on_new_list", str(subject.name), only_outside=True)
    elif isinstance(effect, effects.Ends) and effect.scope is Scope.LIST:
        yield LedgerCall("gl_ledger_on_end_list")
    elif isinstance(effect, effects.Unmaps):
        yield LedgerCall("gl_ledger_on_unmap")
    elif _is_gles_upload(command, effect):
        compressed = "true" if command.find("imageSize") else "false"
        yield LedgerCall("gl_ledger_before_upload", f"target, {compressed}", before=True,
                         only_outside=True)
        yield from _upload_source(command)
        yield LedgerCall("gl_ledger_on_upload", only_outside=True)
    elif subject and subject.kind is Kind.QUERY and isinstance(effect, effects.Writes):
        yield from _binding(command, subject, "target")
    elif subject:
        yield from _binding(command, subject, subject.target)


def ledger_calls(specs: Specs) -> dict[str, list[LedgerCall]]:
    """By the command's name."""
    calls = {command.name: list(dict.fromkeys(
        call for effect in command.effects for call in _of_effect(command, effect)))
        for command in specs.commands if command.api is Api.GL}
    index = Index(specs.commands)
    losses = {commands: LedgerCall("gl_ledger_on_loss", f"GL_LOSS_{loss}")
              for loss, commands in _LOSSES.items()}
    for commands, call in (_BY_COMMAND | losses).items():
        for match in index.select(commands):
            calls.setdefault(match.command.name, []).append(call)
    return {name: found for name, found in calls.items() if found}
