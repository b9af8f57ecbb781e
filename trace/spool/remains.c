#include "spool/remains.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"
#include "spool/drain.h"
#include "spool/place.h"

static bool report_damage(const struct remains *remains, uint64_t offset, struct trace_error *error)
{
    return trace_fail(error, "%s" SPOOL_SUFFIX " is damaged at offset %" PRIu64, remains->path,
                      offset);
}

static bool is_modest(int64_t value)
{
    return value >= TRACE_UNMEASURED && value <= (int64_t)1 << 47;
}

static bool is_modest_mark(const struct tally_mark *mark)
{
    return is_modest(mark->time) && is_modest(mark->gl_ns / DRAIN_UNIT_NS) &&
           is_modest(mark->swap_ns / DRAIN_UNIT_NS) && is_modest(mark->own) &&
           is_modest(mark->calls) && mark->calls < (int64_t)1 << 36;
}

/* The checksum finds accidents; this keeps a made-up checkpoint from steering the arithmetic. */
static bool is_sane(const struct spool_checkpoint *checkpoint)
{
    const struct tally *tally = &checkpoint->encoder.tally;
    bool sane = checkpoint->inner_cost_ns <= TALLY_MAX_CALL_COST_PS / 1000 &&
                tally->unit_ns == DRAIN_UNIT_NS &&
                (uint64_t)tally->call_cost_ps <= TALLY_MAX_CALL_COST_PS &&
                is_modest(tally->frame_draws) && is_modest(tally->frame_upload_bytes) &&
                is_modest(tally->resumed_at) && is_modest(tally->ended.time) &&
                is_modest(tally->ended.calls) && tally->ended.calls < (int64_t)1 << 36 &&
                /* It holds the corrections for changes of the call cost. */
                (is_modest(tally->ended.own) || is_modest(~tally->ended.own));
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++) {
        const struct tally_thread *thread = &tally->lanes[lane];
        const struct spool_cursor *cursor = &checkpoint->cursors[lane];
        sane = sane && is_modest_mark(&thread->now) && is_modest_mark(&thread->last_swap) &&
               is_modest(thread->fresh_own) && is_modest(thread->carried_own) &&
               cursor->bulk_slot < SPOOL_SLOTS;
    }
    for (unsigned surface = 0; surface < TALLY_SURFACES; surface++)
        sane = sane && is_modest_mark(&tally->surfaces[surface].last_swap);
    return sane;
}

static const struct spool_scale *scale_of(const struct spool *spool)
{
    return &spool->scales[spool->current_scale & 1];
}

static bool check_contents(struct remains *remains, struct trace_error *error)
{
    const struct spool *spool = remains->spool;
    remains->checkpoint = &spool->checkpoints[spool->current_checkpoint & 1];
    if (spool->current_checkpoint > 1)
        return report_damage(remains, offsetof(struct spool, current_checkpoint), error);
    if (!container_is_sealed(scale_of(spool), sizeof(struct spool_scale)))
        return report_damage(remains, offsetof(struct spool, scales), error);
    if (!container_is_sealed(remains->checkpoint, sizeof *remains->checkpoint) ||
        !is_sane(remains->checkpoint))
        return report_damage(remains, offsetof(struct spool, checkpoints), error);
    memcpy(remains->file_size, remains->checkpoint->encoder.file_size, sizeof remains->file_size);
    return true;
}

static int descriptor_of(const struct remains *remains)
{
    return remains->shared >= 0 ? remains->shared : remains->beside;
}

