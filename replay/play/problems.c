#include "play/problems.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "cli/progress.h"
#include "collections/hash.h"
#include "profile/profile.h"
#include "replay.h"

enum {
    LINE_MAX_BYTES = 2048
};

void replay_say(const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (unsigned char *at = (unsigned char *)line; *at; at++) {
        if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
            at[0] = at[1] = '?';
        else if (*at < ' ' || *at == 0x7f)
            *at = *at == '\n' ? ' ' : '?';
    }
    cli_progress_clear();
    fprintf(stderr, "tracereplay: %s\n", line);
}

__attribute__((format(printf, 3, 0))) static void describe(const struct replay *replay, char *line,
                                                           const char *format, va_list arguments)
{
    const struct replay_call *call = replay->call;
    int length = call ? snprintf(line, LINE_MAX_BYTES, "call %" PRIu64 " %.200s: ", call->no,
                                 replay->signatures[call->signature].name)
                      : 0;
    vsnprintf(line + length, LINE_MAX_BYTES - (size_t)length, format, arguments);
}

void replay_say_of_call(const struct replay *replay, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    describe(replay, line, format, arguments);
    va_end(arguments);
    replay_say("%s", line);
}

bool replay_problem(struct replay *replay, enum replay_problem kind, const char *format, ...)
{
    struct replay_problems *problems = &replay->problems;
    problems->calls[kind]++;
    uint64_t cause = hash_bytes(format, strlen(format), replay->call ? replay->call->signature : 0);
    if (map_find(&problems->told, cause))
        return false;
    map_add(&problems->told, cause);
    problems->causes[kind]++;

    char line[LINE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    describe(replay, line, format, arguments);
    va_end(arguments);
    replay_say("%s%s", kind <= PROBLEM_ALTERED ? "warning: " : "", line);
    if (replay->profile)
        replay_profile_note(replay->profile, TRACE_NOTE_WARNING, line);
    problems->unfaithful += kind != PROBLEM_WARNING;
    if (replay->profile && kind != PROBLEM_WARNING)
        replay_profile_note(replay->profile, TRACE_NOTE_UNFAITHFUL, line);
    return false;
}

bool replay_out_of_memory(struct replay *replay)
{
    return replay_problem(replay, PROBLEM_FATAL, "out of memory");
}
