/* An image may be read if it is defined, or has had all the same writes that it had before. */
#include "reduce/use_walk.h"
#include "schema/constants.h"

#define EVERY_PART ((1U << IMAGE_PARTS) - 1)

_Static_assert(ASPECT_COLOR == 1 << IMAGE_COLOR && ASPECT_STENCIL == 1 << IMAGE_STENCIL,
               "a mask of aspects is one of parts");

static void read_parts(struct use_walk *walk, const struct state_object *image, unsigned parts)
{
    for (unsigned i = 0; i < IMAGE_PARTS; i++)
        if (parts >> i & 1 && origin_of(image)->writes[i])
            use_walk_rely(walk, HASH_OF(identity_of(image), i, origin_of(image)->writes[i]));
}

static void write_parts(struct use_walk *walk, const struct state_object *image, unsigned parts,
                        unsigned whole_parts, uint64_t coverage)
{
    uint64_t *writes = origin_of(image)->writes;
    for (unsigned i = 0; i < IMAGE_PARTS; i++)
        if (parts >> i & 1 && writes[i])
            writes[i] = whole_parts >> i & 1 ? 0 : HASH_OF(writes[i], walk->record, coverage) | 1;
}

static void lose_parts(const struct state_object *image, unsigned parts, uint64_t cause)
{
    for (unsigned i = 0; i < IMAGE_PARTS; i++)
        if (parts >> i & 1)
            origin_of(image)->writes[i] = cause;
}

void contents_lose(struct state_object *drawable)
{
    lose_parts(drawable, ASPECT_ALL, 1);
}

void contents_present(struct use_walk *walk, struct state_object *drawable)
{
    read_parts(walk, drawable, ASPECT_COLOR);
}

static bool is_flat(const struct state_object *image)
{
    return image->kind != OBJECT_TEXTURE || image->target == GL_TEXTURE_2D ||
           image->target == GL_TEXTURE_RECTANGLE || image->target == GL_TEXTURE_2D_MULTISAMPLE;
}

/* A hash of what decides which pixels a draw or a clear replaces. */
static uint64_t coverage_of(const struct use_walk *walk, const struct state_event *event)
{
    static const uint32_t switches[] = {GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_CULL_FACE,
                                        GL_DEPTH_TEST,   GL_STENCIL_TEST,       GL_ALPHA_TEST,
                                        GL_BLEND};
    static const uint32_t settings[] = {
        GL_VIEWPORT,     GL_SCISSOR_BOX,     GL_CULL_FACE_MODE,  GL_FRONT_FACE,       GL_DEPTH_FUNC,
        GL_STENCIL_FUNC, GL_COLOR_WRITEMASK, GL_DEPTH_WRITEMASK, GL_STENCIL_WRITEMASK};
    uint64_t hash = walk->inputs;
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        hash = HASH_OF(hash, may_be_on(event->context, switches[i]));
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        const struct state_value *value =
            state_setting(event->context, settings[i], STATE_NO_INDEX, 0);
        hash = HASH_OF(hash, value ? value->hash + 1 : 0);
    }
    /* A draw's arrays are not yet among the inputs. */
    const struct state_object *array =
        state_attached(event->context, GL_VERTEX_ARRAY_BINDING, STATE_NO_INDEX);
    for (uint32_t i = 0; array && i < array->slots.count; i++) {
        const struct state_slot *slot = map_item(&array->slots, i);
        if (slot->place.is_setting && slot->value.numbers[0])
            hash += HASH_OF(slot->place.target, slot->place.index);
    }
    return hash;
}

static void follow_attached(struct use_walk *walk, const struct state_event *event,
                            const struct state_object *image, unsigned aspects, bool is_first)
{
    const struct effect *effect = event->effect;
    unsigned others = is_flat(image) ? 0 : 1U << IMAGE_OTHERS;
    if (effect->verb == EFFECT_READS) {
        unsigned read = effect->extent == EXTENT_POSSIBLY ? aspects_tested(event->context)
                        : walk->followed.call->signature->call_class == TRACE_CLASS_READBACK &&
                                followed_argument(&walk->followed, "format") != GL_DEPTH_COMPONENT
                            ? ASPECT_COLOR
                            : ASPECT_ALL;
        read_parts(walk, image, read & aspects ? (read & aspects) | others : 0);
    } else if (effect->extent == EXTENT_DISCARDED) {
        lose_parts(image, aspects, 1);
    } else {
        unsigned cleared =
            others || !is_first ? 0 : aspects_cleared(&walk->followed, event) & aspects;
        /* A shader gets a depth texture's depth as its colour. */
        unsigned sampled = image->kind == OBJECT_TEXTURE && aspects & ASPECT_DEPTH;
        write_parts(walk, image, aspects | sampled | others,
                    cleared | (cleared & ASPECT_DEPTH ? sampled : 0), coverage_of(walk, event));
    }
}

