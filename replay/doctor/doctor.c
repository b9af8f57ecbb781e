#include "doctor/doctor.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/status.h"
#include "doctor/scene.h"
#include "doctor/trial.h"
#include "gl/entry.h"
#include "gl/threaded.h"
#include "state/features.h"
#include "winsys/winsys.h"

struct stage {
    struct winsys *winsys;
    struct winsys_context *context;
    struct winsys_surface *surface;
};

static void close_stage(struct stage *stage)
{
    if (stage->context) {
        winsys_make_current(stage->winsys, NULL, NULL, NULL);
        winsys_context_destroy(stage->winsys, stage->context);
    }
    if (stage->surface)
        winsys_surface_destroy(stage->winsys, stage->surface);
    if (stage->winsys)
        winsys_close(stage->winsys);
    *stage = (struct stage){0};
}

static bool open_stage(struct stage *stage, enum winsys_platform platform,
                       struct trace_error *error)
{
    static const struct winsys_profile desktop, es = {.api = WINSYS_API_ES, .major = 2};
    const struct winsys_config config = WINSYS_DEFAULT_CONFIG;
    stage->winsys = winsys_open(platform, error);
    if (!stage->winsys)
        return false;
    stage->context = winsys_context_create(stage->winsys, &config, &desktop, NULL);
    if (!stage->context)
        stage->context = winsys_context_create(stage->winsys, &config, &es, NULL);
    stage->surface =
        winsys_surface_create(stage->winsys, &config, WINSYS_PBUFFER, SCENE_SIDE, SCENE_SIDE);
    if (stage->context && stage->surface &&
        winsys_make_current(stage->winsys, stage->context, stage->surface, stage->surface))
        return true;
    close_stage(stage);
    return trace_fail(error, "the driver gives no GL or GLES context with a pbuffer");
}

static void print_string(const char *key, GLenum name)
{
    const char *text = (const char *)GL_REAL(glGetString)(name);
    if (text)
        printf("%s\t%.*s\n", key, (int)strcspn(text, "\n"), text);
}

static bool examine(struct trace_error *error)
{
    struct gl_caps caps;
    struct trial_result results[TRIAL_MODES];
    gl_caps_read(&caps);
    if (!scene_prepare(&caps, error))
        return false;
    if (!trial_run(&caps, results))
        return trace_fail(error, "out of memory");
    print_string("vendor", GL_VENDOR);
    print_string("renderer", GL_RENDERER);
    print_string("version", GL_VERSION);
    for (int mode = GL_TIMER_DRAW; mode < TRIAL_MODES; mode++) {
        const struct trial_result *result = &results[mode];
        if (result->obstacle)
            printf("obstacle\t%s\n", result->obstacle);
        else
            printf("%s\t%" PRId64 "\t%d\t%" PRId64 "\n", gl_timer_mode_names[mode], result->share,
                   result->ranks, result->draw_ns);
    }
    int64_t plain_share, timed_share;
    if (trial_run_compute(&caps, &plain_share, &timed_share))
        printf("compute\t%" PRId64 "\t%" PRId64 "\n", plain_share, timed_share);
    const char *threaded = gl_driver_threaded();
    if (threaded)
        printf("threaded\t%s\n", threaded);
    return true;
}

int replay_doctor(bool headless)
{
    struct stage stage = {0};
    struct trace_error error;
    bool examined = (!headless && open_stage(&stage, WINSYS_GLX, &error)) ||
                    open_stage(&stage, WINSYS_HEADLESS, &error);
    if (examined) {
        replay_features_resolve_through(stage.winsys);
        examined = examine(&error);
    }
    close_stage(&stage);
    if (!examined)
        fprintf(stderr, "tracereplay: %s\n", error.message);
    return examined ? STATUS_OK : STATUS_ERROR;
}
