#include "analysis/diagnosis.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The wall time also holds the wait for the frame's end, which a busy machine draws out. */
#define LEAST_SUM_PERCENT 70
#define MOST_SUM_PERCENT 115

static const char *const mode_names[] = {"draw", "isolate", "pass", "frame", "off"};

static void take_share(struct diagnosis_mode *mode, int64_t share, bool ranks)
{
    mode->available = true;
    mode->ranks = ranks;
    mode->sum_percent = share < 0 ? NAN : (double)share / 10;
}

static void take_line(struct diagnosis *diagnosis, int64_t *draw_ns, const char *key,
                      const char *value)
{
    if (strcmp(key, "vendor") == 0)
        diagnosis->vendor = value;
    else if (strcmp(key, "renderer") == 0)
        diagnosis->renderer = value;
    else if (strcmp(key, "version") == 0)
        diagnosis->version = value;
    else if (strcmp(key, "obstacle") == 0)
        diagnosis->obstacle = value;
    else if (strcmp(key, "threaded") == 0)
        diagnosis->threaded = value;
    int64_t plain, timed;
    if (strcmp(key, "compute") == 0 && sscanf(value, "%" SCNd64 " %" SCNd64, &plain, &timed) == 2) {
        take_share(&diagnosis->plain_compute, plain, true);
        take_share(&diagnosis->compute, timed, true);
    }
    for (int id = 0; id < DIAGNOSIS_MODE_COUNT; id++) {
        struct diagnosis_mode *mode = &diagnosis->modes[id];
        int64_t share;
        int ranks;
        if (strcmp(key, mode->name) == 0 &&
            sscanf(value, "%" SCNd64 " %d %" SCNd64, &share, &ranks, &draw_ns[id]) == 3)
            take_share(mode, share, ranks);
    }
}

/* NULL if there is none. */
static const char *find_fault(const struct diagnosis_mode *mode, enum diagnosis_mode_id id)
{
    if (!mode->available)
        return "not available";
    if (isnan(mode->sum_percent))
        return "impossible results";
    if (mode->sum_percent < LEAST_SUM_PERCENT)
        return "times are too short";
    if (mode->sum_percent > MOST_SUM_PERCENT)
        return "times are too long";
    return mode->ranks || id == DIAGNOSIS_FRAME ? NULL : "times do not follow the work";
}

static void judge(struct diagnosis_mode *mode, enum diagnosis_mode_id id)
{
    const char *fault = find_fault(mode, id);
    mode->believable = !fault;
    mode->verdict = fault ? fault : "believable";
}

bool diagnosis_from_figures(struct diagnosis *diagnosis, char *figures)
{
    *diagnosis = (struct diagnosis){
        .recommended = DIAGNOSIS_OFF, .plain_compute.sum_percent = NAN, .compute.sum_percent = NAN};
    for (int id = 0; id < DIAGNOSIS_MODE_COUNT; id++)
        diagnosis->modes[id] = (struct diagnosis_mode){
            .name = mode_names[id], .sum_percent = NAN, .added_ns = -1, .slowdown = NAN};
    int64_t draw_ns[DIAGNOSIS_MODE_COUNT] = {0};
    for (char *value; (value = strsep(&figures, "\n"));) {
        const char *key = strsep(&value, "\t");
        if (value)
            take_line(diagnosis, draw_ns, key, value);
    }

    judge(&diagnosis->plain_compute, DIAGNOSIS_DRAW);
    judge(&diagnosis->compute, DIAGNOSIS_DRAW);
    int64_t untimed_ns = draw_ns[DIAGNOSIS_OFF];
    for (int id = DIAGNOSIS_FRAME; id >= 0; id--) {
        struct diagnosis_mode *mode = &diagnosis->modes[id];
        judge(mode, id);
        if (mode->believable)
            diagnosis->recommended = id;
        if (mode->available)
            mode->added_ns = draw_ns[id] > untimed_ns ? draw_ns[id] - untimed_ns : 0;
        if (mode->available && untimed_ns > 0)
            mode->slowdown = (double)draw_ns[id] / (double)untimed_ns;
    }
    return diagnosis->modes[DIAGNOSIS_OFF].available;
}
