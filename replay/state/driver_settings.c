#include "state/driver_settings.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "profile/profile.h"
#include "trace/driver_settings.h"

/* The last value that the trace has for the variable, or NULL. */
static const char *recorded_value(const struct replay *replay, const char *name)
{
    size_t count, length = strlen(name);
    const struct trace_note *notes = trace_reader_notes(replay->reader, &count);
    while (count--)
        if (!strcmp(notes[count].key, TRACE_NOTE_ENVIRONMENT) &&
            !strncmp(notes[count].value, name, length) && notes[count].value[length] == '=')
            return notes[count].value + length + 1;
    return NULL;
}

static bool is_plain(const char *value)
{
    for (; *value; value++)
        if (*value < ' ' || *value > '~' || *value == '/')
            return false;
    return true;
}

static void assign(struct replay *replay, const char *name, const char *value)
{
    char assignment[TRACE_NOTE_MAX];
    snprintf(assignment, sizeof assignment, "%s=%s", name, value);
    if (setenv(name, value, true))
        replay_out_of_memory(replay);
    if (!replay->settings->quiet)
        replay_say("using %s, as the recording did", assignment);
    if (replay->profile)
        replay_profile_note(replay->profile, TRACE_NOTE_ENVIRONMENT, assignment);
}

static void adopt(struct replay *replay, const char *name)
{
    const char *recorded = recorded_value(replay, name);
    const char *own = getenv(name);
    if (own) {
        replay->other_settings |= strcmp(own, recorded ? recorded : "") != 0;
        if (recorded && strcmp(own, recorded))
            replay_say("warning: %s is '%s' here, and was '%s' in the recording", name, own,
                       recorded);
        if (!*own)
            unsetenv(name);
    } else if (recorded && !is_plain(recorded)) {
        replay->other_settings = true;
        replay_say("warning: the recording's %s is not used: it is no plain value", name);
    } else if (recorded) {
        assign(replay, name, recorded);
    }
}

/* Newer versions of Mesa read the variables; all of them read the C library's name. */
static void adopt_name(struct replay *replay)
{
    static char adopted[NAME_MAX + 1];
    const char *name = getenv("MESA_DRICONF_EXECUTABLE_OVERRIDE");
    name = name ? name : getenv("MESA_PROCESS_NAME");
    name = name ? name : trace_reader_note(replay->reader, TRACE_NOTE_PROCESS_NAME);
    name = name ? name : trace_reader_note(replay->reader, TRACE_NOTE_PROGRAM);
    if (!name || !*basename(name))
        return;
    snprintf(adopted, sizeof adopted, "%s", basename(name));
    program_invocation_name = adopted;
    if (replay->profile)
        replay_profile_note(replay->profile, TRACE_NOTE_PROCESS_NAME, adopted);
}

void replay_driver_settings_adopt(struct replay *replay)
{
    for (const char *const *name = trace_driver_settings; *name; name++)
        adopt(replay, *name);
    adopt_name(replay);
}
