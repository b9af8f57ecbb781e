/*
 * Drives the trace writer for tests/system/synthetic.py. Without arguments it prints the schema.
 * With PATH and timed or untimed, it writes a trace from the steps on stdin, each of which is a
 * struct step and then that step's bytes.
 */
#include <stdio.h>
#include <stdlib.h>

#include "schema/packed.h"
#include "trace/writer.h"

struct step {
    int64_t kind;
    int64_t size;
    int64_t n[8];
};

struct build {
    struct trace_writer *writer;
    uint32_t *cursor;
    uint32_t words[TRACE_MAX_WORDS];
};

static void record(struct build *build, const int64_t *n)
{
    trace_writer_record(build->writer, &(struct trace_record){
                                           .signature = (uint16_t)n[0],
                                           .flags = (uint16_t)n[1],
                                           .thread = (uint32_t)n[2],
                                           .site = (uint64_t)n[3],
                                           .words = build->words,
                                           .word_count = (uint32_t)(build->cursor - build->words),
                                           .start_ns = n[4],
                                           .cpu_ns = n[5],
                                           .upload_bytes = (uint64_t)n[6],
                                           .surface = (uint64_t)n[7],
                                       });
    build->cursor = build->words;
}

static void take(struct build *build, const struct step *step, const char *bytes)
{
    const int64_t *n = step->n;
    size_t size = (size_t)step->size;
    if (step->kind == 'w')
        build->cursor = mempcpy(build->cursor, bytes, size);
    else if (step->kind == 'd')
        build->cursor = trace_writer_put_data(build->writer, build->cursor, bytes, size);
    else if (step->kind == 'r')
        record(build, n);
    else if (step->kind == 'g')
        trace_writer_gpu(build->writer, &(struct trace_gpu_sample){(uint64_t)n[0], n[1], n[2],
                                                                   (uint32_t)n[3], (uint32_t)n[4]});
    else if (step->kind == 'o')
        trace_writer_own_time(build->writer, (uint32_t)n[0], n[1]);
    else if (step->kind == 's')
        trace_writer_skip_to(build->writer, (uint64_t)n[0], (uint64_t)n[1], n[2]);
    else if (step->kind == 'u')
        trace_writer_usage(build->writer, &(struct trace_usage_row){(uint64_t)n[0], (uint64_t)n[1],
                                                                    n[2], n[3], n[4], n[5], n[6]});
    else if (step->kind == 'k')
        trace_writer_stack(build->writer, &(struct trace_stack){n[0], n[1], (uint32_t)n[2],
                                                                .state = (uint32_t)n[3]});
    else if (step->kind == 'n')
        trace_writer_note(build->writer, bytes, bytes + strlen(bytes) + 1);
}

static bool write_trace(struct trace_writer *writer, struct trace_error *error)
{
    struct build build = {.writer = writer, .cursor = build.words};
    bool whole = true;
    for (struct step step; whole && fread(&step, sizeof step, 1, stdin) == 1;) {
        char *bytes = calloc(1, (size_t)step.size + 1);
        whole = bytes && fread(bytes, 1, (size_t)step.size, stdin) == (size_t)step.size;
        if (whole)
            take(&build, &step, bytes);
        free(bytes);
    }
    return trace_writer_close(writer, error) && (whole || trace_fail(error, "a step is cut short"));
}

int main(int argc, char **argv)
{
    struct trace_error error;
    struct trace_schema *schema = trace_schema_unpack(&schema_packed, &error);
    size_t size = 0;
    const char *text = schema ? trace_schema_text(schema, &size) : NULL;
    bool done = false;
    if (text && argc < 3) {
        done = fwrite(text, 1, size, stdout) == size || trace_fail(&error, "cannot print");
    } else if (text) {
        struct trace_writer *writer =
            trace_writer_create(argv[1], text, size, strcmp(argv[2], "timed") == 0, &error);
        done = writer && write_trace(writer, &error);
    }
    if (schema)
        trace_schema_destroy(schema);
    if (!done)
        fprintf(stderr, "synthesize: %s\n", error.message);
    return !done;
}
