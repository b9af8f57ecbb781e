#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define FIRST_DELAY_MS 400
#define REDRAW_MS 100
#define BAR_COLUMNS 24

static int64_t next_draw_ms;
static bool showing;

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void cli_progress_show(const char *label, uint64_t done, uint64_t total)
{
    int64_t now = now_ms();
    if (!next_draw_ms)
        next_draw_ms = now + FIRST_DELAY_MS;
    if (now < next_draw_ms)
        return;
    next_draw_ms = now + REDRAW_MS;
    /* This also fails for what is not a terminal. A background job leaves the screen alone. */
    if (tcgetpgrp(STDERR_FILENO) != getpgrp())
        return;

    double share = done < total ? (double)done / (double)total : 1;
    int filled = (int)(share * BAR_COLUMNS);
    fprintf(stderr, "\r%.44s [%.*s%*s] %3d%%\033[K", label, filled, "########################",
            BAR_COLUMNS - filled, "", (int)(share * 100));
    showing = true;
}

void cli_progress_clear(void)
{
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
    next_draw_ms = 0;
}
