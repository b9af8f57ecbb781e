/* A trace as a command reads it: selected, with progress on a terminal, and its faults reported. */
#ifndef DUMP_INPUT_SOURCE_H
#define DUMP_INPUT_SOURCE_H

#include "input/selection.h"
#include "summary/frame_stats.h"
#include "summary/totals.h"
#include "summary/warnings.h"

struct out;
struct source;

/*
 * Prints the reason and returns NULL if the file cannot be read. selection may be NULL for all.
 * The streams end early once out, which may be NULL, has failed: as on a closed pipe.
 */
struct source *source_open(const char *path, const struct selection *selection, struct out *out);
/*
 * Prints the warnings about the files (cut short, no sidecar) and any damage that reading met.
 * Returns STATUS_ERROR after damage, else STATUS_OK.
 */
int source_close(struct source *source);
/* Closes without a word: for a second source of a file. */
void source_discard(struct source *source);
/* For a command whose own output holds the warnings: closing then prints only damage. */
void source_mute_warnings(struct source *source);
/* For a report of times: closing then warns of what bears on them too, such as lost samples. */
void source_warn_of_times(struct source *source);
/* A warning of the command's own, which may be NULL. Closing prints it with the others. */
void source_warn(struct source *source, const char *text);
/*
 * What closing will print, damage too, for the report to carry. Ask when reading is done, since it
 * rewinds the frames. They last until the next call.
 */
const struct warnings *source_warnings(struct source *source);

/* Checks the chunks that reading passes over, such as bulk data. */
void source_verify(struct source *source);

/* For the summary, notes, schema and the latest record's values. Do not move it. */
struct trace_reader *source_reader(const struct source *source);
const char *source_path(const struct source *source);

/* The next selected call, or NULL. It seeks past what is not selected, and gives no events. */
const struct trace_call *source_next_call(struct source *source);
/* Makes source_next_call give the selected events too. */
void source_include_events(struct source *source);
/*
 * For an analysis that follows state, in place of source_next_call: every record, events too, from
 * the trace's start to the selection's end, and whether it is selected.
 */
const struct trace_call *source_next_record(struct source *source, bool *selected);
/* Whether that record passes --frames, --calls, --from and --till, whatever the other flags say. */
bool source_in_range(const struct source *source);
/* Makes source_next_record go on past the selection, to the trace's end; and undoes that. */
void source_read_to_end(struct source *source);
void source_read_to_selection_end(struct source *source);
/* The next selected frame row, or NULL; with --grep or --class, one that holds such a call. */
const struct trace_frame *source_next_frame(struct source *source);
/* Takes the rest of the frames; see frame_stats_summarize. False if memory ran out. */
bool source_summarize_frames(struct source *source,
                             struct frame_summary summaries[FRAME_STATS_MAX_SURFACES],
                             size_t *count);
/* Takes the rest of the calls. */
struct totals source_sum_calls(struct source *source);
/* Starts both the calls and the frames again. */
void source_rewind(struct source *source);

#endif