/* A spool that is cut short reads as zeros from there on, which no record passes for. */
static bool map_privately(struct remains *remains)
{
    const int access = PROT_READ | PROT_WRITE;
    void *mapping = mmap(NULL, SPOOL_SIZE, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return false;
    remains->spool = mapping;
    struct stat status;
    return fstat(descriptor_of(remains), &status) == 0 &&
           mmap(mapping, status.st_size < SPOOL_SIZE ? (size_t)status.st_size : SPOOL_SIZE, access,
                MAP_PRIVATE | MAP_FIXED, descriptor_of(remains), 0) != MAP_FAILED;
}

static enum remains_state report_unreadable(const char *path, struct trace_error *error)
{
    trace_fail(error, "cannot read %s" SPOOL_SUFFIX ": %s", path, strerror(errno));
    return REMAINS_UNUSABLE;
}

static enum remains_state check_identity(struct remains *remains, const uint8_t uuid[16],
                                         struct trace_error *error)
{
    static const struct spool_identity blank;
    struct spool_identity identity = blank;
    if (!container_read(descriptor_of(remains), &identity, sizeof identity, 0) ||
        memcmp(&identity, &blank, sizeof blank) == 0) {
        trace_fail(error, "%s" SPOOL_SUFFIX " holds nothing", remains->path);
        return REMAINS_FOREIGN;
    }
    if (!container_is_sealed(&identity, sizeof identity)) {
        report_damage(remains, 0, error);
        return REMAINS_UNUSABLE;
    }
    if (memcmp(identity.uuid, uuid, sizeof identity.uuid) != 0) {
        trace_fail(error, "%s" SPOOL_SUFFIX " is of another run", remains->path);
        return REMAINS_FOREIGN;
    }
    if (place_is_stub(&identity)) {
        trace_fail(error,
                   "%s" SPOOL_SUFFIX
                   " stands for %s, which is gone: the last calls can be recovered only on the "
                   "machine that recorded them, before it restarts",
                   remains->path, place_shared_path(uuid).text);
        return REMAINS_LOST;
    }
    if (identity.version >= 1 && identity.version <= FORMAT_VERSION)
        return REMAINS_READY;
    trace_fail(error,
               "%s" SPOOL_SUFFIX " is of version %u: recover it with the glxtrace that wrote it",
               remains->path, identity.version);
    return REMAINS_UNUSABLE;
}

enum remains_state remains_open(struct remains *remains, const char *path, const uint8_t uuid[16],
                                bool exclusive, struct trace_error *error)
{
    *remains = (struct remains){
        .path = path, .shared = -1, .beside = files_open_beside(path, SPOOL_SUFFIX, O_RDONLY)};
    if (remains->beside < 0)
        return errno == ENOENT || errno == ENAMETOOLONG ? REMAINS_NONE
                                                        : report_unreadable(path, error);
    if (flock(remains->beside, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        trace_fail(error, "%s is still being written by a running process", path);
        return REMAINS_LIVE;
    }
    if (exclusive)
        flock(remains->beside, LOCK_EX);
    enum remains_state state = check_identity(remains, uuid, error);
    if (state == REMAINS_LOST) {
        /* If it is not there, a sweep may just have put it in the stub's place. */
        remains->shared = place_open_shared(remains->beside, uuid);
        if (remains->shared < 0 && errno != ENOENT)
            return report_unreadable(path, error);
        state = check_identity(remains, uuid, error);
    }
    if (state != REMAINS_READY)
        return state;
    if (!map_privately(remains))
        return report_unreadable(path, error);
    return check_contents(remains, error) ? REMAINS_READY : REMAINS_UNUSABLE;
}

void remains_remove(struct remains *remains, const uint8_t uuid[16])
{
    /* These files may be copies, whose originals still need the spool. */
    if (remains->shared >= 0)
        place_bring_home(remains->shared, remains->beside);
    files_remove_opened(remains->beside, remains->path, SPOOL_SUFFIX);
    if (remains->shared >= 0)
        files_remove_opened(remains->shared, place_shared_path(uuid).text, "");
}

void remains_close(struct remains *remains)
{
    if (remains->spool)
        munmap(remains->spool, SPOOL_SIZE);
    files_close((const int[]){remains->beside, remains->shared});
}

static void convert_mark(struct tally_mark *mark)
{
    mark->gl_ns *= DRAIN_UNIT_NS;
    mark->swap_ns *= DRAIN_UNIT_NS;
}

/* Version 1 summed these in its unit, and left half of the call cost within them. */
static void convert_first_version(struct tally *tally)
{
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++) {
        convert_mark(&tally->lanes[lane].now);
        convert_mark(&tally->lanes[lane].last_swap);
    }
    for (unsigned surface = 0; surface < TALLY_SURFACES; surface++)
        convert_mark(&tally->surfaces[surface].last_swap);
    tally_set_call_cost(tally, tally->call_cost_ps / 2);
}

static void resume(struct drain *drain, const struct remains *remains)
{
    struct encoder *encoder = drain->encoder;
    drain->spool = remains->spool;
    drain_init(drain, remains->checkpoint);
    drain_set_scale(drain, &scale_of(remains->spool)->scale);
    if (encoder->output.version == 1) {
        convert_first_version(&encoder->state.tally);
        return;
    }
    encoder->has_waits = true;
    encoder_set_call_cost(encoder, encoder->state.tally.call_cost_ps,
                          remains->checkpoint->inner_cost_ns);
    drain->call_cost_ns = (double)encoder->state.tally.call_cost_ps / 1000;
    drain->inner_cost_ns = remains->checkpoint->inner_cost_ns;
    if (!drain_load_schema(drain))
        drain_damage(drain, drain->spool->schema_stream);
}

bool remains_drain(struct remains *remains, const int descriptors[FILE_COUNT],
                   const uint64_t offsets[FILE_COUNT], struct trace_error *error)
{
    struct drain *drain = calloc(1, sizeof *drain);
    if (!drain || !(drain->encoder = encoder_create(remains->spool->identity.version, descriptors,
                                                    &remains->checkpoint->encoder))) {
        free(drain);
        return trace_fail(error, "out of memory");
    }
    memcpy(drain->encoder->output.size, offsets, sizeof drain->encoder->output.size);
    resume(drain, remains);
    drain_finish(drain);

    bool whole = true;
    if (drain->encoder->output.error)
        whole = trace_fail(error, "cannot write what %s" SPOOL_SUFFIX " holds: %s", remains->path,
                           strerror(drain->encoder->output.error));
    else if (drain->damaged_offset)
        whole = report_damage(remains, drain->damaged_offset, error);
    encoder_destroy(drain->encoder);
    drain_release(drain);
    free(drain);
    return whole;
}
