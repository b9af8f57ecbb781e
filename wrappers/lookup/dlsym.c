#include "lookup/dlsym.h"

#include <dlfcn.h>
#include <errno.h>

#include "gate.h"
#include "lookup/overlays.h"
#include "lookup/rebind.h"
#include "lookup/resolve.h"
#include "lookup/variables.h"
#include "process/module_notes.h"

/* A wrapper must look absent where the function is: the failed search sets dlerror. */
static bool answer_absent(const char *name, void **answer)
{
    *answer = tracer_loader_dlsym()(RTLD_NEXT, name);
    return true;
}

static bool answer_from_scope(void *handle, enum gl_id id, const void *caller, void **answer)
{
    const char *name = gl_command_name(id);
    void *wrapper = (void *)tracer_wrappers[id];
    struct tracer_module module;
    if (!tracer_module_at(caller, &module))
        return false;
    bool reaches_us =
        handle == RTLD_NEXT ? !module.path[0] : tracer_loader_symbol(RTLD_DEFAULT, name) == wrapper;
    if (!reaches_us)
        return false;
    void *next = tracer_loader_symbol(RTLD_NEXT, name);
    if (next) {
        *answer = tracer_is_variable(next) ? next : wrapper;
        return *answer == next || !tracer_overlay_may_take_wrapper(id);
    }
    /* A plug-in's default scope also holds the libraries that it links. */
    void *symbol = module.path[0] ? tracer_loader_symbol_from(&module, name) : NULL;
    if (!symbol || symbol == wrapper)
        return answer_absent(name, answer);
    *answer = tracer_wrap_symbol(id, symbol, caller);
    return true;
}

static bool answer_from_handle(void *handle, enum gl_id id, const void *caller, void **answer)
{
    const char *name = gl_command_name(id);
    void *symbol = tracer_loader_next_dlsym()(handle, name);
    if (!symbol)
        return false;
    if (symbol == (void *)tracer_wrappers[id])
        return !tracer_loader_symbol(RTLD_NEXT, name) && answer_absent(name, answer);
    *answer = tracer_wrap_symbol(id, symbol, caller);
    return true;
}

tracer_dlsym_function tracer_dlsym_route(void *handle, const char *name, const void *caller,
                                         void **answer)
{
    if (tracer_gate_is_inside(&tracer_this_thread))
        return tracer_loader_next_dlsym();

    int saved = errno;
    tracer_variables_restore();
    bool from_scope = handle == RTLD_DEFAULT || handle == RTLD_NEXT;
    int id = tracer_command_of(name);
    bool answered = false;
    if (id >= 0) {
        answered = from_scope ? answer_from_scope(handle, id, caller, answer)
                              : answer_from_handle(handle, id, caller, answer);
    } else if (tracer_looks_like_gl(name)) {
        if (tracer_loader_symbol(handle, name))
            tracer_note_unknown(name);
    } else if (!from_scope) {
        /* This is how a program enters a plug-in that it has just opened. */
        tracer_modules_note_new();
        tracer_rebind(handle);
    }
    errno = saved;
    return answered ? NULL : tracer_loader_next_dlsym();
}
