#include "inspect/inspection.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/steps.h"
#include "folder.h"
#include "gl/state.h"
#include "inspect/files.h"
#include "inspect/previews.h"
#include "inspect/shortcut.h"
#include "inspect/values.h"
#include "schema/packed.h"
#include "state/ledgers.h"
#include "state/thread.h"
#include "trace/location.h"

static const char *const pixel_choices[] = {"none", "first", "all", NULL};
static const char *const fill_choices[] = {"black", "white", NULL};

static struct {
    const char *path, *folder;
    struct cli_ranges calls, frames;
    int pixels, fill;
    bool all_images;
    uint64_t draws;
} wanted;

const struct cli_option replay_inspection_options[] = {
    {"states", "FILE", "for tracedump state: write the state after some calls, as lines of JSON",
     .text = &wanted.path},
    {"state-calls", "RANGE", "those calls", .ranges = &wanted.calls},
    {"state-draws", "N", "only the N draws among them, with previews, for tracedump report",
     .count = &wanted.draws},
    {"state-pixels", "WHICH", "the images of each texture to read", pixel_choices,
     .choice = &wanted.pixels},
    {"state-images", "DIR", "write the first of those there", .text = &wanted.folder},
    {"state-all-images", NULL, "write the others too", .flag = &wanted.all_images},
    {"state-frames", "RANGE", "outside these frames, fill targets in place of drawing",
     .ranges = &wanted.frames},
    {"state-fill", "COLOUR", "with this", fill_choices, .choice = &wanted.fill},
    {0},
};

struct inspection {
    struct replay_watcher watcher;
    FILE *file;
    struct trace_schema *schema;
    struct image_files files;
    struct previews previews;
    struct reading *reading; /* of one of those two */
    struct shortcut shortcut;
    struct map last_parameters;
    const struct replay_context *last_context;
    /* The state that is due, and waits until GL can be asked. */
    json_object *pending;
    const struct replay_context *pending_context;
    const struct function_effects *effects[GL_SIGNATURE_COUNT];
};

static struct inspection *inspection_of(const struct replay *replay)
{
    return (struct inspection *)replay->watcher;
}

static const struct function_effects *effects_in_hand(const struct replay *replay)
{
    static const struct function_effects none = {0};
    const struct replay_call *call = replay->call;
    if (call->flaw || call->id >= GL_SIGNATURE_COUNT)
        return &none;
    const struct function_effects **known = &inspection_of(replay)->effects[call->id];
    return *known ? *known : (*known = effects_of(&replay->signatures[call->signature]));
}

static bool is_listing(const struct replay *replay)
{
    return replay->context->caps.legacy && gl_state_integer(GL_LIST_INDEX);
}

/* False between glBegin and glEnd, and while a display list is compiled. */
static bool prepare_to_read(struct replay *replay)
{
    struct gl_ledger *ledger = replay_ledger(replay);
    struct reading *reading = inspection_of(replay)->reading;
    return ledger && !is_listing(replay) && (reading->inspector = gl_ledger_inspector(ledger));
}

static void add_context(const struct replay *replay, json_object *state)
{
    const struct gl_caps *caps = &replay->context->caps;
    json_object *context = put(state, "context", json_object_new_object());
    put_integer(context, "number", replay->context->number);
    put_text(context, "api", caps->es ? "GLES" : caps->legacy ? "compatibility" : "core");
    put_text(context, "version", (const char *)GL_REAL(glGetString)(GL_VERSION));
    put_text(context, "renderer", (const char *)GL_REAL(glGetString)(GL_RENDERER));
}

static void write_line(struct inspection *inspection, json_object *state)
{
    int plain = JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE;
    fprintf(inspection->file, "%s\n", json_object_to_json_string_ext(state, plain));
    fflush(inspection->file);
    json_object_put(state);
}

