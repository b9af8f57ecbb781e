#include "advice/waste.h"

#include "attribution/arguments.h"
#include "collections/hash.h"
#include "summary/measured.h"

int64_t moment_argument(const struct moment *now, const char *name, int64_t fallback)
{
    return state_argument(now->call->signature, now->values, name, fallback);
}

struct waste waste_of(const struct moment *now, int64_t amount)
{
    const struct trace_call *call = now->call;
    if (!now->counts)
        return (struct waste){0};
    return (struct waste){.signature = call->signature,
                          .call = call->no,
                          .site = call->site,
                          .frame = call->frame,
                          .last_frame = call->frame,
                          .frames = 1,
                          .count = 1,
                          .cost_ns = now->cost_ns,
                          .amount = amount};
}

void waste_add(struct waste *sum, const struct waste *part)
{
    if (!part->signature)
        return;
    if (!sum->signature) {
        *sum = *part;
        return;
    }
    if (part->frame > sum->last_frame + sum->longest_pause + 1)
        sum->longest_pause = part->frame - sum->last_frame - 1;
    /* Of stretches that overlap, the frames are not counted twice. */
    if (part->last_frame > sum->last_frame) {
        uint64_t later = part->last_frame - sum->last_frame;
        sum->frames += later < (uint64_t)part->frames ? (int64_t)later : part->frames;
        sum->last_frame = part->last_frame;
    }
    if (part->frames > sum->frames)
        sum->frames = part->frames;
    if (part->call < sum->call) {
        sum->call = part->call;
        sum->frame = part->frame;
    }
    sum->count += part->count;
    measured_add(&sum->amount, part->amount);
    measured_add(&sum->cost_ns, part->cost_ns);
}

static uint64_t function_key(const struct waste *waste)
{
    return map_pair(waste->signature->id, waste->variant);
}

void charges_add(struct charges *charges, const struct waste *waste)
{
    if (!waste->signature)
        return;
    uint64_t key = function_key(waste);
    struct waste *sum = map_obtain(&charges->by_function, key);
    if (sum)
        waste_add(sum, waste);
    sum = map_obtain(&charges->by_site, hash_bytes(&waste->site, sizeof waste->site, key));
    if (sum)
        waste_add(sum, waste);
}

const struct waste *charges_chief_site(const struct charges *charges, const struct waste *sum,
                                       int64_t *sites)
{
    const struct waste *chief = NULL;
    *sites = 0;
    for (uint32_t i = 0; i < charges->by_site.count; i++) {
        const struct waste *site = map_item(&charges->by_site, i);
        if (function_key(site) != function_key(sum))
            continue;
        ++*sites;
        if (!chief || site->count > chief->count)
            chief = site;
    }
    return chief ? chief : sum;
}

void charges_free(struct charges *charges)
{
    map_free(&charges->by_function);
    map_free(&charges->by_site);
}
