#include "markers/dialect.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "gl/readable.h"
#include "markers/file.h"

/* How many bytes make the printable UTF-8 character at text, or 0. */
static size_t printable_size(const unsigned char *text, size_t room)
{
    static const uint32_t smallest[] = {0, 0x20, 0xa0, 0x800, 0x10000};
    size_t size = *text < 0x7f ? 1 : *text < 0xc0 ? 0 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    if (!size || size > room)
        return 0;
    uint32_t code = size == 1 ? *text : *text & (0xffU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3f);
    }
    bool breaks_line = code == 0x2028 || code == 0x2029;
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < smallest[size] || code > 0x10ffff || surrogate || breaks_line ? 0 : size;
}

void marker_name_set(struct marker_name *name, const char *label, int32_t length)
{
    size_t size = sizeof name->text - 1;
    if (length >= 0 && (size_t)length < size)
        size = (size_t)length;
    size = label ? gl_readable_text(label, size) : 0;
    if (!size) {
        *name = (struct marker_name){"unnamed"};
        return;
    }
    memcpy(name->text, label, size);
    name->text[size] = '\0';
    for (char *at = name->text; *at;) {
        size_t printable = printable_size((unsigned char *)at, (size_t)(name->text + size - at));
        /* GPUVis finds its fields by the equals sign, and Perfetto by the bar. */
        if (!printable || *at == '=' || *at == '|')
            *at = '_';
        at += printable ? printable : 1;
    }
}

__attribute__((format(printf, 1, 2))) static void write_marker(const char *format, ...)
{
    char marker[sizeof(struct marker_name) * 2];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(marker, sizeof marker, format, arguments);
    va_end(arguments);
    /* No GL call is a cancellation point. */
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    marker_file_write(marker, (size_t)size);
    pthread_setcancelstate(cancellation, NULL);
}

/* GPUVis pairs a begin with an end by this number alone, across all processes. */
static uint32_t next_id(void)
{
    static _Atomic uint32_t count;
    return ((uint32_t)getpid() * 2654435761U + count++) & INT32_MAX;
}

struct marker_slice marker_begin(const char *name)
{
    struct marker_slice slice = {.dialect = markers_dialect};
    if (slice.dialect == MARKERS_GPUVIS) {
        slice.id = next_id();
        write_marker("%s (begin_ctx=%" PRIu32 ")\n", name, slice.id);
    } else if (slice.dialect == MARKERS_PERFETTO) {
        write_marker("B|%d|%s\n", getpid(), name);
    }
    return slice;
}

void marker_end(struct marker_slice *slice, const char *name)
{
    if (slice->dialect == MARKERS_GPUVIS)
        write_marker("%s (end_ctx=%" PRIu32 ")\n", name, slice->id);
    else if (slice->dialect == MARKERS_PERFETTO)
        write_marker("E|%d\n", getpid());
    *slice = (struct marker_slice){0};
}

void marker_gpu_work(const char *name, int64_t start_ns, int64_t duration_ns)
{
    enum markers_dialect dialect = markers_dialect;
    int64_t ago_ns = (int64_t)trace_monotonic_ns() - start_ns;
    if (dialect == MARKERS_GPUVIS)
        write_marker("gpu: %s (lduration=%" PRId64 " offset=-%" PRId64 ")\n", name, duration_ns,
                     ago_ns > duration_ns ? ago_ns : duration_ns);
    else if (dialect == MARKERS_PERFETTO)
        write_marker("C|%d|gpu ns: %s|%" PRId64 "\n", getpid(), name, duration_ns);
}
