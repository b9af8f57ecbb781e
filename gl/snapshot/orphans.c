/*
 * An orphan is an object that was deleted while a vertex array, a framebuffer or a buffer texture
 * held it, and so lives on with no name. The ledger follows attachments, to see that coming and
 * keep a way to the object. In the trace a buffer or a renderbuffer stands in for it.
 */
#include <stdlib.h>

#include "collections/array.h"
#include "gl/inspect/buffers.h"
#include "gl/inspect/framebuffers.h"
#include "gl/readable.h"
#include "inspect/image_paths.h"
#include "snapshot/parts.h"

#define LISTED_HOLDERS 4

struct orphan {
    unsigned references;
    GLuint stand_in;
    uint32_t stretch; /* in which the trace last had it */
    GLuint keeper;    /* of a buffer: a vertex array of ours, which has it for its indices */
    struct gl_image image;
    GLint layer;
    GLbitfield filled; /* the aspects of the image that the trace has had in that stretch */
};

struct slot {
    GLenum point;
    GLuint index;
    uint64_t key; /* of what it was given last; 0 for nothing */
    struct orphan *orphan;
    GLint layer; /* where GL may not tell it */
};

struct holder {
    struct slot *slots;
    size_t count, capacity;
};

/* Those that an object was attached to. With more than fit, any may have it. */
struct holder_list {
    size_t count;
    uint64_t keys[LISTED_HOLDERS];
};

void snapshot_orphans_open(struct gl_ledger *ledger)
{
    ledger->holders = MAP_OF(struct holder, GL_MOST_OBJECTS);
    ledger->holder_lists = MAP_OF(struct holder_list, GL_MOST_OBJECTS);
}

static void empty_slot(struct slot *slot, bool is_current)
{
    struct orphan *orphan = slot->orphan;
    if (orphan && !--orphan->references) {
        if (orphan->keeper && is_current)
            GL_REAL(glDeleteVertexArrays)(1, &orphan->keeper);
        free(orphan);
    }
    slot->orphan = NULL;
    slot->key = 0;
}

static void empty_holder(struct holder *holder, bool is_current)
{
    for (size_t i = 0; i < holder->count; i++)
        empty_slot(&holder->slots[i], is_current);
    free(holder->slots);
}

void snapshot_orphans_close(struct gl_ledger *ledger)
{
    for (uint32_t i = 0; i < ledger->holders.count; i++)
        empty_holder(map_item(&ledger->holders, i), false);
    map_free(&ledger->holders);
    map_free(&ledger->holder_lists);
}

void snapshot_orphans_forget(struct gl_ledger *ledger, enum gl_kind kind, uint64_t name)
{
    uint64_t key = gl_object_key(kind, name);
    struct holder *holder = map_find(&ledger->holders, key);
    if (holder)
        empty_holder(holder, true);
    map_remove(&ledger->holders, key);
    map_remove(&ledger->holder_lists, key);
}

static struct slot *find_slot(const struct holder *holder, GLenum point, GLuint index)
{
    for (size_t i = 0; holder && i < holder->count; i++)
        if (holder->slots[i].point == point && holder->slots[i].index == index)
            return &holder->slots[i];
    return NULL;
}

static void list_holder(struct gl_ledger *ledger, uint64_t key, uint64_t holder_key)
{
    struct holder_list *list = map_obtain(&ledger->holder_lists, key);
    if (!list || list->count > LISTED_HOLDERS)
        return;
    for (size_t i = 0; i < list->count; i++)
        if (list->keys[i] == holder_key)
            return;
    if (list->count++ < LISTED_HOLDERS)
        list->keys[list->count - 1] = holder_key;
}

static void fill_slot(struct gl_ledger *ledger, uint64_t holder_key, struct slot given)
{
    struct holder *holder = map_obtain(&ledger->holders, holder_key);
    struct slot *slot = find_slot(holder, given.point, given.index);
    if (slot && slot->key == given.key && !slot->orphan)
        return;
    if (slot)
        empty_slot(slot, true);
    else if (holder && holder->count < GL_MOST_SLOTS &&
             array_reserve(&holder->slots, &holder->capacity, holder->count + 1, sizeof *slot))
        slot = &holder->slots[holder->count++];
    if (slot)
        *slot = given;
    if (slot && given.key)
        list_holder(ledger, given.key, holder_key);
}

