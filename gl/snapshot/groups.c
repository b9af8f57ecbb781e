/* Debug groups that are open, so that passes keep their names. */
#include <stdlib.h>

#include "collections/array.h"
#include "snapshot/parts.h"

void gl_ledger_on_push_group(struct gl_ledger *ledger, GLsizei length, const char *label)
{
    char *copy = !label ? NULL : length < 0 ? strdup(label) : strndup(label, (size_t)length);
    if (copy && array_reserve(&ledger->groups, &ledger->group_capacity, ledger->group_count + 1,
                              sizeof copy))
        ledger->groups[ledger->group_count++] = copy;
    else
        free(copy);
}

void gl_ledger_on_pop_group(struct gl_ledger *ledger)
{
    if (ledger->group_count)
        free(ledger->groups[--ledger->group_count]);
}

void snapshot_groups(struct gl_ledger *ledger, bool open)
{
    for (size_t i = 0; i < ledger->group_count; i++) {
        const char *label = ledger->groups[i];
        if (open)
            EMIT_TEXT(ledger, glPushDebugGroup, label, GL_DEBUG_SOURCE_APPLICATION, 0,
                      strlen(label));
        else
            EMIT(ledger, glPopDebugGroup, 0);
    }
}
