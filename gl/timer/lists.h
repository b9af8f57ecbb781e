/*
 * What display lists do that matters to a timer. Contexts share lists, so this is kept for the
 * whole process, in tables where names may collide; a collision costs times, never a GL error.
 */
#ifndef GL_TIMER_LISTS_H
#define GL_TIMER_LISTS_H

#include <stdbool.h>
#include <stdint.h>

/* What running a list does to being between glBegin and glEnd. */
enum timer_list_effect {
    TIMER_LIST_BALANCED,
    TIMER_LIST_OPENS,
    TIMER_LIST_CLOSES,
    TIMER_LIST_UNKNOWN
};

/* A list that is being compiled. */
struct timer_list {
    uint32_t name;
    enum timer_list_effect effect;
    bool starts_inside; /* its first glEnd has no glBegin */
};

/* These follow the compiled calls; a glBegin or glEnd is the effect of a list of it alone. */
void timer_list_append(struct timer_list *list, enum timer_list_effect effect);
void timer_list_append_call(struct timer_list *list, uint32_t callee);
void timer_list_append_any_calls(struct timer_list *list);
void timer_list_finish(const struct timer_list *list);

enum timer_list_effect timer_lists_effect(uint32_t name);
/* Whether any list is other than balanced. */
bool timer_lists_unbalanced(void);

void timer_lists_add_query(uint32_t name);
bool timer_lists_use_query(uint32_t name);
/* Grows with each query that is compiled; 0 while no list has one. */
unsigned timer_lists_query_count(void);

#endif
