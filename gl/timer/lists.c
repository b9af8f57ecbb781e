#include "timer/lists.h"

#include <stdatomic.h>

#define TABLE_SIZE 65536

static _Atomic uint8_t effects[TABLE_SIZE];
static atomic_bool called_by_a_list[TABLE_SIZE];
static atomic_bool used_as_query[TABLE_SIZE];
static atomic_bool any_unbalanced;
static atomic_bool any_list_calls_lists;
/* A list became unbalanced after another, which may call it, was judged. */
static atomic_bool effects_unknown;
static atomic_uint query_count;

void timer_list_append(struct timer_list *list, enum timer_list_effect effect)
{
    if (effect == TIMER_LIST_BALANCED)
        return;
    if (effect == TIMER_LIST_CLOSES && list->effect == TIMER_LIST_BALANCED)
        list->starts_inside = true;
    bool pairs_up = effect == TIMER_LIST_CLOSES && list->effect == TIMER_LIST_OPENS;
    list->effect = pairs_up && !list->starts_inside ? TIMER_LIST_BALANCED : effect;
}

void timer_list_append_call(struct timer_list *list, uint32_t callee)
{
    called_by_a_list[callee % TABLE_SIZE] = true;
    timer_list_append(list, timer_lists_effect(callee));
}

void timer_list_append_any_calls(struct timer_list *list)
{
    any_list_calls_lists = true;
    timer_list_append(list, any_unbalanced ? TIMER_LIST_UNKNOWN : TIMER_LIST_BALANCED);
}

void timer_list_finish(const struct timer_list *list)
{
    uint32_t slot = list->name % TABLE_SIZE;
    enum timer_list_effect before = effects[slot];
    if (before == list->effect)
        return;
    /* The earlier list of this name may live on in another share group. */
    effects[slot] = before == TIMER_LIST_BALANCED ? list->effect : TIMER_LIST_UNKNOWN;
    any_unbalanced = true;
    if (called_by_a_list[slot] || any_list_calls_lists)
        effects_unknown = true;
}

enum timer_list_effect timer_lists_effect(uint32_t name)
{
    if (!any_unbalanced)
        return TIMER_LIST_BALANCED;
    return effects_unknown ? TIMER_LIST_UNKNOWN : effects[name % TABLE_SIZE];
}

bool timer_lists_unbalanced(void)
{
    return any_unbalanced;
}

void timer_lists_add_query(uint32_t name)
{
    used_as_query[name % TABLE_SIZE] = true;
    query_count++;
}

bool timer_lists_use_query(uint32_t name)
{
    return query_count && used_as_query[name % TABLE_SIZE];
}

unsigned timer_lists_query_count(void)
{
    return query_count;
}
