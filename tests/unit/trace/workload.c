#include "workload.h"

#include <libdeflate.h>
#include <stdlib.h>

#define MATRIX_SIZE 16
#define STEP_WORDS (2 + TRACE_POINTER_WORDS + 1)

const char workload_schema[] = "group Mode - POINTS=0 LINES=1 ALSO_LINES=1\n"
                               "call state state state - u32 thread:u32 step:u32 data:in/f32\n"
                               "call draw draw draw timed u32 thread:u32 step:u32 data:in/f32\n"
                               "call upload upload upload - u32 thread:u32 step:u32 data:in/bytes\n"
                               "call swap swap swap - u32 thread:u32 step:u32 data:in/text\n"
                               "call @event @event state event void mode:u32:enum=Mode\n";

bool workload_spools_in_memory;

struct step {
    enum workload_signature signature;
    unsigned flags;
    uintptr_t site;
    uint32_t *data; /* the caller frees it */
    size_t size;
};

uint64_t workload_random(uint64_t seed)
{
    for (int round = 0; round < 2; round++)
        seed = (seed ^ seed >> 31) * 0x9e3779b97f4a7c15U + 1;
    return seed ^ seed >> 29;
}

static struct step describe(const struct workload *workload, uint32_t step)
{
    uint32_t place = step % workload->frame_length;
    struct step result = {.site = 0x400000 + place % 7 * 16};
    /* Most data is as in the frame before; some is new. */
    uint64_t seed = workload_random(step) % 4 ? place : step;
    if (place == workload->frame_length - 1) {
        result.signature = WORKLOAD_SWAP;
        result.flags = TRACE_RECORD_SWAP;
    } else if (workload->upload_every && step % workload->upload_every == 1) {
        result.signature = WORKLOAD_UPLOAD;
        result.size = workload->upload_size - workload_random(seed) % (workload->upload_size / 2);
    } else if (place % 3 == 2) {
        result.signature = WORKLOAD_DRAW;
        result.flags = TRACE_RECORD_DRAW;
    } else {
        result.size = place % 3 * MATRIX_SIZE * sizeof(float);
    }
    result.data = malloc(result.size + sizeof *result.data);
    for (size_t i = 0; i <= result.size / sizeof *result.data; i++)
        result.data[i] = (uint32_t)workload_random(seed * 1000003 + i);
    return result;
}

static int64_t gpu_ns_of(uint32_t step)
{
    return 1000 + (int64_t)step;
}

struct trace_session *workload_start_session(const char *path)
{
    static char stream[1024];
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(1);
    size_t size = libdeflate_zlib_compress(deflater, workload_schema, strlen(workload_schema),
                                           stream, sizeof stream);
    libdeflate_free_compressor(deflater);
    struct trace_session_options options = {.path = path,
                                            .replace = true,
                                            .spool_beside = !workload_spools_in_memory,
                                            .schema = {stream, size, strlen(workload_schema)}};
    struct trace_error error;
    /* A session is never freed; this keeps it from counting as a leak. */
    static struct trace_session *volatile sessions[64];
    static unsigned count;
    return sessions[count++ % 64] = trace_session_start(&options, &error);
}

void workload_record(const struct workload *workload, struct trace_lane *lane, uint32_t thread,
                     uint32_t step, uint64_t *ticket)
{
    if (*ticket) {
        struct trace_gpu_sample sample = {*ticket, gpu_ns_of(step - 1), TRACE_UNMEASURED, thread,
                                          TRACE_GPU_CALL};
        trace_lane_gpu_samples(lane, &sample, 1);
    }
    struct step call = describe(workload, step);
    *ticket = call.signature == WORKLOAD_DRAW ? trace_lane_ticket(lane) : 0;
    uint32_t *cursor =
        trace_lane_begin(lane, STEP_WORDS, call.signature, call.flags, (const void *)call.site);
    cursor = trace_put_u32(trace_put_u32(cursor, thread), step);
    cursor = trace_lane_put_data(lane, cursor, call.data, call.size);
    free(call.data);
    trace_lane_enter(lane, cursor);
    if (workload->in_driver)
        workload->in_driver(step);
    trace_lane_leave(lane);
    cursor = trace_put_u32(cursor, ~step);
    struct trace_lane_details details = {*ticket, call.signature == WORKLOAD_UPLOAD ? call.size : 0,
                                         thread};
    if (call.signature == WORKLOAD_STATE)
        trace_lane_commit(lane, cursor);
    else
        trace_lane_commit_detailed(lane, cursor, &details);
}

