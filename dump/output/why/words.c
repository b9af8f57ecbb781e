#include <stdio.h>

#include "output/why/why.h"

const char *why_cost_words(enum cost cost)
{
    static const char *const words[COST_COUNT] = {
        [COST_VERTEX] = "vertices and primitives",
        [COST_FRAGMENT] = "shading and filling pixels",
        [COST_TEXTURE] = "reading textures",
        [COST_CALLS] = "the GL calls themselves",
        [COST_UPLOAD] = "uploads",
        [COST_SYNC] = "waits and readbacks",
        [COST_PROGRAM] = "the program's own code",
        [COST_VSYNC] = "waiting for the display",
        [COST_DRAWING] = "drawing (vertices, pixels or textures)",
        [COST_COMPUTE] = "compute shaders",
        [COST_PRESENT] = "the swap and what it waits for",
        [COST_UNKNOWN] = "what the recording does not show",
    };
    return words[cost];
}

/* Shading includes its reads, unless they are named themselves. */
static double percent_of(const struct limit *limit, enum cost cost)
{
    bool has_reads = cost == COST_FRAGMENT && limit->first != COST_TEXTURE;
    return 100 * (limit->ns[cost] + (has_reads ? limit->ns[COST_TEXTURE] : 0)) / limit->total_ns;
}

static const char *opening(const struct limit *limit)
{
    if (limit->is_clear)
        return "The frame is ";
    if (!limit->leads)
        return "Unclear, as no one cost leads by enough";
    if (limit->first == COST_UNKNOWN || limit->first == COST_DRAWING)
        return "Unclear without an experiment";
    return limit->first < COST_DRAWING ? "Unclear, as the margins are too wide to be sure of this"
                                       : "None of the usual bounds limits the frame";
}

void why_frame_sentence(char text[WHY_SENTENCE_ROOM], const struct limit *limit,
                        const struct limits_result *recorded)
{
    if (!(limit->total_ns > 0)) {
        snprintf(text, WHY_SENTENCE_ROOM, "Unclear: there are no frames with times.");
        return;
    }
    double drawing_ns = limit->ns[COST_DRAWING] + limit->ns[COST_VERTEX] + limit->ns[COST_FRAGMENT];
    if (!limit->is_clear && limit->ns[COST_DRAWING] > 0 && 2 * drawing_ns > limit->total_ns) {
        snprintf(text, WHY_SENTENCE_ROOM,
                 "Drawing limits the frame, and takes %.0f%% of a typical one. Only an experiment "
                 "can tell whether that is vertices, pixels or textures.",
                 100 * drawing_ns / limit->total_ns);
        return;
    }
    bool sleeps = limit->first == COST_PROGRAM && recorded->program_sleeps;
    snprintf(text, WHY_SENTENCE_ROOM,
             "%s%s%s: %.0f%% of a typical frame goes to %s%s, and %.0f%% to %s.", opening(limit),
             limit->is_clear ? limit_bound(limit) : "", limit->is_clear ? "-bound" : "",
             percent_of(limit, limit->first), why_cost_words(limit->first),
             sleeps ? ", which mostly sleeps or blocks" : "", percent_of(limit, limit->second),
             why_cost_words(limit->second));
}
