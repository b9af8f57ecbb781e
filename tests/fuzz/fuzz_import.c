/*
 * Imports arbitrary bytes, reads the trace that results, and exports it again.
 *
 * An input that starts with a version number is a bare stream, and is compressed here, so that
 * mutations reach the parser. Any other is a whole file, for the decompressors.
 */
#include <snappy-c.h>
#include <stdlib.h>

#include "exchange/export.h"
#include "exchange/import.h"
#include "reading.h"
#include "scratch.h"

#define NEWEST_VERSION 6

/* One of each shape, since the whole schema would take most of each run's time. */
static const char schema_text[] =
    "group E - GL_ONE=1\n"
    "call glGetString glGetString state - out/text name:u32:enum=E\n"
    "call glClear glClear clear - void mask:u32:bits=E\n"
    "call glTranslated glTranslated state - void x:f64 y:f32 z:i64\n"
    "call glColor3ubv glColor3ubv state - void v:in/u8\n"
    "call glGenTextures glGenTextures state - void n:i32 textures:out/u32\n"
    "call glShaderSource glShaderSource compile - void s:u32 n:i32 string:in/texts l:in/i32\n"
    "call glBindBuffer glBindBuffer state - void target:u32 buffer:u32\n"
    "call glDeleteBuffers glDeleteBuffers state - void n:i32 buffers:in/u32\n"
    "call glClientActiveTexture glClientActiveTexture state - void texture:u32\n"
    "call glPushClientAttrib glPushClientAttrib state - void mask:u32\n"
    "call glPopClientAttrib glPopClientAttrib state - void\n"
    "call glTexCoordPointer glTexCoordPointer state - void n:i32 t:u32 stride:i32 p:address\n"
    "call glMultiDrawElements glMultiDrawElements draw - void n:in/f32 indices:in/address\n"
    "call glXChooseVisual glXChooseVisual state - address list:in/i32:attribs=E\n"
    "call glXMakeCurrent glXMakeCurrent state - i32:bool dpy:address drawable:u64 ctx:address\n"
    "call glXSwapBuffers glXSwapBuffers swap - void dpy:address drawable:u64\n"
    "call @client_array @client_array upload event void array:u32 index:u32 size:i32 type:u32 "
    "variety:u32 stride:i32 offset:u64 data:in/bytes\n"
    "call @client_indices @client_indices upload event void draw:u32 data:in/bytes\n"
    "call @mapped_write @mapped_write upload event void address:address data:in/bytes\n";

static struct trace_schema *schema;

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    reading_set_up();
    schema = trace_schema_parse(schema_text, sizeof schema_text - 1, &(struct trace_error){0});
    return 0;
}

static void write_input(FILE *file, const uint8_t *data, size_t size)
{
    if (!size || data[0] > NEWEST_VERSION) {
        fwrite(data, 1, size, file);
        return;
    }
    size_t packed_size = snappy_max_compressed_length(size);
    char *packed = malloc(packed_size);
    snappy_compress((const char *)data, size, packed, &packed_size);
    fputs("at", file);
    fwrite(&(uint32_t){(uint32_t)packed_size}, sizeof(uint32_t), 1, file);
    fwrite(packed, 1, packed_size, file);
    free(packed);
}

static void discard(void *context, const void *data, size_t size)
{
    (void)context, (void)data, (void)size;
}

static void read_back(const char *path, uint64_t imported_calls)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(path, &error);
    if (!reader)
        abort();
    struct exchange_exporter *exporter = exchange_exporter_create(
        trace_reader_schema(reader), NULL, (struct exchange_sink){.write = discard});
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    uint64_t calls = 0;
    for (const struct trace_call *call; (call = trace_reader_next(reader)) &&
                                        trace_reader_values(reader, TRACE_LOAD_ALL, values);) {
        calls += !call->signature->event;
        exchange_exporter_add(exporter, call, values);
    }
    exchange_exporter_close(exporter, &error);
    if (trace_reader_damage(reader) || calls != imported_calls)
        abort();
    trace_reader_close(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct trace_error error;
    /* Writing takes far longer than parsing, so most inputs get a path that cannot be made. */
    bool writes = size % 4 == 0;
    const char *path = scratch_path(writes ? "imported.trace" : "absent/imported.trace");

    struct exchange_import import = {.input = tmpfile(), .output_path = path, .schema = schema};
    write_input(import.input, data, size);
    struct exchange_import_totals totals;
    enum exchange_import_outcome outcome = exchange_import(&import, &totals, &error);
    fclose(import.input);
    /* Neither may follow from the input: a schema of our own making, or passes that disagree. */
    if (outcome != EXCHANGE_IMPORTED &&
        (strstr(error.message, "schema") || strstr(error.message, "meanwhile")))
        abort();
    if (writes && outcome != EXCHANGE_INPUT_REFUSED)
        read_back(path, totals.calls);
    return 0;
}
