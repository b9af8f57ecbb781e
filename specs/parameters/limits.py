"""What a context tells of itself and never changes. Most of these the registry names."""

import re

from specs.model import Specs
from specs.parameters.setting import Indices, Scope, Setting, all_of, each
from specs.requirements import NEVER

_NAMED = re.compile(r"GL_(MAX|MIN)_\w+|GL_\w+_OFFSET_ALIGNMENT")
_OTHERS = [
    *each(Setting("", " ".join([
        all_of("GL_MAJOR_VERSION GL_MINOR_VERSION GL_NUM_EXTENSIONS GL_CONTEXT_FLAGS "
               "GL_CONTEXT_PROFILE_MASK GL_SUBPIXEL_BITS GL_VIEWPORT_SUBPIXEL_BITS "
               "GL_NUM_COMPRESSED_TEXTURE_FORMATS GL_NUM_PROGRAM_BINARY_FORMATS "
               "GL_NUM_SHADER_BINARY_FORMATS GL_FRAGMENT_INTERPOLATION_OFFSET_BITS", "?0"),
        all_of("GL_DOUBLEBUFFER GL_STEREO GL_SHADER_COMPILER", "?false"),
        all_of("GL_MAX_TEXTURE_LOD_BIAS GL_MAX_TEXTURE_MAX_ANISOTROPY "
               "GL_MIN_FRAGMENT_INTERPOLATION_OFFSET GL_MAX_FRAGMENT_INTERPOLATION_OFFSET "
               "GL_POINT_SIZE_GRANULARITY GL_LINE_WIDTH_GRANULARITY", "?0.0"),
        all_of("GL_ALIASED_LINE_WIDTH_RANGE GL_ALIASED_POINT_SIZE_RANGE GL_POINT_SIZE_RANGE "
               "GL_LINE_WIDTH_RANGE GL_VIEWPORT_BOUNDS_RANGE", "?0.0,0.0"),
        "GL_MAX_VIEWPORT_DIMS=?0,0"]), scope=Scope.LIMIT)),
    *each(Setting("", all_of("GL_MAX_COMPUTE_WORK_GROUP_COUNT GL_MAX_COMPUTE_WORK_GROUP_SIZE",
                             "?0"),
                  "glGet{}i_v(pname, index)", Indices("3"), Scope.LIMIT)),
    *each(Setting("", all_of("GL_MAX_ELEMENT_INDEX GL_MAX_SERVER_WAIT_TIMEOUT "
                             "GL_MAX_SHADER_STORAGE_BLOCK_SIZE", "?0"),
                  "glGetInteger64v(pname)", scope=Scope.LIMIT)),
    # Mesa refuses these on GLES, though GL_EXT_clip_cull_distance has them.
    *each(Setting("", all_of("GL_MAX_CULL_DISTANCES GL_MAX_COMBINED_CLIP_AND_CULL_DISTANCES", "?0"),
                  scope=Scope.LIMIT, needs="desktop")),
]
# These are asked of an object or a format, or are state.
_NOT_LIMITS = """
    GL_MAX_WIDTH GL_MAX_HEIGHT GL_MAX_DEPTH GL_MAX_LAYERS GL_MAX_COMBINED_DIMENSIONS
    GL_MAX_NAME_LENGTH GL_MAX_NUM_ACTIVE_VARIABLES GL_MAX_NUM_COMPATIBLE_SUBROUTINES
    GL_MIN_SAMPLE_SHADING_VALUE
""".split()


def settings(specs: Specs) -> list[Setting]:
    """Only limits that a version of GL or GLES has: drivers disagree on the others."""
    listed = {setting.parameters.partition("=")[0] for setting in _OTHERS} | set(_NOT_LIMITS)
    names = [name for name, requirement in specs.requirements.items()
             if _NAMED.fullmatch(name) and name not in listed
             and min(requirement.version, requirement.es_version) < NEVER]
    return _OTHERS + each(Setting("", all_of(" ".join(sorted(names)), "?0"), scope=Scope.LIMIT))
