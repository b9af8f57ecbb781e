/* The stack samples of a stretch of time. */
#include "format/columns.h"
#include "read/reader_state.h"

static bool is_well_formed(const struct trace_stack *stack, size_t room)
{
    return room >= sizeof *stack && stack->word_count <= TRACE_STACK_MAX_WORDS &&
           trace_stack_size(stack) <= room && stack->state < TRACE_THREAD_STATE_COUNT &&
           (uint64_t)stack->span_ns <= FORMAT_MAX_VALUE &&
           !stack->object[sizeof stack->object - 1] &&
           !stack->wait_channel[sizeof stack->wait_channel - 1];
}

void trace_reader_stacks(struct trace_reader *reader, int64_t from_ns, int64_t till_ns,
                         void (*visit)(const struct trace_stack *stack, void *context),
                         void *context)
{
    struct index *index = &reader->index;
    struct bytes body = {0};
    size_t count;
    const struct chunk *chunks = index_list(index, LIST_STACKS, &count);
    for (size_t i = index_search(index, LIST_STACKS, from_ns > 0 ? (uint64_t)from_ns : 0);
         i < count && (int64_t)chunks[i].first_from_here < till_ns; i++) {
        index_inflate(index, &chunks[i], &body);
        for (size_t at = 0; at < body.size;) {
            const struct trace_stack *stack = (const struct trace_stack *)(body.data + at);
            if (!is_well_formed(stack, body.size - at)) {
                index_damage(index, &chunks[i], "its stacks are malformed");
                break;
            }
            if (stack->time_ns >= from_ns && stack->time_ns < till_ns)
                visit(stack, context);
            at += trace_stack_size(stack);
        }
    }
    bytes_release(&body);
}