void workload_write(const struct workload *workload, struct trace_writer *writer, uint32_t thread,
                    uint32_t step, int64_t *now_ns)
{
    struct step call = describe(workload, step);
    uint32_t words[STEP_WORDS];
    uint32_t *cursor = trace_put_u32(trace_put_u32(words, thread), step);
    cursor = trace_put_u32(trace_writer_put_data(writer, cursor, call.data, call.size), ~step);
    free(call.data);
    struct trace_record record = {.signature = call.signature,
                                  .flags = (uint16_t)call.flags,
                                  .thread = thread,
                                  .site = call.site,
                                  .words = words,
                                  .word_count = (uint32_t)(cursor - words),
                                  .start_ns = *now_ns + step % 40,
                                  .cpu_ns = 1 + step % 300,
                                  .surface = thread};
    *now_ns = record.start_ns + record.cpu_ns;
    struct trace_gpu_sample sample = {trace_writer_record(writer, &record), gpu_ns_of(step),
                                      *now_ns, thread, TRACE_GPU_CALL};
    if (call.signature == WORKLOAD_DRAW)
        trace_writer_gpu(writer, &sample);
}

void workload_write_file(const struct workload *workload, const char *path, uint32_t threads,
                         uint32_t calls)
{
    struct trace_error error;
    struct trace_writer *writer =
        trace_writer_create(path, workload_schema, strlen(workload_schema), true, &error);
    if (!writer)
        abort();
    trace_writer_note(writer, TRACE_NOTE_PROGRAM, "workload");
    uint32_t steps[WORKLOAD_THREADS] = {0}, thread = 0;
    int64_t now_ns = 0;
    for (uint32_t call = 0; call < calls; call++) {
        if (workload_random(call) % 8 == 0)
            thread = (uint32_t)(workload_random(~call) % threads);
        workload_write(workload, writer, thread, steps[thread]++, &now_ns);
    }
    if (!trace_writer_close(writer, &error))
        abort();
}

static bool was_made(const struct workload *workload, const struct trace_call *call,
                     const struct trace_value *values, uint32_t step)
{
    struct step made = describe(workload, step);
    bool returned = !(call->flags & TRACE_RECORD_INCOMPLETE);
    bool same = call->signature->stored_id == made.signature && call->site == made.site &&
                values[1].u == step && values[2].form == TRACE_FORM_DATA &&
                values[2].size == made.size && memcmp(values[2].data, made.data, made.size) == 0 &&
                (returned ? values[3].u == ~step : values[3].form == TRACE_FORM_ABSENT) &&
                (call->gpu_ns == TRACE_UNMEASURED ||
                 (made.signature == WORKLOAD_DRAW && call->gpu_ns == gpu_ns_of(step)));
    free(made.data);
    return same;
}

struct workload_result workload_check(const struct workload *workload, struct trace_reader *reader)
{
    struct workload_result result = {0};
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call; (call = trace_reader_next(reader)) &&
                                        trace_reader_values(reader, TRACE_LOAD_ALL, values);) {
        uint32_t *step = &result.steps[values[0].u % WORKLOAD_THREADS];
        result.wrong += call->no != result.calls || !was_made(workload, call, values, *step);
        result.incomplete += (call->flags & TRACE_RECORD_INCOMPLETE) != 0;
        result.untimed += call->start_ns == TRACE_UNMEASURED;
        result.gpu_times += call->gpu_ns != TRACE_UNMEASURED;
        result.calls++;
        ++*step;
    }
    return result;
}
