"""Framebuffer configurations, the sizes of drawables, and frame hashes."""

from specs.hooks.hook import Hook, Phase, When


def _config(function: str, commands: str, config: str) -> Hook:
    return Hook(function, "drawables/configs.h", Phase.AFTER, commands,
                f"dpy, {config}, handle(result)", When.CAPTURING)


def _size(function: str, phase: Phase, commands: str, arguments: str = "") -> Hook:
    """Early, so that reading a frame falls outside the GPU time of its swap."""
    return Hook(function, "drawables/sizes.h", phase, commands, arguments, When.CAPTURING, -5)


def _created(commands: str, platform: str, x_drawable: str, resizable: str) -> Hook:
    return _size("drawable_after_create", Phase.AFTER, commands,
                 f"{platform}, dpy, handle(result), {x_drawable}, {resizable}")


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

    _created("glXCreateWindow", "TRACER_GLX", "win", "true"),
    _created(_GLX_PIXMAPS, "TRACER_GLX", "pixmap", "false"),
    _created("glXCreate{,GLX}Pbuffer", "TRACER_GLX", "result", "false"),
    _created(_EGL_WINDOWS, "TRACER_EGL", "0", "true"),
    _created(_EGL_OFFSCREEN, "TRACER_EGL", "0", "false"),
    _size("drawable_before_destroy", Phase.BEFORE, "glXDestroyWindow", "win"),
    _size("drawable_before_destroy", Phase.BEFORE, "glXDestroy{,GLX}Pixmap", "pixmap"),
    _size("drawable_before_destroy", Phase.BEFORE, "glXDestroy{,GLX}Pbuffer", "pbuf"),
    _size("drawable_after_create_context", Phase.AFTER, "glXCreate*Context*"),

    _size("drawable_before_glx_make_current", Phase.BEFORE, "glXMakeCurrent!",
          "dpy, drawable, drawable"),
    _size("drawable_before_glx_make_current", Phase.BEFORE,
          "glXMakeContextCurrent glXMakeCurrentRead", "dpy, draw, read"),
    _size("drawable_before_viewport", Phase.BEFORE, "glViewport", "width, height"),
    _size("drawable_before_swap", Phase.BEFORE, "glXSwapBuffers{,Msc}", "drawable"),
    _size("drawable_before_swap", Phase.BEFORE, "eglSwapBuffers* eglPostSubBuffer",
          "handle(surface)"),
    _size("drawable_after_swap", Phase.AFTER, "@swap"),

    Hook("x_server_before_use_font", "drawables/x_server.h", Phase.BEFORE, "glXUseXFont", "font",
         When.CAPTURING),
]
