#include "live/top_screen.h"

#include <limits.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "cli/status.h"
#include "input/walk.h"
#include "launch/client.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "summary/gpu_trust.h"

#define NS_PER_SECOND 1000000000
/* GPU times come late, so the newest frames wait for the next refresh if there are enough others.
 */
#define LATE_FRAMES 2
#define LINES_BESIDE_ROWS 11
#define LINES_OF_A_WARNING 3
#define CLEAR_SCREEN "\033[H\033[2J"

struct watch {
    const struct top_screen *screen;
    char path[PATH_MAX];
    struct live_answer answer;
    struct walk walk;
    uint64_t shown;
    /* Where reading has come to: after so many of the events before that call. */
    uint64_t next_call;
    uint64_t events_read;
    uint64_t frames_read;
    uint64_t first_shown_call;
};

/* The first call of the last interval, found by halving. */
static uint64_t find_recent_call(struct trace_reader *reader, int64_t interval_ns)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    uint64_t low = 0;
    for (uint64_t high = summary->call_end; low < high;) {
        uint64_t middle = low + (high - low) / 2;
        trace_reader_seek_call(reader, middle);
        const struct trace_call *call;
        do
            call = trace_reader_next(reader);
        while (call && call->flags & TRACE_RECORD_EVENT);
        if (call && call->start_ns < summary->start_ns + summary->duration_ns - interval_ns)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool begin(struct watch *watch)
{
    const struct top_screen *screen = watch->screen;
    if (!walk_open(&watch->walk, watch->path, screen->selection, screen->out, WALK_NEEDS_PROGRAMS))
        return false;
    source_mute_warnings(watch->walk.source);
    if (screen->view.key == TOP_BY_PASS)
        walk_survey_passes(&watch->walk);
    watch->first_shown_call = find_recent_call(watch->walk.reader, screen->interval_ns);
    if (screen->view.key != TOP_BY_PROGRAM && screen->view.key != TOP_BY_PASS)
        watch->next_call = watch->first_shown_call - (watch->first_shown_call > 0);
    return true;
}

/* A call that is still running will be there again, whole, at the next refresh. */
static bool is_running(const struct trace_summary *summary, const struct trace_call *call)
{
    return call->flags & TRACE_RECORD_INCOMPLETE &&
           summary->call_end - call->no <= summary->threads;
}

static void read_on(struct watch *watch, struct top *top)
{
    struct walk *walk = &watch->walk;
    const struct trace_summary *summary = trace_reader_summary(walk->reader);
    uint64_t new_frames = summary->frames - watch->frames_read;
    uint64_t swaps_left =
        watch->frames_read && new_frames > 2 * LATE_FRAMES ? new_frames - LATE_FRAMES : UINT64_MAX;
    uint64_t events_to_skip = watch->events_read;
    trace_reader_seek_call(walk->reader, watch->next_call);
    const struct trace_call *call;
    bool selected;
    while (swaps_left && (call = source_next_record(walk->source, &selected)) &&
           !is_running(summary, call)) {
        bool is_event = call->flags & TRACE_RECORD_EVENT;
        if (is_event && events_to_skip) {
            events_to_skip--;
            continue;
        }
        events_to_skip = 0;
        watch->events_read = is_event ? watch->events_read + 1 : 0;
        watch->next_call = call->no + !is_event;
        swaps_left -= (call->flags & TRACE_RECORD_SWAP) != 0;
        const struct scope *scope = walk_follow(walk, call, selected);
        if (call->no < watch->first_shown_call)
            wall_time_restart(&walk->wall);
        else if (selected)
            top_add(top, call, scope);
    }
    watch->frames_read = summary->frames - (swaps_left ? 0 : LATE_FRAMES);
}

static void print_title(const struct watch *watch)
{
    struct out *out = watch->screen->out;
    const char *const *fields = watch->answer.fields;
    out_text(out, out->terminal ? CLEAR_SCREEN : watch->shown ? "\n" : "");
    out_style(out, STYLE_BOLD);
    escape_text(out, ESCAPE_LINE, fields[TRACE_CONTROL_PROGRAM]);
    out_style(out, STYLE_PLAIN);
    out_printf(out, ", process %d: ", watch->screen->pid);
    escape_text(out, ESCAPE_LINE, fields[TRACE_CONTROL_STATE]);
    out_text(out, ", GPU mode ");
    escape_text(out, ESCAPE_LINE, fields[TRACE_CONTROL_GPU]);
    out_char(out, '\n');
}

/* The verdict is on the whole trace, and so says nothing of a mode that was chosen to mend it. */
static bool misleads(struct watch *watch, char why[GPU_TRUST_ROOM])
{
    const char *first = trace_reader_note(watch->walk.reader, TRACE_NOTE_GPU_MODE);
    const char *now = watch->answer.fields[TRACE_CONTROL_GPU];
    return (strcmp(now, "draw") == 0 || (first && strcmp(now, first) == 0)) &&
           gpu_trust_warning(watch->walk.reader, why, GPU_TRUST_ROOM);
}

static int refresh(struct watch *watch)
{
    const struct top_screen *screen = watch->screen;
    struct top_view view = screen->view;
    struct top *top = top_create(view.key, watch->walk.reader, watch->walk.tracker);
    if (top)
        read_on(watch, top);
    walk_describe_passes(&watch->walk);
    struct top_result *result = top ? top_finish(top, wall_time_ns(&watch->walk.wall)) : NULL;
    if (result) {
        char why[GPU_TRUST_ROOM];
        struct warnings warnings = {(char *[]){why}, misleads(watch, why)};
        unsigned beside = LINES_BESIDE_ROWS + (warnings.count ? LINES_OF_A_WARNING : 0);
        struct winsize size;
        if (screen->fits_rows && view.format == FORMAT_TEXT && screen->out->terminal &&
            !ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) && size.ws_row > beside)
            view.limit = size.ws_row - beside;
        if (view.format == FORMAT_TEXT)
            print_title(watch);
        top_table_print(screen->out, &view, result, &watch->walk.wall, &warnings);
        out_flush(screen->out);
        wall_time_restart(&watch->walk.wall);
        watch->shown++;
    }
    top_destroy(top);
    return result ? STATUS_OK : message_out_of_memory();
}

