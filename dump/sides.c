#include "sides.h"

#include <stdio.h>
#include <stdlib.h>

#include "stream/message.h"

struct cli_splits sides_splits;

bool sides_given(const struct invocation *invocation)
{
    return sides_splits.count || invocation->operand_count > 1;
}

bool sides_compare(struct gate *gate, const struct invocation *invocation)
{
    static char names[CLI_MAX_SPLITS][16];
    struct cli_splits splits = sides_splits;
    if (!splits.count && invocation->operand_count == 2)
        splits = (struct cli_splits){{1}, 1};
    size_t ends[CLI_MAX_SPLITS];
    bool is_sound = splits.count && splits.operands_before[0];
    for (size_t i = 0; i < splits.count; i++) {
        ends[i] = i + 1 < splits.count ? splits.operands_before[i + 1] : invocation->operand_count;
        is_sound &= ends[i] > splits.operands_before[i];
    }
    if (!is_sound)
        return cli_refuse(invocation->page, "give the base's runs, then --vs, then the new runs") ==
               STATUS_OK;
    if (!(gate->comparisons = calloc(splits.count, sizeof *gate->comparisons)))
        return message_out_of_memory() == STATUS_OK;
    bool made = true;
    for (size_t i = 0; made && i < splits.count; i++) {
        snprintf(names[i], sizeof names[i], "new-%u", (unsigned)i + 1);
        size_t start = splits.operands_before[i];
        const struct side_request sides[SIDE_COUNT] = {
            {.paths = invocation->operands, .count = splits.operands_before[0]},
            {.name = splits.count > 1 ? names[i] : NULL,
             .paths = invocation->operands + start,
             .count = ends[i] - start},
        };
        made = comparison_make(&gate->comparisons[gate->count++], sides, invocation->selection);
    }
    return made;
}
