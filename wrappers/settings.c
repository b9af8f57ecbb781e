#include "settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "process/launch.h"
#include "warn.h"

struct tracer_settings tracer_settings;

static const char *const mode_names[] = {"full", "calls", "frames", NULL};

const char *tracer_mode_name(enum tracer_mode mode)
{
    return mode_names[mode];
}

const char *tracer_setting_text(const char *variable)
{
    size_t length = strlen(variable);
    for (char *const *entry = tracer_launch()->settings; *entry; entry++)
        if (strncmp(*entry, variable, length) == 0 && (*entry)[length] == '=')
            return (*entry)[length + 1] ? *entry + length + 1 : NULL;
    return NULL;
}

unsigned tracer_setting_choice(const char *variable, const char *const *choices)
{
    const char *value = tracer_setting_text(variable);
    if (!value)
        return 0;
    char list[256] = "";
    for (unsigned i = 0; choices[i]; i++) {
        if (strcmp(value, choices[i]) == 0)
            return i;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    tracer_warn("%s=%.100s is not one of %s; using %s", variable, value, list, choices[0]);
    return 0;
}

static bool read_flag(const char *variable)
{
    return tracer_setting_choice(variable, (const char *const[]){"0", "1", NULL}) == 1;
}

static bool parse_number(const char **text, uint64_t *number)
{
    if (**text < '0' || **text > '9')
        return false;
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

static bool parse_range(const char *text, uint64_t *first, uint64_t *last)
{
    if (!parse_number(&text, first))
        return false;
    *last = *text ? UINT64_MAX : *first;
    if (!*text || strcmp(text, "-") == 0)
        return true;
    return *text++ == '-' && parse_number(&text, last) && !*text && *first <= *last;
}

static void read_frames(struct tracer_settings *settings)
{
    const char *text = tracer_setting_text("GLXTRACE_FRAMES");
    if (text && strcmp(text, "all") != 0) {
        if (parse_range(text, &settings->first_frame, &settings->last_frame))
            return;
        tracer_warn("GLXTRACE_FRAMES=%.100s is not all, a frame such as 100, or a range such as "
                    "100-200 or 100-; using all",
                    text);
    }
    settings->first_frame = 0;
    settings->last_frame = UINT64_MAX;
}

static uint64_t read_skipped_calls(void)
{
    const char *text = tracer_setting_text("GLXTRACE_SKIP_CALLS"), *end = text;
    uint64_t count = 0;
    if (!text || (parse_number(&end, &count) && !*end && count <= INT64_MAX))
        return count;
    tracer_warn("GLXTRACE_SKIP_CALLS=%.100s is not a number; using 0", text);
    return 0;
}

void tracer_settings_read(void)
{
    tracer_settings.mode = tracer_setting_choice("GLXTRACE_MODE", mode_names);
    tracer_settings.start_paused = read_flag("GLXTRACE_PAUSED");
    tracer_settings.pictures = read_flag("GLXTRACE_PICTURES");
    tracer_settings.checksums = read_flag("GLXTRACE_CHECKSUMS") || tracer_settings.pictures;
    tracer_settings.skipped_calls = read_skipped_calls();
    read_frames(&tracer_settings);
}
