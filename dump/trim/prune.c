#include "trim/prune.h"

#include <stdlib.h>

#include "trace/copy.h"
#include "trim/needs.h"

static bool add_without_data(struct trace_excerpt *excerpt, const struct trace_call *call)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!trace_reader_values(excerpt->reader, TRACE_LOAD_READABLE, values))
        return false;
    for (unsigned i = 0; i < call->signature->param_count; i++)
        if (call->signature->params[i].type == TRACE_TYPE_BYTES)
            values[i].form = TRACE_FORM_NULL;
    return trace_excerpt_add(excerpt, call, values, call->signature->id, true);
}

/* What nothing reads becomes zeros, which take next to no room. */
static bool add_parts(struct trace_excerpt *excerpt, const struct trace_call *call,
                      const struct needs *needs, size_t event)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    void *parts = NULL;
    if (!trace_reader_values(excerpt->reader, TRACE_LOAD_ALL, values))
        return false;
    for (unsigned i = 0; !parts && i < call->signature->param_count; i++) {
        struct trace_value *value = &values[i];
        if (call->signature->params[i].type == TRACE_TYPE_BYTES && value->form == TRACE_FORM_DATA &&
            value->data && (parts = calloc(value->size + 1, 1))) {
            needs_copy_parts(needs, event, parts, value->data, value->size);
            value->data = parts;
        }
    }
    bool added = trace_excerpt_add(excerpt, call, values, call->signature->id, true);
    free(parts);
    return added;
}

static bool copy_needed(struct trace_excerpt *excerpt, const struct needs *needs)
{
    size_t events = 0;
    bool whole = true;
    trace_reader_seek_call(excerpt->reader, 0);
    for (const struct trace_call *call; whole && (call = trace_reader_next(excerpt->reader));) {
        enum need need =
            needs && call->flags & TRACE_RECORD_EVENT ? needs_of(needs, events++) : NEED_ALL;
        trace_excerpt_reach(excerpt, call);
        if (need == NEED_NO_DATA)
            whole = add_without_data(excerpt, call);
        else if (need == NEED_PARTS)
            whole = add_parts(excerpt, call, needs, events - 1);
        else if (need == NEED_ALL && !needs_is_vertex_range(call->signature))
            whole = trace_excerpt_add(excerpt, call, NULL, call->signature->id, false);
    }
    return whole && !trace_reader_damage(excerpt->reader);
}

static bool write_pruned(const struct prune_request *request, struct trace_reader *reader,
                         const struct needs *needs, struct trace_error *error)
{
    struct trace_excerpt excerpt;
    if (!trace_excerpt_open(&excerpt, reader, trace_reader_schema(reader), request->to, error))
        return false;
    if (request->note)
        trace_writer_note(excerpt.writer, TRACE_NOTE_TRIMMED, request->note);
    if (request->warning)
        trace_writer_note(excerpt.writer, TRACE_NOTE_WARNING, request->warning);
    bool whole = copy_needed(&excerpt, needs);
    const char *damage = trace_reader_damage(reader);
    return trace_excerpt_close(&excerpt, error) &&
           (whole || trace_fail(error, "%s", damage ? damage : "out of memory"));
}

bool prune_trace(const struct prune_request *request, struct trace_error *error)
{
    struct trace_reader *reader = trace_reader_open(request->from, error);
    if (!reader)
        return false;
    struct needs *needs = request->keeps_all ? NULL : needs_find(reader);
    const char *damage = trace_reader_damage(reader);
    bool written = needs || request->keeps_all
                       ? write_pruned(request, reader, needs, error)
                       : trace_fail(error, "%s", damage ? damage : "out of memory");
    needs_destroy(needs);
    trace_reader_close(reader);
    return written;
}
