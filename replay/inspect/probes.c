#include "inspect/probes.h"

#include <stdlib.h>

#include "cli/probes.h"
#include "collections/hash.h"
#include "gl/inspect/overwrite.h"
#include "inspect/views.h"
#include "play/translate.h"
#include "state/ledgers.h"
#include "state/thread.h"

#define CUBE_FACES 6

static struct prober {
    struct replay_watcher watcher;
    uint64_t moment;
    bool has_request;
    struct probe_request request;
    /* Of the request in progress. The inspector is NULL if nothing can be read now. */
    struct gl_inspector *inspector;
    GLuint name;
    uint64_t digest;
    bool is_unreadable;
} prober;

static bool receive(struct replay *replay, void *data, size_t size)
{
    replay->stopped |= !cli_turns_receive((int)replay->settings->turns, data, size);
    return !replay->stopped;
}

static void send_part(struct replay *replay, struct probe_part part, const void *bytes)
{
    int socket = (int)replay->settings->turns;
    part.mark = PROBE_MARK;
    replay->stopped |=
        !cli_turns_send(socket, &part, sizeof part) || !cli_turns_send(socket, bytes, part.size);
}

/* Frees the bytes. */
static void give_part(struct replay *replay, struct probe_part part, void *bytes)
{
    if (bytes && part.size && prober.request.action == PROBE_DIGEST)
        prober.digest = hash_bytes(bytes, part.size, prober.digest);
    else if (bytes && part.size)
        send_part(replay, part, bytes);
    free(bytes);
}

static void give_view(struct replay *replay, struct replay_view view)
{
    const struct gl_image *image = &view.image;
    struct probe_part part = {.target = image->target,
                              .level = (uint32_t)image->level,
                              .can_be_overwritten = gl_image_can_be_overwritten(image),
                              .is_multisampled = image->samples > 0};
    struct texels texels = {0};
    size_t size = 0;
    if (prober.request.action != PROBE_READ_EXACTLY) {
        if (!replay_view_read(prober.inspector, &view, &texels)) {
            prober.is_unreadable = true;
            return;
        }
        size = texels_bytes(&texels);
    } else if (part.can_be_overwritten) {
        struct gl_transfer transfer = gl_image_exact_transfer(prober.inspector, image);
        texels.values = gl_image_read(prober.inspector, image, transfer, 0, &size);
        part.format = transfer.format;
        part.type = transfer.type;
    }
    /* A window's alpha is not shown, and one driver's may have none. */
    bool is_opaque = image->target == GL_FRAMEBUFFER_DEFAULT && texels.channels == 4;
    for (size_t i = 3; is_opaque && i < 4 * texels_count(&texels); i += 4) {
        if (texels.type == TEXEL_BYTE)
            ((uint8_t *)texels.values)[i] = UINT8_MAX;
        else
            ((float *)texels.values)[i] = 1;
    }
    part.size = size;
    part.width = (uint32_t)image->width;
    part.height = (uint32_t)image->height;
    part.layers = (uint32_t)image->depth;
    part.channels = texels.channels;
    part.texel_type = texels.type;
    give_part(replay, part, texels.values);
}

static void give_image(struct replay *replay, const struct gl_image *image)
{
    struct replay_view view = replay_view_of(image);
    if (prober.request.subject.aspect == PROBE_STENCIL)
        view.aspect = GL_STENCIL;
    if (view.aspect != GL_STENCIL || image->bits[GL_CHANNEL_STENCIL])
        give_view(replay, view);
}

static GLenum texture_target(struct replay *replay)
{
    return prober.request.subject.name
               ? gl_ledger_target(replay_ledger(replay), GL_KIND_TEXTURE, prober.name)
               : (GLenum)prober.request.subject.target;
}

static void give_texture(struct replay *replay)
{
    GLenum target = texture_target(replay);
    bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    GLint levels = target ? gl_texture_level_limit(prober.inspector, target) : 0;
    prober.is_unreadable = !levels;
    struct gl_image image;
    for (GLint level = 0; level < levels; level++)
        for (GLenum face = 0; face < (is_cube ? CUBE_FACES : 1); face++)
            if (gl_image_of_texture(prober.inspector,
                                    is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target,
                                    prober.name, level, &image))
                give_image(replay, &image);
}

static void give_window(struct replay *replay)
{
    static const GLenum aspects[PROBE_ASPECT_COUNT] = {GL_COLOR, GL_STENCIL, GL_DEPTH};
    struct gl_framebuffer_bindings before = gl_framebuffers_bound(prober.inspector);
    gl_framebuffers_bind(prober.inspector, (struct gl_framebuffer_bindings){0, 0});
    struct replay_target targets[REPLAY_MOST_TARGETS];
    size_t count = replay->thread->draw == replay->thread->read
                       ? replay_targets_list(replay, prober.inspector, targets)
                       : 0;
    gl_framebuffers_bind(prober.inspector, before);
    for (size_t i = 0; i < count; i++)
        if (targets[i].view.aspect == aspects[prober.request.subject.aspect])
            give_view(replay, targets[i].view);
}

