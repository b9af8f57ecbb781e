#include "lookup/variables.h"

#include <dlfcn.h>
#include <string.h>

#include "lookup/loader.h"
#include "lookup/relocations.h"
#include "lookup/resolve.h"
#include "warn.h"

/* The one that the loader would have chosen without us; failing that, the module's own. */
static void **find_variable(const struct tracer_reference *reference)
{
    void *found = tracer_loader_symbol(RTLD_NEXT, reference->name);
    if (tracer_is_variable(found))
        return found;
    found = tracer_loader_symbol_from(reference->module, reference->name);
    return tracer_is_variable(found) ? found : NULL;
}

static bool restore(const struct tracer_reference *reference, const void *unused)
{
    (void)unused;
    if (reference->kind == TRACER_REFERENCE_CALL ||
        ELF64_ST_TYPE(reference->symbol->st_info) == STT_FUNC)
        return false;
    int id = tracer_command_of(reference->name);
    if (id < 0)
        return false;
    void *wrapper = (void *)tracer_wrappers[id];
    bool is_copy = reference->kind == TRACER_REFERENCE_COPY;
    if (memcmp(reference->slot, is_copy ? wrapper : &wrapper, sizeof wrapper))
        return false;
    void **variable = find_variable(reference);
    if (variable && !tracer_reference_store(reference, is_copy ? *variable : variable))
        tracer_warn("%s has a variable named %s, and will crash if it stores to it: link it with "
                    "-Bsymbolic",
                    reference->module->path, reference->name);
    return false;
}

void tracer_variables_restore(void)
{
    static _Atomic unsigned long long loads_seen, unloads_seen;
    static _Atomic size_t modules_seen;
    struct tracer_load_counts counts = tracer_load_counts();
    if (counts.loads == loads_seen)
        return;
    size_t index = counts.unloads == unloads_seen ? modules_seen : 0;
    for (struct tracer_module module; tracer_module_numbered(index, &module); index++)
        tracer_references_visit(&module, restore, NULL);
    modules_seen = index;
    unloads_seen = counts.unloads;
    loads_seen = counts.loads;
}