static bool flush(struct watch *watch, struct trace_error *error)
{
    return live_ask(watch->screen->pid, "flush", NULL, &watch->answer, error) == LIVE_ANSWERED;
}

static int reopen(struct watch *watch)
{
    struct walk *walk = &watch->walk;
    struct source *source = source_open(watch->path, watch->screen->selection, watch->screen->out);
    if (!source)
        return STATUS_ERROR;
    source_mute_warnings(source);
    source_read_to_end(source);
    struct source *old = walk->source;
    walk->source = source;
    walk->reader = source_reader(source);
    bool same = !memcmp(trace_reader_summary(walk->reader)->uuid,
                        trace_reader_summary(source_reader(old))->uuid,
                        sizeof trace_reader_summary(walk->reader)->uuid);
    int status = source_close(old);
    if (!same)
        return message_error("%s has been replaced by another recording", watch->path);
    return tracker_move(walk->tracker, walk->reader) ? status : message_out_of_memory();
}

int top_screen_run(const struct top_screen *screen)
{
    struct watch watch = {.screen = screen};
    struct trace_error error;
    if (!flush(&watch, &error))
        return message_error("%s", error.message);
    snprintf(watch.path, sizeof watch.path, "%s", watch.answer.fields[TRACE_CONTROL_PATH]);
    if (!begin(&watch))
        return STATUS_ERROR;
    int status;
    while ((status = refresh(&watch)) == STATUS_OK && watch.shown != screen->refreshes &&
           !screen->out->failure) {
        nanosleep(&(struct timespec){screen->interval_ns / NS_PER_SECOND,
                                     screen->interval_ns % NS_PER_SECOND},
                  NULL);
        if (!flush(&watch, &error)) {
            message_note("the view ends, and the trace is in %s: %s", watch.path, error.message);
            break;
        }
        if ((status = reopen(&watch)) != STATUS_OK)
            break;
    }
    return walk_close(&watch.walk, status);
}
