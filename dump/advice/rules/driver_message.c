/* What the driver itself says of performance, to a debug callback or in the log that the program
 * fetched. */
#include "advice/rule.h"
#include "attribution/arguments.h"

#define MOST_MESSAGES 64
#define MESSAGE_ROOM 400

/* Messages that differ only in their numbers are one. */
struct own {
    uint64_t hashes[MOST_MESSAGES];
    char texts[MOST_MESSAGES][MESSAGE_ROOM];
    uint16_t count;
};

static struct state_text array_named(const struct moment *now, const char *name)
{
    const struct trace_signature *signature = now->call->signature;
    return state_text(signature, now->values, state_place_of(signature, name));
}

static uint32_t word_at(struct state_text array, size_t index)
{
    uint32_t word = 0;
    if (index < array.size / sizeof word)
        memcpy(&word, array.bytes + index * sizeof word, sizeof word);
    return word;
}

static void add_message(struct check *check, struct waste waste, const char *text, size_t size)
{
    struct own *own = check->own;
    uint64_t hash = 0;
    size = size < MESSAGE_ROOM ? size : MESSAGE_ROOM - 1;
    for (size_t i = 0; i < size; i++)
        if (text[i] < '0' || text[i] > '9')
            hash = hash_bytes(&text[i], 1, hash);
    while (waste.variant < own->count && own->hashes[waste.variant] != hash)
        waste.variant++;
    if (waste.variant == MOST_MESSAGES)
        return;
    if (waste.variant == own->count) {
        own->hashes[own->count] = hash;
        memcpy(own->texts[own->count++], text, size);
    }
    waste.cost_ns = TRACE_UNMEASURED;
    check_charge(check, waste);
}

/* One from a thread of the driver's is of no known call, and counts as the event's own. */
static void add_callback_message(struct check *check, const struct moment *now)
{
    const struct last_call *last = now->last_call;
    struct state_text text = array_named(now, "text");
    bool in_call = moment_argument(now, "in_call", 0);
    if (last->signature && text.size)
        add_message(check,
                    (struct waste){.signature = in_call ? last->signature : now->call->signature,
                                   .call = last->no,
                                   .site = in_call ? last->site : 0,
                                   .frame = last->frame,
                                   .last_frame = last->frame,
                                   .frames = 1,
                                   .count = 1},
                    text.bytes, text.size);
}

static void on_call(struct check *check, const struct moment *now)
{
    if (now->call->signature->event && event_of(now->call->signature) == EVENT_PERFORMANCE_MESSAGE)
        add_callback_message(check, now);
    if (!(now->effects->flags & FUNCTION_RETURNS_MESSAGES) || !now->counts)
        return;
    struct state_text log = array_named(now, "messageLog"), types = array_named(now, "types");
    struct state_text sources = array_named(now, "sources");
    for (size_t i = 0, start = 0; i < types.size / sizeof(uint32_t); i++) {
        /* The tracer keeps a text up to its first NUL, so later messages may have none. */
        const char *text = start < log.size ? log.bytes + start : "";
        size_t size = *text ? strnlen(text, log.size - start) : 0;
        uint32_t source = word_at(sources, i);
        if (word_at(types, i) == GL_DEBUG_TYPE_PERFORMANCE &&
            source != GL_DEBUG_SOURCE_APPLICATION && source != GL_DEBUG_SOURCE_THIRD_PARTY)
            add_message(check, waste_of(now, 0), text, size);
        start += size + 1;
    }
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    const struct own *own = check->own;
    const char *text = own->texts[waste->variant];
    if (*text)
        snprintf(advice, ADVICE_TEXT_ROOM, "The driver says: %s", text);
    else
        snprintf(advice, ADVICE_TEXT_ROOM,
                 "The driver gave performance messages whose text the trace lacks: fetch one "
                 "message a call to have them recorded.");
    return true;
}

const struct rule rule_driver_message = {
    .kind = "driver_message",
    .own_size = sizeof(struct own),
    .flags = FUNCTION_RETURNS_MESSAGES,
    .on_call = on_call,
    .judge = judge,
};