static GLuint bound_holder(struct gl_ledger *ledger, enum gl_kind kind, GLenum target)
{
    if (kind == GL_KIND_TEXTURE)
        return gl_ledger_inspector(ledger) && ledger->inspector->caps.texture_buffers
                   ? gl_texture_bound_to(GL_TEXTURE_BUFFER)
                   : 0;
    return target == GL_READ_FRAMEBUFFER ? ledger->read_framebuffer : ledger->bound[kind];
}

void gl_ledger_attach(struct gl_ledger *ledger, struct gl_ledger_attachment at)
{
    if (at.holder == GL_LEDGER_BOUND)
        at.holder = bound_holder(ledger, at.holder_kind, at.target);
    if (!at.holder)
        return;
    if (at.name == GL_LEDGER_BOUND)
        at.name = ledger->bound[GL_KIND_BUFFER];
    if (at.point == GL_TEXTURE_COORD_ARRAY && at.index == GL_LEDGER_BOUND)
        at.index = (GLuint)gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE) - GL_TEXTURE0;
    uint64_t holder_key = gl_object_key(at.holder_kind, at.holder);
    struct slot given = {
        .point = at.point, .index = at.index, .key = at.name ? gl_object_key(at.kind, at.name) : 0};
    if (at.point == GL_DEPTH_STENCIL_ATTACHMENT) {
        given.point = GL_DEPTH_ATTACHMENT;
        fill_slot(ledger, holder_key, given);
        given.point = GL_STENCIL_ATTACHMENT;
    }
    fill_slot(ledger, holder_key, given);
}

void gl_ledger_on_attach_several(struct gl_ledger *ledger, enum gl_kind holder_kind, GLuint holder,
                                 GLenum target, GLenum point, GLuint first, enum gl_kind kind,
                                 const GLuint *names, GLsizei count)
{
    if (count <= 0 || count > GL_MOST_SLOTS || !gl_ledger_follows_attachments(ledger))
        return;
    size_t readable = names ? gl_readable(names, (uint64_t)count * sizeof *names) : 0;
    for (GLuint i = 0; i < (GLuint)count; i++)
        gl_ledger_on_attach(ledger, holder_kind, holder, target, point, first + i, kind,
                            i < readable / sizeof *names ? names[i] : 0);
}

/* Mesa 22 tells the layer only of 3D textures and plain 2D arrays. */
void gl_ledger_on_layer(struct gl_ledger *ledger, GLuint framebuffer, GLenum target, GLenum point,
                        GLuint texture, GLint layer)
{
    GLenum kind = gl_ledger_target(ledger, GL_KIND_TEXTURE, texture);
    if (kind != GL_TEXTURE_1D_ARRAY && kind != GL_TEXTURE_CUBE_MAP_ARRAY &&
        kind != GL_TEXTURE_2D_MULTISAMPLE_ARRAY)
        return;
    if (framebuffer == GL_LEDGER_BOUND)
        framebuffer = bound_holder(ledger, GL_KIND_FRAMEBUFFER, target);
    gl_ledger_attach(ledger, (struct gl_ledger_attachment){GL_KIND_FRAMEBUFFER, GL_KIND_TEXTURE,
                                                           framebuffer, texture, 0, target, point});
    struct holder *holder =
        map_find(&ledger->holders, gl_object_key(GL_KIND_FRAMEBUFFER, framebuffer));
    for (size_t i = 0; holder && i < holder->count; i++) {
        GLenum at = holder->slots[i].point;
        if (at == point || (point == GL_DEPTH_STENCIL_ATTACHMENT &&
                            (at == GL_DEPTH_ATTACHMENT || at == GL_STENCIL_ATTACHMENT)))
            holder->slots[i].layer = layer;
    }
}

GLint snapshot_attached_layer(struct gl_ledger *ledger, GLuint framebuffer, GLenum point)
{
    const struct slot *slot = find_slot(
        map_find(&ledger->holders, gl_object_key(GL_KIND_FRAMEBUFFER, framebuffer)), point, 0);
    return slot ? slot->layer : 0;
}

