#include "entry.h"

#include <stdint.h>
#include <string.h>

extern const struct fake_entry *const __start_fake_entries[], *const __stop_fake_entries[];

static intptr_t do_nothing(void)
{
    return 0;
}

fake_function fake_lookup(const char *name)
{
    for (const struct fake_entry *const *at = __start_fake_entries; at < __stop_fake_entries; at++)
        if (strcmp((*at)->name, name) == 0)
            return (*at)->function;
    return strncmp(name, "gl", 2) == 0 ? (fake_function)do_nothing : NULL;
}
