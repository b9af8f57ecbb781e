/* Makes zeros of the vertices and indices that no draw reads, and cuts off those at the end. */
#include "reduce/payloads.h"

struct unread {
    struct payloads payloads;
    bool spares_client_arrays;
};

/* In the payload's own bytes. */
static struct interval part_read(const struct payload *payload, const struct read *read)
{
    if (read->owner != payload->owner || read->is_client != !payload->kind)
        return (struct interval){0};
    uint64_t scale = read->is_client ? payload->stride : 1, limit = payload->offset + payload->size;
    uint64_t first = read->offset * scale, end = first + read->size * scale;
    first = first > payload->offset ? first : payload->offset;
    end = end < limit ? end : limit;
    return first < end ? (struct interval){first - payload->offset, end - payload->offset}
                       : (struct interval){0};
}

static bool is_followed(const struct unread *unread, const struct payload *payload)
{
    return payload->kind != OBJECT_TEXTURE && payload->size &&
           !payloads_usage(&unread->payloads, payload).is_opaque &&
           (payload->kind || !unread->spares_client_arrays);
}

static void keep_read(struct rewrite *rewrite, void *user)
{
    struct unread *unread = user;
    const struct payloads *payloads = &unread->payloads;
    const struct payload *payload = payloads_at(payloads, rewrite->index);
    struct trace_value *values =
        payload && is_followed(unread, payload) ? rewrite_values(rewrite) : NULL;
    const char *old = values ? values[payload->place].data : NULL;
    char *data = old ? rewrite_data(rewrite, payload->place, payload->size) : NULL;
    if (!data)
        return;
    uint64_t end = payloads_usage(payloads, payload).end;
    for (size_t i = 0; i < payloads->read_count; i++) {
        struct interval part = part_read(payload, &payloads->reads[i]);
        memcpy(data + part.first, old + part.first, part.end - part.first);
        end = part.end > end ? part.end : end;
    }
    if (end && end < payload->size && (payload->is_storage || !payload->kind))
        values[payload->place].size = end;
    if (payload->is_storage)
        values[state_place_of(rewrite->call->signature, "size")].u = values[payload->place].size;
}

enum judgement unread_drop(struct reduction *reduction)
{
    struct unread unread = {0};
    enum judgement judgement = payloads_find(&unread.payloads, reduction, true);
    bool has_buffers = false, has_client_arrays = false;
    for (size_t i = 0; i < unread.payloads.count; i++)
        if (is_followed(&unread, &unread.payloads.items[i]))
            *(unread.payloads.items[i].kind ? &has_buffers : &has_client_arrays) = true;
    struct edit edit = {.visit = keep_read, .user = &unread, .alters_inputs = true};
    if (judgement == JUDGED_LOST && (has_buffers || has_client_arrays))
        judgement = reduction_try(reduction, &edit);
    /* One with a divisor is read by instance, and not by vertex. */
    unread.spares_client_arrays = true;
    if (judgement == JUDGED_LOST && has_buffers && has_client_arrays)
        judgement = reduction_try(reduction, &edit);
    payloads_free(&unread.payloads);
    return reduction_settle(reduction, judgement);
}
