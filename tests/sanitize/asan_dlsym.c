/*
 * AddressSanitizer calls dlsym as it starts, before any code that it checks can run. In a checked
 * glxtrace.so, this sends its calls past ours.
 */
#include <dlfcn.h>

#include "lookup/dlsym.h"

void __asan_init(void);
__typeof__(tracer_dlsym_route) __real_tracer_dlsym_route, __wrap_tracer_dlsym_route;

tracer_dlsym_function __wrap_tracer_dlsym_route(void *handle, const char *name, const void *caller,
                                                void **answer)
{
    Dl_info calling, sanitizer;
    if (dladdr(caller, &calling) && dladdr((void *)__asan_init, &sanitizer) &&
        calling.dli_fbase == sanitizer.dli_fbase)
        return (tracer_dlsym_function)dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    return __real_tracer_dlsym_route(handle, name, caller, answer);
}
