#include "capture/mappings.h"

#include "capture/shadow.h"
#include "settings.h"
#include "values.h"
#include "warn.h"

struct capture_mapping {
    struct capture_shadow shadow;
    int64_t offset; /* in the buffer */
    bool is_watched;
    bool needs_flush;
    /* What shaders may have written since the program last waited. */
    size_t written_start;
    size_t written_end;
};

static struct capture_group *lock_group(struct tracer_thread *thread)
{
    struct capture_group *group = &thread->context->group->capture;
    pthread_mutex_lock(&group->lock);
    return group;
}

static void unlock_group(struct capture_group *group)
{
    pthread_mutex_unlock(&group->lock);
}

/* NULL unless there are mappings and GL can be asked about them. */
static const struct gl_caps *caps_if_mapped(const struct tracer_thread *thread)
{
    const struct gl_caps *caps = tracer_caps(thread);
    return caps && thread->context->group->capture.mapping_count ? caps : NULL;
}

static void remove_mapping(struct capture_group *group, GLuint buffer)
{
    struct capture_mapping *mapping = map_find(&group->mappings, buffer);
    if (!mapping)
        return;
    group->watched_count -= mapping->is_watched;
    group->mapping_count--;
    capture_shadow_free(&mapping->shadow);
    map_remove(&group->mappings, buffer);
}

static void add_mapping(struct capture_group *group, GLuint buffer, struct capture_mapping wanted)
{
    if (!group->mappings.item_size)
        group->mappings = MAP_OF(struct capture_mapping, UINT32_MAX / 4);
    struct capture_mapping *mapping = map_add(&group->mappings, buffer);
    if (!mapping) {
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "memory ran out for following a buffer mapping");
        return;
    }
    *mapping = wanted;
    if (mapping->is_watched)
        capture_shadow_allocate(&mapping->shadow);
    group->watched_count += mapping->is_watched;
    group->mapping_count++;
}

void capture_range_mapped(struct tracer_thread *thread, struct capture_buffer buffer, void *address,
                          GLintptr offset, GLsizeiptr length, GLbitfield access)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (!address || !caps || tracer_settings.mode == TRACER_MODE_FRAMES)
        return;
    bool needs_flush = access & GL_MAP_FLUSH_EXPLICIT_BIT;
    bool is_watched =
        access & GL_MAP_PERSISTENT_BIT && (!needs_flush || access & GL_MAP_COHERENT_BIT);
    GLuint name = capture_buffer_name(caps, buffer);
    struct capture_group *group = lock_group(thread);
    remove_mapping(group, name);
    if (name && access & GL_MAP_WRITE_BIT &&
        (!is_watched || tracer_settings.mode == TRACER_MODE_FULL))
        add_mapping(
            group, name,
            (struct capture_mapping){.shadow = {.address = address, .length = (size_t)length},
                                     .offset = offset,
                                     .is_watched = is_watched,
                                     .needs_flush = needs_flush});
    unlock_group(group);
}

void capture_mapped(struct tracer_thread *thread, struct capture_buffer buffer, void *address,
                    GLenum access)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (address && caps && tracer_settings.mode != TRACER_MODE_FRAMES)
        capture_range_mapped(thread, buffer, address, 0,
                             (GLsizeiptr)capture_buffer_size(caps, buffer),
                             access == GL_READ_ONLY ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT);
}

/* glBufferData ends a mapping too, so the driver has the last word on whether one stands. */
static struct capture_mapping *find_standing(struct capture_group *group,
                                             const struct gl_caps *caps,
                                             struct capture_buffer buffer, GLuint name)
{
    struct capture_mapping *mapping = map_find(&group->mappings, name);
    return mapping && capture_buffer_mapped_at(caps, buffer) == mapping->shadow.address ? mapping
                                                                                        : NULL;
}

