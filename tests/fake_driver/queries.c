/* Timer queries, as strict as the specifications allow. GLES has them under the EXT names alone. */
#include <GL/gl.h>
#include <stdlib.h>

#include "context.h"
#include "entry.h"

#define HOUR INT64_C(3600000000000)

enum api {
    DESKTOP,
    ES,
    EITHER
};

static struct fake_context *enter(const char *function, enum api api, int timers_needed)
{
    struct fake_context *context = fake_enter(function);
    if (!context)
        return NULL;
    if (api != (context->es ? DESKTOP : ES) && context->script.timers >= timers_needed)
        return context;
    fake_raise(context, GL_INVALID_OPERATION);
    return NULL;
}

static struct fake_query *create(struct fake_context *context, GLuint name)
{
    if (name >= context->query_count) {
        size_t count = (size_t)name * 2;
        context->queries = reallocarray(context->queries, count, sizeof *context->queries);
        while (context->query_count < count)
            context->queries[context->query_count++] = (struct fake_query){0};
    }
    context->queries[name].exists = true;
    return &context->queries[name];
}

static struct fake_query *find(const struct fake_context *context, GLuint name)
{
    bool exists = name < context->query_count && context->queries[name].exists;
    return exists ? &context->queries[name] : NULL;
}

static void generate(struct fake_context *context, GLsizei count, GLuint *names)
{
    GLuint name = 1;
    for (GLsizei i = 0; context && i < count; i++) {
        while (find(context, name))
            name++;
        create(context, names[i] = name);
        context->counts.queries++;
    }
}

static void delete (struct fake_context *context, GLsizei count, const GLuint *names)
{
    for (GLsizei i = 0; context && i < count; i++)
        if (find(context, names[i]))
            context->queries[names[i]] = (struct fake_query){0};
}

static struct fake_query *use(struct fake_context *context, GLuint name, GLenum target)
{
    struct fake_query *query = context->es || !name ? find(context, name) : create(context, name);
    if (!query || name == context->open_query || (query->target && query->target != target)) {
        fake_raise(context, GL_INVALID_OPERATION);
        return NULL;
    }
    query->target = target;
    return query;
}

static void finish(struct fake_context *context, struct fake_query *query, uint64_t result,
                   int64_t bits)
{
    query->result = fake_wrap(result + (context->garbage ? HOUR : 0), bits);
    query->available_at = context->submissions + 1 + context->script.late;
    context->garbage = false;
}

static void begin(struct fake_context *context, GLenum target, GLuint name)
{
    if (context && (target != GL_TIME_ELAPSED || context->open_query)) {
        fake_raise(context, GL_INVALID_OPERATION);
    } else if (context && use(context, name, target)) {
        context->open_query = name;
        context->opened_ns = fake_gpu_work(context, 0);
        context->flushes_at_open = context->counts.flushes;
    }
}

static void end(struct fake_context *context, GLenum target)
{
    if (context && (target != GL_TIME_ELAPSED || !context->open_query)) {
        fake_raise(context, GL_INVALID_OPERATION);
    } else if (context) {
        int64_t elapsed = fake_gpu_work(context, 0) - context->opened_ns;
        if (context->script.tiled && context->counts.flushes < context->flushes_at_open + 2)
            elapsed /= 20;
        finish(context, &context->queries[context->open_query], (uint64_t)elapsed,
               context->script.elapsed_bits);
        context->open_query = 0;
    }
}

static void stamp(struct fake_context *context, GLuint name, GLenum target)
{
    struct fake_query *query = context ? use(context, name, target) : NULL;
    if (query)
        finish(context, query, fake_gpu_clock(context, fake_gpu_work(context, 0)),
               context->script.stamp_bits);
}

static void describe(struct fake_context *context, GLenum target, GLenum name, GLint *value)
{
    if (!context)
        return;
    if (target == GL_TIME_ELAPSED)
        *value = name == GL_CURRENT_QUERY ? (GLint)context->open_query
                                          : (GLint)context->script.elapsed_bits;
    else if (target == GL_TIMESTAMP && name == GL_QUERY_COUNTER_BITS && context->script.timers == 2)
        *value = (GLint)context->script.stamp_bits;
    else
        fake_raise(context, GL_INVALID_ENUM);
}

static uint64_t get(struct fake_context *context, GLuint name, GLenum what)
{
    if (!context)
        return 0;
    const struct fake_query *query = find(context, name);
    if (!query || !query->target || name == context->open_query) {
        fake_raise(context, GL_INVALID_OPERATION);
        return 0;
    }
    fake_thread_wait(context);
    bool available = context->submissions >= query->available_at;
    if (what == GL_QUERY_RESULT_AVAILABLE) {
        /* Polling must come true in the end, so it submits what has not been. */
        if (query->available_at > context->submissions + context->script.late)
            fake_gpu_submit(context);
        context->counts.polls++;
        context->counts.stalls += !available && context->script.polls_block;
        return available || context->script.polls_block;
    }
    context->counts.reads++;
    context->counts.stalls += !available;
    fake_gpu_wait(context);
    return query->result;
}

#define QUERY_ENTRIES(suffix, api, api_of_result, timers_for_result)                               \
    ENTRY(void, glGenQueries##suffix, (GLsizei count, GLuint names[]))                             \
    {                                                                                              \
        generate(enter(__func__, api, 1), count, names);                                           \
    }                                                                                              \
    ENTRY(void, glDeleteQueries##suffix, (GLsizei count, const GLuint names[]))                    \
    {                                                                                              \
        delete (enter(__func__, api, 1), count, names);                                            \
    }                                                                                              \
    ENTRY(void, glBeginQuery##suffix, (GLenum target, GLuint name))                                \
    {                                                                                              \
        begin(enter(__func__, api, 1), target, name);                                              \
    }                                                                                              \
    ENTRY(void, glEndQuery##suffix, (GLenum target))                                               \
    {                                                                                              \
        end(enter(__func__, api, 1), target);                                                      \
    }                                                                                              \
    ENTRY(void, glQueryCounter##suffix, (GLuint name, GLenum target))                              \
    {                                                                                              \
        stamp(enter(__func__, api, 2), name, target);                                              \
    }                                                                                              \
    ENTRY(void, glGetQueryiv##suffix, (GLenum target, GLenum name, GLint value[]))                 \
    {                                                                                              \
        describe(enter(__func__, api, 1), target, name, value);                                    \
    }                                                                                              \
    ENTRY(void, glGetQueryObjectuiv##suffix, (GLuint name, GLenum what, GLuint value[]))           \
    {                                                                                              \
        *value = (GLuint)get(enter(__func__, api, 1), name, what);                                 \
    }                                                                                              \
    ENTRY(void, glGetQueryObjectui64v##suffix, (GLuint name, GLenum what, GLuint64 value[]))       \
    {                                                                                              \
        *value = get(enter(__func__, api_of_result, timers_for_result), name, what);               \
    }

QUERY_ENTRIES(, DESKTOP, DESKTOP, 2)
QUERY_ENTRIES(EXT, ES, EITHER, 1)
