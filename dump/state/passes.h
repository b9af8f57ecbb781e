/*
 * The passes of a trace, each under a small number. A pass is a debug group within its parent
 * groups or, in a program with none, a run of work on one framebuffer.
 */
#ifndef DUMP_STATE_PASSES_H
#define DUMP_STATE_PASSES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PASS_NONE 0U
#define PASS_OTHER 1U
/* Numbers are below the limit. Groups deeper than the depth count as their parent. */
#define PASS_LIMIT 65536U
#define PASS_MAX_DEPTH 64U

struct passes;

/* These three are known as soon as the pass is. The label lasts as long as the tracker. */
const char *passes_label(const struct passes *passes, uint32_t pass);
uint32_t passes_parent(const struct passes *passes, uint32_t pass);
/* 0 for PASS_NONE. */
unsigned passes_depth(const struct passes *passes, uint32_t pass);

/* The rest depend on what has been read, so ask at the end. */

/* The pass itself; but PASS_NONE for a framebuffer's, once the program has shown a debug group. */
uint32_t passes_settle(const struct passes *passes, uint32_t pass);
/* For a flat list: the label, after as many of its parents' as tell it from all others. */
const char *passes_name(struct passes *passes, uint32_t pass);
/* Words for the user if groups were unbalanced, valid until the next call; else NULL. */
const char *passes_warning(struct passes *passes);

#endif