static void follow_framebuffer(struct use_walk *walk, const struct state_event *event)
{
    const struct state_object *framebuffer = event->subject;
    if (!framebuffer->name && event->context->drawable)
        follow_attached(walk, event, event->context->drawable, ASPECT_ALL, true);
    for (uint32_t i = 0; i < framebuffer->slots.count; i++) {
        const struct state_slot *slot = map_item(&framebuffer->slots, i);
        if (!slot->object)
            continue;
        use_walk_rely(walk, HASH_OF(slot->place.target, identity_of(slot->object),
                                    origin_of(slot->object)->storage));
        /* A shader's output that has no attachment is dropped, but the reverse is undefined. */
        unsigned aspects = aspects_at(slot->place.target);
        if (aspects == ASPECT_COLOR)
            walk->required += HASH_OF(slot->place.target, slot->value.numbers[1]);
        follow_attached(walk, event, slot->object, aspects,
                        aspects != ASPECT_COLOR || slot->place.target == GL_COLOR_ATTACHMENT0);
    }
}

static void follow_storage(struct use_walk *walk, const struct state_event *event, unsigned parts)
{
    struct origin *origin = origin_of(event->subject);
    bool is_filled = walk->plays_list || state_gives_data(event, walk->followed.values) ||
                     walk->followed.call->signature->call_class == TRACE_CLASS_BLIT;
    if (!event->operands[OPERAND_LEVEL])
        origin->storage = walk->record + 1;
    if (event->image->levels > 1)
        parts = EVERY_PART;
    if (!is_filled)
        lose_parts(event->subject, parts, 1);
    else
        write_parts(walk, event->subject, parts, ASPECT_ALL, 0);
}

static void follow_image(struct use_walk *walk, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    const struct state_object *image = event->subject;
    const struct origin *origin = origin_of(image);
    unsigned parts =
        is_flat(image) && !event->operands[OPERAND_LEVEL] ? ASPECT_ALL : 1U << IMAGE_OTHERS;
    bool makes_mipmaps = effect->extent == EXTENT_PART && !effect->operands[OPERAND_LEVEL].source;
    if (effect->verb == EFFECT_WRITES && effect->extent == EXTENT_STORAGE) {
        follow_storage(walk, event, parts);
        return;
    }
    /* A texture without images is incomplete, which is legal. */
    if (origin->storage || effect->extent != EXTENT_POSSIBLY) {
        const struct state_value *comparison =
            state_setting(image, GL_TEXTURE_COMPARE_MODE, STATE_NO_INDEX, 0);
        bool is_sampled = effect->extent == EXTENT_POSSIBLY;
        use_walk_rely(walk, HASH_OF(identity_of(image), origin->storage,
                                    is_sampled && comparison ? comparison->hash : 0));
    }
    if (effect->verb == EFFECT_READS) {
        read_parts(walk, image,
                   effect->extent == EXTENT_POSSIBLY ? ASPECT_COLOR | 1U << IMAGE_OTHERS
                                                     : parts & ~(ASPECT_DEPTH | ASPECT_STENCIL));
    } else if (makes_mipmaps) {
        write_parts(walk, image, 1U << IMAGE_OTHERS, is_flat(image) ? EVERY_PART : 0, 0);
    } else {
        bool is_whole = effect->extent == EXTENT_WHOLE ||
                        (image->image.width && event->image->width == image->image.width &&
                         event->image->height == image->image.height);
        write_parts(walk, image, parts, is_whole ? ASPECT_ALL : 0, 0);
    }
}

void contents_follow(struct use_walk *walk, const struct state_event *event)
{
    enum object_kind kind = event->subject->kind;
    if (kind == OBJECT_FRAMEBUFFER)
        follow_framebuffer(walk, event);
    else if (kind == OBJECT_TEXTURE || kind == OBJECT_RENDERBUFFER)
        follow_image(walk, event);
}