static void read_state(struct replay *replay, json_object *state)
{
    struct inspection *inspection = inspection_of(replay);
    struct reading *reading = inspection->reading;
    if (inspection->last_context != replay->context)
        map_free(&inspection->last_parameters);
    inspection->last_context = replay->context;
    inspection->files.call = json_object_get_uint64(json_object_object_get(state, "call"));
    put_integer(state, "read_at", (int64_t)replay->call->no);
    put_integer(state, "draws_left_out", (int64_t)inspection->shortcut.draws_left_out);
    if (inspection->shortcut.has_failed)
        put_bool(state, "shortcut_failed", true);
    add_context(replay, state);
    reading_add_parameters(reading, state);
    reading_add_program(reading, state);
    reading_add_textures(reading, state);
    reading_add_attachments(reading, state);
    if (reading->reads_contents)
        reading_add_buffers(reading, state);
    for (size_t i = 0; i < reading->binding_count; i++)
        json_object_put(reading->bindings[i].uniforms);
    reading->binding_count = 0;
    previews_end_draw(&inspection->previews);
}

static void settle(struct replay *replay)
{
    struct inspection *inspection = inspection_of(replay);
    if (!inspection->pending || replay->context != inspection->pending_context ||
        !prepare_to_read(replay))
        return;
    /* Several calls of one primitive or list may wait. */
    for (size_t i = 0; i < json_object_array_length(inspection->pending); i++) {
        json_object *state = json_object_get(json_object_array_get_idx(inspection->pending, i));
        read_state(replay, state);
        write_line(inspection, state);
    }
    json_object_put(inspection->pending);
    inspection->pending = NULL;
}

static bool is_chosen(const struct replay *replay)
{
    const struct replay_call *call = replay->call;
    return !(call->flags & CALL_EVENT) && cli_ranges_contain(&wanted.calls, call->no) &&
           (!wanted.draws || step_is_made_by(&replay->signatures[call->signature]));
}

static json_object *new_state(const struct replay *replay)
{
    json_object *state = json_object_new_object();
    put_integer(state, "call", (int64_t)replay->call->no);
    return state;
}

static void ask_for_state(struct replay *replay)
{
    struct inspection *inspection = inspection_of(replay);
    json_object *state = new_state(replay);
    if (!replay->context) {
        put_text(state, "error",
                 replay->thread->context ? "the driver could not make its context"
                                         : "no context is current on its thread");
        write_line(inspection, state);
        return;
    }
    if (!inspection->pending) {
        inspection->pending = json_object_new_array();
        inspection->pending_context = replay->context;
    }
    put(inspection->pending, NULL, state);
    settle(replay);
}

static bool changes_textures(const struct function_effects *function)
{
    for (size_t i = 0; i < function->count; i++) {
        const struct effect *effect = &function->effects[i];
        if ((effect->verb == EFFECT_WRITES || effect->verb == EFFECT_DELETES) &&
            effect->subject == OBJECT_TEXTURE)
            return true;
    }
    return false;
}

static void before_draw(struct replay *replay)
{
    struct inspection *inspection = inspection_of(replay);
    json_object *state = json_object_new_object();
    if (prepare_to_read(replay))
        previews_meet_target(&inspection->previews, state);
    if (state && json_object_object_length(state))
        write_line(inspection, state);
    else
        json_object_put(state);
}

/* A swap leaves the back buffer undefined, so its state is that in which it is called. */
static void before_call(struct replay *replay)
{
    const struct function_effects *function = effects_in_hand(replay);
    const struct effect *begins = wanted.draws ? effects_find(function, EFFECT_BEGINS) : NULL;
    shortcut_follow(&inspection_of(replay)->shortcut, replay, function);
    if (wanted.draws &&
        (is_chosen(replay) || (begins && begins->scope == SCOPE_PRIMITIVE &&
                               cli_ranges_contain(&wanted.calls, replay->call->no))))
        before_draw(replay);
    else if (replay->call->flags & CALL_SWAP && is_chosen(replay))
        ask_for_state(replay);
}

