#include "spool/setup.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"

#define MAX_NAMES 100000
#define CALIBRATION_CALLS 32
#define CALIBRATION_ROUNDS 8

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
    return result == FILES_CLAIMED;
}

/* All of it is allocated now, since a store to a hole on a full disk would raise SIGBUS. */
static void *map_spool_file(struct setup *setup, const struct trace_session *session)
{
    setup->spool_descriptor = files_create_beside(session->path, SPOOL_SUFFIX);
    if (setup->spool_descriptor < 0)
        return MAP_FAILED;
    flock(setup->spool_descriptor, LOCK_EX);
    void *mapping = MAP_FAILED;
    errno = posix_fallocate(setup->spool_descriptor, 0, SPOOL_SIZE);
    if (errno == 0)
        mapping =
            mmap(NULL, SPOOL_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, setup->spool_descriptor, 0);
    if (mapping == MAP_FAILED) {
        int cause = errno;
        setup_remove_spool(setup, session);
        errno = cause;
    }
    return mapping;
}

static struct spool *map_spool(struct setup *setup, const struct trace_session *session)
{
    void *mapping = map_spool_file(setup, session);
    if (mapping == MAP_FAILED) {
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

/* What a wrapper's stores and clock reads take: too little to measure call by call. */
static uint64_t measure_call_ticks(void)
{
    static uint32_t records[CALIBRATION_CALLS * (sizeof(struct trace_lane_record) / 4 + 2)];
    struct trace_lane_progress progress;
    uint64_t least = UINT64_MAX;
    for (int round = 0; round < CALIBRATION_ROUNDS; round++) {
        struct trace_lane lane = {.record = (struct trace_lane_record *)records,
                                  .limit = (char *)records + sizeof records,
                                  .progress = &progress,
                                  .waits.due_ticks = UINT64_MAX,
                                  .base = (char *)records};
        uint64_t began = trace_ticks();
        for (uint32_t call = 0; call < CALIBRATION_CALLS; call++) {
            uint32_t *cursor = trace_put_u64(trace_lane_begin(&lane, 2, 0, 0, NULL), call);
            trace_lane_enter(&lane, cursor);
            __asm__ volatile("" : : "r"(&lane) : "memory"); /* as a call to the driver would */
            trace_lane_leave(&lane);
            trace_lane_commit(&lane, cursor);
        }
        uint64_t ticks = trace_ticks() - began;
        least = ticks < least ? ticks : least;
    }
    return least;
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
    struct spool_identity identity = {.magic = SPOOL_MAGIC, .version = FORMAT_VERSION};
    files_new_uuid(identity.uuid);
    container_seal(&identity, sizeof identity);
    output_file_headers(&encoder->output, identity.uuid, session->options.run_id);
    if (encoder->output.error)
        return encoder->output.error;
    drain->spool = map_spool(setup, session);
    if (!drain->spool)
        return errno;
    if (schema->stream_size > sizeof drain->spool->schema_stream)
        return EOVERFLOW;
    memcpy(drain->spool->schema_stream, schema->stream, schema->stream_size);
    drain->spool->schema_stream_size = (uint32_t)schema->stream_size;
    drain->spool->schema_text_size = (uint32_t)schema->text_size;
    encoder->has_waits = true;

    drain->slots = &session->slots;
    drain_init(drain, &drain->spool->checkpoints[0]);
    uint64_t call_ticks = measure_call_ticks();
    setup_update_scale(setup);
    double call_ps = (double)call_ticks * setup->scale.ns_per_tick * 1000 / CALIBRATION_CALLS;
    int64_t cost_ps = call_ps < TALLY_MAX_CALL_COST_PS ? (int64_t)call_ps : TALLY_MAX_CALL_COST_PS;
    encoder_set_call_cost(encoder, cost_ps, (uint32_t)(cost_ps / 2000));
    drain_checkpoint(drain);
    drain->spool->identity = identity;
    return 0;
}

bool setup_create(struct setup *setup, struct trace_session *session)
{
    const char *clock_name = tick_scale_start(&setup->scale);
    setup->spool_descriptor = -1;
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

void setup_remove_spool(struct setup *setup, const struct trace_session *session)
{
    if (setup->spool_descriptor < 0)
        return;
    files_remove_opened(setup->spool_descriptor, session->path, SPOOL_SUFFIX);
    /* If the folder has moved or the process has given up its rights, the spool stays. It must not
     * pass for that of a crash. */
    struct stat status;
    if (setup->drain.spool && fstat(setup->spool_descriptor, &status) == 0 && status.st_nlink > 0)
        setup->drain.spool->identity = (struct spool_identity){0};
    close(setup->spool_descriptor);
    setup->spool_descriptor = -1;
}

void setup_release(struct setup *setup)
{
    files_close(setup->drain.encoder->output.descriptor);
    encoder_destroy(setup->drain.encoder);
    drain_release(&setup->drain);
}
