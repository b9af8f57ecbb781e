#include "state/names.h"

/* Drivers count up from 1, so they will not reach a name with this bit. */
#define SPARE_NAME_BIT (1U << 30)

void replay_names_free(struct replay_names *names)
{
    map_free(&names->to_real);
    map_free(&names->to_recorded);
    map_free(&names->repeated);
}

static void forget(struct map *from, struct map *back, uint64_t name)
{
    const uint64_t *partner = map_find(from, name);
    if (partner) {
        map_remove(back, *partner);
        map_remove(from, name);
    }
}

/* A name that is given anew no longer means what it did, on either side. */
static void forget_both(struct replay_names *names, uint64_t recorded, uint64_t real)
{
    forget(&names->to_real, &names->to_recorded, recorded);
    forget(&names->to_recorded, &names->to_real, real);
}

static bool remember(struct map *map, uint64_t name, uint64_t partner)
{
    if (!map->item_size)
        *map = MAP_OF(uint64_t, 1U << 28);
    uint64_t *item = map_add(map, name);
    if (item)
        *item = partner;
    return item != NULL;
}

bool replay_names_pair_pointer(struct replay_names *names, uint64_t recorded, uint64_t real)
{
    forget_both(names, recorded, real);
    return remember(&names->to_real, recorded, real) &&
           remember(&names->to_recorded, real, recorded);
}

bool replay_names_pair(struct replay_names *names, uint64_t recorded, uint64_t real)
{
    if (recorded != real)
        return replay_names_pair_pointer(names, recorded, real);
    forget_both(names, recorded, real);
    return true;
}

bool replay_names_is_repeated(const struct replay_names *names, uint64_t real)
{
    return map_find(&names->repeated, real) != NULL;
}

bool replay_names_note_repeated(struct replay_names *names, uint64_t real)
{
    return replay_names_is_repeated(names, real) || remember(&names->repeated, real, 0);
}

uint64_t replay_names_translate_pointer(const struct replay_names *names, uint64_t recorded)
{
    const uint64_t *real = map_find(&names->to_real, recorded);
    return real ? *real : 0;
}

uint64_t replay_names_translate(struct replay_names *names, uint64_t recorded)
{
    const uint64_t *real = map_find(&names->to_real, recorded);
    if (real)
        return *real;
    if (!map_find(&names->to_recorded, recorded))
        return recorded;
    replay_names_pair_pointer(names, recorded, recorded ^ SPARE_NAME_BIT);
    return recorded ^ SPARE_NAME_BIT;
}
