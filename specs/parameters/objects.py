"""Parameters of textures, samplers and framebuffers."""

from specs.parameters.setting import Scope, Setting, all_of, each

_WRAPS = all_of("GL_TEXTURE_WRAP_S GL_TEXTURE_WRAP_T GL_TEXTURE_WRAP_R", "GL_REPEAT")


def _parameters(family: str, scope: Scope, letters: str, parameters: str, needs: str = ""
                ) -> list[Setting]:
    values = "" if letters.endswith("v") else ", *"
    return each(Setting(f"gl{family}Parameter{letters}(object, pname{values})", parameters,
                        f"glGet{family}Parameter{{}}v(object, pname)", scope=scope, needs=needs))


def _sampling(family: str, scope: Scope) -> list[Setting]:
    return [
        *_parameters(family, scope, "i",
                     "GL_TEXTURE_MIN_FILTER=GL_NEAREST_MIPMAP_LINEAR "
                     f"GL_TEXTURE_MAG_FILTER=GL_LINEAR {_WRAPS} GL_TEXTURE_COMPARE_MODE=GL_NONE "
                     "GL_TEXTURE_COMPARE_FUNC=GL_LEQUAL GL_TEXTURE_SRGB_DECODE_EXT=GL_DECODE_EXT "
                     "GL_TEXTURE_REDUCTION_MODE_ARB=GL_WEIGHTED_AVERAGE_ARB"),
        *_parameters(family, scope, "i", "GL_TEXTURE_CUBE_MAP_SEAMLESS=false",
                     "GL_ARB_seamless_cubemap_per_texture|GL_AMD_seamless_cubemap_per_texture"),
        *_parameters(family, scope, "f", "GL_TEXTURE_MIN_LOD=-1000.0 GL_TEXTURE_MAX_LOD=1000.0 "
                     "GL_TEXTURE_MAX_ANISOTROPY=1.0"),
        *_parameters(family, scope, "f", "GL_TEXTURE_LOD_BIAS=0.0", "desktop"),
        *_parameters(family, scope, "fv", "GL_TEXTURE_BORDER_COLOR=0.0,0.0,0.0,0.0"),
    ]


SETTINGS = [
    *_sampling("Tex", Scope.TEXTURE_SAMPLING),
    *_sampling("Sampler", Scope.SAMPLER),
    *_parameters("Tex", Scope.TEXTURE_SAMPLING, "i", "GL_TEXTURE_BASE_LEVEL=0",
                 "GL_VERSION_1_2|GL_ES_VERSION_3_0"),
    *_parameters("Tex", Scope.TEXTURE_SAMPLING, "i", "GL_TEXTURE_MAX_LEVEL=1000 "
                 "GL_GENERATE_MIPMAP=false GL_DEPTH_TEXTURE_MODE=GL_LUMINANCE"),
    *_parameters("Tex", Scope.TEXTURE, "i",
                 "GL_TEXTURE_SWIZZLE_R=GL_RED GL_TEXTURE_SWIZZLE_G=GL_GREEN "
                 "GL_TEXTURE_SWIZZLE_B=GL_BLUE GL_TEXTURE_SWIZZLE_A=GL_ALPHA "
                 "GL_DEPTH_STENCIL_TEXTURE_MODE=GL_DEPTH_COMPONENT"),
    *_parameters("Framebuffer", Scope.FRAMEBUFFER, "i", all_of(
        "GL_FRAMEBUFFER_DEFAULT_WIDTH GL_FRAMEBUFFER_DEFAULT_HEIGHT GL_FRAMEBUFFER_DEFAULT_LAYERS "
        "GL_FRAMEBUFFER_DEFAULT_SAMPLES GL_FRAMEBUFFER_DEFAULT_FIXED_SAMPLE_LOCATIONS "
        "GL_FRAMEBUFFER_FLIP_Y_MESA", "0")),
]
