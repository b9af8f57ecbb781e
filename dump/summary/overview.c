#include "summary/overview.h"

#include <inttypes.h>

#include "schema/effects.h"
#include "trace/search.h"

/* The first and the last target of an EGL image that is made of GL's own pixels. */
#define EGL_GL_TEXTURE_2D 0x30B1
#define EGL_GL_RENDERBUFFER 0x30B9

/* So that a file of nothing but notes does not take quadratic time. */
#define NOTES_LOOKED_BACK 4096

const char *overview_replay_obstacle(const struct trace_reader *reader)
{
    const char *reason = trace_reader_note(reader, TRACE_NOTE_UNREPLAYABLE);
    if (reason)
        return reason;
    if (!trace_reader_summary(reader)->calls)
        return "it holds no calls";
    return NULL;
}

static bool imports_image(struct trace_reader *reader, const struct trace_call *call)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    return call->signature->param_count == 5 &&
           trace_reader_values(reader, TRACE_LOAD_NOTHING, values) && values[5].u &&
           (values[2].u < EGL_GL_TEXTURE_2D || values[2].u > EGL_GL_RENDERBUFFER);
}

static bool may_take_pixels(const struct trace_signature *signature)
{
    if (!is_of_window_system(signature))
        return false;
    const struct function_effects *function = effects_of(signature);
    return function->flags & FUNCTION_BINDS_PIXMAP ||
           function->kinds[function->param_count] == OBJECT_EGL_IMAGE;
}

static const struct trace_call *find_outside_pixels(struct trace_reader *reader)
{
    trace_reader_seek_near(reader, may_take_pixels);
    for (const struct trace_call *call; (call = trace_reader_next(reader));)
        if (may_take_pixels(call->signature) &&
            (effects_of(call->signature)->flags & FUNCTION_BINDS_PIXMAP ||
             imports_image(reader, call)))
            return call;
    return NULL;
}

/* The tracer notes such pixels itself; format 1 and imports have no such note. */
static bool may_lack_pixels_unnoted(const struct trace_reader *reader)
{
    const char *origin = trace_reader_note(reader, TRACE_NOTE_ORIGIN);
    return !trace_reader_note(reader, TRACE_NOTE_FOREIGN_PIXELS) &&
           (trace_reader_summary(reader)->format_version == 1 ||
            (origin && !strcmp(origin, "import")));
}

void overview_find_obstacle(struct overview *overview, struct trace_reader *reader)
{
    const char *reason = overview_replay_obstacle(reader);
    if (reason)
        trace_fail(&overview->obstacle, "%s", reason);
    if (reason || !may_lack_pixels_unnoted(reader))
        return;
    const struct trace_call *call = find_outside_pixels(reader);
    if (call)
        trace_fail(&overview->obstacle,
                   "call %" PRIu64 ", %s, takes pixels from outside GL, which are not recorded",
                   call->no, call->signature->name);
}

bool overview_is_complete(const struct trace_reader *reader)
{
    return trace_reader_summary(reader)->ending == TRACE_ENDING_CLEAN &&
           !trace_reader_damage(reader);
}

bool overview_note_repeats(const struct trace_note *notes, size_t index)
{
    const struct trace_note *note = &notes[index];
    if (strcmp(note->key, TRACE_NOTE_VENDOR) != 0 && strcmp(note->key, TRACE_NOTE_RENDERER) != 0 &&
        strcmp(note->key, TRACE_NOTE_VERSION) != 0)
        return false;
    for (size_t i = index > NOTES_LOOKED_BACK ? index - NOTES_LOOKED_BACK : 0; i < index; i++)
        if (strcmp(notes[i].key, note->key) == 0 && strcmp(notes[i].value, note->value) == 0)
            return true;
    return false;
}
