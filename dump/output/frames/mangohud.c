#include "output/frames/mangohud.h"

#include "numbers/number.h"
#include "stream/escape.h"

/* Its readers split at commas and know no quoting, so what would need quotes is left out. */
static void print_note(struct out *out, const char *text)
{
    char cell[TRACE_NOTE_MAX];
    size_t size = 0;
    for (; text && *text && size < sizeof cell; text++)
        if (!strchr(",;\"\n", *text))
            cell[size++] = *text;
    escape_bytes(out, ESCAPE_CSV, cell, size);
    out_char(out, ',');
}

void mangohud_begin(struct out *out, const struct trace_reader *reader)
{
    static const char *const keys[] = {TRACE_NOTE_OS,      TRACE_NOTE_CPU,    TRACE_NOTE_RENDERER,
                                       TRACE_NOTE_RAM_KIB, TRACE_NOTE_KERNEL, TRACE_NOTE_VERSION};
    out_text(out, "os,cpu,gpu,ram,kernel,driver,cpuscheduler\n");
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        print_note(out, trace_reader_note(reader, keys[i]));
    out_text(out, "\nfps,frametime,elapsed\n");
}

void mangohud_frame(struct out *out, const struct trace_frame *frame)
{
    if (frame->frame_ns <= 0)
        return;
    char *cursor = out_reserve(out, 3 * NUMBER_ROOM + 3);
    cursor = number_rounded(cursor, 1e9 / (double)frame->frame_ns);
    *cursor++ = ',';
    cursor = number_fixed(cursor, frame->frame_ns, 6);
    *cursor++ = ',';
    cursor = number_unsigned(cursor, (uint64_t)frame->start_ns + (uint64_t)frame->frame_ns);
    *cursor++ = '\n';
    out->cursor = cursor;
}
