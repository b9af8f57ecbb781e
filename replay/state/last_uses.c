#include "state/last_uses.h"

#include <stdlib.h>

#include "decode/decoder.h"
#include "state/surface.h"

/* Most traces have fewer, and are spared the reading. */
#define ALIVE_BEFORE_READING 4U

struct use {
    uint64_t handle, call, frame;
};

struct replay_last_uses {
    struct map uses; /* once read, its items are sorted by call, and its keys mean nothing */
    uint32_t passed;
};

/* Any number that GLX or EGL takes or gives may be a handle; one too many only delays a freeing. */
static bool may_name_handles(const struct trace_signature *signature)
{
    enum replay_flaw flaw;
    int id = replay_signature_match(signature, &flaw);
    return id >= 0 && !replay_commands[id].invoke &&
           (id < GL_COMMAND_COUNT || id == GL_ID_drawable || id == GL_ID_config);
}

static bool note_uses(struct map *uses, const struct trace_call *call,
                      const struct trace_value *values)
{
    for (unsigned i = 0; i <= call->signature->param_count; i++) {
        if (values[i].form != TRACE_FORM_SCALAR && values[i].form != TRACE_FORM_ADDRESS)
            continue;
        struct use *use = map_obtain(uses, values[i].u);
        if (!use)
            return false;
        *use = (struct use){values[i].u, call->no, call->frame};
    }
    return true;
}

static bool read_uses(struct map *uses, struct trace_reader *reader)
{
    size_t count;
    const struct trace_signature *signatures =
        trace_schema_signatures(trace_reader_schema(reader), &count);
    bool *wanted = malloc(count);
    for (size_t id = 0; wanted && id < count; id++)
        wanted[id] = may_name_handles(&signatures[id]);
    bool whole = wanted != NULL;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call; whole && (call = trace_reader_next(reader));)
        if (wanted[call->signature->id] && trace_reader_values(reader, TRACE_LOAD_NOTHING, values))
            whole = note_uses(uses, call, values);
    free(wanted);
    return whole;
}

static int by_call(const void *one, const void *other)
{
    uint64_t first = ((const struct use *)one)->call, second = ((const struct use *)other)->call;
    return (first > second) - (first < second);
}

/* If the trace cannot be read again there are no uses, and nothing is freed. */
static struct replay_last_uses *find_last_uses(const char *path)
{
    struct replay_last_uses *found = malloc(sizeof *found);
    if (!found)
        return NULL;
    *found = (struct replay_last_uses){.uses = MAP_OF(struct use, 1U << 24)};
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(path, &error);
    if (!reader)
        return found;
    if (!read_uses(&found->uses, reader))
        map_free(&found->uses);
    if (found->uses.count)
        qsort(map_item(&found->uses, 0), found->uses.count, sizeof(struct use), by_call);
    trace_reader_close(reader);
    return found;
}

/* Frames that repeat need again what they used. */
static uint64_t first_repeated_frame(const struct replay_settings *settings)
{
    uint64_t first = settings->frames.count ? settings->frames.items[0].first : 0;
    return settings->loops > 1 && first ? first : UINT64_MAX;
}

void replay_last_uses_sweep(struct replay *replay)
{
    if (!replay->call || (replay->contexts.count < ALIVE_BEFORE_READING &&
                          replay->surfaces.count < ALIVE_BEFORE_READING))
        return;
    uint64_t begun = replay_own_begin(replay);
    if (!replay->last_uses)
        replay->last_uses = find_last_uses(replay->settings->path);
    struct replay_last_uses *last = replay->last_uses;
    for (; last && last->passed < last->uses.count; last->passed++) {
        const struct use *use = map_item(&last->uses, last->passed);
        if (use->call >= replay->call->no || use->frame >= first_repeated_frame(replay->settings))
            break;
        replay_context_destroy(replay, use->handle);
        replay_surface_destroy(replay, use->handle);
    }
    replay_own_end(replay, begun);
}

void replay_last_uses_rewind(struct replay_last_uses *uses)
{
    if (uses)
        uses->passed = 0;
}

void replay_last_uses_free(struct replay_last_uses *uses)
{
    if (uses)
        map_free(&uses->uses);
    free(uses);
}
