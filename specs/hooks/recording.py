"""The tracer's own business: contexts, frames, and the functions that the program fetches."""

from specs.hooks.hook import Hook, Phase

_FIRST, _LAST = -1000, 1000


def _context(function: str, phase: Phase, commands: str, arguments: str) -> Hook:
    """Other hooks at the default order see the context as the call leaves it."""
    return Hook(function, "winsys/contexts.h", phase, commands, arguments, order=-10)


def _created(commands: str, arguments: str) -> Hook:
    return _context("tracer_after_create_context", Phase.AFTER, commands, arguments + ", result")


def _made_current(commands: str, platform: str, surfaces: str, context: str) -> list[Hook]:
    display = "NULL" if context == "NULL" else "dpy"
    return [
        _context("tracer_context_switching", Phase.BEFORE, commands, f"{platform}, {context}"),
        _context("tracer_after_make_current", Phase.AFTER, commands,
                 f"{platform}, {display}, {surfaces}, {context}, result"),
    ]


HOOKS = [
    _created("glXCreateContext!", "TRACER_GLX, dpy, shareList"),
    _created("glXCreateNewContext! glXCreateContextWithConfigSGIX!", "TRACER_GLX, dpy, share_list"),
    _created("glXCreateContextAttribsARB!", "TRACER_GLX, dpy, share_context"),
    _created("eglCreateContext!", "TRACER_EGL, dpy, share_context"),
    _context("tracer_before_destroy_context", Phase.BEFORE, "glXDestroyContext!",
             "TRACER_GLX, dpy, ctx"),
    _context("tracer_before_destroy_context", Phase.BEFORE, "eglDestroyContext!",
             "TRACER_EGL, dpy, ctx"),
    _context("tracer_context_destroying", Phase.BEFORE, "eglTerminate!", "TRACER_EGL, dpy, NULL"),
    *_made_current("glXMakeCurrent!", "TRACER_GLX", "drawable, drawable", "ctx"),
    *_made_current("glXMakeContextCurrent! glXMakeCurrentReadSGI!", "TRACER_GLX", "draw, read",
                   "ctx"),
    *_made_current("eglMakeCurrent!", "TRACER_EGL", "handle(draw), handle(read)", "ctx"),
    *_made_current("eglReleaseThread!", "TRACER_EGL", "0, 0", "NULL"),

    Hook("watch_after_swap", "watch/watch.h", Phase.AFTER, "@swap", order=_FIRST),
    Hook("watch_before_swap", "watch/watch.h", Phase.BEFORE, "@swap"),
    Hook("tracer_after_swap", "recording.h", Phase.AFTER, "@swap", order=_LAST),
    Hook("tracer_thread_after_work", "thread.h", Phase.AFTER, "@timed", order=_LAST - 1),

    Hook("tracer_wrap_proc", "lookup/resolve.h", Phase.LEAVE, "glXGetProcAddress",
         "procName, &result, site"),
    Hook("tracer_wrap_proc", "lookup/resolve.h", Phase.LEAVE, "eglGetProcAddress",
         "procname, &result, site"),
]
