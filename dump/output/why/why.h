/* What limits a frame, in words and in JSON. */
#ifndef DUMP_OUTPUT_WHY_WHY_H
#define DUMP_OUTPUT_WHY_WHY_H

#include "compare/proof.h"
#include "tables/json.h"

struct why {
    const struct limits_result *recorded;
    struct passes *passes;
    const struct proof *proof; /* NULL if there were no experiments */
    const char *not_proven;    /* then the reason */
};

#define WHY_SENTENCE_ROOM 512

/* What the time of that cost goes to, in a few words. */
const char *why_cost_words(enum cost cost);
/* The verdict on a frame and its grounds. */
void why_frame_sentence(char text[WHY_SENTENCE_ROOM], const struct limit *limit,
                        const struct limits_result *recorded);

void why_print_text(struct out *out, const struct why *why);
void why_json(struct json *json, const char *key, const struct why *why);

static inline double why_fragments_a_pixel(const struct experiment_counts *counts)
{
    return counts->fragments >= 0 && counts->pixels > 0
               ? (double)counts->fragments / (double)counts->pixels
               : __builtin_nan("");
}

#endif
