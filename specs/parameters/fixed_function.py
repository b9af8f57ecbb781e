"""State of compatibility contexts and of GLES 1. It is set while the matrices are the identity,
since GL gives positions and planes back in eye coordinates."""

from specs.parameters.setting import Indices, Scope, Setting, all_of, each, switches

_LIGHTS = Indices("GL_MAX_LIGHTS")
_OTHER_LIGHTS = Indices("GL_MAX_LIGHTS", 1)
_UNITS = Indices("GL_MAX_TEXTURE_UNITS", by_unit=True)
_COORDINATES = Indices("GL_MAX_TEXTURE_COORDS", by_unit=True)
_BLACK, _WHITE, _ZEROS = "0.0,0.0,0.0,1.0", "1.0,1.0,1.0,1.0", "0.0,0.0,0.0,0.0"
_IDENTITY = ",".join("0.0" if place % 5 else "1.0" for place in range(16))
_FIXED = "glShadeModel"  # which the contexts with a fixed pipeline have, and no others


def _lights(light: str, parameters: str, indices: Indices | None = None) -> list[Setting]:
    return each(Setting(f"glLightfv({light}, pname)", parameters,
                        f"glGetLight{{}}v({light}, pname)", indices))


def _materials(face: str, of: str, needs: str) -> list[Setting]:
    return each(Setting(f"glMaterialfv({face}, pname)",
                        "GL_AMBIENT=0.2,0.2,0.2,1.0 GL_DIFFUSE=0.8,0.8,0.8,1.0 "
                        f"GL_SPECULAR={_BLACK} GL_EMISSION={_BLACK} GL_SHININESS=0.0",
                        f"glGetMaterial{{}}v({of}, pname)", needs=needs))


def _environment(target: str, letters: str, parameters: str) -> list[Setting]:
    values = "" if letters.endswith("v") else ", *"
    return each(Setting(f"glTexEnv{letters}({target}, pname{values})", parameters,
                        f"glGetTexEnv{{}}v({target}, pname)", _UNITS, needs=target))


def _generation(coordinate: str, plane: str) -> list[Setting]:
    getter = f"glGetTexGen{{}}v({coordinate}, pname)"
    return [Setting(f"glTexGeni({coordinate}, pname, *)", "GL_TEXTURE_GEN_MODE=GL_EYE_LINEAR",
                    getter, _COORDINATES, needs="legacy"),
            *each(Setting(f"glTexGenfv({coordinate}, pname)",
                          all_of("GL_OBJECT_PLANE GL_EYE_PLANE", plane), getter, _COORDINATES,
                          needs="legacy"))]


def _transfer(letter: str, names: str, initial: str) -> list[Setting]:
    return each(Setting(f"glPixelTransfer{letter}(pname, *)", all_of(names, initial),
                        needs="legacy", alters_reading=True))


_LIGHTING = [
    *_lights("GL_LIGHT0", all_of("GL_DIFFUSE GL_SPECULAR", _WHITE)),
    *_lights("GL_LIGHT0+index", all_of("GL_DIFFUSE GL_SPECULAR", _BLACK), _OTHER_LIGHTS),
    *_lights("GL_LIGHT0+index",
             f"GL_AMBIENT={_BLACK} GL_POSITION=0.0,0.0,1.0,0.0 GL_SPOT_DIRECTION=0.0,0.0,-1.0 "
             "GL_SPOT_EXPONENT=0.0 GL_SPOT_CUTOFF=180.0 GL_CONSTANT_ATTENUATION=1.0 "
             "GL_LINEAR_ATTENUATION=0.0 GL_QUADRATIC_ATTENUATION=0.0", _LIGHTS),
    Setting("glEnable(GL_LIGHT0+index)/glDisable", "GL_LIGHT0=false",
            "glIsEnabled(GL_LIGHT0+index)", _LIGHTS),
    *_materials("GL_FRONT", "GL_FRONT", "legacy"),
    *_materials("GL_BACK", "GL_BACK", "legacy"),
    *_materials("GL_FRONT_AND_BACK", "GL_FRONT", "es"),
    Setting("glLightModelfv(pname)", "GL_LIGHT_MODEL_AMBIENT=0.2,0.2,0.2,1.0"),
    *each(Setting("glLightModelf(pname, *)",
                  "GL_LIGHT_MODEL_TWO_SIDE=false GL_LIGHT_MODEL_LOCAL_VIEWER=false "
                  "GL_LIGHT_MODEL_COLOR_CONTROL=GL_SINGLE_COLOR")),
    Setting("glColorMaterial", "GL_COLOR_MATERIAL_FACE=GL_FRONT_AND_BACK "
            "GL_COLOR_MATERIAL_PARAMETER=GL_AMBIENT_AND_DIFFUSE"),
    Setting("glShadeModel", "GL_SHADE_MODEL=GL_SMOOTH"),
]

