#include "output/frames/summary.h"

#include <inttypes.h>
#include <math.h>

#include "numbers/number.h"
#include "tables/fact.h"
#include "tables/table.h"

#define FIELD(key, kind, field)                                                                    \
    {                                                                                              \
        key, NULL, kind, offsetof(struct frame_summary, field)                                     \
    }

static const struct column columns[] = {
    FIELD("frames", COLUMN_COUNT, frames),
    FIELD("total_ms", COLUMN_MS, total_ns),
    FIELD("fps", COLUMN_NUMBER, fps),
    FIELD("mean_ms", COLUMN_MS, mean_ns),
    FIELD("min_ms", COLUMN_MS, min_ns),
    FIELD("p50_ms", COLUMN_MS, p50_ns),
    FIELD("p90_ms", COLUMN_MS, p90_ns),
    FIELD("p95_ms", COLUMN_MS, p95_ns),
    FIELD("p99_ms", COLUMN_MS, p99_ns),
    FIELD("p99_9_ms", COLUMN_MS, p999_ns),
    FIELD("max_ms", COLUMN_MS, max_ns),
    FIELD("slowest_frame", COLUMN_COUNT, slowest_frame),
    FIELD("slowest_1_percent_fps", COLUMN_NUMBER, low_1_percent_fps),
    FIELD("slowest_0_1_percent_fps", COLUMN_NUMBER, low_01_percent_fps),
    FIELD("mean_gl_ms", COLUMN_MS, gl_ns),
    FIELD("mean_swap_ms", COLUMN_MS, swap_ns),
    FIELD("mean_app_ms", COLUMN_MS, app_ns),
    FIELD("mean_tracer_ms", COLUMN_MS, tracer_ns),
    FIELD("mean_gpu_ms", COLUMN_MS, gpu_ns),
    FIELD("mean_calls", COLUMN_NUMBER, calls),
    FIELD("mean_draws", COLUMN_NUMBER, draws),
    FIELD("mean_upload_bytes", COLUMN_BYTES, upload_bytes),
    {0},
};

void frame_report_json(struct json *json, const char *key, const struct frame_summary *summaries,
                       size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        if (summaries[i].several_surfaces)
            json_null(json, "surface");
        else
            json_unsigned(json, "surface", summaries[i].surface);
        table_json_members(json, columns, &summaries[i]);
        json_bool(json, "exact", summaries[i].exact);
        json_end_object(json);
    }
    json_end_array(json);
}

#define TIME(ns) number_as_duration(ns).text

static void print_times(struct out *out, const struct frame_summary *summary)
{
    fact_print(out, "Frame time", "median %s, p90 %s, p95 %s, p99 %s, p99.9 %s%s",
               TIME(summary->p50_ns), TIME(summary->p90_ns), TIME(summary->p95_ns),
               TIME(summary->p99_ns), TIME(summary->p999_ns),
               summary->exact ? "" : " (within 0.4%)");
    fact_print(out, "", "mean %s, fastest %s, slowest %s (frame %" PRId64 ")",
               TIME(summary->mean_ns), TIME(summary->min_ns), TIME(summary->max_ns),
               summary->slowest_frame);
    fact_print(out, "Average", "%.1f fps (frames over time)", summary->fps);
    fact_print(out, "1% low", "%.1f fps (the slowest 1%% of frames over their time)",
               summary->low_1_percent_fps);
    fact_print(out, "0.1% low", "%.1f fps (the slowest 0.1%% of frames over their time)",
               summary->low_01_percent_fps);
    fact_print(out, "Mean frame", "GL calls %s, swap %s, program %s, tracer %s; GPU %s",
               TIME(summary->gl_ns), TIME(summary->swap_ns), TIME(summary->app_ns),
               TIME(summary->tracer_ns), TIME(summary->gpu_ns));
}

void frame_report_text(struct out *out, const struct frame_summary *summaries, size_t count)
{
    for (const struct frame_summary *summary = summaries; summary < summaries + count; summary++) {
        if (summary > summaries)
            out_char(out, '\n');
        if (summary->several_surfaces)
            fact_print(out, "Surface", "all the others");
        else if (count > 1)
            fact_print(out, "Surface", "%" PRIu64 " (%#" PRIx64 ")", summary->surface,
                       summary->surface);
        bool timed = summary->total_ns >= 0;
        fact_print(out, "Frames", "%s%s%s", number_as_count(summary->frames).text,
                   timed ? " in " : ", not timed", timed ? TIME(summary->total_ns) : "");
        if (summary->total_ns > 0)
            print_times(out, summary);
        if (isfinite(summary->calls))
            fact_print(out, summary->total_ns > 0 ? "" : "Mean frame",
                       "%.1f calls, %.1f draws, %s uploaded", summary->calls, summary->draws,
                       number_as_bytes(summary->upload_bytes).text);
    }
}

void frame_report_totals(struct out *out, const char *label, const struct totals *totals)
{
    fact_print(out, label, "%s calls, %s draws; CPU %s, GPU %s",
               number_as_count(totals->calls).text, number_as_count(totals->draws).text,
               TIME(totals->cpu_ns), TIME(totals->gpu_ns));
}
