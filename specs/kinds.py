"""The kinds of object that GL and the window systems have."""

from enum import Enum


class Kind(Enum):
    """A space of names that the driver picks, and that a replay must therefore translate."""

    BUFFER = "buffer"
    TEXTURE = "texture"
    RENDERBUFFER = "renderbuffer"
    SAMPLER = "sampler"
    PROGRAM = "program"  # shaders and GLhandleARB too: they have one space
    LIST = "list"
    SYNC = "sync"
    ASSEMBLY_PROGRAM = "assembly_program"
    FRAGMENT_SHADER_ATI = "fragment_shader_ati"
    MEMORY_OBJECT = "memory_object"
    SEMAPHORE = "semaphore"
    TEXTURE_HANDLE = "texture_handle"
    IMAGE_HANDLE = "image_handle"
    # These are not shared between contexts.
    FRAMEBUFFER = "framebuffer"
    VERTEX_ARRAY = "vertex_array"
    QUERY = "query"
    PIPELINE = "pipeline"
    TRANSFORM_FEEDBACK = "transform_feedback"
    FENCE = "fence"
    PERF_MONITOR = "perf_monitor"
    # These belong to a program: the parameter that `scope` names, or else the one in use.
    UNIFORM_LOCATION = "uniform_location"
    ATTRIB_LOCATION = "attrib_location"
    UNIFORM_BLOCK = "uniform_block"
    STORAGE_BLOCK = "storage_block"
    # The enum parameter that `scope` names gives the kind, as in glObjectLabel.
    BY_ENUM = "by_enum"
    # GLX and EGL.
    DISPLAY = "display"
    CONFIG = "config"
    VISUAL = "visual"
    CONTEXT = "context"
    DRAWABLE = "drawable"
    NATIVE_DRAWABLE = "native_drawable"
    EGL_IMAGE = "egl_image"
    EGL_SYNC = "egl_sync"


PER_CONTEXT = {Kind.FRAMEBUFFER, Kind.VERTEX_ARRAY, Kind.QUERY, Kind.PIPELINE,
               Kind.TRANSFORM_FEEDBACK, Kind.FENCE, Kind.PERF_MONITOR}
OF_WINDOW_SYSTEM = {Kind.DISPLAY, Kind.CONFIG, Kind.VISUAL, Kind.CONTEXT, Kind.DRAWABLE,
                    Kind.NATIVE_DRAWABLE, Kind.EGL_IMAGE, Kind.EGL_SYNC}
# The name 0 is an object too: one for each target, where the kind has several.
WITH_DEFAULT = {Kind.FRAMEBUFFER, Kind.VERTEX_ARRAY, Kind.TRANSFORM_FEEDBACK, Kind.TEXTURE,
                Kind.ASSEMBLY_PROGRAM}
WITH_OWN_TARGET = {Kind.TEXTURE, Kind.ASSEMBLY_PROGRAM}
# While one of these is bound, deleting an object detaches it from there.
CONTAINERS = {Kind.FRAMEBUFFER, Kind.VERTEX_ARRAY, Kind.TRANSFORM_FEEDBACK}
