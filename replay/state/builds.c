#include "state/builds.h"

#include <stdlib.h>

#include "gl/state.h"
#include "state/context.h"

enum {
    MOST_LOG_BYTES = 1024,
    MOST_ATTACHED = 64
};

/* Assembly programs have names of their own; only the last one can be asked about. */
#define ASSEMBLY_KEY UINT64_MAX

static struct replay_builds *current_builds(const struct replay *replay)
{
    return &replay->context->group->builds;
}

static void report(struct replay *replay, const struct replay_build *build, bool is_certain)
{
    struct replay_call *in_progress = replay->call;
    struct replay_call culprit = {.no = build->call, .signature = build->signature};
    replay->call = &culprit;
    if (!is_certain && replay->driver == DRIVER_SAME && !replay->other_settings)
        replay_problem(replay, PROBLEM_WARNING,
                       "it fails, as it probably did in the recording, which never asked: %s",
                       build->log);
    else if (build->kind == BUILD_COMPILE)
        replay_problem(replay, PROBLEM_REFUSED, "the shader does not compile here: %s", build->log);
    else if (build->kind == BUILD_LINK)
        replay_problem(replay, PROBLEM_REFUSED, "the program does not link here: %s", build->log);
    else if (build->kind == BUILD_ASSEMBLY)
        replay_problem(replay, PROBLEM_REFUSED, "the program does not assemble here: %s",
                       build->log);
    else
        replay_problem(replay, PROBLEM_REFUSED,
                       "a program binary loads only on the driver that made it; record again with "
                       "the program's shader cache off or empty");
    replay->call = in_progress;
}

static void conclude(struct replay *replay, struct replay_builds *builds, uint64_t key,
                     bool is_certain)
{
    struct replay_build *build = map_find(&builds->failed, key);
    if (!build)
        return;
    if (!build->failed_too)
        report(replay, build, is_certain);
    free(build->log);
    map_remove(&builds->failed, key);
}

static void keep_failure(struct replay *replay, uint64_t key, struct replay_build build,
                         const char *log)
{
    struct replay_builds *builds = current_builds(replay);
    conclude(replay, builds, key, false);
    struct replay_build *kept = (build.log = strdup(log)) ? map_add(&builds->failed, key) : NULL;
    if (kept) {
        *kept = build;
    } else {
        free(build.log);
        replay_out_of_memory(replay);
    }
}

static bool has_failed(GLuint object, enum replay_build_kind kind, char *log)
{
    bool is_shader = kind == BUILD_COMPILE;
    if (!(is_shader ? GL_REAL(glIsShader) : GL_REAL(glIsProgram))(object))
        return false;
    GLint succeeded = GL_TRUE;
    (is_shader ? GL_REAL(glGetShaderiv) : GL_REAL(glGetProgramiv))(
        object, is_shader ? GL_COMPILE_STATUS : GL_LINK_STATUS, &succeeded);
    if (!succeeded)
        (is_shader ? GL_REAL(glGetShaderInfoLog)
                   : GL_REAL(glGetProgramInfoLog))(object, MOST_LOG_BYTES, NULL, log);
    return !succeeded;
}

static size_t attached_shaders(GLuint program, GLuint *shaders)
{
    GLsizei count = 0;
    GL_REAL(glGetAttachedShaders)(program, MOST_ATTACHED, &count, shaders);
    return (size_t)count;
}

static bool has_shader_that_failed_too(const struct replay_builds *builds, GLuint program)
{
    GLuint shaders[MOST_ATTACHED];
    for (size_t i = attached_shaders(program, shaders); i--;) {
        const struct replay_build *shader = map_find(&builds->failed, shaders[i]);
        if (shader && shader->failed_too)
            return true;
    }
    return false;
}

static void examine(struct replay *replay, GLuint object)
{
    struct replay_builds *builds = current_builds(replay);
    const struct replay_build *waiting = map_find(&builds->unexamined, object);
    if (!waiting)
        return;
    uint64_t begun = replay_own_begin(replay);
    struct replay_build build = *waiting;
    map_remove(&builds->unexamined, object);
    char log[MOST_LOG_BYTES] = "";
    if (has_failed(object, build.kind, log)) {
        build.failed_too = build.kind == BUILD_LINK && has_shader_that_failed_too(builds, object);
        keep_failure(replay, object, build, log);
    }
    replay_own_end(replay, begun);
}

