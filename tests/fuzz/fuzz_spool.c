/*
 * The input is a list of edits to the spool that a dead process left. If its first byte is odd, the
 * checksums of the checkpoint and of each record are then put right.
 */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "reading.h"
#include "scratch.h"
#include "spool/layout.h"
#include "workload.h"

#define THREADS 2
#define USED_SLOTS (SPOOL_FIRST_SLOT + 1 + 2 * THREADS)
#define USED_SIZE ((size_t)USED_SLOTS * SPOOL_SLOT_SIZE)

struct __attribute__((packed)) edit {
    uint8_t region;
    uint16_t place;
    uint8_t value;
};

struct region {
    void *start;
    size_t size;
};

static struct spool *spool;
static struct bytes original;

static void die_in_last_call(uint32_t step)
{
    if (step == 40)
        _exit(0);
}

static void leave_spool(void)
{
    const struct workload workload = {
        .frame_length = 9, .upload_every = 10, .upload_size = 1100, .in_driver = die_in_last_call};
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lanes[THREADS];
    uint64_t tickets[THREADS] = {0};
    for (uint32_t thread = 0; thread < THREADS; thread++)
        if (!session || !trace_lane_open(&lanes[thread], session))
            abort();
    for (uint32_t step = 0;; step++) {
        for (uint32_t thread = 0; thread < THREADS; thread++)
            workload_record(&workload, &lanes[thread], thread, step, &tickets[thread]);
        if (step == 11)
            trace_session_flush(session);
        if (step == 25) {
            trace_session_note(session, TRACE_NOTE_MARK, "text");
            trace_session_resume(session, 9);
        }
    }
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    reading_set_up();
    pid_t child = fork();
    if (child == 0)
        leave_spool();
    waitpid(child, NULL, 0);
    int descriptor = open(scratch_path("a.trace.spool"), O_RDWR);
    spool = mmap(NULL, USED_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (spool == MAP_FAILED)
        abort();
    bytes_append(&original, spool, USED_SIZE);
    return 0;
}

static void check_records_again(uint32_t position, uint32_t end)
{
    while (position < end && position + sizeof(struct trace_lane_record) < USED_SIZE) {
        struct trace_lane_record *record = (struct trace_lane_record *)((char *)spool + position);
        position += spool_record_size(record);
        if (position <= USED_SIZE)
            record->check = spool_record_check(record, (uint32_t *)((char *)spool + position));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    const struct spool *good = (const struct spool *)original.data;
    memcpy(spool, good, USED_SIZE);
    struct spool_checkpoint *checkpoint = &spool->checkpoints[good->current_checkpoint];
    struct tally *tally = &checkpoint->encoder.tally;
    struct region regions[7 + 2 * (THREADS + 1)] = {
        {spool, offsetof(struct spool, checkpoints)},
        {checkpoint, offsetof(struct encoder_state, bulk_prefix[THREADS + 1])},
        {tally, offsetof(struct tally, lanes[THREADS + 1])},
        {tally->surfaces, THREADS * sizeof *tally->surfaces},
        {checkpoint->cursors, (THREADS + 2) * sizeof *checkpoint->cursors},
        {&spool->next_bulk_slot[SPOOL_FIRST_SLOT], 8 * sizeof(uint32_t)},
        {&spool->tickets[256], 16 * sizeof(uint64_t)},
    };
    const struct spool_cursor *cursors = good->checkpoints[good->current_checkpoint].cursors;
    for (unsigned lane = 0; lane <= THREADS; lane++) {
        regions[7 + 2 * lane] = (struct region){&spool->lanes[lane], 48};
        regions[8 + 2 * lane] =
            (struct region){(char *)spool + cursors[lane].position,
                            good->lanes[lane].progress.committed - cursors[lane].position + 64};
    }
    const struct edit *edits = (const struct edit *)(data + 1);
    for (size_t i = 0; i < (size - 1) / sizeof *edits; i++) {
        const struct region *region =
            &regions[edits[i].region % (sizeof regions / sizeof *regions)];
        ((uint8_t *)region->start)[edits[i].place % region->size] = edits[i].value;
    }
    if (data[0] & 1) {
        container_seal(checkpoint, sizeof *checkpoint);
        container_seal(&spool->scales[good->current_scale], sizeof *spool->scales);
        for (unsigned lane = 0; lane <= THREADS; lane++)
            check_records_again(cursors[lane].position, good->lanes[lane].progress.committed);
    }
    reading_exercise(scratch_path("a.trace"));
    return 0;
}
