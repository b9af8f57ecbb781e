#include "gl/ledger.h"

#include <stdlib.h>

#include "gl/readable.h"
#include "snapshot/parts.h"
#include "snapshot/signatures.h"

GLenum gl_kind_identifier(enum gl_kind kind)
{
    static const GLenum identifiers[GL_KIND_MAPPING + 1] = {
        [GL_KIND_BUFFER] = GL_BUFFER,
        [GL_KIND_TEXTURE] = GL_TEXTURE,
        [GL_KIND_RENDERBUFFER] = GL_RENDERBUFFER,
        [GL_KIND_SAMPLER] = GL_SAMPLER,
        [GL_KIND_PROGRAM] = GL_PROGRAM,
        [GL_KIND_ASSEMBLY_PROGRAM] = GL_PROGRAM_BINDING_ARB,
        [GL_KIND_SYNC] = GL_SYNC_FENCE,
        [GL_KIND_QUERY] = GL_QUERY,
        [GL_KIND_FRAMEBUFFER] = GL_FRAMEBUFFER,
        [GL_KIND_VERTEX_ARRAY] = GL_VERTEX_ARRAY,
        [GL_KIND_PIPELINE] = GL_PROGRAM_PIPELINE,
        [GL_KIND_TRANSFORM_FEEDBACK] = GL_TRANSFORM_FEEDBACK};
    return identifiers[kind];
}

bool gl_ledger_keeps(enum gl_id id)
{
    return gl_signatures[id].kept;
}

static void open_shelf(struct gl_shelf *shelf)
{
    pthread_mutex_init(&shelf->lock, NULL);
    shelf->objects = MAP_OF(struct gl_object, GL_MOST_OBJECTS);
    shelf->departed = shelf->stand_ins = MAP_OF(char, GL_MOST_OBJECTS);
}

static void close_shelf(struct gl_shelf *shelf)
{
    for (uint32_t i = 0; i < shelf->objects.count; i++)
        free(((struct gl_object *)map_item(&shelf->objects, i))->original);
    map_free(&shelf->objects);
    map_free(&shelf->departed);
    map_free(&shelf->stand_ins);
}

struct gl_ledger *gl_ledger_create(const struct gl_snapshot_host *host, struct gl_ledger *partner,
                                   uint32_t stretch)
{
    struct gl_ledger *ledger = calloc(1, sizeof *ledger);
    if (!ledger || !(ledger->shared = partner ? partner->shared : calloc(1, sizeof ledger->own))) {
        free(ledger);
        return NULL;
    }
    if (!partner)
        open_shelf(ledger->shared);
    open_shelf(&ledger->own);
    snapshot_orphans_open(ledger);
    ledger->feedbacks = MAP_OF(struct gl_feedback, GL_MOST_OBJECTS);
    ledger->host = host;
    ledger->is_in_stretch = stretch != 0;
    ledger->stretch = stretch;
    ledger->shared_stretch = partner && partner->shared_stretch != stretch ? 0 : stretch;
    pthread_mutex_lock(&ledger->shared->lock);
    ledger->shared->references++;
    pthread_mutex_unlock(&ledger->shared->lock);
    return ledger;
}

void gl_ledger_destroy(struct gl_ledger *ledger)
{
    if (!ledger)
        return;
    pthread_mutex_lock(&ledger->shared->lock);
    bool is_last = !--ledger->shared->references;
    pthread_mutex_unlock(&ledger->shared->lock);
    if (is_last) {
        close_shelf(ledger->shared);
        free(ledger->shared);
    }
    close_shelf(&ledger->own);
    snapshot_orphans_close(ledger);
    map_free(&ledger->feedbacks);
    while (ledger->group_count)
        gl_ledger_on_pop_group(ledger);
    free(ledger->groups);
    gl_inspector_destroy(ledger->inspector);
    free(ledger);
}

struct gl_inspector *gl_ledger_inspector(struct gl_ledger *ledger)
{
    return ledger->inspector ? ledger->inspector : (ledger->inspector = gl_inspector_create());
}

GLenum gl_ledger_target(struct gl_ledger *ledger, enum gl_kind kind, GLuint name)
{
    pthread_mutex_lock(&ledger->shared->lock);
    const struct gl_object *object = gl_object_find(ledger, kind, name);
    GLenum target = object ? object->target : GL_NONE;
    pthread_mutex_unlock(&ledger->shared->lock);
    return target;
}

void gl_ledger_on_loss(struct gl_ledger *ledger, enum gl_loss loss)
{
    if (!(atomic_load_explicit(&ledger->shared->losses, memory_order_relaxed) & 1U << loss))
        ledger->shared->losses |= 1U << loss;
}

/* Whether the trace has the call in progress. */
static bool is_written(const struct gl_ledger *ledger)
{
    return ledger->recorded || ledger->keeping;
}

/* The trace has the name, and has yet to delete it. */
static void depart(struct gl_ledger *ledger, const struct gl_object *object)
{
    char *is_unused = map_obtain(&gl_shelf_of(ledger, object->kind)->departed,
                                 gl_object_key(object->kind, object->recorded));
    if (is_unused)
        *is_unused = object->kind == GL_KIND_TEXTURE && !object->defined && !object->uploads_kept;
    else
        gl_ledger_on_loss(ledger, GL_LOSS_MEMORY);
}

