#include "reproducer/reproducer.h"

#include <stdlib.h>

#include "collections/array.h"
#include "reproducer/calls.h"
#include "reproducer/data.h"
#include "reproducer/literals.h"
#include "reproducer/memory.h"
#include "reproducer/template.h"
#include "reproducer/variables.h"
#include "reproducer/windows.h"
#include "stream/message.h"
#include "summary/overview.h"
#include "trace/driver_settings.h"

#define MOST_CALLS 100000
#define MOST_SPELLED_BYTES ((uint64_t)64 << 20)
#define MOST_DATA_BYTES ((uint64_t)512 << 20)
#define MOST_BYTES_TO_ATTACH (1U << 20)
#define SPARE_OUTPUT_BYTES ((uint64_t)1 << 18)

/* Where the program found an attribute, which another driver must be told before it links. */
struct attribute {
    uint64_t link; /* the record's index, from 1 */
    uint32_t location;
    char *name;
};

struct job {
    struct draft draft;
    struct trace_reader *reader;
    uint64_t record, last_swap; /* indices, from 1 */
    struct map index_types;     /* by the buffer's serial number */
    struct attribute *attributes;
    size_t attribute_count, attribute_capacity;
    bool is_surveying, shows_front, in_frame;
    uint64_t frame;
};

void draft_leave_out(struct draft *draft, const char *reason)
{
    const char *name = draft->followed.call->signature->name;
    fprintf(draft->calls, "    /* %s is left out: %s. */\n",
            literal_is_identifier(name + (*name == '@')) ? name : "A call", reason);
    if (draft_is_first(draft, name, 1))
        message_warning("call %" PRIu64 " %s is left out: %s", draft->followed.call->no, name,
                        reason);
}

/* Indices are written before a draw tells their type, so the survey notes it. */
static void follow_indices(struct job *job, const struct state_event *event)
{
    bool draws = job->draft.followed.call->signature->call_class == TRACE_CLASS_DRAW &&
                 event->place.target == GL_ELEMENT_ARRAY_BUFFER;
    uint32_t *type = draws ? map_obtain(&job->index_types, event->subject->serial)
                           : map_find(&job->index_types, event->subject->serial);
    if (type && draws)
        *type = (uint32_t)followed_argument(&job->draft.followed, "type");
    else if (type && event->effect->verb == EFFECT_WRITES)
        job->draft.index_type = *type;
}

static void on_event(void *user, const struct state_event *event)
{
    struct job *job = user;
    struct draft *draft = &job->draft;
    const struct effect *effect = event->effect;
    struct state_object *subject = event->subject;
    if (effect->verb == EFFECT_LINKS && subject)
        *(uint64_t *)subject->data = job->record;
    bool is_buffer = subject && subject->kind == OBJECT_BUFFER;
    if (is_buffer)
        follow_indices(job, event);
    if (job->is_surveying)
        return;
    bool points = effect->verb == EFFECT_ATTACHES && effect->subject == OBJECT_VERTEX_ARRAY;
    draft->uses_buffer |=
        (is_buffer && effect->extent != EXTENT_POSSIBLY) || (points && event->object);
    draft->moves_arrays |=
        points || effect->object == OBJECT_VERTEX_ARRAY || effect->scope == SCOPE_CLIENT_ATTRIBUTES;
    if (points)
        draft->array = event->place;
    if (is_buffer && effect->verb == EFFECT_MAPS)
        draft->mapped = subject->serial;
    else if (is_buffer && (effect->verb == EFFECT_UNMAPS || effect->verb == EFFECT_DELETES ||
                           effect->extent == EXTENT_STORAGE))
        memory_unmap(draft->memory, subject->serial);
    if (effect->verb == EFFECT_SETS && event->place.target == GL_VIEWPORT)
        windows_on_viewport(draft, state_setting(subject, GL_VIEWPORT, STATE_NO_INDEX, 0)->numbers);
}

