"""Hooks that capture client arrays and the contents of buffer mappings."""

from specs.hooks.hook import Hook, Phase, When
from specs.rules import Binding

TRANSFER_TARGETS = {
    Binding.UNPACK: "GL_PIXEL_UNPACK_BUFFER",
    Binding.PACK: "GL_PIXEL_PACK_BUFFER",
    Binding.QUERY: "GL_QUERY_BUFFER",
}


def _follow(function: str, commands: str, arguments: str = "") -> Hook:
    return Hook(function, "capture/follow.h", Phase.AFTER, commands, arguments, When.RECORDING)


def _pointer(commands: str, slots: str) -> Hook:
    return _follow("capture_pointer_set", commands, f"{slots}, pointer")


def _fixed(array: str, slot: str) -> list[Hook]:
    slots = f"CAPTURE_SLOT_BIT(CAPTURE_{slot})"
    pointer = [_pointer(f"gl{array}Pointer", slots)]
    if slot == "POINT_SIZE":
        return pointer
    return pointer + [_follow("capture_arrays_changed", f"glVertexArray{array}Offset", slots)]


def _draw(function: str, commands: str, arguments: str = "") -> Hook:
    return Hook(function, "capture/draws.h", Phase.BEFORE, commands, arguments, When.RECORDING)


def _mapping(function: str, phase: Phase, commands: str, arguments: str,
             when: When = When.ALWAYS) -> Hook:
    return Hook(function, "capture/mappings.h", phase, commands, arguments, when)


def _using(commands: str, buffer: str, offset: str, size: str, use: str) -> Hook:
    return _mapping("CAPTURE_USING", Phase.BEFORE, commands,
                    f"{buffer}, {offset}, {size}, CAPTURE_{use}", When.CAPTURING)


def _shader_buffers(function: str, commands: str, arguments: str) -> Hook:
    return Hook(function, "capture/shader_buffers.h", Phase.AFTER, commands, arguments,
                When.CAPTURING)


def transfer_hook(binding: Binding, pointer: str, size: str) -> Hook:
    """For a call whose pointer is an offset if a buffer is bound there."""
    return _using("", f"capture_buffer_at({TRANSFER_TARGETS[binding]})",
                  f"(int64_t)(uintptr_t){pointer}", size,
                  "READS" if binding is Binding.UNPACK else "OVERWRITES")


_AT = "capture_buffer_at(target)"
_NAMED = "capture_buffer_named(buffer)"
_WHOLE = ("0", "CAPTURE_TO_THE_END")
_GENERIC = "capture_generic_slot(index)"
_UNIT = "capture_texture_slot(texunit - GL_TEXTURE0)"

_ARRAYS = [
    *_fixed("Vertex", "VERTEX"),
    *_fixed("Normal", "NORMAL"),
    *_fixed("Color", "COLOR"),
    *_fixed("SecondaryColor", "SECONDARY_COLOR"),
    *_fixed("FogCoord", "FOG_COORD"),
    *_fixed("Index", "INDEX"),
    *_fixed("EdgeFlag", "EDGE_FLAG"),
    *_fixed("PointSize", "POINT_SIZE"),
    *_fixed("TexCoord", "TEX_COORD"),
    _pointer("glMultiTexCoordPointer", _UNIT),
    _pointer("glInterleavedArrays", "CAPTURE_INTERLEAVED_SLOTS"),
    _pointer("glVertexAttrib{,I,L}Pointer", _GENERIC),
    _follow("capture_texture_unit_chosen", "glClientActiveTexture", "texture - GL_TEXTURE0"),
    _follow("capture_arrays_changed", "glVertexArrayMultiTexCoordOffset", _UNIT),
    _follow("capture_arrays_changed",
            "gl{Enable,Disable}{VertexAttribArray,VertexArrayAttrib}", _GENERIC),
    _follow("capture_client_state_changed",
            "gl{Enable,Disable}{ClientState,ClientStatei,ClientStateIndexed,VertexArray}"),
    _follow("capture_capability_changed", "gl{Enable,Disable}", "cap"),
    _follow("capture_arrays_changed",
            "glVertexAttrib{Divisor,Binding,Format,IFormat,LFormat} glVertexBindingDivisor "
            "glBindVertexBuffer{,s} glVertexArray{Attrib,VertexAttrib,Binding,VertexBinding}* "
            "glVertexArray{VertexBuffer,VertexBuffers,BindVertexBuffer}", "0"),
    _follow("capture_vertex_array_bound", "glBindVertexArray", "array"),
    _follow("capture_buffer_bound", "glBindBuffer", "target, buffer"),
    _follow("capture_element_buffer_set", "glVertexArrayElementBuffer", "vaobj"),
    _follow("capture_bindings_changed",
            "glDelete{Buffers,VertexArrays} glPopClientAttrib gl{,Push}ClientAttribDefault"),
]

