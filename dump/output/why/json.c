#include <math.h>

#include "output/why/why.h"

static void time_json(struct json *json, const char *key, double ns)
{
    if (isfinite(ns))
        json_signed(json, key, llround(ns));
    else
        json_null(json, key);
}

static void limit_json(struct json *json, const struct limit *limit)
{
    json_text(json, "bound", limit_bound(limit));
    json_begin_object(json, "percent");
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        if (limit->ns[cost] > 0)
            json_real(json, cost_names[cost], round(1000 * limit->ns[cost] / limit->total_ns) / 10);
    json_end_object(json);
}

static void statistics_json(struct json *json, const struct outcome *outcome)
{
    static const struct experiment_counts none = {-1, -1, -1, -1, -1, -1};
    const struct experiment_counts *counts = outcome ? &outcome->counts : &none;
    time_json(json, "replayed_ns", outcome ? outcome->replayed_ns : NAN);
    json_measured(json, "draws", counts->draws);
    json_measured(json, "vertices", counts->vertices);
    json_measured(json, "primitives", counts->primitives);
    json_measured(json, "fragments", counts->fragments);
    json_real(json, "fragments_per_pixel", why_fragments_a_pixel(counts));
}

static void savings_json(struct json *json, struct passes *passes, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->saving_count; i++) {
        const struct saving *saving = &outcome->savings[i];
        json_begin_object(json, NULL);
        json_text(json, "name", saving->name);
        json_text(json, "pass",
                  outcome->pass == PASS_NONE ? NULL : passes_name(passes, outcome->pass));
        json_text(json, "tests", cost_names[saving->tests]);
        time_json(json, "base_ns", outcome->replayed_ns);
        time_json(json, "saved_ns", saving->ns);
        time_json(json, "margin_ns", saving->margin_ns);
        json_end_object(json);
    }
}

static void description_json(struct json *json, struct pass_description description)
{
    json_text(json, "target", description.target_text);
    if (!description.programs) {
        json_null(json, "programs");
        return;
    }
    json_begin_array(json, "programs");
    for (const char *const *program = description.programs; *program; program++)
        json_text(json, NULL, *program);
    json_end_array(json);
}

static void passes_json(struct json *json, const struct why *why)
{
    const struct proof *proof = why->proof;
    json_begin_array(json, "passes");
    for (size_t i = 0; i < (proof ? proof->pass_count : why->recorded->pass_count); i++) {
        const struct outcome *outcome = proof ? &proof->passes[i] : NULL;
        const struct limit *limit = proof ? &outcome->limit : &why->recorded->passes[i].limit;
        json_begin_object(json, NULL);
        uint32_t pass = proof ? outcome->pass : why->recorded->passes[i].pass;
        json_text(json, "name", passes_name(why->passes, pass));
        description_json(json, passes_description(why->passes, pass));
        limit_json(json, limit);
        time_json(json, "time_ns", proof ? outcome->replayed_ns : limit->total_ns);
        statistics_json(json, outcome);
        json_end_object(json);
    }
    json_end_array(json);
}

void why_json(struct json *json, const char *key, const struct why *why)
{
    const struct limits_result *recorded = why->recorded;
    const struct proof *proof = why->proof;
    const struct limit *limit = proof ? &proof->frame.limit : &recorded->frame;
    char sentence[WHY_SENTENCE_ROOM];
    why_frame_sentence(sentence, limit, recorded);
    json_begin_object(json, key);
    limit_json(json, limit);
    json_text(json, "explanation", sentence);
    json_bool(json, "proven", proof);
    json_text(json, "not_proven", why->not_proven);
    json_measured(json, "frame",
                  proof                      ? (int64_t)proof->frame_number
                  : recorded->typical.exists ? (int64_t)recorded->typical.frame
                                             : TRACE_UNMEASURED);
    json_text(json, "renderer", proof ? proof->renderer : NULL);
    if (proof && !proof->lacks_picture)
        json_bool(json, "same_picture", !proof->picture_differs);
    else
        json_null(json, "same_picture");
    json_unsigned(json, "rounds", proof ? proof->rounds : 0);
    statistics_json(json, proof ? &proof->frame : NULL);

    json_begin_object(json, "recording");
    limit_json(json, &recorded->frame);
    json_unsigned(json, "frames", recorded->frames);
    json_measured(json, "frame_ns", recorded->typical.median_ns);
    json_real(json, "calls", recorded->calls);
    json_real(json, "draws", recorded->draws);
    json_real(json, "upload_bytes", recorded->upload_bytes);
    json_end_object(json);

    passes_json(json, why);
    json_begin_array(json, "experiments");
    for (size_t i = 0; proof && i <= proof->pass_count; i++)
        savings_json(json, why->passes, i ? &proof->passes[i - 1] : &proof->frame);
    json_end_array(json);
    json_end_object(json);
}
