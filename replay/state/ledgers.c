#include "state/ledgers.h"

#include "hooks/mappings.h"
#include "state/locations.h"

uint64_t replay_recorded_name(const struct replay *replay, enum gl_kind kind, uint64_t real,
                              GLuint program)
{
    static const enum replay_kind kinds[GL_KIND_MAPPING + 1] = {
        [GL_KIND_BUFFER] = KIND_BUFFER,
        [GL_KIND_TEXTURE] = KIND_TEXTURE,
        [GL_KIND_RENDERBUFFER] = KIND_RENDERBUFFER,
        [GL_KIND_SAMPLER] = KIND_SAMPLER,
        [GL_KIND_PROGRAM] = KIND_PROGRAM,
        [GL_KIND_SYNC] = KIND_SYNC,
        [GL_KIND_QUERY] = KIND_QUERY,
        [GL_KIND_FRAMEBUFFER] = KIND_FRAMEBUFFER,
        [GL_KIND_VERTEX_ARRAY] = KIND_VERTEX_ARRAY,
        [GL_KIND_PIPELINE] = KIND_PIPELINE,
        [GL_KIND_TRANSFORM_FEEDBACK] = KIND_TRANSFORM_FEEDBACK,
        [GL_KIND_UNIFORM_LOCATION] = KIND_UNIFORM_LOCATION,
        [GL_KIND_UNIFORM_BLOCK] = KIND_UNIFORM_BLOCK,
        [GL_KIND_STORAGE_BLOCK] = KIND_STORAGE_BLOCK};
    const struct replay_context *context = replay->context;
    enum replay_kind own = kinds[kind];
    if (kind == GL_KIND_MAPPING)
        return replay_mapping_recorded(context->group, (void *)(uintptr_t)real);
    if (own >= KIND_FIRST_OF_PROGRAM)
        return replay_location_recorded(context->group, program, own, (uint32_t)real);
    const struct replay_names *names = own < KIND_FIRST_OF_CONTEXT
                                           ? &context->group->names[own]
                                           : &context->names[own - KIND_FIRST_OF_CONTEXT];
    const uint64_t *recorded = map_find(&names->to_recorded, real);
    return recorded ? *recorded : real;
}

static uint64_t recorded_name(void *replay, enum gl_kind kind, uint64_t real, GLuint program)
{
    return replay_recorded_name(replay, kind, real, program);
}

void replay_ledger_create(struct replay *replay, struct replay_context *context,
                          const struct replay_context *partner)
{
    struct replay_watcher *watcher = replay->watcher;
    if (!watcher)
        return;
    watcher->host.recorded = recorded_name;
    watcher->host.data = replay;
    context->ledger =
        gl_ledger_create(&watcher->host, partner ? partner->ledger : NULL, watcher->stretch);
    if (!context->ledger)
        replay_out_of_memory(replay);
}

struct gl_ledger *replay_ledger(const struct replay *replay)
{
    const struct replay_context *context = replay->context;
    if (!context || !context->ledger || context->client.in_primitive)
        return NULL;
    context->ledger->is_es = context->caps.es;
    return context->ledger;
}
