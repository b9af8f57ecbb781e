#include "output/calls/lines.h"

#include <stdio.h>
#include <stdlib.h>

#include "numbers/number.h"
#include "output/calls/line_cache.h"
#include "output/calls/values.h"
#include "stream/escape.h"

#define NOTABLE_NS 5000
/* A piece is copied in blocks of this size, so it is followed by as many spare bytes. */
#define BLOCK 32

/* The text that stands before each of a signature's values, and after the last parameter. */
struct template
{
    char *text;
    size_t ends[TRACE_MAX_PARAMS + 1];
};

struct call_printer {
    struct call_style style;
    struct out *out;
    /* Of the prepared call: its remembered text, or else its values. */
    const char *known_text;
    size_t known_size;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct value_printer value_printer;
    struct line_cache memory;
    size_t template_end;
    struct template *templates[UINT16_MAX + 1];
};

struct call_printer *call_printer_create(struct out *out, const struct call_style *style)
{
    struct call_printer *printer = calloc(1, sizeof *printer);
    if (!printer)
        return NULL;
    printer->style = *style;
    printer->out = printer->value_printer.out = out;
    printer->value_printer.json = style->json;
    printer->value_printer.multiline = style->multiline && !style->json;
    return printer;
}

static void destroy_template(struct template *template)
{
    if (template)
        free(template->text);
    free(template);
}

void call_printer_destroy(struct call_printer *printer)
{
    for (size_t id = 0; printer && id < printer->template_end; id++)
        destroy_template(printer->templates[id]);
    free(printer);
}

/* A schema's names are identifiers, so they need no escaping. */
static void write_template(FILE *stream, size_t *ends, const struct trace_signature *signature,
                           bool json, bool colour)
{
    if (json)
        fprintf(stream, ", \"name\": \"%s\", \"args\": {", signature->name);
    else
        fprintf(stream, " %s%s%s(", colour ? out_style_code(STYLE_BOLD) : "", signature->name,
                colour ? out_style_code(STYLE_PLAIN) : "");
    for (unsigned i = 0; i < signature->param_count; i++) {
        fprintf(stream, json ? "%s\"%s\": " : "%s%s = ", i ? ", " : "", signature->params[i].name);
        ends[i] = (size_t)ftell(stream);
    }
    fputs(json ? "}, \"ret\": " : ")", stream);
    ends[signature->param_count] = (size_t)ftell(stream);
    fprintf(stream, "%*s", BLOCK, "");
}

static const struct template *add_template(struct call_printer *printer,
                                           const struct trace_signature *signature)
{
    struct template *template = calloc(1, sizeof *template);
    size_t size;
    FILE *stream = template ? open_memstream(&template->text, &size) : NULL;
    bool written = false;
    if (stream) {
        write_template(stream, template->ends, signature, printer->style.json,
                       printer->out->colour);
        written = !ferror(stream);
        written &= fclose(stream) == 0;
    }
    if (!written) {
        destroy_template(template);
        return NULL;
    }
    if (printer->template_end <= signature->id)
        printer->template_end = (size_t)signature->id + 1;
    return printer->templates[signature->id] = template;
}

static void print_piece(struct out *out, const char *text, size_t size)
{
    if (size > BLOCK) {
        out_bytes(out, text, size);
        return;
    }
    memcpy(out_reserve(out, BLOCK), text, BLOCK);
    out->cursor += size;
}

static void format_values(struct call_printer *printer, const struct trace_signature *signature)
{
    const struct template *template = printer->templates[signature->id];
    size_t start = 0;
    for (unsigned i = 0; i <= signature->param_count; start = template->ends[i++]) {
        print_piece(printer->out, template->text + start, template->ends[i] - start);
        if (i == signature->param_count && !printer->style.json) {
            if (printer->values[i].form == TRACE_FORM_ABSENT)
                return;
            out_text(printer->out, " = ");
        }
        value_print(&printer->value_printer, signature, printer->values, i);
    }
}

/* The name, the arguments and the result. */
static void print_values(struct call_printer *printer, const struct trace_call *call)
{
    struct out *out = printer->out;
    if (printer->known_text) {
        out_bytes(out, printer->known_text, printer->known_size);
        return;
    }
    const char *start = out->cursor;
    uint64_t flushes = out->flushes;
    format_values(printer, call->signature);
    if (out->flushes == flushes)
        line_cache_keep(&printer->memory, call, start, (size_t)(out->cursor - start));
}

