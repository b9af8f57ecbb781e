#include "lookup/overlays.h"

#include <dlfcn.h>
#include <string.h>

#include "lookup/loader.h"
#include "lookup/relocations.h"
#include "lookup/resolve.h"

/* The first that a function gets stays, or the two would call each other for ever. */
enum order {
    ORDER_OPEN,
    ORDER_WRAPPER_FIRST,
    ORDER_OVERLAY_FIRST
};

static _Atomic uint8_t orders[GL_COMMAND_COUNT];

static bool settle(enum gl_id id, enum order wanted)
{
    uint8_t held = ORDER_OPEN;
    return atomic_compare_exchange_strong(&orders[id], &held, wanted) || held == wanted;
}

static bool is_present(void)
{
    return tracer_loader_next_dlsym() != tracer_loader_dlsym();
}

bool tracer_overlay_holds(const void *address)
{
    struct tracer_module module;
    if (!is_present() || !tracer_module_at(address, &module) || !module.path[0])
        return false;
    struct tracer_extent extent = tracer_module_extent(&module);
    uintptr_t own = (uintptr_t)tracer_loader_symbol_from(&module, "dlsym");
    return own >= extent.start && own < extent.end && own != (uintptr_t)dlsym;
}

static bool is_import_of(const struct tracer_reference *reference, const void *name)
{
    return reference->symbol->st_shndx == SHN_UNDEF && !strcmp(reference->name, name);
}

void *tracer_overlay_wrap(enum gl_id id, void *function)
{
    const char *name = gl_command_name(id);
    if (function == tracer_loader_symbol(RTLD_NEXT, name))
        return (void *)tracer_wrappers[id];
    /* One that links the function reaches our wrapper by itself. */
    struct tracer_module module;
    if (!tracer_module_at(function, &module) ||
        tracer_references_visit(&module, is_import_of, name) || !settle(id, ORDER_WRAPPER_FIRST))
        return function;
    gl_entries[id] = (gl_function)function;
    return (void *)tracer_wrappers[id];
}

bool tracer_overlay_may_take_wrapper(enum gl_id id)
{
    return !is_present() || settle(id, ORDER_OVERLAY_FIRST);
}
