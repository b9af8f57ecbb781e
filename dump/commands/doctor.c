#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include "analysis/diagnosis.h"
#include "command.h"
#include "launch/companion.h"
#include "launch/process.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/table.h"

#define FIGURES_MAX 4096
#define NOTABLE_SLOWDOWN 2

static bool headless;

#define FIELD(name) offsetof(struct diagnosis_mode, name)

static const struct column columns[] = {
    {"mode", "mode", COLUMN_TEXT, FIELD(name)},
    {"sum_percent", "sum / wall time", COLUMN_PERCENT, FIELD(sum_percent)},
    {"added_ns", "cost a draw", COLUMN_DURATION, FIELD(added_ns)},
    {"slowdown", "slowdown", COLUMN_NUMBER, FIELD(slowdown)},
    {"verdict", "verdict", COLUMN_TEXT, FIELD(verdict)},
    {0}};

static const struct column compute_columns[] = {
    {"sum_percent", NULL, COLUMN_PERCENT, offsetof(struct diagnosis, compute.sum_percent)},
    {"plain_sum_percent", NULL, COLUMN_PERCENT,
     offsetof(struct diagnosis, plain_compute.sum_percent)},
    {"verdict", NULL, COLUMN_TEXT, offsetof(struct diagnosis, compute.verdict)},
    {0}};

static bool run_replayer(int output, struct trace_error *error)
{
    char replayer[PATH_MAX];
    char *argv[] = {replayer, "--doctor", headless ? "--headless" : NULL, NULL};
    struct process_result result;
    if (!companion_find_replayer(replayer, error) ||
        !process_run(&(struct process_request){.argv = argv, .output = output}, &result, error))
        return false;
    if (result.signal)
        return trace_fail(error, "the workload was ended by a signal: %s",
                          strsignal(result.signal));
    return result.status == 0 || trace_fail(error, "the workload could not be run");
}

static bool measure(char figures[FIGURES_MAX], struct trace_error *error)
{
    int output = memfd_create("figures", MFD_CLOEXEC);
    if (output < 0)
        return trace_fail(error, "cannot make a temporary file: %s", strerror(errno));
    bool measured = run_replayer(output, error);
    ssize_t size = pread(output, figures, FIGURES_MAX - 1, 0);
    figures[size > 0 ? size : 0] = '\0';
    close(output);
    return measured;
}

static void print_fact(struct out *out, const char *title, const char *text)
{
    out_printf(out, "%-10s", title);
    escape_text(out, ESCAPE_LINE, text ? text : "-");
    out_char(out, '\n');
}

static bool compute_needs_flushes(const struct diagnosis *diagnosis)
{
    return diagnosis->compute.believable && !diagnosis->plain_compute.believable;
}

static void print_compute(struct out *out, const struct diagnosis *diagnosis)
{
    const struct diagnosis_mode *compute = &diagnosis->compute;
    out_printf(out, "%-10s%s", "compute", compute->verdict);
    if (compute->sum_percent >= 0)
        out_printf(out, " (%.1f%% of the wall time)", compute->sum_percent);
    if (compute_needs_flushes(diagnosis))
        out_text(out, ", with flushes round each dispatch: a plain query misses it");
    out_char(out, '\n');
}

static void print_advice(struct out *out, const struct diagnosis *diagnosis)
{
    static const char *const reasons[] = {
        [DIAGNOSIS_DRAW] = "the time of each draw can be believed",
        [DIAGNOSIS_ISOLATE] = "a draw's time is true here only with a flush on each side",
        [DIAGNOSIS_PASS] = "the times of passes can be believed, but not those of single draws",
        [DIAGNOSIS_FRAME] = "only the times of whole frames can be believed",
        [DIAGNOSIS_OFF] = "this driver gives no GPU times that can be believed"};
    const struct diagnosis_mode *mode = &diagnosis->modes[diagnosis->recommended];
    out_style(out, STYLE_BOLD);
    out_printf(out, "\nUse --gpu %s", mode->name);
    out_style(out, STYLE_PLAIN);
    out_printf(out, ": %s.\n", reasons[diagnosis->recommended]);
    if (diagnosis->recommended < DIAGNOSIS_PASS && mode->slowdown > NOTABLE_SLOWDOWN &&
        diagnosis->modes[DIAGNOSIS_PASS].believable)
        out_printf(out,
                   "It makes a frame of tiny draws %.1f times as long, so use --gpu pass where "
                   "frame times matter.\n",
                   mode->slowdown);
    if (diagnosis->recommended <= DIAGNOSIS_ISOLATE)
        out_text(out, "The default, --gpu auto, chooses by itself as a program runs.\n");
}