void replay_builds_examine(struct replay *replay)
{
    const struct map *waiting = replay->context ? &current_builds(replay)->unexamined : NULL;
    while (waiting && waiting->count)
        examine(replay, (GLuint)map_key(waiting, 0));
}

static int by_call(const void *one, const void *other)
{
    uint64_t first = ((const struct replay_build *)one)->call;
    uint64_t second = ((const struct replay_build *)other)->call;
    return (first > second) - (first < second);
}

void replay_builds_close(struct replay *replay, struct replay_builds *builds)
{
    struct map *failed = &builds->failed;
    if (failed->count)
        qsort(map_item(failed, 0), failed->count, sizeof(struct replay_build), by_call);
    for (uint32_t i = 0; i < failed->count; i++) {
        struct replay_build *build = map_item(failed, i);
        if (!build->failed_too)
            report(replay, build, false);
        free(build->log);
    }
    map_free(failed);
    map_free(&builds->unexamined);
}

bool replay_before_build(struct replay *replay, GLuint object)
{
    examine(replay, object);
    conclude(replay, current_builds(replay), object, false);
    return true;
}

static struct replay_build build_in_progress(const struct replay *replay,
                                             enum replay_build_kind kind)
{
    return (struct replay_build){
        .call = replay->call->no, .signature = replay->call->signature, .kind = kind};
}

void replay_after_build(struct replay *replay, GLuint object, enum replay_build_kind kind)
{
    struct replay_builds *builds = current_builds(replay);
    conclude(replay, builds, object, false);
    struct replay_build *build = map_obtain(&builds->unexamined, object);
    if (build)
        *build = build_in_progress(replay, kind);
    else
        replay_out_of_memory(replay);
}

bool replay_before_delete_built(struct replay *replay, GLuint object)
{
    examine(replay, object);
    return true;
}

static void excuse(struct replay *replay, uint64_t key)
{
    struct replay_build *build = map_find(&current_builds(replay)->failed, key);
    if (build)
        build->failed_too = true;
}

/* Many programs ask only about the link, whose failure may be that of any of its shaders. */
static void excuse_shaders_of(struct replay *replay, GLuint program)
{
    GLuint shaders[MOST_ATTACHED];
    for (size_t i = GL_REAL(glIsProgram)(program) ? attached_shaders(program, shaders) : 0; i--;) {
        examine(replay, shaders[i]);
        excuse(replay, shaders[i]);
    }
}

void replay_on_status(struct replay *replay, GLuint object, GLenum name,
                      struct replay_data recorded)
{
    if (recorded.size < sizeof(GLint) || (name != GL_COMPILE_STATUS && name != GL_LINK_STATUS))
        return;
    examine(replay, object);
    if (*(const GLint *)recorded.start) {
        conclude(replay, current_builds(replay), object, true);
        return;
    }
    excuse(replay, object);
    if (name == GL_LINK_STATUS)
        excuse_shaders_of(replay, object);
}

void replay_on_assembly_program(struct replay *replay)
{
    uint64_t begun = replay_own_begin(replay);
    conclude(replay, current_builds(replay), ASSEMBLY_KEY, false);
    if (gl_state_integer(GL_PROGRAM_ERROR_POSITION_ARB) != -1) {
        const char *log = (const char *)GL_REAL(glGetString)(GL_PROGRAM_ERROR_STRING_ARB);
        keep_failure(replay, ASSEMBLY_KEY, build_in_progress(replay, BUILD_ASSEMBLY),
                     log ? log : "");
    }
    replay_own_end(replay, begun);
}

void replay_on_assembly_error(struct replay *replay, bool failed)
{
    if (failed)
        excuse(replay, ASSEMBLY_KEY);
}

void replay_on_get_integer(struct replay *replay, GLenum name, struct replay_data recorded)
{
    if (name != GL_PROGRAM_ERROR_POSITION_ARB || recorded.size < sizeof(GLint))
        return;
    replay_on_assembly_error(replay, *(const GLint *)recorded.start != -1);
    conclude(replay, current_builds(replay), ASSEMBLY_KEY, true);
}