/* A display list binds a texture by name, so the trace's should stay if that comes back. */
static bool take_back(struct gl_shelf *shelf, const struct gl_object *object)
{
    uint64_t key = gl_object_key(object->kind, object->recorded);
    const char *is_unused = map_find(&shelf->departed, key);
    if (!is_unused || !*is_unused)
        return false;
    map_remove(&shelf->departed, key);
    return true;
}

static void remove_object(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    struct gl_shelf *shelf = gl_shelf_of(ledger, kind);
    const struct gl_object *object = gl_object_find(ledger, kind, name);
    if (!object)
        return;
    snapshot_orphans_forget(ledger, kind, name);
    if (kind == GL_KIND_TRANSFORM_FEEDBACK)
        map_remove(&ledger->feedbacks, name);
    if (ledger->bound[kind] == name)
        ledger->bound[kind] = 0;
    free(object->original);
    if (object->announced && !is_written(ledger))
        depart(ledger, object);
    shelf->locked_buffers -= object->locked;
    gl_object_watch_binding(ledger, object);
    map_remove(&shelf->objects, gl_object_key(kind, name));
}

/* NULL for the name 0, and if memory ran out. */
static struct gl_object *obtain(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    struct gl_shelf *shelf = gl_shelf_of(ledger, kind);
    struct gl_object *object = gl_object_find(ledger, kind, name);
    if (object || !name)
        return object;
    if (!(object = map_add(&shelf->objects, gl_object_key(kind, name)))) {
        gl_ledger_on_loss(ledger, GL_LOSS_MEMORY);
        return NULL;
    }
    *object =
        (struct gl_object){.kind = kind,
                           .name = name,
                           .recorded = gl_ledger_recorded(ledger, kind, name, 0),
                           .serial = ++shelf->serials,
                           .stretch = ledger->recorded && !ledger->keeping ? ledger->stretch : 0,
                           .announced = is_written(ledger) || kind == GL_KIND_PROGRAM,
                           .defined = is_written(ledger)};
    object->announced = object->announced || take_back(shelf, object);
    shelf->has_unannounced |= !object->announced;
    return object;
}

void gl_ledger_on_create(struct gl_ledger *ledger, enum gl_kind kind, GLenum target, GLsizei count,
                         const GLuint *names)
{
    size_t readable = count > 0 ? gl_readable(names, (uint64_t)count * sizeof *names) : 0;
    pthread_mutex_lock(&ledger->shared->lock);
    for (size_t i = 0; i < readable / sizeof *names; i++) {
        struct gl_object *object = obtain(ledger, kind, names[i]);
        if (object && !object->target)
            object->target = target;
    }
    pthread_mutex_unlock(&ledger->shared->lock);
}

void gl_ledger_on_create_one(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    pthread_mutex_lock(&ledger->shared->lock);
    obtain(ledger, kind, name);
    pthread_mutex_unlock(&ledger->shared->lock);
}

void gl_ledger_on_link(struct gl_ledger *ledger, GLuint program)
{
    pthread_mutex_lock(&ledger->shared->lock);
    struct gl_object *object = obtain(ledger, GL_KIND_PROGRAM, program);
    /* Its name may have served another program, which the trace calls otherwise. */
    if (object)
        object->recorded = gl_ledger_recorded(ledger, GL_KIND_PROGRAM, program, 0);
    pthread_mutex_unlock(&ledger->shared->lock);
}

void gl_ledger_on_delete(struct gl_ledger *ledger, enum gl_kind kind, GLsizei count,
                         const GLuint *names)
{
    size_t readable = count > 0 ? gl_readable(names, (uint64_t)count * sizeof *names) : 0;
    pthread_mutex_lock(&ledger->shared->lock);
    for (size_t i = 0; i < readable / sizeof *names; i++)
        remove_object(ledger, kind, names[i]);
    pthread_mutex_unlock(&ledger->shared->lock);
}

void gl_ledger_on_delete_one(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    pthread_mutex_lock(&ledger->shared->lock);
    remove_object(ledger, kind, name);
    pthread_mutex_unlock(&ledger->shared->lock);
}

/* With another, GL has refused the call. A face is taken only where it made a cube map. */
static bool is_target_for(enum gl_kind kind, GLenum target, GLuint name)
{
    if (kind != GL_KIND_TEXTURE)
        return kind != GL_KIND_QUERY || snapshot_is_query_target(target);
    return gl_texture_target_of(target) != target
               ? GL_REAL(glIsTexture)(name)
               : gl_settings_binding_of(GL_ID_glBindTexture, target);
}

void gl_ledger_meet(struct gl_ledger *ledger, enum gl_kind kind, GLenum target, GLuint name)
{
    pthread_mutex_lock(&ledger->shared->lock);
    struct gl_object *object = obtain(ledger, kind, name);
    if (object && !object->target && is_target_for(kind, target, name))
        object->target = gl_texture_target_of(target);
    if (object)
        object->result_lost = false;
    if (object && object->target && name >> (32 - GL_KIND_BITS) == 0)
        atomic_store_explicit(&gl_shelf_of(ledger, kind)->known[gl_ledger_slot(kind, name)],
                              (uint32_t)gl_object_key(kind, name), memory_order_relaxed);
    if (object && kind == GL_KIND_BUFFER && ledger->keeping && ledger->open_list)
        snapshot_buffer_for_list(ledger, object, target);
    pthread_mutex_unlock(&ledger->shared->lock);
}
