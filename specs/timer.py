"""The calls that the GPU timer must see, in the tracer and the replayer alike. See gl/timer.h."""

from typing import NamedTuple


class TimerCall(NamedTuple):
    """function(timer, arguments) runs before each command. Both texts are as in a Hook."""

    commands: str
    function: str
    arguments: str = ""
    only_recorded: bool = False
    """It follows no state, and ends a span only if the call can carry the sample."""


_READBACKS = (
    "glReadPixels glReadnPixels glGetTexImage glGetTextureImage glGetBufferSubData"
    " glGetNamedBufferSubData"
)
_RECTANGLES = "glRect{d,f,i,s,x}{,v} glEvalMesh{1,2}"
_NOT_PLAIN_WORK = f"glBegin glEnd glCallList glCallLists @compute {_RECTANGLES} {_READBACKS}"
PLAIN_WORK = TimerCall("@timed -" + " -".join(_NOT_PLAIN_WORK.split()), "gl_timer_on_work")

GROUP_PUSHES = "glPushDebugGroup glPushGroupMarkerEXT"
GROUP_POPS = "glPopDebugGroup glPopGroupMarkerEXT"

TIMER_CALLS = [
    PLAIN_WORK,
    TimerCall("@compute", "gl_timer_on_dispatch"),
    TimerCall(_RECTANGLES, "gl_timer_on_rectangle"),
    TimerCall("glCompileShader glLinkProgram glProgramBinary glCreateShaderProgramv",
              "gl_timer_on_compile", only_recorded=True),
    TimerCall(_READBACKS, "gl_timer_on_readback", only_recorded=True),
    TimerCall("glBegin", "gl_timer_on_begin", "mode"),
    TimerCall("glEnd", "gl_timer_on_end"),
    TimerCall("glNewList", "gl_timer_on_new_list", "list, mode"),
    TimerCall("glEndList", "gl_timer_on_end_list"),
    TimerCall("glCallList", "gl_timer_on_call_list", "list"),
    TimerCall("glCallLists", "gl_timer_on_call_lists"),
    TimerCall(f"{GROUP_PUSHES} {GROUP_POPS}", "gl_timer_on_group"),
    TimerCall("glBindFramebuffer", "gl_timer_on_bind_framebuffer", "target, framebuffer"),
    TimerCall("glDeleteFramebuffers", "gl_timer_on_delete_framebuffers", "n, framebuffers"),
    TimerCall("glFramebufferTexture*MultiviewOVR", "gl_timer_on_multiview"),
    TimerCall("glFinish glXWaitGL eglWaitGL eglWaitClient", "gl_timer_on_finish",
              only_recorded=True),
    TimerCall("glFlush glClientWaitSync eglClientWaitSync", "gl_timer_on_flush",
              only_recorded=True),
    TimerCall("glMapBuffer glMapNamedBuffer", "gl_timer_on_map", "access", only_recorded=True),
    TimerCall("glMapBufferRange glMapNamedBufferRange", "gl_timer_on_map_range", "access",
              only_recorded=True),
    TimerCall("glBeginQuery glBeginQueryIndexed", "gl_timer_on_begin_query", "target, id"),
    TimerCall("glEndQuery", "gl_timer_on_end_query", "target, 0"),
    TimerCall("glEndQueryIndexed", "gl_timer_on_end_query", "target, index"),
    TimerCall("glQueryCounter glBeginConditionalRender", "gl_timer_on_use_query", "id"),
    TimerCall("glIsQuery glGetQueryObject*v glGetQueryBufferObject*v", "gl_timer_on_ask_query",
              "id"),
    TimerCall("glDeleteQueries", "gl_timer_on_delete_queries", "n, ids"),
    TimerCall("glObjectLabel! glObjectLabelKHR! glGetObjectLabel! glGetObjectLabelKHR!",
              "gl_timer_on_ask_object", "identifier, name"),
    TimerCall("glLabelObjectEXT! glGetObjectLabelEXT!", "gl_timer_on_ask_object", "type, object"),
]
