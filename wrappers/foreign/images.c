#include "foreign/images.h"

#include <pthread.h>
#include <stdlib.h>

#include "collections/map.h"
#include "foreign/image_reader.h"
#include "gl/ids.h"
#include "gl/picture.h"
#include "trace/notes.h"
#include "warn.h"

struct foreign_image {
    struct image_source source;
    uint64_t number; /* by which events name it, since handles come again */
    uint64_t hash;   /* of its pixels, as last recorded */
    unsigned references;
};

/* Guards all images, and the reader. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map by_handle = {.item_size = sizeof(struct foreign_image *), .limit = 1U << 24};
static uint64_t images_made;

struct foreign_image *foreign_image_reference(void *handle)
{
    pthread_mutex_lock(&lock);
    struct foreign_image **found = map_find(&by_handle, (uintptr_t)handle);
    struct foreign_image *image = found ? *found : NULL;
    if (image)
        image->references++;
    pthread_mutex_unlock(&lock);
    return image;
}

void foreign_image_unreference(struct tracer_thread *thread, struct foreign_image *image)
{
    pthread_mutex_lock(&lock);
    bool is_last = --image->references == 0;
    if (is_last)
        image_reader_release(&image->source);
    pthread_mutex_unlock(&lock);
    if (!is_last)
        return;
    if (image->hash && thread && thread->capturing) {
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_image_release, 2);
        trace_lane_commit_event(&thread->lane, trace_put_u64(cursor, image->number), 0);
    }
    free(image);
}

void foreign_image_record(struct tracer_thread *thread, struct foreign_image *image)
{
    struct image_source *source = &image->source;
    uint8_t *pixels = NULL;
    pthread_mutex_lock(&lock);
    const char *obstacle = image_reader_read(source, &pixels);
    uint64_t hash = obstacle ? image->hash : gl_picture_hash(pixels, source->width, source->height);
    if (hash != image->hash) {
        uint32_t *cursor = tracer_event_begin(thread, GL_ID_image_pixels, 6 + TRACE_POINTER_WORDS);
        cursor = trace_put_u64(cursor, image->number);
        cursor = trace_put_u64(cursor, (uintptr_t)source->handle);
        cursor = trace_put_u32(cursor, (uint32_t)source->width);
        cursor = trace_put_u32(cursor, (uint32_t)source->height);
        cursor = trace_lane_put_data(&thread->lane, cursor, pixels,
                                     4ULL * (uint32_t)source->width * (uint32_t)source->height);
        trace_lane_commit_event(&thread->lane, cursor, 0);
    }
    image->hash = hash;
    pthread_mutex_unlock(&lock);
    free(pixels);
    if (obstacle)
        tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "an imported EGL image is not recorded: %s",
                         obstacle);
}

void foreign_images_forked(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    by_handle = MAP_OF(struct foreign_image *, 1U << 24);
    image_reader_forget(NULL);
}

static int attribute(const void *attributes, size_t size, int key)
{
    /* The low half of a wide attribute comes first. */
    size_t step = size / sizeof(EGLint);
    for (const EGLint *at = attributes; at && *at != EGL_NONE; at += 2 * step)
        if (*at == key)
            return at[step];
    return 0;
}

void foreign_after_create_image(struct tracer_thread *thread, void *display, unsigned target,
                                const void *attributes, size_t attribute_size, void *handle)
{
    if (!handle || (target >= EGL_GL_TEXTURE_2D && target <= EGL_GL_RENDERBUFFER))
        return;
    foreign_before_destroy_image(thread, handle);
    tracer_note_once(TRACE_NOTE_FOREIGN_PIXELS, "EGL images");
    struct foreign_image *image = malloc(sizeof *image);
    pthread_mutex_lock(&lock);
    struct foreign_image **entry = image ? map_obtain(&by_handle, (uintptr_t)handle) : NULL;
    if (entry) {
        *image = (struct foreign_image){
            .source = {.display = display,
                       .handle = handle,
                       .width = attribute(attributes, attribute_size, EGL_WIDTH),
                       .height = attribute(attributes, attribute_size, EGL_HEIGHT)},
            .number = ++images_made,
            .references = 1};
        *entry = image;
    }
    pthread_mutex_unlock(&lock);
    if (entry)
        return;
    free(image);
    tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "memory ran out for textures from outside GL");
}

void foreign_before_destroy_image(struct tracer_thread *thread, void *handle)
{
    pthread_mutex_lock(&lock);
    struct foreign_image **found = map_find(&by_handle, (uintptr_t)handle);
    struct foreign_image *image = found ? *found : NULL;
    if (image)
        image->source.handle = NULL;
    map_remove(&by_handle, (uintptr_t)handle);
    pthread_mutex_unlock(&lock);
    if (image)
        foreign_image_unreference(thread, image);
}

void foreign_before_terminate(struct tracer_thread *thread, void *display)
{
    (void)thread;
    pthread_mutex_lock(&lock);
    image_reader_forget(display);
    pthread_mutex_unlock(&lock);
}
