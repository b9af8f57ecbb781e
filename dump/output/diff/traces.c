#include "output/diff/traces.h"

#include <inttypes.h>

#include "output/calls/lines.h"
#include "stream/escape.h"
#include "tables/json.h"

static const char *const kinds[] = {"added", "removed", "changed"};

struct printer {
    struct trace_diff *diff;
    struct out *out;
    struct json *json; /* NULL for text */
    struct call_printer *sides[2];
    uint64_t frame; /* of the last heading, plus one */
};

static const char *param_name(const struct trace_signature *signature, unsigned param)
{
    return param < signature->param_count ? signature->params[param].name : "result";
}

static void print_json(struct printer *printer, enum edit_kind kind,
                       const struct edited_calls *found, const struct trace_call *first)
{
    struct json *json = printer->json;
    json_begin_object(json, NULL);
    json_text(json, "kind", kinds[kind]);
    json_unsigned(json, "frame", first->frame);
    json_text(json, "name", first->signature->name);
    json_begin_array(json, "arguments");
    for (uint64_t rest = found->params; rest; rest &= rest - 1)
        json_text(json, NULL, param_name(first->signature, (unsigned)__builtin_ctzll(rest)));
    json_end_array(json);
    for (size_t side = 0; side < 2; side++) {
        json_member(json, side ? "b" : "a");
        if (found->calls[side])
            call_printer_print(printer->sides[side], found->calls[side], NULL);
        else
            out_text(printer->out, "null");
    }
    json_end_object(json);
}

static void print_text(struct printer *printer, enum edit_kind kind,
                       const struct edited_calls *found, const struct trace_call *first)
{
    struct out *out = printer->out;
    if (printer->frame != first->frame + 1) {
        out_style(out, STYLE_BOLD);
        out_printf(out, "frame %" PRIu64 "\n", first->frame);
        out_style(out, STYLE_PLAIN);
    }
    printer->frame = first->frame + 1;
    for (size_t side = 0; side < 2; side++) {
        if (!found->calls[side])
            continue;
        out_style(out, side ? STYLE_GREEN : STYLE_RED);
        out_printf(out, "%c ", (kind == EDIT_CHANGED ? "<>" : "-+")[side]);
        out_style(out, STYLE_PLAIN);
        call_printer_print(printer->sides[side], found->calls[side], NULL);
        for (uint64_t rest = side ? found->params : 0; rest; rest &= rest - 1) {
            out_text(out, rest == found->params ? "  // differs in " : ", ");
            escape_text(out, ESCAPE_LINE,
                        param_name(first->signature, (unsigned)__builtin_ctzll(rest)));
        }
        out_char(out, '\n');
    }
}

static bool print_edits(struct printer *printer)
{
    struct trace_diff *diff = printer->diff;
    for (size_t i = 0; i < diff->edit_count && !printer->out->failure; i++) {
        struct edited_calls found;
        if (!trace_diff_fetch(diff, &diff->edits[i], &found))
            return false;
        for (size_t side = 0; side < 2; side++)
            if (found.calls[side] &&
                !call_printer_prepare(printer->sides[side], diff->readers[side], found.calls[side]))
                return false;
        (printer->json ? print_json : print_text)(printer, diff->edits[i].kind, &found,
                                                  found.calls[!found.calls[0]]);
    }
    return true;
}

static uint64_t left_out(const struct trace_diff *diff)
{
    return diff->counts[EDIT_ADDED] + diff->counts[EDIT_REMOVED] + diff->counts[EDIT_CHANGED] -
           diff->edit_count;
}

static void print_summary(struct out *out, const struct trace_diff *diff)
{
    if (left_out(diff))
        out_printf(out, "... and %" PRIu64 " more; --limit 0 lists all\n", left_out(diff));
    if (!diff->differing_frames) {
        out_printf(out, "No difference in %" PRIu64 " calls\n", diff->same);
        return;
    }
    out_char(out, '\n');
    for (size_t kind = 0; kind < EDIT_KIND_COUNT; kind++)
        out_printf(out, "%" PRIu64 " %s, ", diff->counts[kind], kinds[kind]);
    out_printf(out, "in %" PRIu64 " frame%s; %" PRIu64 " alike\n", diff->differing_frames,
               diff->differing_frames == 1 ? "" : "s", diff->same);
}

bool trace_diff_print(struct out *out, struct trace_diff *diff, bool as_json)
{
    struct json json = {.out = out, .line_depth = 2};
    const struct call_style style = {.json = as_json, .times = CALL_TIMES_NONE};
    struct printer printer = {
        diff, out, as_json ? &json : NULL,
        .sides = {call_printer_create(out, &style), call_printer_create(out, &style)}};
    if (as_json) {
        json_begin_object(&json, NULL);
        for (size_t kind = 0; kind < EDIT_KIND_COUNT; kind++)
            json_unsigned(&json, kinds[kind], diff->counts[kind]);
        json_unsigned(&json, "alike", diff->same);
        json_unsigned(&json, "differing_frames", diff->differing_frames);
        json_unsigned(&json, "left_out", left_out(diff));
        json_begin_array(&json, "rows");
    }
    bool whole = printer.sides[0] && printer.sides[1] && print_edits(&printer);
    if (as_json) {
        json_end_array(&json);
        json_end_object(&json);
    } else {
        print_summary(out, diff);
    }
    call_printer_destroy(printer.sides[0]);
    call_printer_destroy(printer.sides[1]);
    return whole;
}