static void survey_lookup(struct job *job)
{
    struct draft *draft = &job->draft;
    unsigned count = draft->function->param_count;
    if (draft->function->kinds[count] != OBJECT_ATTRIB_LOCATION)
        return;
    const struct state_object *program = variable_program(draft);
    struct state_text name = state_text(draft->followed.call->signature, draft->followed.values, 1);
    struct attribute found = {program ? *(uint64_t *)program->data : 0,
                              (uint32_t)draft_number(draft, count), NULL};
    if (!found.link || !name.bytes || found.location == UINT32_MAX)
        return;
    found.name = strndup(name.bytes, name.size);
    draft->failed |= !found.name || !array_reserve(&job->attributes, &job->attribute_capacity,
                                                   job->attribute_count + 1, sizeof found);
    if (!draft->failed && strncmp(found.name, "gl_", 3) &&
        draft_is_first(draft, found.name, found.link + 1))
        job->attributes[job->attribute_count++] = found;
    else
        free(found.name);
}

static void bind_attributes(struct job *job)
{
    struct draft *draft = &job->draft;
    for (size_t i = 0; i < job->attribute_count; i++) {
        const struct attribute *attribute = &job->attributes[i];
        if (attribute->link != job->record)
            continue;
        calls_declare(draft, "glBindAttribLocation", "void", "GLuint, GLuint, const void *");
        fputs("    glBindAttribLocation(", draft->calls);
        if (!variable_put(draft, OBJECT_PROGRAM, draft_number(draft, 0)))
            putc('0', draft->calls);
        fprintf(draft->calls, ", %u, ", attribute->location);
        literal_text(draft, attribute->name, strlen(attribute->name));
        fputs(");\n", draft->calls);
    }
}

static void put_event(struct job *job, enum tracer_event event)
{
    struct draft *draft = &job->draft;
    struct state_text indices =
        state_text(draft->followed.call->signature, draft->followed.values, 1);
    if (event == EVENT_CONFIG) {
        windows_on_config(draft);
    } else if (event == EVENT_DRAWABLE) {
        windows_on_drawable(draft);
    } else if (event == EVENT_SETUP) {
        windows_on_setup(draft);
    } else if (event == EVENT_FRONT_BUFFER) {
        job->shows_front = true;
    } else if (event == EVENT_NULL_TEXT) {
        draft->failed |= !map_obtain(&draft->null_texts, draft_number(draft, 0));
    } else if (event == EVENT_CLIENT_INDICES) {
        struct identifier data = data_define(draft, TRACE_TYPE_BYTES, indices.bytes, indices.size);
        struct identifier *kept = map_obtain(&draft->client_indices, draft_number(draft, 0));
        draft->failed |= !kept;
        if (kept)
            *kept = data;
    } else if (event == EVENT_CLIENT_ARRAY && windows_enter(draft)) {
        memory_on_client_array(draft);
    } else if (event == EVENT_MAPPED_WRITE) {
        memory_on_mapped_write(draft);
    }
}

static void put_call(struct job *job)
{
    struct draft *draft = &job->draft;
    const struct trace_call *call = draft->followed.call;
    if (job->record == job->last_swap && windows_enter(draft))
        fprintf(draft->calls, "    save_last_frame(%s);\n",
                job->shows_front ? "GL_FRONT" : "GL_BACK");
    if (!*draft->function->name) {
        draft_leave_out(draft, "this build does not know the function");
    } else if (is_of_window_system(call->signature)) {
        windows_on_call(draft);
    } else if (trace_call_lacks_inputs(call)) {
        draft_leave_out(draft, "the program ended before its arguments were recorded");
    } else if (windows_enter(draft)) {
        if (effects_find(draft->function, EFFECT_LINKS) && draft->function->param_count == 1)
            bind_attributes(job);
        calls_put(draft);
    }
    job->shows_front = false;
    map_free(&draft->null_texts);
    map_free(&draft->client_indices);
}

static void end_frame(struct job *job)
{
    fputs(job->in_frame ? "}\n" : "", job->draft.calls);
    job->in_frame = false;
}

