/* The flags that narrow every report, and what they select. All that are given must hold. */
#ifndef DUMP_INPUT_SELECTION_H
#define DUMP_INPUT_SELECTION_H

#include "cli/options.h"
#include "trace/reader.h"

/* Zeroed, it selects everything. */
struct selection {
    struct cli_ranges frames;
    struct cli_ranges calls;
    struct cli_ranges threads;
    struct cli_list globs;
    unsigned classes; /* a bit for each enum trace_class; 0 for all */
    int64_t from_ns;
    int64_t till_ns; /* only if has_till */
    int64_t min_ns;
    bool has_till;
};

/* The flags, for a command's page. */
extern const struct cli_option selection_options[];
/* What was parsed into them; NULL if it makes no sense. */
const struct selection *selection_from_options(struct trace_error *error);

bool selection_is_everything(const struct selection *selection);
/* Whether --grep or --class was given. */
bool selection_names_functions(const struct selection *selection);
/* Whether --from, --till or --min-ms was given. */
bool selection_needs_times(const struct selection *selection);

/* Less --grep, --class and --min-ms: the stretch of the run, with all that is in it. */
struct selection selection_window(const struct selection *selection);

#define SELECTION_TEXT_ROOM 512

/* As flags, cut to fit, and empty if none was given: those of the window, and those it leaves out.
 */
void selection_describe_window(const struct selection *selection, char text[SELECTION_TEXT_ROOM]);
void selection_describe_filter(const struct selection *selection, char text[SELECTION_TEXT_ROOM]);

/* By --grep and --class. Slow: ask once for each signature. */
bool selection_has_signature(const struct selection *selection,
                             const struct trace_signature *signature);
/* By --frames, --calls, --from and --till. */
bool selection_has_place(const struct selection *selection, const struct trace_call *call,
                         int64_t start_ns);
/* By --thread and --min-ms. */
bool selection_has_call(const struct selection *selection, const struct trace_call *call);
/* By all but --grep and --class: a frame that holds one of the calls, starts in the time, and lasts
 * --min-ms. */
bool selection_has_frame(const struct selection *selection, const struct trace_frame *frame);

#endif