static bool keep_buffer(const struct gl_caps *caps, GLuint name, struct orphan *orphan)
{
    if (!caps->copy_buffers || !caps->vertex_array_objects || !GL_REAL(glIsBuffer)(name))
        return false;
    GLuint bound = (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING);
    GL_REAL(glGenVertexArrays)(1, &orphan->keeper);
    GL_REAL(glBindVertexArray)(orphan->keeper);
    GL_REAL(glBindBuffer)(GL_ELEMENT_ARRAY_BUFFER, name);
    GL_REAL(glBindVertexArray)(bound);
    return true;
}

/* Its framebuffer will give its pixels, but not its size and format. */
static bool describe_image(struct gl_ledger *ledger, const struct gl_object *object, GLuint holder,
                           GLenum point, struct orphan *orphan)
{
    struct gl_framebuffer framebuffer = {0};
    if (ledger->inspector->caps.read_framebuffer && GL_REAL(glIsFramebuffer)(holder))
        gl_framebuffer_read(ledger->inspector, holder, &framebuffer);
    for (size_t i = 0; i < framebuffer.attachment_count; i++) {
        const struct gl_attachment *at = &framebuffer.attachments[i];
        if (at->point != point || at->name != object->name || at->layered ||
            at->type != gl_kind_identifier(object->kind))
            continue;
        orphan->layer = at->layer ? at->layer : snapshot_attached_layer(ledger, holder, point);
        return at->type == GL_RENDERBUFFER
                   ? gl_image_of_renderbuffer(ledger->inspector, at->name, &orphan->image)
                   : gl_image_of_texture(ledger->inspector, at->face ? at->face : object->target,
                                         at->name, at->level, &orphan->image);
    }
    return false;
}

/* `last` is the one that the object has so far become, or NULL. */
static struct orphan *orphan_for(struct gl_ledger *ledger, const struct gl_object *object,
                                 GLuint holder, GLenum point, struct orphan *last)
{
    struct orphan found = {0};
    if (object->kind != GL_KIND_BUFFER && !describe_image(ledger, object, holder, point, &found))
        return NULL;
    if (last && last->image.target == found.image.target &&
        last->image.level == found.image.level && last->layer == found.layer)
        return last;
    struct orphan *orphan = malloc(sizeof *orphan);
    if (!orphan || (object->kind == GL_KIND_BUFFER &&
                    !keep_buffer(&ledger->inspector->caps, (GLuint)object->name, &found))) {
        free(orphan);
        return NULL;
    }
    *orphan = found;
    orphan->stand_in = gl_stand_in(++ledger->shared->serials);
    return orphan;
}

static struct orphan *orphan_in(struct gl_ledger *ledger, const struct gl_object *object,
                                uint64_t holder_key, struct orphan *last)
{
    const struct holder *holder = map_find(&ledger->holders, holder_key);
    enum gl_kind kind = gl_kind_of_key(holder_key);
    GLuint name = (GLuint)(holder_key >> GL_KIND_BITS);
    bool lets_go = kind != GL_KIND_TEXTURE &&
                   (name == ledger->bound[kind] ||
                    (kind == GL_KIND_FRAMEBUFFER && name == ledger->read_framebuffer));
    for (size_t i = 0; holder && i < holder->count; i++) {
        struct slot *slot = &holder->slots[i];
        if (slot->key != gl_object_key(object->kind, object->name) || slot->orphan)
            continue;
        if (lets_go || !(slot->orphan = orphan_for(ledger, object, name, slot->point, last)))
            slot->key = 0;
        else
            (last = slot->orphan)->references++;
    }
    return last;
}

void gl_ledger_before_delete(struct gl_ledger *ledger, enum gl_kind kind, GLsizei count,
                             const GLuint *names)
{
    if (!ledger->holder_lists.count || ledger->recorded || !gl_ledger_inspector(ledger))
        return;
    size_t readable = count > 0 ? gl_readable(names, (uint64_t)count * sizeof *names) : 0;
    pthread_mutex_lock(&ledger->shared->lock);
    for (size_t i = 0; i < readable / sizeof *names; i++) {
        const struct gl_object *object = gl_object_find(ledger, kind, names[i]);
        const struct holder_list *list =
            object ? map_find(&ledger->holder_lists, gl_object_key(kind, names[i])) : NULL;
        bool is_listed = !list || list->count <= LISTED_HOLDERS;
        struct orphan *last = NULL;
        for (uint32_t k = 0; list && k < (is_listed ? list->count : ledger->holders.count); k++)
            last = orphan_in(ledger, object,
                             is_listed ? list->keys[k] : map_key(&ledger->holders, k), last);
    }
    pthread_mutex_unlock(&ledger->shared->lock);
}

