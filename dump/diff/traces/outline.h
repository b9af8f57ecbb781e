/* A trace's calls, thread by thread, reduced to what does not change from run to run. */
#ifndef DUMP_DIFF_TRACES_OUTLINE_H
#define DUMP_DIFF_TRACES_OUTLINE_H

#include "cli/ranges.h"
#include "collections/map.h"
#include "schema/effects.h"
#include "trace/reader.h"

/* A value that means something only in its own run, as what it stands for. */
struct mention {
    uint32_t value; /* an object's index; or a hash of an offset, or of a location's name */
    uint8_t param;
    bool is_object;
};

struct outlined_call {
    uint64_t hash; /* of the function and the other inputs */
    uint64_t no;
    uint32_t place; /* among the records of that number, as events share the next call's */
    uint32_t function;
    uint32_t first_mention;
    uint16_t mention_count;
    bool ends_frame;
};

struct outlined_thread {
    struct outlined_call *calls;
    size_t count, capacity;
    uint64_t hash, swaps;
};

struct outlined_object {
    uint64_t definition; /* a hash of the first things that were put in it; 0 if none were */
    uint32_t definers;
    uint32_t partner; /* its index in the other trace plus one, or 0 */
};

struct outline {
    struct map threads, objects;
    struct mention *mentions;
    size_t mention_count, mention_capacity;
};

struct outline_request {
    const struct cli_ranges *frames;
    bool sizes_only; /* of bulk data */
};

/* False at damage, or if memory ran out. Free it either way. */
bool outline_read(struct outline *outline, struct trace_reader *reader,
                  struct outline_request request);
void outline_free(struct outline *outline);

/* What a value adds to its call's hash: 0 for an output, and for what is a mention. */
uint64_t outline_plain_value(const struct trace_signature *signature,
                             const struct function_effects *function,
                             const struct trace_value *values, unsigned param, bool sizes_only);

#endif