static inline void print_time(struct out *out, const char *label, int64_t ns)
{
    out_text(out, label);
    if (ns < 0) {
        out_char(out, '-');
        return;
    }
    out->cursor = number_ms(out_reserve(out, NUMBER_ROOM), ns);
    out_text(out, "ms");
}

static bool shows_times(enum call_times times, const struct trace_call *call)
{
    if (times == CALL_TIMES_NOTABLE)
        return call->cpu_ns > NOTABLE_NS || (call->gpu && call->gpu->duration_ns >= 0);
    return times == CALL_TIMES_ALL && !(call->flags & TRACE_RECORD_EVENT);
}

static void print_times(struct out *out, const struct trace_call *call)
{
    out_style(out, STYLE_YELLOW);
    print_time(out, "  { cpu time: ", call->cpu_ns);
    if (call->gpu && call->gpu->duration_ns >= 0)
        print_time(out, call->gpu->kind == TRACE_GPU_SPAN ? ", gpu span: " : ", gpu time: ",
                   call->gpu->duration_ns);
    out_char(out, '}');
    out_style(out, STYLE_PLAIN);
}

static void print_text(struct call_printer *printer, const struct trace_call *call,
                       const char *mark)
{
    struct out *out = printer->out;
    if (call->flags & TRACE_RECORD_EVENT)
        out_char(out, '-');
    else
        out_unsigned(out, call->no);
    print_values(printer, call);
    if (shows_times(printer->style.times, call))
        print_times(out, call);
    if (printer->style.threads) {
        out_style(out, STYLE_DIM);
        out_text(out, "  // thread ");
        out_unsigned(out, call->thread);
        out_style(out, STYLE_PLAIN);
    }
    if (call->flags & TRACE_RECORD_INCOMPLETE) {
        out_style(out, STYLE_RED);
        out_text(out, "  // incomplete");
        out_style(out, STYLE_PLAIN);
    }
    if (mark) {
        out_text(out, "  // after mark \"");
        escape_text(out, ESCAPE_QUOTED, mark);
        out_char(out, '"');
    }
}

static inline void print_member(struct out *out, const char *lead, int64_t value)
{
    out_text(out, lead);
    if (value < 0)
        out_text(out, "null");
    else
        out_signed(out, value);
}

static void print_json(struct call_printer *printer, const struct trace_call *call,
                       const char *mark)
{
    struct out *out = printer->out;
    bool event = call->flags & TRACE_RECORD_EVENT;
    print_member(out, "{\"no\": ", event ? -1 : (int64_t)call->no);
    print_member(out, ", \"frame\": ", (int64_t)call->frame);
    print_member(out, ", \"thread\": ", call->thread);
    print_values(printer, call);
    print_member(out, ", \"start_ns\": ", call->start_ns);
    print_member(out, ", \"cpu_ns\": ", call->cpu_ns);
    print_member(out, ", \"gpu_ns\": ", call->gpu_ns);
    if (call->gpu && call->gpu->kind == TRACE_GPU_SPAN)
        print_member(out, ", \"gpu_span_ns\": ", call->gpu->duration_ns);
    if (call->flags & TRACE_RECORD_INCOMPLETE)
        out_text(out, ", \"incomplete\": true");
    if (event)
        out_text(out, ", \"event\": true");
    if (mark) {
        out_text(out, ", \"mark\": \"");
        escape_text(out, ESCAPE_JSON, mark);
        out_char(out, '"');
    }
    out_char(out, '}');
}

bool call_printer_prepare(struct call_printer *printer, struct trace_reader *reader,
                          const struct trace_call *call)
{
    printer->known_text = line_cache_find(&printer->memory, call, &printer->known_size);
    return printer->known_text ||
           ((printer->templates[call->signature->id] || add_template(printer, call->signature)) &&
            trace_reader_values(reader, TRACE_LOAD_READABLE, printer->values));
}

void call_printer_print(struct call_printer *printer, const struct trace_call *call,
                        const char *mark)
{
    if (printer->style.json)
        print_json(printer, call, mark);
    else
        print_text(printer, call, mark);
}
