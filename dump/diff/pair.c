#include "diff/pair.h"

#include <errno.h>
#include <string.h>

#include "cli/status.h"
#include "stream/message.h"

#define MOST_LINES_TOLD 8

bool pair_start(struct pair *pair, bool probed)
{
    pair->launches++;
    for (size_t i = 0; i < 2; i++) {
        if (!(pair->logs[i] = tmpfile()))
            return trace_fail(pair->error, "cannot make a temporary file: %s", strerror(errno));
        struct replayer_request request = {.trace = pair->trace,
                                           .driver = &pair->drivers[i],
                                           .options = pair->options,
                                           .headless = pair->headless,
                                           .log = fileno(pair->logs[i])};
        if (!(probed ? probes_start : replayer_start)(&pair->sides[i], &request, pair->error))
            return false;
    }
    return true;
}

static void tell_log(FILE *log, const char *driver)
{
    char line[512];
    rewind(log);
    for (unsigned i = 0; i < MOST_LINES_TOLD && fgets(line, sizeof line, log); i++)
        message_note("on %s: %.*s", driver, (int)strcspn(line, "\n"), line);
}

bool pair_finish(struct pair *pair, bool tells)
{
    bool whole = true;
    replayer_dismiss(&pair->sides[0]);
    replayer_dismiss(&pair->sides[1]);
    for (size_t i = 0; i < 2; i++) {
        const char *name = pair->drivers[i].name;
        bool lost = pair->sides[i].lost;
        struct turn_report report = pair->sides[i].report;
        struct process_result result = replayer_finish(&pair->sides[i]);
        lost |= result.status == STATUS_ERROR;
        pair->endings[i] = replayer_read_ending(pair->logs[i]);
        if (pair->logs[i] && (tells || lost))
            tell_log(pair->logs[i], name);
        if (pair->logs[i])
            (void)fclose(pair->logs[i]);
        pair->logs[i] = NULL;
        if (*report.lacking && whole)
            whole = trace_fail(pair->error,
                               "%s lacks %.*s, which %s needs, so its pictures cannot be compared",
                               name, (int)sizeof report.lacking, report.lacking, pair->trace);
        if (lost && whole)
            whole = trace_fail(pair->error, "%s cannot be replayed on %s%s%s", pair->trace, name,
                               result.signal ? ": " : "",
                               result.signal ? strsignal(result.signal) : "");
    }
    return whole;
}

static void ask_both(struct pair *pair, uint64_t moment, struct probe_subject subject,
                     enum probe_action action, struct contents contents[2])
{
    for (size_t i = 0; i < 2; i++)
        probes_ask(&pair->sides[i], moment, subject, action);
    for (size_t i = 0; i < 2; i++)
        probes_receive(&pair->sides[i], &contents[i]);
}

void pair_read(struct pair *pair, uint64_t moment, struct probe_subject subject,
               struct contents contents[2])
{
    ask_both(pair, moment, subject, PROBE_DIGEST, contents);
    bool is_readable = !contents[0].is_unreadable && !contents[1].is_unreadable;
    pair->unreadable += !is_readable;
    if (is_readable && contents[0].digest != contents[1].digest)
        ask_both(pair, moment, subject, PROBE_READ, contents);
}
