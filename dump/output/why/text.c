#include <inttypes.h>
#include <math.h>

#include "numbers/number.h"
#include "output/why/why.h"
#include "stream/escape.h"

#define LEAST_LISTED_SHARE 0.02
#define WIDE_MARGIN_SHARE 0.2

static struct number_text as_duration(double ns)
{
    return number_as_duration(llround(fabs(ns)));
}

static void print_recording(struct out *out, const struct limits_result *recorded)
{
    const struct limit *frame = &recorded->frame;
    out_printf(out, "\nAs recorded, a typical frame takes %s",
               number_as_duration(recorded->typical.median_ns).text);
    if (!isnan(recorded->calls))
        out_printf(out, ", with %s calls, %s draws and %s uploaded",
                   number_as_count(llround(recorded->calls)).text,
                   number_as_count(llround(recorded->draws)).text,
                   number_as_bytes(llround(recorded->upload_bytes)).text);
    out_text(out, ":\n");
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        if (frame->ns[cost] > LEAST_LISTED_SHARE * frame->total_ns)
            out_printf(out, "  %-40s %9s %4.0f%%\n", why_cost_words(cost),
                       as_duration(frame->ns[cost]).text, 100 * frame->ns[cost] / frame->total_ns);
}

static void print_margin(struct out *out, const struct saving *saving)
{
    out_printf(out, " +- %s", as_duration(saving->margin_ns).text);
}

static void print_experiments(struct out *out, const struct proof *proof)
{
    const struct outcome *frame = &proof->frame;
    out_printf(out, "\nFrame %" PRIu64 " replays in %s on ", proof->frame_number,
               as_duration(frame->replayed_ns).text);
    escape_text(out, ESCAPE_LINE, proof->renderer);
    out_printf(out, ". Over %zu rounds:\n", proof->rounds);
    bool is_noisy = false;
    for (size_t i = 0; i < frame->saving_count; i++) {
        const struct saving *saving = &frame->savings[i];
        out_printf(out, "  %-22s %s %9s %4.0f%% ", saving->change,
                   saving->ns < 0 ? "costs" : "saves", as_duration(saving->ns).text,
                   100 * fabs(saving->ns) / frame->replayed_ns);
        print_margin(out, saving);
        is_noisy |= saving->margin_ns > WIDE_MARGIN_SHARE * frame->replayed_ns;
        out_text(out, fabs(saving->ns) > saving->margin_ns ? "\n" : ", which may be noise\n");
    }
    const struct experiment_counts *counts = &frame->counts;
    if (!isnan(why_fragments_a_pixel(counts)))
        out_printf(out, "  %s vertices, %s primitives, %s fragments: %.1f a pixel\n",
                   number_as_count(counts->vertices).text, number_as_count(counts->primitives).text,
                   number_as_count(counts->fragments).text, why_fragments_a_pixel(counts));
    if (is_noisy)
        out_text(out, "  The margins are wide: use a quieter machine, or a longer --max-time.\n");
    if (frame->setup_ns > 0)
        out_printf(
            out,
            "  Primitives are tiny, so %s of what the scissor saves is taken to be their set-up.\n",
            as_duration(frame->setup_ns).text);
}

static void print_pass_verdict(struct out *out, struct passes *passes, uint32_t pass,
                               const struct limit *limit)
{
    struct pass_description description = passes_description(passes, pass);
    const char *target = description.target_text, *programs = description.programs_text;
    out_text(out, "  ");
    escape_text(out, ESCAPE_LINE, passes_name(passes, pass));
    if (target || programs) {
        out_text(out, " (");
        escape_text(out, ESCAPE_LINE, target ? target : "");
        out_text(out, target && programs ? "; " : "");
        escape_text(out, ESCAPE_LINE, programs ? programs : "");
        out_char(out, ')');
    }
    if (limit->is_clear)
        out_printf(out, ": %s-bound", limit_bound(limit));
    else
        out_printf(out, ": unclear, led by %s", why_cost_words(limit->first));
}

/* The first saving that bears on the bound, and makes up at least half of it. */
static const struct saving *telling_saving(const struct outcome *outcome)
{
    const struct saving *most = &outcome->savings[0];
    for (size_t i = 0; i < outcome->saving_count; i++) {
        const struct saving *saving = &outcome->savings[i];
        if (saving->tests == outcome->limit.first &&
            saving->ns >= outcome->limit.ns[saving->tests] / 2)
            return saving;
        most = saving->ns > most->ns ? saving : most;
    }
    return most;
}

static void print_proven_pass(struct out *out, struct passes *passes, const struct outcome *pass)
{
    const struct saving *saving = telling_saving(pass);
    print_pass_verdict(out, passes, pass->pass, &pass->limit);
    bool saves_setup =
        pass->setup_ns > 0 && pass->limit.first == COST_VERTEX && saving->tests == COST_FRAGMENT;
    out_printf(out, "; %s%s saves %s", saving->change,
               saves_setup ? ", which skips setting up its tiny primitives," : "",
               as_duration(fmax(0, saving->ns)).text);
    print_margin(out, saving);
    out_printf(out, " of %s", as_duration(pass->replayed_ns).text);
    if (!isnan(why_fragments_a_pixel(&pass->counts)))
        out_printf(out, "; %.1f fragments a pixel", why_fragments_a_pixel(&pass->counts));
    out_char(out, '\n');
}

void why_print_text(struct out *out, const struct why *why)
{
    const struct limits_result *recorded = why->recorded;
    const struct proof *proof = why->proof;
    char sentence[WHY_SENTENCE_ROOM];
    why_frame_sentence(sentence, proof ? &proof->frame.limit : &recorded->frame, recorded);
    out_style(out, STYLE_BOLD);
    out_text(out, sentence);
    out_style(out, STYLE_PLAIN);
    if (!proof) {
        out_text(out, "\nNot proven: ");
        escape_text(out, ESCAPE_LINE, why->not_proven);
    }
    out_char(out, '\n');
    if (recorded->frames)
        print_recording(out, recorded);
    if (proof)
        print_experiments(out, proof);
    size_t count = proof ? proof->pass_count : recorded->pass_count;
    if (count)
        out_text(out, "\nPasses:\n");
    for (size_t i = 0; i < count; i++) {
        if (proof) {
            print_proven_pass(out, why->passes, &proof->passes[i]);
        } else {
            print_pass_verdict(out, why->passes, recorded->passes[i].pass,
                               &recorded->passes[i].limit);
            out_printf(out, "; %s\n", as_duration(recorded->passes[i].limit.total_ns).text);
        }
    }
}