_TEXTURING = [
    *_environment("GL_TEXTURE_ENV", "i", " ".join([
        all_of("GL_TEXTURE_ENV_MODE GL_COMBINE_RGB GL_COMBINE_ALPHA", "GL_MODULATE"),
        all_of("GL_SRC0_RGB GL_SRC0_ALPHA", "GL_TEXTURE"),
        all_of("GL_SRC1_RGB GL_SRC1_ALPHA", "GL_PREVIOUS"),
        all_of("GL_SRC2_RGB GL_SRC2_ALPHA", "GL_CONSTANT"),
        all_of("GL_OPERAND0_RGB GL_OPERAND1_RGB", "GL_SRC_COLOR"),
        all_of("GL_OPERAND2_RGB GL_OPERAND0_ALPHA GL_OPERAND1_ALPHA GL_OPERAND2_ALPHA",
               "GL_SRC_ALPHA"),
        # These start as Mesa has them, which is not as their extension says.
        all_of("GL_SOURCE3_RGB_NV GL_SOURCE3_ALPHA_NV", "GL_CONSTANT"),
        all_of("GL_OPERAND3_RGB_NV GL_OPERAND3_ALPHA_NV", "GL_SRC_ALPHA")])),
    *_environment("GL_TEXTURE_ENV", "f", "GL_RGB_SCALE=1.0 GL_ALPHA_SCALE=1.0"),
    *_environment("GL_TEXTURE_ENV", "fv", f"GL_TEXTURE_ENV_COLOR={_ZEROS}"),
    *_environment("GL_TEXTURE_FILTER_CONTROL", "f", "GL_TEXTURE_LOD_BIAS=0.0"),
    *_environment("GL_POINT_SPRITE", "i", "GL_COORD_REPLACE=false"),
    *_generation("GL_S", "1.0,0.0,0.0,0.0"), *_generation("GL_T", "0.0,1.0,0.0,0.0"),
    *_generation("GL_R", _ZEROS), *_generation("GL_Q", _ZEROS),
    *switches("GL_TEXTURE_GEN_S GL_TEXTURE_GEN_T GL_TEXTURE_GEN_R GL_TEXTURE_GEN_Q",
              needs="legacy", indices=_COORDINATES),
    *switches("GL_TEXTURE_2D GL_TEXTURE_CUBE_MAP", needs=_FIXED, indices=_UNITS),
    *switches("GL_TEXTURE_1D GL_TEXTURE_3D GL_TEXTURE_RECTANGLE", needs="legacy", indices=_UNITS),
]

_CURRENT = [
    # The raster position takes its colour from the current one.
    Setting("glColor4f", f"GL_CURRENT_RASTER_COLOR={_WHITE}"),
    Setting("glWindowPos3f", f"GL_CURRENT_RASTER_POSITION={_BLACK}"),
    Setting("glColor4f", f"GL_CURRENT_COLOR={_WHITE}", always=True),
    Setting("glNormal3f", "GL_CURRENT_NORMAL=0.0,0.0,1.0"),
    Setting("glSecondaryColor3f", f"GL_CURRENT_SECONDARY_COLOR={_BLACK}"),
    Setting("glFogCoordf", "GL_CURRENT_FOG_COORD=0.0"),
    Setting("glIndexf", "GL_CURRENT_INDEX=1.0"),
    Setting("glEdgeFlag", "GL_EDGE_FLAG=true"),
    Setting("glMultiTexCoord4f(GL_TEXTURE0+index, *)", f"GL_CURRENT_TEXTURE_COORDS={_BLACK}",
            indices=_UNITS),
]

