"""Framebuffer configurations, the sizes of drawables, the ends of frames, and their hashes."""

from specs.hooks.hook import FRAME_END, Hook, Phase, When


def _config(function: str, commands: str, config: str) -> Hook:
    return Hook(function, "drawables/configs.h", Phase.AFTER, commands,
                f"dpy, {config}, handle(result)", When.CAPTURING)


def _size(function: str, phase: Phase, commands: str, arguments: str = "",
          when: When = When.CAPTURING) -> Hook:
    return Hook(function, "drawables/sizes.h", phase, commands, arguments, when, -5)


def _created(commands: str, platform: str, native: str, kind: str) -> Hook:
    return _size("drawable_after_create", Phase.AFTER, commands,
                 f"{platform}, dpy, handle(result), {native}, DRAWABLE_{kind}", When.ALWAYS)


def _destroyed(commands: str, handle: str) -> Hook:
    return _size("drawable_before_destroy", Phase.BEFORE, commands, f"handle({handle})",
                 When.ALWAYS)


def _display(commands: str, platform: str, native: str) -> Hook:
    return Hook("egl_display_after_get", "drawables/egl_displays.h", Phase.AFTER, commands,
                f"{platform}, handle({native}), result")


def _present(function: str, commands: str, arguments: str = "") -> Hook:
    """Those before a call come first, since others need to know whether it ends a frame."""
    phase = Phase.BEFORE if function.startswith("before") else Phase.AFTER
    return Hook(f"present_{function}", "drawables/presents.h", phase, commands, arguments,
                order=-2000 if phase is Phase.BEFORE else 0)


_GLX_PIXMAPS = "glXCreate{Pixmap,GLXPixmap,GLXPixmapWithConfig}"
_EGL_WINDOWS = "eglCreate{,Platform}WindowSurface"
_EGL_OFFSCREEN = "eglCreate{,Platform}PixmapSurface eglCreatePbufferSurface"

HOOKS = [
    _config("config_after_glx_visual", "glXCreateContext!", "vis"),
    _config("config_after_glx_visual", "glXCreateGLXPixmap", "visual"),
    _config("config_after_glx",
            "glXCreate{NewContext,ContextWithConfig,ContextAttribs,Window,Pixmap,Pbuffer,"
            "GLXPbuffer,GLXPixmapWithConfig}", "config"),
    _config("config_after_egl", f"eglCreateContext {_EGL_WINDOWS} {_EGL_OFFSCREEN}", "config"),

    _display("eglGetDisplay", "0", "display_id"),
    _display("eglGetPlatformDisplay", "platform", "native_display"),
    _created("glXCreateWindow", "TRACER_GLX", "win", "WINDOW"),
    _created(_GLX_PIXMAPS, "TRACER_GLX", "pixmap", "PIXMAP"),
    _created("glXCreate{,GLX}Pbuffer", "TRACER_GLX", "result", "PBUFFER"),
    _created("eglCreateWindowSurface", "TRACER_EGL", "handle(win)", "WINDOW"),
    _size("drawable_after_create_platform_window", Phase.AFTER, "eglCreatePlatformWindowSurface",
          "dpy, handle(result), native_window", When.ALWAYS),
    _created("eglCreate{,Platform}PixmapSurface", "TRACER_EGL", "0", "PIXMAP"),
    _created("eglCreatePbufferSurface", "TRACER_EGL", "0", "PBUFFER"),
    _destroyed("glXDestroyWindow", "win"),
    _destroyed("glXDestroy{,GLX}Pixmap", "pixmap"),
    _destroyed("glXDestroy{,GLX}Pbuffer", "pbuf"),
    _destroyed("eglDestroySurface", "surface"),

    _size("drawable_before_glx_make_current", Phase.BEFORE, "glXMakeCurrent!",
          "dpy, drawable, drawable"),
    _size("drawable_before_glx_make_current", Phase.BEFORE,
          "glXMakeContextCurrent glXMakeCurrentRead", "dpy, draw, read"),
    _size("drawable_before_viewport", Phase.BEFORE, "glViewport", "width, height"),
    _size("drawable_after_present", Phase.AFTER, FRAME_END),

    _present("before_draw", "@draw -glEnd glBegin @clear @blit -@presents"),
    _present("after_change_of_target", "glBindFramebuffer glDeleteFramebuffers"),
    _present("after_draw_buffer", "glDrawBuffer!", "buf"),
    _present("after_draw_buffers", "glDrawBuffers", "n, bufs"),
    _present("after_pop_attrib", "glPopAttrib"),
    _present("before_swap", "glXSwapBuffers{,Msc}", "drawable"),
    _present("before_swap", "eglSwapBuffers* eglPostSubBuffer", "handle(surface)"),
    _present("before_flush", "glFlush glFinish glXWaitGL eglWaitGL eglWaitClient"),
    _present("before_copy", "glXCopySubBuffer", "drawable"),
    _present("before_copy", "eglCopyBuffers", "handle(surface)"),
    _present("before_terminator", "glFrameTerminator"),

    Hook("checksum_after_read", "drawables/checksums.h", Phase.AFTER, "glReadPixels",
         "width, height, format, type, INT64_MAX, pixels", When.CAPTURING),
    Hook("checksum_after_read", "drawables/checksums.h", Phase.AFTER, "glReadnPixels",
         "width, height, format, type, bufSize, data", When.CAPTURING),

    Hook("x_server_before_use_font", "drawables/x_server.h", Phase.BEFORE, "glXUseXFont", "font",
         When.CAPTURING),
]
