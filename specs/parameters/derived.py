"""Parameters that a snapshot has no use for, but that someone looking at the state may."""

from specs.parameters.setting import Scope, Setting, all_of, each


def _asked(parameters: str, needs: str = "") -> list[Setting]:
    return each(Setting("", parameters, scope=Scope.DERIVED, needs=needs))


_ARRAYS = "VERTEX NORMAL COLOR SECONDARY_COLOR FOG_COORD INDEX TEXTURE_COORD".split()
_PIXEL_MAPS = "I_TO_I S_TO_S I_TO_R I_TO_G I_TO_B I_TO_A R_TO_R G_TO_G B_TO_B A_TO_A".split()

SETTINGS = [
    *_asked(" ".join([
        *(f"GL_{array}_ARRAY=false GL_{array}_ARRAY_TYPE=GL_FLOAT" for array in _ARRAYS),
        *(f"GL_PIXEL_MAP_{name}_SIZE=1" for name in _PIXEL_MAPS),
        all_of("GL_VERTEX_ARRAY_SIZE GL_COLOR_ARRAY_SIZE GL_TEXTURE_COORD_ARRAY_SIZE", "4"),
        "GL_SECONDARY_COLOR_ARRAY_SIZE=3 GL_EDGE_FLAG_ARRAY=false",
        "GL_BLEND_SRC=GL_ONE GL_BLEND_DST=GL_ZERO",
        all_of("GL_ACCUM_GREEN_BITS GL_ACCUM_BLUE_BITS GL_ACCUM_ALPHA_BITS GL_AUX_BUFFERS "
               "GL_INDEX_BITS GL_FEEDBACK_BUFFER_SIZE GL_SELECTION_BUFFER_SIZE", "0"),
        "GL_CURRENT_RASTER_DISTANCE=0.0 GL_CURRENT_RASTER_INDEX=1.0 GL_INDEX_CLEAR_VALUE=0.0",
        "GL_INDEX_WRITEMASK=-1 GL_INDEX_MODE=false GL_RGBA_MODE=true GL_FEEDBACK_BUFFER_TYPE=GL_2D",
        "GL_ACTIVE_STENCIL_FACE_EXT=GL_FRONT GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION=false",
    ]), "legacy"),
    *_asked("GL_BLEND_EQUATION=GL_FUNC_ADD"),
    *_asked("GL_RESET_NOTIFICATION_STRATEGY=GL_NO_RESET_NOTIFICATION "
            "GL_CONTEXT_RELEASE_BEHAVIOR=GL_CONTEXT_RELEASE_BEHAVIOR_FLUSH "
            "GL_PRIMITIVE_RESTART_FOR_PATCHES_SUPPORTED=false", "GL_VERSION_4_5"),
]
