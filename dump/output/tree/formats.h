/* A tree as text, JSON, DOT and folded stacks. The root is at depth 0. */
#ifndef DUMP_OUTPUT_TREE_FORMATS_H
#define DUMP_OUTPUT_TREE_FORMATS_H

#include "analysis/tree.h"
#include "summary/warnings.h"
#include "tables/json.h"

#define TREE_ALL_DEPTHS UINT64_MAX

/* Unless whole, the lightest calls of each pass share a line. */
void tree_print_text(struct out *out, const struct tree_node *root, uint64_t max_depth, bool whole);
/* A node's members, its children among them, within an object that the caller has begun. */
void tree_json_members(struct json *json, const struct tree_node *node, uint64_t max_depth);
/* Takes a tree of programs. False if memory ran out. */
bool tree_print_dot(struct out *out, const struct tree_node *root, uint64_t max_depth,
                    const struct warnings *warnings);
/* A line for each stack, with its nanoseconds on all threads. */
void tree_print_folded(struct out *out, const struct tree_node *root, uint64_t max_depth, bool gpu);

#endif
