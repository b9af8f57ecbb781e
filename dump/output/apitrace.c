#include "output/apitrace.h"

#include "analysis/overview.h"
#include "cli/status.h"
#include "exchange/export.h"
#include "output/message.h"

static void write_bytes(void *out, const void *data, size_t size)
{
    out_bytes(out, data, size);
}

int apitrace_write(struct source *source, struct out *out)
{
    struct trace_reader *reader = source_reader(source);
    const char *reason = overview_replay_obstacle(reader);
    if (reason)
        message_warning("glretrace will not be able to replay the file: %s", reason);
    struct exchange_exporter *exporter = exchange_exporter_create(
        trace_reader_schema(reader), trace_reader_note(reader, TRACE_NOTE_PROGRAM),
        (struct exchange_sink){write_bytes, out});
    if (!exporter)
        return message_out_of_memory();
    source_include_events(source);
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call;
         (call = source_next_call(source)) && trace_reader_values(reader, TRACE_LOAD_ALL, values);)
        exchange_exporter_add(exporter, call, values);
    struct trace_error error;
    return exchange_exporter_close(exporter, &error) ? STATUS_OK
                                                     : message_error("%s", error.message);
}
