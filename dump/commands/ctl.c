#include <limits.h>
#include <stdlib.h>

#include "collections/array.h"
#include "command.h"
#include "launch/client.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/table.h"

struct process_row {
    uint64_t pid;
    int64_t frames;
    const char *fields[TRACE_CONTROL_FIELD_COUNT];
    struct live_answer *answer;
};

#define FIELD(name) offsetof(struct process_row, fields[TRACE_CONTROL_##name])

static const struct column columns[] = {
    {"pid", "pid", COLUMN_ID, offsetof(struct process_row, pid)},
    {"program", "program", COLUMN_TEXT, FIELD(PROGRAM)},
    {"state", "state", COLUMN_TEXT, FIELD(STATE)},
    {"frames", "frames", COLUMN_COUNT, offsetof(struct process_row, frames)},
    {"mode", "mode", COLUMN_TEXT, FIELD(MODE)},
    {"gpu", "gpu", COLUMN_TEXT, FIELD(GPU)},
    {"ftrace", "ftrace", COLUMN_TEXT, FIELD(FTRACE)},
    {"trace", "trace", COLUMN_TEXT, FIELD(PATH)},
    {0}};

static const struct order {
    const char *name;
    const char *argument; /* what it is to be, for people; NULL if there is none */
} orders[] = {{"status", NULL},
              {"pause", NULL},
              {"resume", NULL},
              {"save", NULL},
              {"gpu", "a mode: auto, draw, isolate, pass, frame or off"},
              {"ftrace", "gpuvis, perfetto or off"},
              {"mark", "a text; quote it if it has spaces"}};

struct listing {
    struct process_row *rows;
    size_t count;
    size_t capacity;
};

static struct process_row row_of(pid_t pid, struct live_answer *answer)
{
    struct process_row row = {.pid = (uint64_t)pid,
                              .frames = strtoll(answer->fields[TRACE_CONTROL_FRAMES], NULL, 10),
                              .answer = answer};
    memcpy((void *)row.fields, (const void *)answer->fields, sizeof row.fields);
    return row;
}

static struct process_row row_of_silent(pid_t pid, struct live_answer *room)
{
    struct process_row row = {.pid = (uint64_t)pid, .frames = -1, .answer = room};
    row.fields[TRACE_CONTROL_PROGRAM] = room->texts;
    row.fields[TRACE_CONTROL_STATE] =
        live_is_stopped(pid, room->texts) ? "stopped" : "not answering";
    return row;
}

static void list_process(void *data, pid_t pid)
{
    struct listing *listing = data;
    struct live_answer *answer = malloc(sizeof *answer);
    struct trace_error error;
    if (!answer || !array_reserve(&listing->rows, &listing->capacity, listing->count + 1,
                                  sizeof *listing->rows)) {
        message_out_of_memory();
        free(answer);
        return;
    }
    enum live_outcome outcome = live_ask(pid, "status", NULL, answer, &error);
    if (outcome == LIVE_FAILED) {
        message_warning("%s", error.message);
        free(answer);
        return;
    }
    listing->rows[listing->count++] =
        outcome == LIVE_ANSWERED ? row_of(pid, answer) : row_of_silent(pid, answer);
}

static int list(const struct invocation *invocation)
{
    struct listing listing = {0};
    struct trace_error error;
    if (!trace_control_list(getenv(TRACE_CONTROL_VARIABLE), list_process, &listing, &error))
        return message_error("%s", error.message);
    if (listing.count)
        table_sort(listing.rows, listing.count, sizeof *listing.rows, columns);
    if (listing.count || invocation->format != FORMAT_TEXT)
        table_print(invocation->out, invocation->format,
                    &(struct table){columns, listing.rows, sizeof *listing.rows, listing.count});
    else
        out_text(invocation->out, "None of your processes is being traced.\n");
    for (size_t i = 0; i < listing.count; i++)
        free(listing.rows[i].answer);
    free(listing.rows);
    return STATUS_OK;
}

static void print_answer(const struct invocation *invocation, pid_t pid, struct live_answer *answer)
{
    struct process_row row = row_of(pid, answer);
    if (invocation->format == FORMAT_JSON) {
        struct json json = {.out = invocation->out, .line_depth = 1};
        json_begin_object(&json, NULL);
        table_json_members(&json, columns, &row);
        json_text(&json, "message", *answer->message ? answer->message : NULL);
        json_end_object(&json);
    } else if (invocation->format == FORMAT_TEXT && *answer->message) {
        escape_text(invocation->out, ESCAPE_LINE, answer->message);
        out_char(invocation->out, '\n');
    } else {
        table_print(invocation->out, invocation->format,
                    &(struct table){columns, &row, sizeof row, 1});
    }
}

static const struct order *find_order(const char *name)
{
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
        if (strcmp(orders[i].name, name) == 0)
            return &orders[i];
    return NULL;
}

static int run(const struct invocation *invocation)
{
    char **operands = invocation->operands;
    size_t count = invocation->operand_count;
    if (!count)
        return list(invocation);
    char *end;
    long pid = strtol(operands[0], &end, 10);
    if (*end || pid <= 0 || pid > INT_MAX)
        return cli_refuse(invocation->page, "'%s' is not a process id", operands[0]);
    const struct order *order = find_order(count > 1 ? operands[1] : "status");
    if (!order)
        return cli_refuse(invocation->page,
                          "'%s' is none of status, pause, resume, save, gpu, ftrace and mark",
                          operands[1]);
    if (order->argument ? count != 3 || !*operands[2] : count > 2)
        return cli_refuse(invocation->page, "%s takes %s", order->name,
                          order->argument ? order->argument : "nothing more");

    struct live_answer answer;
    struct trace_error error;
    enum live_outcome outcome =
        live_ask((pid_t)pid, order->name, order->argument ? operands[2] : NULL, &answer, &error);
    if (outcome == LIVE_ANSWERED)
        print_answer(invocation, (pid_t)pid, &answer);
    else if (outcome == LIVE_POSTPONED && order != orders)
        message_warning("%s", error.message);
    else
        return message_error("%s", error.message);
    return STATUS_OK;
}

const struct command command_ctl = {
    .name = "ctl",
    .summary = "list the traced processes, or steer one while it runs",
    .usage = "[PID [status]]\nPID pause|resume|save\nPID gpu auto|draw|isolate|pass|frame|off\n"
             "PID ftrace gpuvis|perfetto|off\nPID mark TEXT",
    .description =
        "Without a PID, lists your processes that are being traced. A command takes effect at the "
        "end of the program's current frame, and ctl answers once it has. If no frame ends within "
        "a second, pause and resume are left to wait for one, and the rest take effect at once.\n"
        "A mark is a name for a moment: it shows in the reports and on timelines. save writes "
        "what a program that was started with record --keep-seconds has kept. To record only a "
        "part "
        "of a run, start it with record --paused. A recording with a gap cannot be replayed.",
    .examples = "tracedump ctl\ntracedump ctl 4242 gpu pass\ntracedump ctl 4242 mark 'boss fight'",
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_CSV) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS,
    .max_operands = SIZE_MAX,
    .run = run,
};
