#include "hooks/foreign.h"

#include "hooks/egl.h"
#include "play/pointers.h"
#include "play/translate.h"
#include "state/handles.h"

struct replay_imports {
    struct winsys *winsys;
    struct winsys_context *context;
    struct map textures; /* by the image's number */
};

void replay_on_foreign_pixels(struct replay *replay)
{
    if (!trace_reader_note(replay->reader, TRACE_NOTE_FOREIGN_PIXELS))
        replay_problem(replay, PROBLEM_SKIPPED,
                       "the pixels come from outside GL and are not recorded");
}

static bool is_whole(struct replay *replay, int width, int height, size_t pixel_size,
                     struct replay_data pixels)
{
    return (width > 0 && height > 0 &&
            pixels.size / pixel_size / (size_t)width >= (size_t)height) ||
           replay_flaw_report(replay, FLAW_SHORT);
}

void replay_on_pixmap_pixels(struct replay *replay, struct gl_texture_picture picture,
                             struct replay_data pixels)
{
    if (!replay->context || !is_whole(replay, picture.width, picture.height,
                                      gl_texture_picture_pixel_size(&picture), pixels))
        return;
    picture.name = (GLuint)replay_translate_name(replay, KIND_TEXTURE, picture.name);
    picture.pixels = pixels.start;
    if (!gl_picture_write_texture(&replay->context->caps, &picture))
        replay_problem(replay, PROBLEM_SKIPPED, "the context cannot take an X pixmap's pixels");
}

static void leave(struct replay *replay)
{
    winsys_make_current(replay->imports->winsys, NULL, NULL, NULL);
    replay->thread->stale = replay->thread->bound;
    replay_thread_enter(replay, replay->thread);
}

static bool create_imports(struct replay *replay, struct winsys *winsys)
{
    if (!(replay->imports = malloc(sizeof *replay->imports)))
        return replay_out_of_memory(replay);
    const struct winsys_profile profile = {.api = WINSYS_API_ES, .major = 2};
    *replay->imports = (struct replay_imports){
        winsys, winsys_context_create(winsys, &WINSYS_DEFAULT_CONFIG, &profile, NULL),
        MAP_OF(GLuint, 1U << 24)};
    return true;
}

static bool enter(struct replay *replay)
{
    const struct replay_imports *imports = replay->imports;
    return (imports->context &&
            winsys_make_current(imports->winsys, imports->context, NULL, NULL)) ||
           replay_problem(replay, PROBLEM_REFUSED,
                          "the driver would not give a context for imported images");
}

static void make_image(struct replay *replay, uint64_t handle, GLuint texture)
{
    const struct replay_imports *imports = replay->imports;
    replay_egl_destroy_image(replay, handle);
    struct replay_image *image = handle_create(&replay->images, handle, sizeof *image);
    if (!image) {
        replay_out_of_memory(replay);
        return;
    }
    image->winsys = imports->winsys;
    image->real =
        winsys_image_create(imports->winsys, imports->context, EGL_GL_TEXTURE_2D, texture, 0, 0);
    if (!image->real)
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not make the image");
}

void replay_on_image_pixels(struct replay *replay, uint64_t number, uint64_t handle, int width,
                            int height, struct replay_data pixels)
{
    if (!replay->context || !is_whole(replay, width, height, 4, pixels) ||
        (!replay->imports && !create_imports(replay, replay->context->winsys)))
        return;
    GLuint *texture = map_obtain(&replay->imports->textures, number);
    if (!texture) {
        replay_out_of_memory(replay);
        return;
    }
    /* Earlier draws must see the old pixels. */
    GL_REAL(glFinish)();
    if (!enter(replay))
        return;
    bool is_new = !*texture;
    if (is_new)
        GL_REAL(glGenTextures)(1, texture);
    GL_REAL(glBindTexture)(GL_TEXTURE_2D, *texture);
    GL_REAL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    if (is_new)
        GL_REAL(glTexImage2D)
    (GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    GL_REAL(glTexSubImage2D)
    (GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.start);
    if (is_new)
        make_image(replay, handle, *texture);
    GL_REAL(glFinish)();
    leave(replay);
}

void replay_on_image_release(struct replay *replay, uint64_t number)
{
    const GLuint *texture = replay->imports ? map_find(&replay->imports->textures, number) : NULL;
    if (!texture || !enter(replay))
        return;
    GL_REAL(glDeleteTextures)(1, texture);
    map_remove(&replay->imports->textures, number);
    leave(replay);
}

void replay_foreign_forget_all(struct replay *replay)
{
    struct replay_imports *imports = replay->imports;
    if (!imports)
        return;
    if (imports->context)
        winsys_context_destroy(imports->winsys, imports->context);
    map_free(&imports->textures);
    free(imports);
    replay->imports = NULL;
}
