#include "state/context.h"

#include <stdio.h>

#include "hooks/client_indices.h"
#include "hooks/mappings.h"
#include "profile/profile.h"
#include "state/attributes.h"
#include "state/features.h"
#include "state/handles.h"
#include "state/last_uses.h"
#include "state/ledgers.h"
#include "state/locations.h"
#include "state/thread.h"

/* NULL after a fatal problem. */
static struct winsys *open_winsys(struct replay *replay, enum winsys_platform platform)
{
    if (replay->settings->headless)
        platform = WINSYS_HEADLESS;
    if (!replay->winsys[platform]) {
        struct trace_error error;
        if (!(replay->winsys[platform] = winsys_open(platform, &error)))
            replay_problem(replay, PROBLEM_FATAL, "%s", error.message);
    }
    return replay->winsys[platform];
}

/* Programs often ask for more than they use, so a lesser context is worth a try. */
static struct winsys_context *create_lesser(struct replay *replay, struct replay_context *context,
                                            struct winsys_context *share)
{
    const struct winsys_profile *wanted = &context->profile;
    static const char *const names[] = {[WINSYS_API_COMPATIBILITY] = "compatibility",
                                        [WINSYS_API_CORE] = "core",
                                        [WINSYS_API_ES] = "ES"};
    char *version = replay->problems.lacking_version;
    snprintf(version, sizeof replay->problems.lacking_version, "OpenGL %d.%d %s%s",
             wanted->major ? wanted->major : 1, wanted->minor, names[wanted->api],
             wanted->robust || wanted->lose_on_reset ? " with robustness" : "");
    bool is_least = wanted->api == WINSYS_API_COMPATIBILITY && wanted->major <= 1 &&
                    !wanted->robust && !wanted->lose_on_reset;
    replay_problem(replay, PROBLEM_MISSING, "the driver lacks %s%s", version,
                   is_least ? ", so probably none was loaded: check the variables that choose it"
                            : "");
    replay->problems.versions_lacked++;
    struct winsys_profile least = {.api = wanted->api};
    if (wanted->api == WINSYS_API_CORE)
        least = (struct winsys_profile){.api = WINSYS_API_CORE, .major = 3, .minor = 2};
    else if (wanted->api == WINSYS_API_ES && wanted->major > 1)
        least.major = 2;
    least.for_pbuffer = wanted->for_pbuffer;
    return winsys_context_create(context->winsys, &context->origin.config, &least, share);
}

static struct replay_group *create_group(void)
{
    struct replay_group *group = calloc(1, sizeof *group);
    if (!group)
        return NULL;
    group->programs = REPLAY_PROGRAM_MAP;
    group->builds = REPLAY_NO_BUILDS;
    return group;
}

void replay_context_create(struct replay *replay, enum winsys_platform platform, uint64_t handle,
                           uint64_t share, const struct winsys_profile *profile)
{
    if (!handle)
        return;
    /* Closing a display frees its contexts, and their handles, without a GL call. */
    replay_context_destroy(replay, handle);
    replay_last_uses_sweep(replay);
    struct replay_context *partner = handle_find(&replay->contexts, share);
    if (partner && partner->origin.platform != platform)
        partner = NULL;
    struct replay_context *context = handle_create(&replay->contexts, handle, sizeof *context);
    if (!context || !(context->group = partner ? partner->group : create_group())) {
        free(handle_take(&replay->contexts, handle));
        replay_out_of_memory(replay);
        return;
    }
    context->group->context_count++;
    context->origin = (struct replay_origin){platform, replay->chosen_config, false};
    context->profile = *profile;
    context->number = replay->contexts_made++;
    context->references = 1;
    context->client_indices = REPLAY_INDICES_MAP;
    replay_ledger_create(replay, context, partner);
    if (partner) {
        replay_context_realize(replay, partner);
        partner->references++;
        context->partner = partner;
    }
}

void replay_context_realize(struct replay *replay, struct replay_context *context)
{
    if (context->winsys || !(context->winsys = open_winsys(replay, context->origin.platform)))
        return;
    struct replay_context *partner = context->partner;
    struct winsys_context *share = partner ? partner->real : NULL;
    context->real =
        winsys_context_create(context->winsys, &context->origin.config, &context->profile, share);
    if (!context->real)
        context->real = create_lesser(replay, context, share);
    context->partner = NULL;
    replay_context_unreference(replay, partner);
}

