#include "encode/encoder.h"

#include <errno.h>
#include <stdlib.h>

#include "encode/samples.h"

/* The first chunks are short, so that a small file that is cut keeps most of its calls. */
#define FIRST_RECORD_LIMIT 1024U
#define RECORD_LIMIT_GROWTH 4U
#define COLUMN_LIMIT (2U << 20)
/* Less of the tracer's time than this, in units, shows in a frame's row but not on a call. */
#define LEAST_OWN_TIME_OF_COARSE_UNITS 200

void encoder_state_init(struct encoder_state *state, int64_t unit_ns)
{
    *state = (struct encoder_state){
        .totals = {.writer_ns = TRACE_UNMEASURED, .stall_ns = TRACE_UNMEASURED},
        .tally = {.unit_ns = unit_ns, .timed = true, .resumed_at = TRACE_UNMEASURED}};
}

static void open_chunk(struct encoder *encoder)
{
    const struct tally *tally = &encoder->state.tally;
    encoder->calls = (struct chunk_header){
        .type = CHUNK_CALLS, .first = tally->next_call, .calls.first_frame = tally->frame};
    encoder->last_own_call = encoder->last_wait_call = tally->next_call;
    encoder->inner_cost_ns = encoder->next_inner_cost_ns;
    encoder->extent_ends = (struct extent_ends){0};
    memset(encoder->last_end, 0, sizeof encoder->last_end);
}