static void after_call(struct replay *replay)
{
    struct inspection *inspection = inspection_of(replay);
    const struct replay_call *call = replay->call;
    const struct replay_settings *settings = replay->settings;
    if (call->no < wanted.calls.items[0].first)
        return;
    if (wanted.draws && replay->signatures[call->signature].call_class != TRACE_CLASS_DRAW &&
        changes_textures(effects_in_hand(replay)))
        previews_forget_textures(&inspection->previews);
    if (!(call->flags & CALL_SWAP) && is_chosen(replay))
        ask_for_state(replay);
    else
        settle(replay);
    replay->stopped = !(call->flags & CALL_EVENT) && call->no >= cli_ranges_last(&wanted.calls) &&
                      !inspection->pending && !settings->verify && !settings->snapshots;
}

static const struct trace_group *find_enums(const struct trace_schema *schema)
{
    size_t count;
    const struct trace_group *group = trace_schema_groups(schema, &count);
    while (strcmp(group->name, "GLenum") != 0)
        group++;
    return group;
}

static void set_up(struct inspection *inspection, struct replay *replay)
{
    inspection->watcher = (struct replay_watcher){.before = before_call, .after = after_call};
    inspection->shortcut =
        (struct shortcut){.drawn_frames = &wanted.frames, .fills_white = wanted.fill};
    inspection->files = (struct image_files){.folder = wanted.folder,
                                             .reads_first = wanted.pixels > 0,
                                             .reads_all = wanted.pixels > 1,
                                             .writes_all = wanted.all_images};
    image_files_attach(&inspection->files);
    previews_start(&inspection->previews, wanted.draws);
    inspection->last_parameters = MAP_OF(uint64_t, 1U << 20);
    struct reading *reading = inspection->reading =
        wanted.draws ? &inspection->previews.reading : &inspection->files.reading;
    reading->replay = replay;
    reading->enums = find_enums(inspection->schema);
    reading->reads_contents = !wanted.draws;
    reading->last_parameters = wanted.draws ? &inspection->last_parameters : NULL;
    replay->watcher = &inspection->watcher;
}

bool replay_inspection_start(struct replay *replay, struct trace_error *error)
{
    if (!wanted.path)
        return true;
    if (!wanted.calls.count || replay->watcher || replay->settings->loops > 1)
        return trace_fail(error, "--states needs --state-calls, and a replay of its own");
    if (trace_output_overlaps(wanted.path, false, replay->settings->path))
        return trace_fail(error, "the output would replace %s itself", replay->settings->path);
    if (wanted.folder && !replay_make_folder(wanted.folder, error))
        return false;
    struct inspection *inspection = calloc(1, sizeof *inspection);
    if (!inspection)
        return trace_fail(error, "out of memory");
    if ((inspection->schema = trace_schema_unpack(&schema_packed, error))) {
        if ((inspection->file = fopen(wanted.path, "we"))) {
            set_up(inspection, replay);
            return true;
        }
        trace_fail(error, "cannot write %s: %s", wanted.path, strerror(errno));
        trace_schema_destroy(inspection->schema);
    }
    free(inspection);
    return false;
}

bool replay_inspection_finish(struct replay *replay, struct trace_error *error)
{
    if (!wanted.path)
        return true;
    struct inspection *inspection = inspection_of(replay);
    json_object *pending = inspection->pending;
    for (size_t i = 0; pending && i < json_object_array_length(pending); i++) {
        json_object *state = json_object_get(json_object_array_get_idx(pending, i));
        put_text(state, "error", "it is inside a glBegin or a glNewList that never ends");
        write_line(inspection, state);
    }
    bool written = !ferror(inspection->file);
    written &= !fclose(inspection->file);
    if (!written)
        trace_fail(error, "cannot write %s: %s", wanted.path, strerror(errno));
    json_object_put(pending);
    free(inspection->reading->bindings);
    previews_free(&inspection->previews);
    shortcut_free(&inspection->shortcut);
    map_free(&inspection->last_parameters);
    trace_schema_destroy(inspection->schema);
    free(inspection);
    replay->watcher = NULL;
    return written;
}