void replay_context_destroy(struct replay *replay, uint64_t handle)
{
    replay_context_unreference(replay, handle_take(&replay->contexts, handle));
}

static void leave_group(struct replay *replay, struct replay_group *group)
{
    if (--group->context_count)
        return;
    for (size_t kind = 0; kind < KIND_FIRST_OF_CONTEXT; kind++)
        replay_names_free(&group->names[kind]);
    replay_builds_close(replay, &group->builds);
    replay_locations_free(group);
    replay_mappings_forget_group(replay, group);
    free(group);
}

void replay_context_unreference(struct replay *replay, struct replay_context *context)
{
    if (!context || --context->references)
        return;
    if (context->timer && replay->profile)
        replay_thread_drain_timer(replay, context);
    if (context->timer)
        gl_timer_destroy(context->timer);
    if (context->real)
        winsys_context_destroy(context->winsys, context->real);
    replay_context_unreference(replay, context->partner);
    leave_group(replay, context->group);
    for (size_t kind = 0; kind < KIND_FIRST_OF_PROGRAM - KIND_FIRST_OF_CONTEXT; kind++)
        replay_names_free(&context->names[kind]);
    replay_client_memory_free(&context->client);
    replay_client_indices_free(&context->client_indices);
    gl_ledger_destroy(context->ledger);
    free(context->features);
    free(context);
}

static const char *driver_string(GLenum name)
{
    const char *text = (const char *)GL_REAL(glGetString)(name);
    return text ? text : "";
}

static bool was_recorded(const struct replay *replay, const char *key, const char *value)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(replay->reader, &count);
    for (size_t i = 0; i < count; i++)
        if (!strcmp(notes[i].key, key) && !strcmp(notes[i].value, value))
            return true;
    return false;
}

static void identify_driver(struct replay *replay)
{
    const char *renderer = driver_string(GL_RENDERER);
    const char *version = driver_string(GL_VERSION);
    if (replay->profile)
        replay_profile_driver(replay->profile, driver_string(GL_VENDOR), renderer, version);
    if (replay->driver != DRIVER_UNSEEN)
        return;
    snprintf(replay->renderer, sizeof replay->renderer, "%s", renderer);
    bool same = was_recorded(replay, TRACE_NOTE_RENDERER, renderer) &&
                was_recorded(replay, TRACE_NOTE_VERSION, version);
    replay->driver = same ? DRIVER_SAME : DRIVER_OTHER;
    if (!same)
        replay_attributes_scan(replay);
}

/*
 * A driver may round differently while a query is open: llvmpipe then leaves a fast path for
 * rectangles. So to match the recording's pixels takes the recording's queries.
 */
static enum gl_timer_mode choose_timer_mode(const struct replay *replay)
{
    if (replay->profile)
        return replay->settings->gpu;
    const char *recorded = trace_reader_note(replay->reader, TRACE_NOTE_GPU_MODE);
    if (!replay->settings->verify || replay->driver != DRIVER_SAME || !recorded)
        return GL_TIMER_OFF;
    enum gl_timer_mode mode = GL_TIMER_AUTO;
    while (mode != GL_TIMER_OFF && strcmp(recorded, gl_timer_mode_names[mode]))
        mode++;
    return mode;
}

static void start_timer(struct replay *replay, struct replay_context *context)
{
    enum gl_timer_mode mode = choose_timer_mode(replay);
    if (mode == GL_TIMER_OFF)
        return;
    context->timer =
        gl_timer_create(&context->caps, context->number, replay_profile_samples, replay->profile);
    if (context->timer && replay->profile)
        gl_timer_set_note(context->timer, replay_profile_timer_note);
    const char *obstacle =
        context->timer ? gl_timer_set_mode(context->timer, mode) : "out of memory";
    if (obstacle && replay->profile)
        replay_problem(replay, PROBLEM_WARNING, "no GPU times: %s", obstacle);
}

void replay_context_meet(struct replay *replay, struct replay_context *context)
{
    uint64_t begun = replay_own_begin(replay);
    replay_features_resolve_through(context->winsys);
    gl_caps_read(&context->caps);
    if (!(context->features = replay_features_list(&context->caps)))
        replay_out_of_memory(replay);
    identify_driver(replay);
    start_timer(replay, context);
    replay_own_end(replay, begun);
}