SETTINGS = [
    *_LIGHTING, *_TEXTURING, *_CURRENT,
    Setting("glClipPlane(GL_CLIP_PLANE0+index)", f"GL_CLIP_PLANE0={_ZEROS}",
            "glGetClipPlane(GL_CLIP_PLANE0+index)", Indices("GL_MAX_CLIP_PLANES")),
    Setting("glClipPlanef(GL_CLIP_PLANE0+index)", f"GL_CLIP_PLANE0={_ZEROS}",
            "glGetClipPlanef(GL_CLIP_PLANE0+index)", Indices("GL_MAX_CLIP_PLANES"), fallback=True),
    *each(Setting("glFogf(pname, *)", "GL_FOG_MODE=GL_EXP GL_FOG_DENSITY=1.0 GL_FOG_START=0.0 "
                  "GL_FOG_END=1.0 GL_FOG_INDEX=0.0 GL_FOG_COORD_SRC=GL_FRAGMENT_DEPTH "
                  "GL_FOG_DISTANCE_MODE_NV=GL_EYE_PLANE_ABSOLUTE_NV")),
    Setting("glFogfv(pname)", f"GL_FOG_COLOR={_ZEROS}"),
    Setting("glAlphaFunc", "GL_ALPHA_TEST_FUNC=GL_ALWAYS GL_ALPHA_TEST_REF=0.0", needs=_FIXED),
    Setting("glLineStipple", "GL_LINE_STIPPLE_REPEAT=1 GL_LINE_STIPPLE_PATTERN=65535"),
    *each(Setting("glPointParameterfv(pname)", "GL_POINT_SIZE_MIN=0.0 GL_POINT_SIZE_MAX=?0.0 "
                  "GL_POINT_DISTANCE_ATTENUATION=1.0,0.0,0.0")),
    Setting("glClampColor(pname, *)", "GL_CLAMP_VERTEX_COLOR=true"),
    Setting("glClampColor(pname, *)", "GL_CLAMP_FRAGMENT_COLOR=GL_FIXED_ONLY"),
    Setting("glClearAccum", f"GL_ACCUM_CLEAR_VALUE={_ZEROS}"),
    Setting("glListBase", "GL_LIST_BASE=0"),
    Setting("glPixelZoom", "GL_ZOOM_X=1.0 GL_ZOOM_Y=1.0"),
    *_transfer("f", "GL_RED_SCALE GL_GREEN_SCALE GL_BLUE_SCALE GL_ALPHA_SCALE GL_DEPTH_SCALE",
               "1.0"),
    *_transfer("f", "GL_RED_BIAS GL_GREEN_BIAS GL_BLUE_BIAS GL_ALPHA_BIAS GL_DEPTH_BIAS", "0.0"),
    *_transfer("i", "GL_INDEX_SHIFT GL_INDEX_OFFSET", "0"),
    *_transfer("i", "GL_MAP_COLOR GL_MAP_STENCIL", "false"),
    Setting("glMapGrid1f", "GL_MAP1_GRID_SEGMENTS=1 GL_MAP1_GRID_DOMAIN=0.0,1.0"),
    Setting("glMapGrid2f($0, $2, $3, $1, $4, $5)",
            "GL_MAP2_GRID_SEGMENTS=1,1 GL_MAP2_GRID_DOMAIN=0.0,1.0,0.0,1.0"),
    *switches("GL_ALPHA_TEST GL_COLOR_MATERIAL GL_FOG GL_LIGHTING GL_NORMALIZE GL_RESCALE_NORMAL "
              "GL_POINT_SMOOTH GL_POINT_SPRITE", needs=_FIXED),
    *switches("GL_AUTO_NORMAL GL_COLOR_SUM GL_LINE_STIPPLE GL_POLYGON_STIPPLE GL_INDEX_LOGIC_OP "
              "GL_VERTEX_PROGRAM_ARB GL_FRAGMENT_PROGRAM_ARB GL_VERTEX_PROGRAM_TWO_SIDE "
              "GL_STENCIL_TEST_TWO_SIDE_EXT GL_FRAGMENT_SHADER_ATI", needs="legacy"),
    *switches(" ".join(f"GL_MAP{order}_{name}" for order in "12" for name in (
        "COLOR_4 INDEX NORMAL TEXTURE_COORD_1 TEXTURE_COORD_2 TEXTURE_COORD_3 TEXTURE_COORD_4 "
        "VERTEX_3 VERTEX_4").split())),
    Setting("glClientActiveTexture", "GL_CLIENT_ACTIVE_TEXTURE=GL_TEXTURE0"),
    *each(Setting("", f"GL_MATRIX_MODE=GL_MODELVIEW GL_MODELVIEW_MATRIX={_IDENTITY} "
                  f"GL_PROJECTION_MATRIX={_IDENTITY} GL_MODELVIEW_STACK_DEPTH=1 "
                  "GL_PROJECTION_STACK_DEPTH=1 GL_ATTRIB_STACK_DEPTH=0 "
                  "GL_CLIENT_ATTRIB_STACK_DEPTH=0 GL_RENDER_MODE=GL_RENDER GL_LIST_INDEX=0 "
                  "GL_NAME_STACK_DEPTH=0 GL_CURRENT_RASTER_POSITION_VALID=true", needs=_FIXED)),
    *each(Setting("", f"GL_TEXTURE_MATRIX={_IDENTITY} GL_TEXTURE_STACK_DEPTH=1", indices=_UNITS)),
    *each(Setting("", all_of("GL_RED_BITS GL_GREEN_BITS GL_BLUE_BITS GL_ALPHA_BITS GL_DEPTH_BITS "
                             "GL_STENCIL_BITS GL_ACCUM_RED_BITS", "?0"), scope=Scope.LIMIT)),
]