static void give_buffer(struct replay *replay)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(prober.inspector, prober.name, &buffer))
        return;
    size_t words = ((size_t)buffer.size + 3) / 4;
    void *bytes = words <= UINT32_MAX ? calloc(words, 4) : NULL;
    prober.is_unreadable =
        !bytes || !gl_buffer_read(prober.inspector, &buffer, 0, buffer.size, bytes);
    if (!prober.is_unreadable)
        give_part(replay,
                  (struct probe_part){
                      .size = 4 * words,
                      .width = (uint32_t)words,
                      .height = 1,
                      .layers = 1,
                      .channels = 1,
                      .texel_type = TEXEL_UNSIGNED,
                      .can_be_overwritten = gl_buffer_can_be_overwritten(prober.inspector, &buffer),
                  },
                  bytes);
    else
        free(bytes);
}

static void give_subject(struct replay *replay)
{
    uint32_t kind = prober.request.subject.kind;
    struct gl_image image;
    if (gl_inspector_has(prober.inspector, 42, 31, "GL_ARB_shader_image_load_store"))
        GL_REAL(glMemoryBarrier)(GL_ALL_BARRIER_BITS);
    if (kind == PROBE_BUFFER)
        give_buffer(replay);
    else if (kind == PROBE_TEXTURE)
        give_texture(replay);
    else if (kind == PROBE_WINDOW)
        give_window(replay);
    else if (GL_REAL(glIsRenderbuffer)(prober.name) &&
             gl_image_of_renderbuffer(prober.inspector, prober.name, &image))
        give_image(replay, &image);
}

static void overwrite(struct replay *replay, const struct probe_part *part, const void *bytes)
{
    struct gl_buffer buffer;
    struct gl_image image;
    if (prober.request.subject.kind == PROBE_BUFFER) {
        if (gl_buffer_describe(prober.inspector, prober.name, &buffer) &&
            (uint64_t)buffer.size <= part->size &&
            gl_buffer_can_be_overwritten(prober.inspector, &buffer))
            gl_buffer_overwrite(&buffer, bytes);
    } else if (texture_target(replay) == gl_texture_target_of(part->target) &&
               gl_image_of_texture(prober.inspector, part->target, prober.name, (GLint)part->level,
                                   &image) &&
               gl_image_can_be_overwritten(&image) && (uint32_t)image.width == part->width &&
               (uint32_t)image.height == part->height && (uint32_t)image.depth == part->layers) {
        gl_image_overwrite(prober.inspector, &image, (struct gl_transfer){part->format, part->type},
                           bytes);
    }
}

static void take_parts(struct replay *replay)
{
    for (struct probe_part part; receive(replay, &part, sizeof part) && part.size;) {
        void *bytes = malloc(part.size);
        replay->stopped |= !bytes;
        if (bytes && receive(replay, bytes, part.size) && prober.inspector)
            overwrite(replay, &part, bytes);
        free(bytes);
    }
}

static void answer(struct replay *replay)
{
    static const enum replay_kind kinds[] = {KIND_BUFFER, KIND_TEXTURE, KIND_RENDERBUFFER};
    const struct probe_subject *subject = &prober.request.subject;
    struct gl_ledger *ledger = replay_ledger(replay);
    prober.inspector = ledger && !ledger->open_list ? gl_ledger_inspector(ledger) : NULL;
    prober.digest = 0;
    prober.is_unreadable = !prober.inspector;
    if (prober.inspector && subject->kind != PROBE_WINDOW)
        prober.name = (GLuint)replay_translate_name(replay, kinds[subject->kind], subject->name);
    if (prober.request.action == PROBE_OVERWRITE) {
        take_parts(replay);
        return;
    }
    if (prober.inspector)
        give_subject(replay);
    send_part(replay,
              (struct probe_part){.digest = prober.digest, .is_unreadable = prober.is_unreadable},
              NULL);
}

static void reach_moment(struct replay *replay)
{
    while (!replay->stopped &&
           (prober.has_request || receive(replay, &prober.request, sizeof prober.request)) &&
           !(prober.has_request = prober.request.moment > prober.moment))
        answer(replay);
    prober.moment++;
}

void replay_probes_start(struct replay *replay)
{
    prober = (struct prober){.watcher = {.before = reach_moment, .after = reach_moment}};
    replay->watcher = &prober.watcher;
}
