"""Textures and memory that come from outside GL."""

from specs.hooks.hook import Hook, Phase, When


def _hook(function: str, phase: Phase, commands: str, arguments: str) -> Hook:
    return Hook(function, "foreign/textures.h", phase, commands, arguments, When.CAPTURING)


def _image(function: str, phase: Phase, commands: str, arguments: str) -> Hook:
    return Hook(function, "foreign/images.h", phase, commands, arguments, When.CAPTURING)


_UNRECORDED = (
    "glImportMemory{Fd,Win32Handle,Win32Name} gl{,Named}BufferStorageExternal glVDPAUMapSurfaces "
    "glDrawVkImage glXBindVideoCaptureDevice eglCreatePbufferFromClientBuffer "
    "eglStreamConsumerAcquire{,Attrib}"
)

HOOKS = [
    _hook("foreign_after_bind", Phase.AFTER, "glBindTexture", "FOREIGN_ACTIVE_UNIT, texture"),
    _hook("foreign_after_bind", Phase.AFTER, "glBindTextureUnit!", "unit, texture"),
    _hook("foreign_after_bind_several", Phase.AFTER, "glBindTextures", "first, count, textures"),
    _hook("foreign_after_delete", Phase.AFTER, "glDeleteTextures", "n, textures"),
    _hook("foreign_after_respecify", Phase.AFTER, "gl{,Compressed,Copy}TexImage2D",
          "target, level"),

    Hook("foreign_after_create_pixmap", "foreign/textures.h", Phase.AFTER, "glXCreatePixmap",
         "dpy, result, attrib_list"),
    _hook("foreign_after_bind_pixmap", Phase.AFTER, "glXBindTexImage", "dpy, drawable"),
    _hook("foreign_before_release_pixmap", Phase.BEFORE, "glXReleaseTexImage", "drawable"),
    _hook("foreign_before_release_pixmap", Phase.BEFORE, "glXDestroyPixmap", "pixmap"),

    _image("foreign_after_create_image", Phase.AFTER, "eglCreateImage!",
           "dpy, target, attrib_list, FOREIGN_WIDE_ATTRIBUTE, result"),
    _image("foreign_after_create_image", Phase.AFTER, "eglCreateImageKHR!",
           "dpy, target, attrib_list, FOREIGN_NARROW_ATTRIBUTE, result"),
    _image("foreign_after_create_image", Phase.AFTER, "eglCreateDRMImage",
           "dpy, EGL_DRM_BUFFER_MESA, attrib_list, FOREIGN_NARROW_ATTRIBUTE, result"),
    _image("foreign_before_destroy_image", Phase.BEFORE, "eglDestroyImage", "image"),
    _image("foreign_before_terminate", Phase.BEFORE, "eglTerminate", "dpy"),
    _hook("foreign_before_use_image", Phase.BEFORE, "glEGLImageTarget*", "image"),
    _hook("foreign_after_image_texture", Phase.AFTER,
          "glEGLImageTarget{Texture2D,TexStorage}", "target, 0, image"),
    _hook("foreign_after_image_texture", Phase.AFTER, "glEGLImageTargetTextureStorage",
          "0, texture, image"),

    _hook("foreign_note_unrecorded", Phase.AFTER, _UNRECORDED, "call"),
]