static void put_record(struct job *job)
{
    struct draft *draft = &job->draft;
    const struct trace_call *call = draft->followed.call;
    /* Numbers rise in a sound trace. */
    job->frame = call->frame > job->frame ? call->frame : job->frame;
    if (!job->in_frame) {
        fprintf(draft->calls, "\nstatic void frame_%" PRIu64 "(void)\n{\n", job->frame);
        fprintf(draft->sections[SECTION_PLAY], "    frame_%" PRIu64 "();\n", job->frame);
        job->in_frame = true;
    }
    if (call->signature->event)
        put_event(job, event_of(call->signature));
    else
        put_call(job);
    if (call->flags & TRACE_RECORD_SWAP) {
        end_frame(job);
        job->frame++;
    }
}

static bool refuse_size(struct trace_error *error, const char *what)
{
    return trace_fail(error,
                      "the trace has over %s, which is too much for a C file; cut it down with "
                      "'tracedump trim' or 'tracedump reduce' first",
                      what);
}

/* It goes over the trace twice, first to survey it. */
static bool walk(struct job *job, struct trace_error *error)
{
    struct draft *draft = &job->draft;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    draft->followed.values = values;
    draft->followed.state = state_create(&(struct state_client){
        .on_event = on_event, .user = job, .object_data_size = sizeof(uint64_t)});
    draft->failed |= !draft->followed.state;
    uint64_t bytes = 0, calls = 0;
    job->record = 0;
    trace_reader_seek_call(job->reader, 0);
    for (const struct trace_call *call;
         !draft->failed && draft->spelled_bytes <= MOST_SPELLED_BYTES && !draft->obstacle &&
         bytes <= MOST_DATA_BYTES && calls <= MOST_CALLS &&
         (call = trace_reader_next(job->reader)) &&
         trace_reader_values(job->reader, job->is_surveying ? TRACE_LOAD_READABLE : TRACE_LOAD_ALL,
                             values);) {
        job->record++;
        draft->followed.call = call;
        draft->function = effects_of(call->signature);
        draft->uses_buffer = draft->moves_arrays = false;
        draft->array.target = draft->index_type = 0;
        draft->mapped = 0;
        state_follow(draft->followed.state, call->thread, call->signature, values);
        if (!job->is_surveying) {
            put_record(job);
            continue;
        }
        calls += !call->signature->event;
        for (unsigned i = 0; i < call->signature->param_count; i++)
            if (values[i].form == TRACE_FORM_DATA &&
                event_of(call->signature) != EVENT_FRAME_PICTURE &&
                event_of(call->signature) != EVENT_PIXEL_SAMPLE)
                bytes += values[i].size;
        job->last_swap = call->flags & TRACE_RECORD_SWAP ? job->record : job->last_swap;
        survey_lookup(job);
    }
    if (draft->obstacle)
        trace_fail(error,
                   "call %" PRIu64 ", %s, takes %s, which a C file cannot have; 'tracedump trim' "
                   "from a later frame gives what it took as plain data",
                   draft->followed.call->no, draft->followed.call->signature->name,
                   draft->obstacle);
    if (draft->followed.state)
        state_destroy(draft->followed.state);
    draft->followed = (struct followed_call){0};
    const char *damage = trace_reader_damage(job->reader);
    if (draft->obstacle)
        return false;
    if (calls > MOST_CALLS || bytes > MOST_DATA_BYTES || draft->spelled_bytes > MOST_SPELLED_BYTES)
        return refuse_size(error, calls > MOST_CALLS ? "100,000 calls" : "64 MiB of data");
    return (!damage && !draft->failed) ||
           trace_fail(error, "%s", damage ? damage : "out of memory");
}

/* Mesa chooses its workarounds by the program's name and by variables. */
static void put_driver_settings(const struct trace_reader *reader, FILE *file)
{
    fputs("\nvoid set_up_driver(void)\n{\n", file);
    const char *program = trace_reader_note(reader, TRACE_NOTE_PROCESS_NAME);
    program = program ? program : trace_reader_note(reader, TRACE_NOTE_PROGRAM);
    if (program) {
        fputs("    program_invocation_name = ", file);
        literal_string(file, basename(program), strlen(basename(program)));
        fputs(";\n", file);
    }
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    while (count--) {
        const char *name = notes[count].value, *value = strchr(name, '=');
        if (strcmp(notes[count].key, TRACE_NOTE_ENVIRONMENT) || !trace_is_driver_setting(name) ||
            strchr(name, '/'))
            continue;
        fprintf(file, "    setenv(\"%.*s\", ", (int)(value - name), name);
        literal_string(file, value + 1, strlen(value + 1));
        fputs(", false);\n", file);
    }
    fputs("}\n", file);
}

