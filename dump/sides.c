#include "sides.h"

static size_t before_vs = SIZE_MAX;

const struct cli_option sides_options[] = {
    {"vs", NULL, "parts the base's runs, before it, from the new ones", .split = &before_vs},
    {0},
};

bool sides_given(const struct invocation *invocation)
{
    return before_vs != SIZE_MAX || invocation->operand_count > 1;
}

bool sides_compare(struct comparison *comparison, const struct invocation *invocation)
{
    size_t count = invocation->operand_count;
    size_t base_count = before_vs == SIZE_MAX && count == 2 ? 1 : before_vs;
    if (base_count == 0 || base_count >= count) {
        *comparison = (struct comparison){0};
        cli_refuse(invocation->page, "give the base's runs, then --vs, then the new runs");
        return false;
    }
    const struct side_request sides[SIDE_COUNT] = {
        {NULL, invocation->operands, base_count},
        {NULL, invocation->operands + base_count, count - base_count},
    };
    return comparison_make(comparison, sides, invocation->selection);
}
