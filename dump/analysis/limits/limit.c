#include "analysis/limits/limit.h"

#include <math.h>

#define LEAST_SHARE 0.4
#define LEAST_LEAD 1.5
/* Of the pixels' work, what reads or the rest must take beyond doubt to give it their name. */
#define LEAST_SURE_PART 0.25

const char *const cost_names[COST_COUNT] = {
    [COST_VERTEX] = "vertex",   [COST_FRAGMENT] = "fragment", [COST_TEXTURE] = "texture",
    [COST_CALLS] = "calls",     [COST_UPLOAD] = "upload",     [COST_SYNC] = "sync",
    [COST_PROGRAM] = "program", [COST_VSYNC] = "vsync",       [COST_DRAWING] = "drawing",
    [COST_COMPUTE] = "compute", [COST_PRESENT] = "present",   [COST_UNKNOWN] = "unknown"};

static enum cost largest(const double ns[COST_COUNT], enum cost except)
{
    enum cost most = except ? 0 : 1;
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        if (cost != except && ns[cost] > ns[most])
            most = cost;
    return most;
}

void limit_decide(struct limit *limit)
{
    double ns[COST_COUNT];
    limit->total_ns = 0;
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        limit->total_ns += ns[cost] = limit->ns[cost] = fmax(0, limit->ns[cost]);
    bool reads_lead = ns[COST_TEXTURE] > ns[COST_FRAGMENT];
    ns[reads_lead ? COST_TEXTURE : COST_FRAGMENT] = ns[COST_TEXTURE] + ns[COST_FRAGMENT];
    ns[reads_lead ? COST_FRAGMENT : COST_TEXTURE] = 0;

    enum cost first = limit->first = largest(ns, COST_COUNT);
    enum cost second = limit->second = largest(ns, first);
    /* Drawing that is not told apart may all be the runner-up's. */
    double drawing_ns = ns[COST_DRAWING] + ns[COST_VERTEX] + ns[COST_FRAGMENT];
    double rival_ns = ns[second];
    if (first == COST_VERTEX || first == COST_FRAGMENT)
        rival_ns = fmax(rival_ns, drawing_ns - ns[first]);
    limit->leads = ns[first] >= LEAST_SHARE * limit->total_ns && ns[first] > LEAST_LEAD * rival_ns;
    bool is_of_pixels = first == COST_FRAGMENT || first == COST_TEXTURE;
    double margin_ns = limit->margin_ns[is_of_pixels ? COST_FRAGMENT : first];
    limit->is_clear = limit->leads && first < COST_DRAWING && ns[first] - rival_ns > margin_ns &&
                      (!is_of_pixels || limit->ns[first] - limit->margin_ns[COST_TEXTURE] >
                                            LEAST_SURE_PART * ns[first]);
}

void limit_decide_vsync(struct limit *limit)
{
    limit_decide(limit);
    if (limit->first != COST_VSYNC)
        limit->second = limit->first;
    limit->first = COST_VSYNC;
    limit->leads = limit->is_clear = true;
}

const char *limit_bound(const struct limit *limit)
{
    return limit->is_clear ? cost_names[limit->first] : "unclear";
}