static bool compose(struct job *job, struct trace_error *error)
{
    struct draft *draft = &job->draft;
    job->is_surveying = true;
    if (!walk(job, error))
        return false;
    job->is_surveying = false;
    fputs("void play(void)\n{\n", draft->sections[SECTION_PLAY]);
    if (!walk(job, error))
        return false;
    end_frame(job);
    fputs(job->last_swap ? "}\n" : "    save_last_frame(GL_BACK);\n}\n",
          draft->sections[SECTION_PLAY]);
    put_driver_settings(job->reader, draft->sections[SECTION_PLAY]);
    memory_finish(draft);
    if (draft->output_bytes)
        fprintf(draft->sections[SECTION_VARIABLES],
                "static _Alignas(8) GLuint output[%" PRIu64 "];\n",
                (draft->output_bytes + SPARE_OUTPUT_BYTES) / sizeof(uint32_t));
    windows_finish(draft);
    return true;
}

static void release(struct job *job)
{
    struct draft *draft = &job->draft;
    for (size_t i = 0; i < job->attribute_count; i++)
        free(job->attributes[i].name);
    free(job->attributes);
    map_free(&job->index_types);
    map_free(&draft->declared);
    map_free(&draft->variables);
    map_free(&draft->data);
    map_free(&draft->null_texts);
    map_free(&draft->client_indices);
    memory_destroy(draft->memory);
    windows_destroy(draft->windows);
}

bool reproducer_write(struct trace_reader *reader, struct out *out, struct trace_error *error)
{
    const char *obstacle = overview_replay_obstacle(reader);
    if (obstacle)
        return trace_fail(error, "the trace cannot be replayed, and so not written as C: %s",
                          obstacle);
    if (trace_reader_summary(reader)->calls > MOST_CALLS)
        return refuse_size(error, "100,000 calls");
    struct job job = {.reader = reader,
                      .index_types = MAP_OF(uint32_t, MOST_ITEMS),
                      .draft = {.declared = MAP_OF(char, MOST_ITEMS),
                                .variables = MAP_OF(struct identifier, MOST_ITEMS),
                                .data = MAP_OF(struct identifier, MOST_ITEMS),
                                .null_texts = MAP_OF(char, MOST_ITEMS),
                                .client_indices = MAP_OF(struct identifier, MOST_ITEMS),
                                .memory = memory_create(),
                                .windows = windows_create()}};
    char *texts[SECTION_COUNT] = {0};
    size_t sizes[SECTION_COUNT];
    bool whole = job.draft.memory && job.draft.windows;
    for (size_t i = 0; i < SECTION_COUNT; i++)
        whole &= (job.draft.sections[i] = open_memstream(&texts[i], &sizes[i])) != NULL;
    job.draft.calls = job.draft.sections[SECTION_CALLS];
    whole = whole ? compose(&job, error) : trace_fail(error, "out of memory");
    for (size_t i = 0; i < SECTION_COUNT; i++)
        if (job.draft.sections[i] &&
            (ferror(job.draft.sections[i]) | fclose(job.draft.sections[i])))
            whole = trace_fail(error, "out of memory");
    if (whole)
        template_fill(out, &job.draft, texts);
    if (whole &&
        sizes[SECTION_CALLS] + sizes[SECTION_DATA] + sizes[SECTION_FILLS] > MOST_BYTES_TO_ATTACH)
        message_note("the file is large for a bug report; 'tracedump trim' and 'tracedump reduce' "
                     "shrink a trace");
    for (size_t i = 0; i < SECTION_COUNT; i++)
        free(texts[i]);
    release(&job);
    return whole;
}
