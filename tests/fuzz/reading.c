#include "reading.h"

#include <stdlib.h>

#include "scratch.h"
#include "trace/reader.h"

/* More is within the format's limits, but would spend the fuzzer's time on copying. */
#define MOST_BYTES_TO_LOAD (1U << 20)

static volatile size_t sink;

static void tear_down(void)
{
    scratch_teardown(NULL);
}

void reading_set_up(void)
{
    if (scratch_setup(NULL) != 0)
        abort();
    atexit(tear_down);
}

static void touch_stack(const struct trace_stack *stack, void *unused)
{
    (void)unused;
    sink += strlen(stack->object) + strlen(stack->wait_channel);
    for (uint32_t i = 0; i < stack->word_count; i++)
        sink += (size_t)stack->words[i].value;
}

static void touch_values(struct trace_reader *reader, const struct trace_call *call)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    sink += trace_reader_bytes_moved(reader) + strlen(call->signature->name);
    if (!trace_reader_values(reader, TRACE_LOAD_NOTHING, values))
        return;
    for (unsigned i = 0; i <= call->signature->param_count; i++)
        if (values[i].size > MOST_BYTES_TO_LOAD)
            return;
    if (!trace_reader_values(reader, TRACE_LOAD_ALL, values))
        return;
    for (unsigned i = 0; i <= call->signature->param_count; i++)
        if (values[i].form == TRACE_FORM_DATA && values[i].size)
            sink += ((const uint8_t *)values[i].data)[values[i].size - 1];
}

void reading_exercise(const char *path)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(path, &error);
    if (!reader)
        return;
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++)
        sink += strlen(notes[i].key) + strlen(notes[i].value);
    uint64_t next_number = 0;
    for (const struct trace_call *call; (call = trace_reader_next(reader));) {
        if (call->no < next_number || call->thread >= UINT32_MAX || call->cpu_ns < TRACE_UNMEASURED)
            abort();
        next_number = call->no + !(call->flags & TRACE_RECORD_EVENT);
        touch_values(reader, call);
    }
    for (const struct trace_frame *frame; (frame = trace_reader_next_frame(reader));)
        sink += (size_t)frame->gpu_ns;
    trace_reader_stacks(reader, 0, INT64_MAX, touch_stack, NULL);
    trace_reader_seek_call(reader, next_number / 2);
    trace_reader_seek_frame(reader, 2);
    trace_reader_verify(reader, NULL);
    trace_reader_close(reader);
}
