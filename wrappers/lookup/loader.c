#include "lookup/loader.h"

#include <dlfcn.h>
#include <stdatomic.h>

#if defined(__x86_64__)
#define FIRST_GLIBC_VERSION "GLIBC_2.2.5"
#elif defined(__i386__)
#define FIRST_GLIBC_VERSION "GLIBC_2.0"
#else
#define FIRST_GLIBC_VERSION "GLIBC_2.17"
#endif

tracer_dlsym_function tracer_loader_dlsym(void)
{
    static _Atomic(tracer_dlsym_function) function;
    if (!function)
        function = (tracer_dlsym_function)dlvsym(RTLD_NEXT, "dlsym", FIRST_GLIBC_VERSION);
    return function;
}

tracer_dlsym_function tracer_loader_next_dlsym(void)
{
    static _Atomic(tracer_dlsym_function) function;
    if (!function)
        function = (tracer_dlsym_function)tracer_loader_symbol(RTLD_NEXT, "dlsym");
    return function;
}

void *tracer_loader_symbol(void *handle, const char *name)
{
    void *symbol = tracer_loader_dlsym()(handle, name);
    if (!symbol)
        dlerror();
    return symbol;
}

static void *reopen(const struct tracer_module *module, int flags)
{
    void *handle = dlopen(module->path[0] ? module->path : NULL, RTLD_LAZY | RTLD_NOLOAD | flags);
    if (!handle)
        dlerror();
    return handle;
}

void *tracer_loader_symbol_from(const struct tracer_module *module, const char *name)
{
    void *handle = reopen(module, 0);
    if (!handle)
        return NULL;
    void *symbol = tracer_loader_symbol(handle, name);
    dlclose(handle);
    return symbol;
}

void *tracer_loader_find(const char *prefix, const char *name)
{
    struct tracer_module module;
    return tracer_module_named(prefix, &module) ? tracer_loader_symbol_from(&module, name) : NULL;
}

void tracer_loader_pin(const void *address)
{
    struct tracer_module module;
    if (tracer_module_at(address, &module))
        reopen(&module, RTLD_NODELETE);
}
