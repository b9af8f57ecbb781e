#include "gl/entry.h"

#include <stdlib.h>
#include <string.h>

#include "names.h"

_Atomic(gl_function) gl_entries[GL_COMMAND_COUNT];

static _Atomic(gl_resolver) current_resolver;

void gl_entry_set_resolver(gl_resolver resolver)
{
    current_resolver = resolver;
}

gl_function gl_entry_resolve(enum gl_id id)
{
    gl_resolver resolver = current_resolver;
    gl_function function = resolver ? resolver(id, gl_command_name(id)) : NULL;
    if (function)
        gl_entries[id] = function;
    return function;
}

const char *gl_command_name(enum gl_id id)
{
    return gl_name_text + gl_name_offsets[id];
}

static int compare_with_name(const void *name, const void *offset)
{
    return strcmp(name, gl_name_text + *(const uint32_t *)offset);
}

int gl_command_find(const char *name)
{
    const uint32_t *found =
        bsearch(name, gl_name_offsets, GL_COMMAND_COUNT, sizeof *found, compare_with_name);
    return found ? (int)(found - gl_name_offsets) : -1;
}
