#include "hooks/shaders.h"

#include "state/thread.h"

void replay_on_null_text(struct replay *replay, uint32_t index)
{
    struct map *indices = &replay->thread->null_texts;
    if (!indices->limit)
        *indices = MAP_OF(char, 1U << 24);
    if (!map_obtain(indices, index))
        replay_out_of_memory(replay);
}

bool replay_on_texts(struct replay *replay, struct replay_data texts)
{
    struct map *indices = &replay->thread->null_texts;
    for (uint32_t i = 0; i < indices->count; i++)
        if (map_key(indices, i) < texts.size / sizeof(char *))
            ((char **)texts.start)[map_key(indices, i)] = NULL;
    map_free(indices);
    return true;
}

bool replay_on_include_paths(struct replay *replay, GLuint shader, struct replay_data paths)
{
    return replay_before_build(replay, shader) && replay_on_texts(replay, paths);
}

bool replay_on_debug_callback(struct replay *replay, union replay_arg *callback,
                              union replay_arg *data)
{
    (void)replay;
    callback->p = NULL;
    data->p = NULL;
    return true;
}
