#include "output/tree/formats.h"
#include "stream/escape.h"
#include "summary/measured.h"

struct stack {
    const struct tree_node *node;
    const struct stack *caller;
};

static int64_t time_of(const struct tree_node *node, bool gpu)
{
    return measured_or_zero(gpu ? node->gpu_all_threads_ns : node->cpu_all_threads_ns);
}

static void print_stack(struct out *out, const struct stack *stack)
{
    if (stack->caller) {
        print_stack(out, stack->caller);
        out_char(out, ';');
    }
    escape_text(out, ESCAPE_FOLDED, stack->node->name);
    if (stack->node->site) {
        out_text(out, " at ");
        escape_text(out, ESCAPE_FOLDED, stack->node->site);
    }
}

static void print_node(struct out *out, const struct stack *stack, uint64_t depths_left, bool gpu)
{
    int64_t own_ns = time_of(stack->node, gpu);
    for (const struct tree_node *child = stack->node->first_child; child && depths_left;
         child = child->next_sibling) {
        own_ns = measured_or_zero(own_ns - time_of(child, gpu));
        print_node(out, &(struct stack){child, stack}, depths_left - 1, gpu);
    }
    if (!own_ns)
        return;
    print_stack(out, stack);
    out_char(out, ' ');
    out_signed(out, own_ns);
    out_char(out, '\n');
}

void tree_print_folded(struct out *out, const struct tree_node *root, uint64_t max_depth, bool gpu)
{
    print_node(out, &(struct stack){root, NULL}, max_depth, gpu);
}
