/* Pixels, a buffer or a query's result fetched before the GPU can have made them. */
#include "advice/rule.h"

/* So many questions whether one result is there yet are a wait. */
#define POLLS_OF_A_WAIT 4

enum variant {
    OF_PIXELS,
    OF_BUFFER,
    OF_OWN_DATA,
    OF_QUERY
};

struct own {
    bool into_buffer; /* of the call so far */
};

struct result {
    bool is_pending;  /* the GPU writes it in that frame */
    bool is_uploaded; /* and the GPU has never written it */
    uint64_t frame;
    unsigned polls;
    uint64_t call;    /* the one that wrote it */
    uint64_t settled; /* of a context: the latest call that waited for the GPU, or polled it */
};

static void charge(struct check *check, const struct moment *now, enum variant variant)
{
    struct waste waste = waste_of(now, 0);
    waste.variant = variant;
    waste.cost_ns = now->call->cpu_ns;
    if (now->holds_up_frame)
        check_charge(check, waste);
}

static void read_query(struct check *check, const struct moment *now, struct result *result)
{
    int64_t question = moment_argument(now, "pname", 0);
    struct state_text answer = state_text(now->call->signature, now->values, 2);
    bool is_there = question == GL_QUERY_RESULT_AVAILABLE && answer.size && answer.bytes[0];
    bool waits = question == GL_QUERY_RESULT ||
                 (question == GL_QUERY_RESULT_AVAILABLE && ++result->polls == POLLS_OF_A_WAIT);
    if (waits)
        charge(check, now, OF_QUERY);
    result->is_pending = !waits && !is_there;
}

static bool reads_buffer(const struct moment *now, const struct state_event *event)
{
    if (event->effect->verb == EFFECT_READS)
        return now->call->signature->call_class == TRACE_CLASS_READBACK;
    uint64_t bits = event->operands[OPERAND_MASK], access = event->operands[OPERAND_VALUE];
    return (bits & GL_MAP_READ_BIT && !(bits & GL_MAP_PERSISTENT_BIT)) || access == GL_READ_ONLY ||
           access == GL_READ_WRITE;
}

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    const struct state_object *subject = event->subject;
    if (!subject || (subject->kind != OBJECT_BUFFER && subject->kind != OBJECT_QUERY))
        return;
    enum trace_class call_class = now->call->signature->call_class;
    struct result *result = check_data(check, subject);
    const struct result *context = check_data(check, event->context);
    if (event->effect->verb == EFFECT_WRITES) {
        ((struct own *)check->own)->into_buffer = true;
        bool uploads = call_class == TRACE_CLASS_UPLOAD;
        *result = (struct result){!uploads, uploads && (result->is_uploaded || !result->call),
                                  now->call->frame, .call = now->call->no};
    } else if (result->is_uploaded) {
        if (event->effect->verb == EFFECT_READS && reads_buffer(now, event))
            charge(check, now, OF_OWN_DATA);
    } else if (!result->is_pending || result->frame != now->call->frame ||
               result->call < context->settled) {
        return;
    } else if (subject->kind == OBJECT_QUERY) {
        if (call_class == TRACE_CLASS_SYNC &&
            !state_attached(event->context, GL_QUERY_BUFFER, STATE_NO_INDEX))
            read_query(check, now, result);
    } else if (reads_buffer(now, event)) {
        charge(check, now, OF_BUFFER);
        result->is_pending = false;
    }
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    const struct trace_call *call = now->call;
    if (now->effects->flags & FUNCTION_AWAITS_GPU)
        ((struct result *)check_data(check, now->context))->settled = call->no;
    const struct effect *reads = call->signature->call_class == TRACE_CLASS_READBACK
                                     ? effects_find(now->effects, EFFECT_READS)
                                     : NULL;
    if (reads && reads->subject != OBJECT_BUFFER && !own->into_buffer)
        charge(check, now, OF_PIXELS);
    own->into_buffer = false;
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    static const char *const texts[] = {
        [OF_PIXELS] = "waits for the GPU to finish drawing: read into a pixel buffer object, and "
                      "map that a frame or two later",
        [OF_BUFFER] = "waits for a buffer that the GPU wrote in the same frame: keep two or three "
                      "such buffers, and read the oldest",
        [OF_OWN_DATA] = "fetches what the program itself sent, and may wait for the GPU to do so: "
                        "keep a copy",
        [OF_QUERY] = "waits for a query of the same frame: fetch the result a frame later, once "
                     "GL_QUERY_RESULT_AVAILABLE is true"};
    snprintf(advice, ADVICE_TEXT_ROOM, "%s %s.", waste->signature->name, texts[waste->variant]);
    return check_is_habit(check, waste);
}

const struct rule rule_readback = {
    .kind = "readback",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct result),
    .verbs = VERB(READS) | VERB(WRITES) | VERB(MAPS),
    .flags = FUNCTION_AWAITS_GPU,
    .on_event = on_event,
    .on_call = on_call,
    .judge = judge,
};
