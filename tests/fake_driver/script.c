#include "script.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER(name)                                                                               \
    {                                                                                              \
#name, offsetof(struct script, name)                                                       \
    }

static const struct {
    const char *key;
    size_t offset;
} numbers[] = {NUMBER(version),     NUMBER(timers),       NUMBER(elapsed_bits), NUMBER(stamp_bits),
               NUMBER(vertex_ns),   NUMBER(clear_ns),     NUMBER(offset_ns),    NUMBER(wrap_in_ns),
               NUMBER(drift_ppm),   NUMBER(late),         NUMBER(disjoint_at),  NUMBER(garbage_at),
               NUMBER(tiled),       NUMBER(flush_ns),     NUMBER(idles),        NUMBER(rival_ns),
               NUMBER(polls_block), NUMBER(compute_late), NUMBER(vsync_ns),     NUMBER(vsync_late),
               NUMBER(thread_ns),   NUMBER(link_ns),      NUMBER(report)};

static void set(struct script *script, const char *key, const char *value)
{
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (strcmp(key, numbers[i].key) == 0) {
            *(int64_t *)((char *)script + numbers[i].offset) = strtoll(value, NULL, 10);
            return;
        }
    }
    if (strcmp(key, "renderer") == 0) {
        snprintf(script->renderer, sizeof script->renderer, "%s", value);
    } else if (strcmp(key, "crash_in") == 0) {
        snprintf(script->crash_in, sizeof script->crash_in, "%s", value);
    } else if (strcmp(key, "hang_in") == 0) {
        snprintf(script->hang_in, sizeof script->hang_in, "%s", value);
    } else {
        fprintf(stderr, "FAKE_GL has no key %s\n", key);
        abort();
    }
}

void script_read(struct script *script)
{
    *script = (struct script){.version = 46,
                              .timers = 2,
                              .elapsed_bits = 64,
                              .stamp_bits = 64,
                              .vertex_ns = 1000,
                              .clear_ns = 500,
                              .renderer = "fake"};
    const char *text = getenv("FAKE_GL");
    char key[64], value[64];
    for (int size; text && sscanf(text, " %63[^=]=%63s%n", key, value, &size) == 2; text += size)
        set(script, key, value);
}