static void print_json(struct out *out, const struct diagnosis *diagnosis)
{
    struct json json = {.out = out, .line_depth = 2};
    json_begin_object(&json, NULL);
    json_text(&json, "vendor", diagnosis->vendor);
    json_text(&json, "renderer", diagnosis->renderer);
    json_text(&json, "version", diagnosis->version);
    json_bool(&json, "timers", diagnosis->modes[DIAGNOSIS_DRAW].available);
    json_text(&json, "obstacle", diagnosis->obstacle);
    json_text(&json, "recommended_gpu", diagnosis->modes[diagnosis->recommended].name);
    json_begin_array(&json, "modes");
    for (int id = 0; id < DIAGNOSIS_OFF; id++) {
        json_begin_object(&json, NULL);
        table_json_members(&json, columns, &diagnosis->modes[id]);
        json_bool(&json, "believable", diagnosis->modes[id].believable);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_begin_object(&json, "compute");
    table_json_members(&json, compute_columns, diagnosis);
    json_bool(&json, "believable", diagnosis->compute.believable);
    json_bool(&json, "needs_flushes", compute_needs_flushes(diagnosis));
    json_end_object(&json);
    if (diagnosis->threaded)
        json_bool(&json, "driver_threaded", strcmp(diagnosis->threaded, "true") == 0);
    else
        json_null(&json, "driver_threaded");
    json_end_object(&json);
}

static int run(const struct invocation *invocation)
{
    char figures[FIGURES_MAX];
    struct trace_error error;
    struct diagnosis diagnosis;
    if (!measure(figures, &error))
        return message_error("%s", error.message);
    if (!diagnosis_from_figures(&diagnosis, figures))
        return message_error("tracereplay --doctor gave no figures");

    struct out *out = invocation->out;
    const struct table table = {columns, diagnosis.modes, sizeof *diagnosis.modes, DIAGNOSIS_OFF};
    if (invocation->format == FORMAT_JSON) {
        print_json(out, &diagnosis);
    } else if (invocation->format == FORMAT_CSV) {
        table_print(out, FORMAT_CSV, &table);
    } else {
        print_fact(out, "renderer", diagnosis.renderer);
        print_fact(out, "version", diagnosis.version);
        print_fact(out, "timers", diagnosis.obstacle ? diagnosis.obstacle : "present");
        print_fact(out, "threaded", diagnosis.threaded);
        print_compute(out, &diagnosis);
        out_char(out, '\n');
        table_print(out, FORMAT_TEXT, &table);
        print_advice(out, &diagnosis);
    }
    return STATUS_OK;
}

static const struct cli_option options[] = {
    {"headless", .flag = &headless, .help = "use no X server, even if there is one"}, {0}};

const struct command command_doctor = {
    .name = "doctor",
    .summary = "find out whether this driver's GPU times can be believed",
    .usage = "[OPTION]...",
    .description =
        "Runs four draws of known weight in each GPU mode. A mode is believable if its times "
        "follow "
        "the weights and add up to the wall time. Its cost is measured on a frame of tiny "
        "draws, the worst case. The mode to use is the most detailed one that is believable. "
        "Dispatches are tried in the same way.\n"
        "The driver is chosen by the environment, as for any program.",
    .examples = "tracedump doctor\nGALLIUM_DRIVER=softpipe tracedump doctor --format json",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_CSV) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_PRINTS,
    .run = run,
};