static void write_buffer(struct gl_ledger *ledger, const struct orphan *orphan)
{
    GLuint array = (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING);
    GLuint displaced = gl_buffer_to_restore(GL_COPY_WRITE_BUFFER_BINDING), copy;
    GLint size = 0;
    GL_REAL(glBindVertexArray)(orphan->keeper);
    GL_REAL(glGetBufferParameteriv)(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    GL_REAL(glGenBuffers)(1, &copy);
    GL_REAL(glBindBuffer)(GL_COPY_WRITE_BUFFER, copy);
    GL_REAL(glBufferData)(GL_COPY_WRITE_BUFFER, size, NULL, GL_STATIC_DRAW);
    GL_REAL(glCopyBufferSubData)(GL_ELEMENT_ARRAY_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, size);
    GL_REAL(glBindBuffer)(GL_COPY_WRITE_BUFFER, displaced);
    GL_REAL(glBindVertexArray)(array);
    snapshot_buffer_as(ledger, copy, orphan->stand_in);
    GL_REAL(glDeleteBuffers)(1, &copy);
}

static bool holds_at(const struct holder *holder, GLenum point, const struct orphan *orphan)
{
    const struct slot *slot = find_slot(holder, point, 0);
    return slot && slot->orphan == orphan;
}

/* A framebuffer gives the depth or the stencil of an image only if it has it at that point. */
static void fill_image(struct gl_ledger *ledger, const struct holder *holder,
                       struct gl_image *image, struct orphan *orphan)
{
    if (!holds_at(holder, GL_DEPTH_ATTACHMENT, orphan))
        image->bits[GL_CHANNEL_DEPTH] = 0;
    if (!holds_at(holder, GL_STENCIL_ATTACHMENT, orphan))
        image->bits[GL_CHANNEL_STENCIL] = 0;
    if (!(gl_image_buffer_bits(image) & ~orphan->filled))
        return;
    orphan->filled |= gl_image_buffer_bits(image);
    EMIT(ledger, setup, GL_RENDERBUFFER, image->name, true);
    snapshot_fill(ledger, image);
}

void snapshot_orphans(struct gl_ledger *ledger, uint32_t stretch)
{
    for (uint32_t i = 0; i < ledger->holders.count; i++) {
        const struct holder *holder = map_item(&ledger->holders, i);
        for (const struct slot *at = holder->slots; at < holder->slots + holder->count; at++) {
            struct orphan *orphan = at->orphan;
            if (!orphan)
                continue;
            bool is_due = orphan->stretch != stretch;
            if (is_due)
                emit_stand_in(ledger, orphan->keeper ? GL_KIND_BUFFER : GL_KIND_RENDERBUFFER,
                              orphan->stand_in, orphan->stretch);
            orphan->stretch = stretch;
            if (orphan->keeper) {
                if (is_due)
                    write_buffer(ledger, orphan);
                continue;
            }
            GLuint framebuffer = (GLuint)(map_key(&ledger->holders, i) >> GL_KIND_BITS);
            struct gl_image image = gl_image_as_attached(&orphan->image, framebuffer, at->point);
            image.name = orphan->stand_in;
            if (is_due) {
                snapshot_renderbuffer_storage(ledger, &image);
                orphan->filled = 0;
            }
            fill_image(ledger, holder, &image, orphan);
        }
    }
}

GLuint snapshot_attached(struct gl_ledger *ledger, enum gl_kind holder_kind, GLuint holder,
                         GLenum point, GLuint index, GLuint name)
{
    const struct slot *slot =
        find_slot(map_find(&ledger->holders, gl_object_key(holder_kind, holder)), point, index);
    return slot && slot->orphan && slot->key >> GL_KIND_BITS == name ? slot->orphan->stand_in
                                                                     : name;
}