void capture_flushing(struct tracer_thread *thread, struct capture_buffer buffer, GLintptr offset,
                      GLsizeiptr length)
{
    const struct gl_caps *caps = caps_if_mapped(thread);
    if (!caps || offset < 0 || length < 0)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    struct capture_group *group = lock_group(thread);
    struct capture_mapping *mapping =
        find_standing(group, caps, buffer, capture_buffer_name(caps, buffer));
    size_t end = (size_t)offset + (size_t)length;
    if (mapping && mapping->needs_flush && end <= mapping->shadow.length)
        capture_shadow_sync(thread, &mapping->shadow, (size_t)offset, end, true);
    unlock_group(group);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_unmapping(struct tracer_thread *thread, struct capture_buffer buffer)
{
    const struct gl_caps *caps = caps_if_mapped(thread);
    if (!caps)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    GLuint name = capture_buffer_name(caps, buffer);
    struct capture_group *group = lock_group(thread);
    struct capture_mapping *mapping = find_standing(group, caps, buffer, name);
    if (mapping && thread->recording && (mapping->is_watched || !mapping->needs_flush))
        capture_shadow_sync(thread, &mapping->shadow, 0, mapping->shadow.length, false);
    remove_mapping(group, name);
    unlock_group(group);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_buffers_deleting(struct tracer_thread *thread, GLsizei count, const GLuint *buffers)
{
    if (!caps_if_mapped(thread) || count <= 0)
        return;
    size_t readable = gl_readable(buffers, (uint64_t)count * sizeof *buffers) / sizeof *buffers;
    struct capture_group *group = lock_group(thread);
    for (size_t i = 0; i < readable; i++)
        remove_mapping(group, buffers[i]);
    unlock_group(group);
}

/*
 * Suppose the program writes 0, a shader counts up, and the program writes 0 again. Unless the
 * shadow learns of the count in between, the second write looks like no change.
 */
void capture_waited(struct tracer_thread *thread, bool succeeded)
{
    if (!succeeded || !capture_is_watching(thread))
        return;
    thread->context->capture.has_drawn = false;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    struct capture_group *group = lock_group(thread);
    for (uint32_t i = 0; group->shaders_may_have_written && i < group->mappings.count; i++) {
        struct capture_mapping *mapping = map_item(&group->mappings, i);
        if (mapping->written_end)
            capture_shadow_sync(thread, &mapping->shadow, mapping->written_start,
                                mapping->written_end, true);
        mapping->written_end = 0;
    }
    group->shaders_may_have_written = false;
    unlock_group(group);
    trace_lane_own_end(&thread->lane, begun);
}

static struct capture_mapping *find_watched(struct capture_group *group, GLuint buffer)
{
    struct capture_mapping *mapping = map_find(&group->mappings, buffer);
    return mapping && mapping->is_watched ? mapping : NULL;
}

bool capture_is_watched(struct tracer_thread *thread, GLuint buffer)
{
    if (!buffer || !capture_is_watching(thread))
        return false;
    struct capture_group *group = lock_group(thread);
    bool is_watched = find_watched(group, buffer) != NULL;
    unlock_group(group);
    return is_watched;
}

/* The part of the range that lies in the mapping. False if none does. */
static bool overlap(const struct capture_mapping *mapping, struct capture_range range,
                    size_t *start, size_t *end)
{
    if (!mapping || range.offset < 0 || range.size <= 0)
        return false;
    int64_t length = (int64_t)mapping->shadow.length;
    int64_t from = range.offset - mapping->offset;
    if (from >= length || from <= -range.size)
        return false;
    *start = (size_t)(from < 0 ? 0 : from);
    *end = (size_t)(range.size < length - from ? from + range.size : length);
    return true;
}

static void note_written(struct capture_mapping *mapping, size_t start, size_t end)
{
    if (!mapping->written_end || start < mapping->written_start)
        mapping->written_start = start;
    if (end > mapping->written_end)
        mapping->written_end = end;
}

bool capture_use_range(struct tracer_thread *thread, struct capture_range range,
                       enum capture_use use)
{
    if (!range.buffer || !capture_is_watching(thread))
        return false;
    bool changed = false;
    struct capture_group *group = lock_group(thread);
    struct capture_mapping *mapping = find_watched(group, range.buffer);
    size_t start, end;
    if (overlap(mapping, range, &start, &end)) {
        if (use == CAPTURE_OVERWRITES)
            capture_shadow_forget(&mapping->shadow, start, end);
        else
            changed = capture_shadow_sync(thread, &mapping->shadow, start, end, true);
        if (use == CAPTURE_READS_AND_WRITES) {
            note_written(mapping, start, end);
            group->shaders_may_have_written = true;
        }
    }
    unlock_group(group);
    return changed;
}

bool capture_copy_watched(struct tracer_thread *thread, struct capture_range range, void *data)
{
    if (!capture_is_watching(thread))
        return false;
    struct capture_group *group = lock_group(thread);
    struct capture_mapping *mapping = find_watched(group, range.buffer);
    size_t start, end;
    bool is_inside = overlap(mapping, range, &start, &end) && end - start == (uint64_t)range.size;
    if (is_inside)
        memcpy(data, mapping->shadow.address + start, end - start);
    unlock_group(group);
    return is_inside;
}

void capture_use_buffer(struct tracer_thread *thread, struct capture_buffer buffer, int64_t offset,
                        int64_t size, enum capture_use use)
{
    const struct gl_caps *caps = tracer_caps(thread);
    if (!caps)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    capture_use_range(thread,
                      (struct capture_range){capture_buffer_name(caps, buffer), offset, size}, use);
    trace_lane_own_end(&thread->lane, begun);
}

void capture_mappings_free(struct capture_group *group)
{
    while (group->mappings.count)
        remove_mapping(group, (GLuint)map_key(&group->mappings, 0));
    map_free(&group->mappings);
}