_DRAWS = [
    _draw("capture_draw_arrays", "glDrawArrays", "first, count, 1, 0"),
    _draw("capture_draw_arrays", "glDrawArraysInstanced", "first, count, instancecount, 0"),
    _draw("capture_draw_arrays", "glDrawArraysInstancedBaseInstance",
          "first, count, instancecount, baseinstance"),
    *(_draw("capture_draw_elements", f"glDrawElements{form}", f"count, type, indices, {rest}")
      for form, rest in [("", "0, 1, 0"),
                         ("BaseVertex", "basevertex, 1, 0"),
                         ("Instanced", "0, instancecount, 0"),
                         ("InstancedBaseVertex", "basevertex, instancecount, 0"),
                         ("InstancedBaseInstance", "0, instancecount, baseinstance"),
                         ("InstancedBaseVertexBaseInstance",
                          "basevertex, instancecount, baseinstance")]),
    _draw("capture_draw_range", "glDrawRangeElements", "start, end, count, type, indices, 0"),
    _draw("capture_draw_range", "glDrawRangeElementsBaseVertex",
          "start, end, count, type, indices, basevertex"),
    _draw("capture_multi_draw_arrays", "glMultiDrawArrays", "first, count, drawcount"),
    _draw("capture_multi_draw_arrays", "glMultiModeDrawArrays", "first, count, primcount"),
    _draw("capture_multi_draw_elements", "glMultiDrawElements",
          "count, type, indices, drawcount, NULL"),
    _draw("capture_multi_draw_elements", "glMultiModeDrawElements",
          "count, type, indices, primcount, NULL"),
    _draw("capture_multi_draw_elements", "glMultiDrawElementsBaseVertex",
          "count, type, indices, drawcount, basevertex"),
    _draw("capture_draw_indirect", "glDrawArraysIndirect", "GL_NONE, indirect, 1, 0"),
    _draw("capture_draw_indirect", "glDrawElementsIndirect", "type, indirect, 1, 0"),
    _draw("capture_draw_indirect", "glMultiDrawArraysIndirect",
          "GL_NONE, indirect, drawcount, stride"),
    _draw("capture_draw_indirect", "glMultiDrawElementsIndirect",
          "type, indirect, drawcount, stride"),
    _draw("capture_draw_indirect", "glMultiDrawArraysIndirectCount",
          "GL_NONE, indirect, maxdrawcount, stride"),
    _draw("capture_draw_indirect", "glMultiDrawElementsIndirectCount",
          "type, indirect, maxdrawcount, stride"),
    _draw("capture_draw_feedback", "glDrawTransformFeedback*"),
    _draw("capture_array_element", "glArrayElement", "i"),
    _draw("capture_draw_other", "glDispatchCompute* glBegin glCallList{,s} glRect{d,f,i,s}{,v} "
          "glDrawPixels glBitmap glEvalMesh{1,2} gl{Draw,MultiDraw}MeshTasks*"),
]


def _buffer_hooks(named: str, buffer: str) -> list[Hook]:
    source = "capture_buffer_named(readBuffer)" if named else "capture_buffer_at(readTarget)"
    destination = source.replace("read", "write")
    copy = "glCopyNamedBufferSubData glNamedCopyBufferSubData" if named else "glCopyBufferSubData"
    return [
        _mapping("capture_mapped", Phase.AFTER, f"glMap{named}Buffer", f"{buffer}, result, access"),
        _mapping("capture_range_mapped", Phase.AFTER, f"glMap{named}BufferRange",
                 f"{buffer}, result, offset, length, access"),
        _mapping("capture_flushing", Phase.BEFORE, f"glFlushMapped{named}BufferRange",
                 f"{buffer}, offset, length", When.RECORDING),
        _mapping("capture_unmapping", Phase.BEFORE, f"glUnmap{named}Buffer", buffer),
        _using(f"glGet{named}BufferSubData", buffer, "offset", "size", "READS"),
        _using(f"gl{{,Clear}}{named}BufferSubData", buffer, "offset", "size", "OVERWRITES"),
        _using(f"glClear{named}BufferData", buffer, *_WHOLE, "OVERWRITES"),
        _using(copy, source, "readOffset", "size", "READS"),
        _using(copy, destination, "writeOffset", "size", "OVERWRITES"),
    ]


_MAPPINGS = [
    *_buffer_hooks("", _AT),
    *_buffer_hooks("Named", _NAMED),
    _mapping("capture_buffers_deleting", Phase.BEFORE, "glDeleteBuffers", "n, buffers"),
    _mapping("capture_waited", Phase.AFTER, "glFinish glRead{,n}Pixels", "true", When.CAPTURING),
    _mapping("capture_waited", Phase.AFTER, "glGetSynciv",
             "capture_is_watching(thread) && gl_output_is_readable(values) "
             "&& *values == GL_SIGNALED", When.CAPTURING),
    _mapping("capture_waited", Phase.AFTER, "glClientWaitSync",
             "result == GL_ALREADY_SIGNALED || result == GL_CONDITION_SATISFIED", When.CAPTURING),
    _using("glDispatchComputeIndirect", "capture_buffer_at(GL_DISPATCH_INDIRECT_BUFFER)",
           "indirect", "3 * sizeof(GLuint)", "READS"),
    _using("glMultiDraw{Arrays,Elements}IndirectCount", "capture_buffer_at(GL_PARAMETER_BUFFER)",
           "drawcount", "sizeof(GLuint)", "READS"),
    _shader_buffers("capture_range_bound", "glBindBuffer{Base,Range,Offset}", "target, index, 1"),
    _shader_buffers("capture_range_bound", "glBindBuffers{Base,Range}", "target, first, count"),
    _shader_buffers("capture_range_bound", "glBeginTransformFeedback",
                    "GL_TRANSFORM_FEEDBACK_BUFFER, 0, 4"),
    _shader_buffers("capture_texture_buffer_set", "glTexBuffer", f"0, buffer, {', '.join(_WHOLE)}"),
    _shader_buffers("capture_texture_buffer_set", "glTexBufferRange", "0, buffer, offset, size"),
    _shader_buffers("capture_texture_buffer_set", "glTextureBuffer",
                    f"texture, buffer, {', '.join(_WHOLE)}"),
    _shader_buffers("capture_texture_buffer_set", "glTextureBufferRange",
                    "texture, buffer, offset, size"),
]

HOOKS = _ARRAYS + _DRAWS + _MAPPINGS
