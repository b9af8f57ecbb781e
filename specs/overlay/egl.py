"""EGL, for which the registry gives no lengths and no groups."""

from specs.entries import Entry, Means, Members, Names, Pointer, Recent
from specs.model import Kind, Meaning, Name, Passing, Role
from specs.rules import AddressOnly, Array, Text


def _listing(commands: str, params: str, room: str, written: str) -> list[Entry]:
    return [
        Pointer(commands, written, "1"),
        Pointer(commands, params, Array(room, written=f"gl_count_written({written}, {room})")),
    ]


ENTRIES: list[Entry] = [
    Pointer("egl*", "value major minor fourcc num_planes name handle stride "
            "frameId display_id pixmap window event aux pImage", "1"),
    Recent(Pointer("eglGetMscRate", "numerator denominator", "1")),
    Pointer("egl*", "attrib_list", "gl_count_attribs(attrib_list, sizeof *attrib_list, EGL_NONE)"),
    *_listing("egl{ChooseConfig,GetConfigs}", "configs", "config_size", "num_config"),
    *_listing("eglQueryDevices", "devices", "max_devices", "num_devices"),
    *_listing("eglGetOutputLayers", "layers", "max_layers", "num_layers"),
    *_listing("eglGetOutputPorts", "ports", "max_ports", "num_ports"),
    *_listing("eglQueryDmaBufFormats", "formats", "max_formats", "num_formats"),
    *_listing("eglQueryDmaBufModifiers", "modifiers external_only", "max_modifiers",
              "num_modifiers"),
    *map(Recent, _listing("eglQuerySupportedCompressionRates", "rates", "rate_size", "num_rates")),
    *map(Recent, _listing("eglQueryDeviceBinary", "value", "max_size", "size")),
    Pointer("egl*String eglGetDisplayDriver{Name,Config}", "result", Text()),
    Pointer("eglSwapBuffersWithDamage eglSetDamageRegion", "rects", "n_rects * 4", Passing.IN),
    Pointer("eglSwapBuffersRegion{,2}", "rects", "numRects * 4"),
    Pointer("eglGet{CompositorTiming,FrameTimestamps}", "names timestamps values", "numTimestamps"),
    Pointer("eglCompositorSet*", "context_attributes window_attributes external_ref_ids "
            "external_win_ids", "num_entries"),
    Pointer("egl{Set,Query}StreamMetadata", "data", "size"),
    Pointer("eglStreamImageConsumerConnect", "modifiers", "num_modifiers"),
    # There is one for each plane, and only the driver knows how many planes; the first is kept.
    Pointer("eglExportDMABUFImage{,Query}", "fds strides offsets modifiers", "1"),
    Pointer("egl*Platform*", "native_display native_window native_pixmap",
            AddressOnly("it is a handle of the window system")),

    Names("egl*", "dpy", Name(Kind.DISPLAY)),
    Names("eglGetCurrentDisplay", "result", Name(Kind.DISPLAY)),
    Names("eglGet{,Platform}Display", "result", Name(Kind.DISPLAY, Role.CREATES)),
    Names("egl*", "config", Name(Kind.CONFIG)),
    Names("egl{ChooseConfig,GetConfigs}", "configs", Name(Kind.CONFIG, Role.CREATES)),
    Names("egl*", "ctx share_context", Name(Kind.CONTEXT)),
    Names("eglGetCurrentContext", "result", Name(Kind.CONTEXT)),
    Names("eglCreateContext", "result", Name(Kind.CONTEXT, Role.CREATES)),
    Names("eglDestroyContext", "ctx", Name(Kind.CONTEXT, Role.FREES)),
    Names("egl*", "surface surf draw read", Name(Kind.DRAWABLE)),
    Names("eglGetCurrentSurface", "result", Name(Kind.DRAWABLE)),
    Names("eglCreate*Surface eglCreatePbufferFromClientBuffer", "result",
          Name(Kind.DRAWABLE, Role.CREATES)),
    Names("eglCreate*Surface", "win pixmap native_window native_pixmap",
          Name(Kind.NATIVE_DRAWABLE)),
    Names("eglDestroySurface", "surface", Name(Kind.DRAWABLE, Role.FREES)),
    Names("egl* glEGLImageTarget*", "image", Name(Kind.EGL_IMAGE)),
    Names("eglCreate{,DRM}Image", "result", Name(Kind.EGL_IMAGE, Role.CREATES)),
    Names("eglDestroyImage", "image", Name(Kind.EGL_IMAGE, Role.FREES)),
    Names("egl*", "sync", Name(Kind.EGL_SYNC)),
    Names("eglCreate{,Fence,Stream}Sync", "result", Name(Kind.EGL_SYNC, Role.CREATES)),
    Names("eglDestroySync", "sync", Name(Kind.EGL_SYNC, Role.FREES)),

    Members("EGLenum", "EGL_CONTEXT_MAJOR_VERSION"),
    Members("EGLPairs", "", "EGLenum"),
    Members("EGLSyncFlags", "EGL_SYNC_FLUSH_COMMANDS_BIT"),
    Means("egl*", "attrib_list", Meaning.ATTRIBS, "EGLPairs"),
    Means("egl*", "attribute readdraw engine", Meaning.ENUM, "EGLenum"),
    Means("egl*String egl{Bind,Release}TexImage eglQueryDisplayAttrib", "name buffer",
          Meaning.ENUM, "EGLenum"),
    Means("eglGetError eglClientWaitSync", "result", Meaning.ENUM, "EGLenum"),
    Means("eglClientWaitSync", "flags", Meaning.BITS, "EGLSyncFlags"),
]
