#include "trace/driver_settings.h"

#include <errno.h>
#include <string.h>

const char *const trace_driver_settings[] = {
    "MESA_DRICONF_EXECUTABLE_OVERRIDE",
    "MESA_EXTENSION_MAX_YEAR",
    "MESA_EXTENSION_OVERRIDE",
    "MESA_GLES_VERSION_OVERRIDE",
    "MESA_GLSL_VERSION_OVERRIDE",
    "MESA_GL_VERSION_OVERRIDE",
    "MESA_PROCESS_NAME",
    "alias_shader_extension",
    "allow_draw_out_of_order",
    "allow_extra_pp_tokens",
    "allow_glsl_120_subset_in_110",
    "allow_glsl_builtin_const_expression",
    "allow_glsl_builtin_variable_redeclaration",
    "allow_glsl_compat_shaders",
    "allow_glsl_cross_stage_interpolation_mismatch",
    "allow_glsl_extension_directive_midshader",
    "allow_glsl_layout_qualifier_on_function_parameters",
    "allow_glsl_relaxed_es",
    "allow_higher_compat_version",
    "allow_multisampled_copyteximage",
    "allow_rgb10_configs",
    "allow_vertex_texture_bias",
    "always_have_depth_buffer",
    "disable_arb_gpu_shader5",
    "disable_blend_func_extended",
    "disable_glsl_line_continuations",
    "disable_uniform_array_resize",
    "do_dce_before_clip_cull_analysis",
    "dual_color_blend_by_location",
    "force_compat_profile",
    "force_compat_shaders",
    "force_explicit_uniform_loc_zero",
    "force_gl_depth_component_type_int",
    "force_gl_map_buffer_synchronized",
    "force_gl_names_reuse",
    "force_glsl_abs_sqrt",
    "force_glsl_extensions_warn",
    "force_glsl_version",
    "force_integer_tex_nearest",
    "glsl_correct_derivatives_after_discard",
    "glsl_ignore_write_to_readonly_var",
    "glsl_zero_init",
    "ignore_discard_framebuffer",
    "ignore_map_unsynchronized",
    "limit_trig_input_range",
    "lower_depth_range_rate",
    "mesa_extension_override",
    "radeonsi_clamp_div_by_zero",
    "radeonsi_no_infinite_interp",
    "radeonsi_zerovram",
    "transcode_astc",
    "transcode_etc",
    "vs_position_always_invariant",
    "vs_position_always_precise",
    NULL,
};

bool trace_is_driver_setting(const char *assignment)
{
    size_t length = strcspn(assignment, "=");
    for (const char *const *name = trace_driver_settings; *name && assignment[length]; name++)
        if (strlen(*name) == length && !memcmp(*name, assignment, length))
            return true;
    return false;
}

/* Wine puts a Windows path there. */
const char *trace_driver_process_name(void)
{
    const char *last = strrchr(program_invocation_name, '/');
    last = last ? last : strrchr(program_invocation_name, '\\');
    return last ? last + 1 : program_invocation_name;
}