struct encoder *encoder_create(uint32_t format_version, const int descriptors[FILE_COUNT],
                               const struct encoder_state *state)
{
    struct encoder *encoder = calloc(1, sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->state = *state;
    encoder->record_limit = FIRST_RECORD_LIMIT;
    encoder->least_own_time = state->tally.unit_ns > 1 ? LEAST_OWN_TIME_OF_COARSE_UNITS : 1;
    output_init(&encoder->output, format_version, descriptors, state->file_size);
    store_init(&encoder->store, &encoder->output, state->store_size);
    for (unsigned lane = 0; lane < ENCODER_LANES; lane++)
        encoder->bulk[lane].prefix = state->bulk_prefix[lane];
    open_chunk(encoder);
    return encoder;
}

void encoder_destroy(struct encoder *encoder)
{
    if (!encoder)
        return;
    for (unsigned lane = 0; lane < ENCODER_LANES; lane++)
        bytes_release(&encoder->bulk[lane].extents);
    columns_release(encoder->cpu, CPU_COLUMN_COUNT);
    bytes_release(&encoder->gpu_samples);
    bytes_release(&encoder->frames);
    bytes_release(&encoder->notes);
    thread_log_release(&encoder->threads);
    predictor_release(&encoder->predictor);
    store_release(&encoder->store);
    output_release(&encoder->output);
    free(encoder);
}

void encoder_set_call_cost(struct encoder *encoder, int64_t cost_ps, uint32_t inner_ns)
{
    tally_set_call_cost(&encoder->state.tally, cost_ps);
    encoder->next_inner_cost_ns = inner_ns;
    if (!encoder->cpu[CPU_CODES].size)
        encoder->inner_cost_ns = inner_ns;
}

static void add_sparse_time(struct encoder *encoder, enum cpu_column column, uint64_t *last_call,
                            int64_t time)
{
    uint64_t call = encoder->state.tally.next_call;
    bytes_put_varint(&encoder->cpu[column], call - *last_call);
    bytes_put_varint(&encoder->cpu[column], (uint64_t)time);
    *last_call = call;
}

/* Work done after a call left the driver is reported with it, but lies in the next call's gap. */
static void charge_gap(struct encoder *encoder, struct tally_thread *thread, int64_t gap)
{
    int64_t owed = thread->carried_own + thread->fresh_own;
    int64_t charged = owed < gap ? owed : gap;
    thread->carried_own = owed - charged < thread->fresh_own ? owed - charged : thread->fresh_own;
    thread->fresh_own = 0;
    if (thread->carried_own < encoder->least_own_time)
        thread->carried_own = 0;
    if (charged >= encoder->least_own_time)
        add_sparse_time(encoder, CPU_OWN_TIMES, &encoder->last_own_call, charged);
}

static void add_times(struct encoder *encoder, unsigned lane, const struct trace_record *record)
{
    struct tally_thread *thread = &encoder->state.tally.lanes[lane];
    int64_t start = record->start_ns > thread->now.time ? record->start_ns : thread->now.time;
    int64_t duration = record->cpu_ns;
    if (thread->fresh_own | thread->carried_own)
        charge_gap(encoder, thread, start - thread->now.time);
    if (record->wait_ns > 0 && encoder->has_waits)
        add_sparse_time(encoder, CPU_WAITS, &encoder->last_wait_call, record->wait_ns);

    bytes_put(&encoder->cpu[CPU_CODES],
              encoder_time_codes(encoder, start - encoder->last_end[lane], duration));
    encoder->last_end[lane] = thread->now.time = start + duration;
    thread->now.calls++;
    int64_t ns = duration * encoder->state.tally.unit_ns;
    *(record->flags & TRACE_RECORD_SWAP ? &thread->now.swap_ns : &thread->now.gl_ns) +=
        ns - cpu_inner_cost(ns, encoder->inner_cost_ns);
}

static void end_frame(struct encoder *encoder, unsigned lane, uint64_t surface)
{
    struct trace_frame row;
    tally_end_frame(&encoder->state.tally, lane, surface, &row);
    bytes_append(&encoder->frames, &row, sizeof row);
    encoder->full |= ++encoder->calls.calls.swaps == FRAMES_MAX_ROWS || encoder->flush_at_swap;
    encoder->flushed_at_swap = encoder->full;
    encoder->flush_at_swap = false;
}

static void add_call(struct encoder *encoder, unsigned lane, const struct trace_record *record)
{
    struct tally *tally = &encoder->state.tally;
    if (tally->lanes[lane].owner != (uint64_t)record->thread + 1)
        tally_begin_thread(tally, lane, record->thread,
                           record->start_ns > 0 ? record->start_ns : 0);
    if (tally->timed)
        add_times(encoder, lane, record);
    tally->next_call++;
    tally->frame_draws += (record->flags & TRACE_RECORD_DRAW) != 0;
    encoder->calls.calls.incomplete += (record->flags & TRACE_RECORD_INCOMPLETE) != 0;
    if (record->flags & TRACE_RECORD_SWAP)
        end_frame(encoder, lane, record->surface);
}

static bool has_enough_records(const struct encoder *encoder)
{
    return predictor_records(&encoder->predictor) >= encoder->record_limit ||
           predictor_weight(&encoder->predictor) > CALLS_MAX_WORDS - 2 * ENCODER_MAX_RUN_WEIGHT;
}

size_t encoder_begin_run(struct encoder *encoder, unsigned lane, struct encoder_run *run)
{
    const struct tally_thread *thread = &encoder->state.tally.lanes[lane];
    struct bytes *codes = &encoder->cpu[CPU_CODES];
    if (!encoder->last_end[lane] || thread->fresh_own || thread->carried_own || encoder->full ||
        !bytes_reserve(codes, PREDICTOR_MAX_RUN))
        return 0;
    run->codes = codes->data + codes->size;
    run->end = thread->now.time;
    run->draws = run->own = 0;
    size_t room = encoder->record_limit - predictor_records(&encoder->predictor);
    return room < PREDICTOR_MAX_RUN ? room : PREDICTOR_MAX_RUN;
}

void encoder_end_run(struct encoder *encoder, unsigned lane, const struct encoder_run *run,
                     size_t count)
{
    struct tally *tally = &encoder->state.tally;
    struct tally_thread *thread = &tally->lanes[lane];
    encoder->last_end[lane] = thread->now.time = run->end;
    thread->now.gl_ns += run->gl_ns;
    thread->now.own += run->own;
    thread->now.calls += (int64_t)count;
    tally->next_call += count;
    tally->frame_draws += run->draws;
    encoder->cpu[CPU_CODES].size += count;
    predictor_add(&encoder->predictor, lane, (uint32_t)(thread->owner - 1), run->records, count);
    encoder->full |= has_enough_records(encoder);
}

void encoder_record(struct encoder *encoder, unsigned lane, const struct trace_record *record)
{
    struct predictor *predictor = &encoder->predictor;
    uint64_t shape = record_shape(record->signature, (uint16_t)record->word_count, record->flags);
    predictor_add(predictor, lane, record->thread,
                  &(struct predictor_record){{record->site, shape}, record->words}, 1);
    if (record->flags & TRACE_RECORD_BULK) {
        struct bytes *column = &predictor->columns[CALLS_EXTENTS];
        extent_list_encode(&encoder->bulk[lane], &encoder->extent_ends, column);
        encoder->full |= column->size > COLUMN_LIMIT;
        /* A disk that fills must not be left holding data alone, without the calls. */
        encoder->full |=
            encoder->output.size[FILE_TRACE] / 2 > encoder->state.file_size[FILE_TRACE];
    }
    encoder->state.tally.frame_upload_bytes += (int64_t)record->upload_bytes;
    if (!(record->flags & TRACE_RECORD_EVENT))
        add_call(encoder, lane, record);
    else if (record->thread >= encoder->state.tally.threads)
        encoder->state.tally.threads = (uint64_t)record->thread + 1;
    encoder->full |= has_enough_records(encoder);
}

void encoder_own_time(struct encoder *encoder, unsigned lane, uint32_t thread, int64_t time)
{
    struct tally *tally = &encoder->state.tally;
    struct tally_thread *entry = &tally->lanes[lane];
    if (entry->owner != (uint64_t)thread + 1) {
        /* Before a thread's first call, only a frame that began at a resume can hold it. */
        if (!tally_has_just_resumed(tally)) {
            tally->ended.own += time;
            return;
        }
        tally_begin_thread(tally, lane, thread, tally->resumed_at);
    }
    entry->now.own += time;
    entry->fresh_own += time;
}

void encoder_bulk(struct encoder *encoder, unsigned lane, const void *data, size_t size)
{
    store_add(&encoder->store, data, size, &encoder->bulk[lane]);
}

void encoder_drop_bulk(struct encoder *encoder, unsigned lane)
{
    encoder->bulk[lane].prefix = (struct extent){0};
    encoder->bulk[lane].extents.size = 0;
}

void encoder_gpu(struct encoder *encoder, const struct trace_gpu_sample *sample)
{
    struct trace_gpu_sample *place = bytes_extend(&encoder->gpu_samples, sizeof *sample);
    if (place)
        *place = *sample;
    encoder->full |= encoder->gpu_samples.size >= GPU_MAX_SAMPLES * sizeof *sample;
}

void encoder_note(struct encoder *encoder, const char *key, const char *value, int64_t time_ns)
{
    struct bytes *notes = &encoder->notes;
    bytes_put_varint(notes, encoder->state.tally.next_call);
    bytes_put_varint(notes, time_ns > 0 ? (uint64_t)time_ns : 0);
    bytes_append(notes, key, strlen(key) + 1);
    bytes_append(notes, value, strnlen(value, TRACE_NOTE_MAX));
    bytes_put(notes, 0);
    encoder->full |= notes->size > COLUMN_LIMIT;
}

void encoder_skip_to(struct encoder *encoder, uint64_t call, uint64_t frame, int64_t time)
{
    tally_skip_to(&encoder->state.tally, call, frame, time > 0 ? time : 0);
    open_chunk(encoder);
}

static void write_times(struct encoder *encoder)
{
    struct encoder_state *state = &encoder->state;
    if (encoder->cpu[CPU_CODES].size) {
        struct chunk_header header = {.type = CHUNK_CPU,
                                      .first = encoder->calls.first,
                                      .end = state->tally.next_call,
                                      .cpu.unit_ns = (uint32_t)state->tally.unit_ns};
        if (encoder->output.version > 1) {
            header.cpu.call_cost_ns = (uint32_t)((state->tally.call_cost_ps + 500) / 1000);
            header.cpu.inner_cost_ns = encoder->inner_cost_ns;
            header.cpu.has_waits = encoder->has_waits;
        }
        output_columns(&encoder->output, FILE_TIME, &header, encoder->cpu,
                       cpu_column_count(encoder->output.version));
    }
    samples_write_gpu(&encoder->output, &encoder->gpu_samples);
    samples_write_frames(&encoder->output, &encoder->frames);
    thread_log_flush(&encoder->threads, &encoder->output);
    tally_totals(&state->tally, &state->totals);
    output_chunk(&encoder->output, FILE_TIME, &(struct chunk_header){.type = CHUNK_TOTALS},
                 &state->totals, sizeof state->totals, false);
}

static void write_calls(struct encoder *encoder)
{
    size_t records = predictor_records(&encoder->predictor);
    if (encoder->predictor.columns[CALLS_OPERATIONS].failed && !encoder->output.error)
        encoder->output.error = ENOMEM;
    if (!records)
        return;
    declarations_cover(&encoder->declarations, &encoder->predictor, &encoder->output);
    predictor_finish(&encoder->predictor);
    encoder->calls.end = encoder->state.tally.next_call;
    encoder->calls.calls.threads = (uint32_t)encoder->state.tally.threads;
    output_columns(&encoder->output, FILE_TRACE, &encoder->calls, encoder->predictor.columns,
                   CALLS_COLUMN_COUNT);
    predictor_restart(&encoder->predictor);
    if (records >= encoder->record_limit && encoder->record_limit < CALLS_MAX_RECORDS)
        encoder->record_limit *= RECORD_LIMIT_GROWTH;
    open_chunk(encoder);
}

/* All that the calls refer to goes first, so that a reader of growing files finds it there. */
void encoder_flush(struct encoder *encoder)
{
    struct output *output = &encoder->output;
    if (!output->error &&
        (encoder->notes.failed || encoder->frames.failed || encoder->gpu_samples.failed))
        output->error = ENOMEM;
    write_times(encoder);
    if (encoder->notes.size)
        output_chunk(output, FILE_TRACE, &(struct chunk_header){.type = CHUNK_NOTES},
                     encoder->notes.data, encoder->notes.size, true);
    encoder->notes.size = 0;
    for (unsigned lane = 0; lane < ENCODER_LANES; lane++) {
        if (encoder->bulk[lane].extents.size)
            store_fold_list(&encoder->store, &encoder->bulk[lane]);
        encoder->state.bulk_prefix[lane] = encoder->bulk[lane].prefix;
    }
    store_flush(&encoder->store);
    write_calls(encoder);

    encoder->full = false;
    encoder->state.store_size = encoder->store.written;
    memcpy(encoder->state.file_size, output->size, sizeof output->size);
}

void encoder_finish(struct encoder *encoder, bool recovered)
{
    encoder_flush(encoder);
    struct chunk_header header = {.type = CHUNK_END, .ending.recovered = recovered};
    output_chunk(&encoder->output, FILE_TIME, &header, "", 0, false);
    output_chunk(&encoder->output, FILE_TRACE, &header, "", 0, false);
}
