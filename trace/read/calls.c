/* The stream of calls: joining records with their times, and seeking. */
#include "read/reader_state.h"

void reader_go_to_chunk(struct trace_reader *reader, size_t place)
{
    reader->chunk = NULL;
    reader->next_chunk = place;
    reader->call_is_pending = false;
    reader->decoder.columns[CALLS_OPERATIONS] = (struct cursor){0};
}

bool reader_stop_at_damage(struct trace_reader *reader, const char *what)
{
    if (reader->chunk)
        index_damage(&reader->index, reader->chunk, what);
    reader_go_to_chunk(reader, SIZE_MAX);
    return false;
}

static bool start_next_chunk(struct trace_reader *reader)
{
    size_t count;
    const struct chunk *chunks = index_list(&reader->index, LIST_CALLS, &count);
    const struct chunk_header *done = reader->chunk ? &reader->chunk->header : NULL;
    if (done && (reader->next_call != done->end ||
                 reader->frame != done->calls.first_frame + done->calls.swaps))
        return reader_stop_at_damage(reader, "a chunk has other calls than its header says");
    if (reader->next_chunk >= count)
        return false;
    reader->chunk = &chunks[reader->next_chunk++];
    if (!index_inflate(&reader->index, reader->chunk, &reader->decoder.body) ||
        !call_decoder_start(&reader->decoder))
        return reader_stop_at_damage(reader, "a chunk of calls is malformed");
    reader->next_call = reader->chunk->header.first;
    reader->frame = reader->chunk->header.calls.first_frame;
    times_start(&reader->times, &reader->chunk->header);
    return true;
}

const struct trace_call *trace_reader_next(struct trace_reader *reader)
{
    struct trace_call *call = &reader->call;
    if (reader->call_is_pending) {
        reader->call_is_pending = false;
        return call;
    }
    while (!call_decoder_has_more(&reader->decoder))
        if (!start_next_chunk(reader))
            return NULL;
    const struct decoded_record *record = call_decoder_next(&reader->decoder);
    struct decoder_thread *thread = reader->decoder.current;
    if (!record || thread->number >= reader->chunk->header.calls.threads ||
        (!(record->flags & TRACE_RECORD_EVENT) && reader->next_call == reader->chunk->header.end)) {
        reader_stop_at_damage(reader, "a call is malformed");
        return NULL;
    }
    *call = (struct trace_call){.no = reader->next_call,
                                .frame = reader->frame,
                                .signature = &reader->signatures[record->signature],
                                .thread = thread->number,
                                .flags = record->flags,
                                .site = record->site[0] | (uint64_t)record->site[1] << 32,
                                .start_ns = TRACE_UNMEASURED,
                                .cpu_ns = TRACE_UNMEASURED,
                                .gpu_ns = TRACE_UNMEASURED,
                                .wait_ns = TRACE_UNMEASURED,
                                .tracer_ns = TRACE_UNMEASURED,
                                .words = record->words,
                                .word_count = record->word_count};
    if (!(record->flags & TRACE_RECORD_EVENT)) {
        times_fill(&reader->times, &thread->last_end, call);
        reader->next_call++;
        reader->frame += (record->flags & TRACE_RECORD_SWAP) != 0;
    }
    return call;
}

static void seek(struct trace_reader *reader, size_t place, uint64_t no, uint64_t frame)
{
    reader_go_to_chunk(reader, place);
    const struct trace_call *call;
    do
        call = trace_reader_next(reader);
    while (call && (call->no < no || call->frame < frame));
    reader->call_is_pending = call != NULL;
}

void trace_reader_seek_call(struct trace_reader *reader, uint64_t no)
{
    /* The chunk that ends just before the call may end with events that have its number. */
    seek(reader, no ? index_search(&reader->index, LIST_CALLS, no - 1) : 0, no, 0);
}

void trace_reader_seek_frame(struct trace_reader *reader, uint64_t frame)
{
    size_t count, place = 0;
    const struct chunk *chunks = index_list(&reader->index, LIST_CALLS, &count);
    while (place < count &&
           chunks[place].header.calls.first_frame + chunks[place].header.calls.swaps < frame)
        place++;
    seek(reader, place, 0, frame);
}
