#include "spool/setup.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "encode/files.h"

#define MAX_NAMES 100000
#define FIRST_COST_TRIALS 8

static bool number_name(char name[PATH_MAX], const char *path, int number)
{
    static const char extension[] = ".trace";
    size_t length = strlen(path), stem = length - strlen(extension);
    if (length < strlen(extension) || strcmp(path + stem, extension) != 0)
        stem = length;
    if (number == 0)
        return snprintf(name, PATH_MAX, "%s", path) < PATH_MAX;
    return snprintf(name, PATH_MAX, "%.*s.%d%s", (int)stem, path, number, path + stem) < PATH_MAX;
}

static bool claim_free_name(struct trace_session *session, int descriptors[FILE_COUNT])
{
    const struct trace_session_options *options = &session->options;
    enum files_claim result = FILES_TAKEN;
    for (int number = 0; number < MAX_NAMES && result == FILES_TAKEN; number++) {
        if (!number_name(session->path, options->path, number))
            return trace_fail(&session->start_error, "the trace's path is too long");
        result = files_claim(session->path, options->replace, options->run_id, descriptors,
                             &session->start_error);
    }
    if (result == FILES_CLAIMED)
        place_remove_earlier(session->path);
    return result == FILES_CLAIMED;
}

static struct spool *map_spool(struct setup *setup, const struct trace_session *session,
                               const struct spool_identity *identity)
{
    void *mapping =
        place_create(&setup->place, session->path, identity, session->options.spool_beside);
    if (!mapping) {
        char warning[256];
        snprintf(warning, sizeof warning,
                 "no spool file could be made (%s), so a crash loses the last second of calls",
                 strerror(errno));
        encoder_note(setup->drain.encoder, TRACE_NOTE_WARNING, warning, 0);
        mapping =
            mmap(NULL, SPOOL_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
    if (mapping == MAP_FAILED)
        return NULL;
    /* A child that kept the mapping would keep the lock that says this process lives. */
    madvise(mapping, SPOOL_SIZE, MADV_DONTFORK);
    return mapping;
}

static void note_clock(struct encoder *encoder, const char *name, const struct tick_scale *scale)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t real_ns = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec -
                       (trace_monotonic_ns() - scale->origin.ns);
    char origin[64];
    snprintf(origin, sizeof origin, "%" PRIu64 "\t%" PRIu64, scale->origin.ns, real_ns);
    encoder_note(encoder, TRACE_NOTE_CLOCK, name, 0);
    encoder_note(encoder, TRACE_NOTE_CLOCK_ORIGIN, origin, 0);
}

void setup_update_scale(struct setup *setup)
{
    struct spool *spool = setup->drain.spool;
    tick_scale_update(&setup->scale);
    drain_set_scale(&setup->drain, &setup->scale);
    uint32_t other = !atomic_load(&spool->current_scale);
    spool->scales[other].scale = setup->scale;
    container_seal(&spool->scales[other], sizeof spool->scales[other]);
    atomic_store(&spool->current_scale, other);
}

/* Returns an errno. The spool's identity goes last: without it there is nothing to recover. */
static int fill_files(struct setup *setup, struct trace_session *session)
{
    struct drain *drain = &setup->drain;
    struct encoder *encoder = drain->encoder;
    const struct trace_packed_schema *schema = &session->options.schema;
    struct spool_identity identity = {.version = FORMAT_VERSION};
    memcpy(identity.magic, SPOOL_MAGIC, sizeof identity.magic);
    files_new_uuid(identity.uuid);
    container_seal(&identity, sizeof identity);
    output_file_headers(&encoder->output, identity.uuid, session->options.run_id);
    if (encoder->output.error)
        return encoder->output.error;
    if (schema->stream_size > SPOOL_SCHEMA_ROOM)
        return EOVERFLOW;
    drain->spool = map_spool(setup, session, &identity);
    if (!drain->spool)
        return errno;
    memcpy(drain->spool->schema_stream, schema->stream, schema->stream_size);
    drain->spool->schema_stream_size = (uint32_t)schema->stream_size;
    drain->spool->schema_text_size = (uint32_t)schema->text_size;
    encoder->has_waits = true;

    drain->slots = &session->slots;
    drain_init(drain, &drain->spool->checkpoints[0]);
    struct call_cost least = call_cost_measure();
    for (int trial = 1; trial < FIRST_COST_TRIALS; trial++) {
        struct call_cost cost = call_cost_measure();
        least = cost.ticks < least.ticks ? cost : least;
    }
    setup_update_scale(setup);
    drain_add_cost(drain, least);
    drain_checkpoint(drain);
    drain->spool->identity = identity;
    return 0;
}

bool setup_create(struct setup *setup, struct trace_session *session)
{
    const char *clock_name = tick_scale_start(&setup->scale);
    int descriptors[FILE_COUNT];
    if (!claim_free_name(session, descriptors))
        return false;

    struct encoder_state state;
    encoder_state_init(&state, DRAIN_UNIT_NS);
    state.tally.swaps_only = session->options.swaps_only;
    /* With no call before it to tell when, the first frame starts with the recording. */
    if (session->options.swaps_only)
        state.tally.resumed_at = 0;
    setup->drain.encoder = encoder_create(FORMAT_VERSION, descriptors, &state);
    if (setup->drain.encoder)
        note_clock(setup->drain.encoder, clock_name, &setup->scale);
    int failure = setup->drain.encoder ? fill_files(setup, session) : ENOMEM;
    if (!failure)
        return true;

    files_remove_beside(session->path, "");
    files_remove_beside(session->path, TIME_SUFFIX);
    files_close(descriptors);
    encoder_destroy(setup->drain.encoder);
    return trace_fail(&session->start_error, "cannot write %s: %s", session->path,
                      strerror(failure));
}

void setup_remove_spool(struct setup *setup)
{
    /* One that stays must not pass for that of a crash. */
    if (!place_remove(&setup->place))
        setup->drain.spool->identity = (struct spool_identity){0};
}

void setup_release(struct setup *setup)
{
    files_close(setup->drain.encoder->output.descriptor);
    encoder_destroy(setup->drain.encoder);
    drain_release(&setup->drain);
}
