#include "lookup/resolve.h"

#include <dlfcn.h>
#include <string.h>

#include "lookup/loader.h"
#include "lookup/overlays.h"
#include "lookup/variables.h"
#include "trace/notes.h"
#include "warn.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define UNKNOWN_FUNCTIONS_NOTED 200

/* Their functions all lead to the current context, so any of them serves for the others. */
static const char *const system_libraries[] = {"libGL.so.",  "libOpenGL.so.", "libGLX.so.",
                                               "libEGL.so.", "libGLESv2.so.", "libGLESv1_CM.so."};

/* What the program found, where the tracer might not. */
static _Atomic(void *) offers[GL_COMMAND_COUNT];

static bool is_system_library(const char *soname)
{
    for (size_t i = 0; i < COUNT(system_libraries); i++)
        if (strncmp(soname, system_libraries[i], strlen(system_libraries[i])) == 0)
            return true;
    return false;
}

bool tracer_gl_library_is_loaded(void)
{
    struct tracer_module module;
    for (size_t i = 0; i < COUNT(system_libraries); i++)
        if (tracer_module_named(system_libraries[i], &module))
            return true;
    return false;
}

static void *from_system_libraries(const char *name)
{
    void *symbol = NULL;
    for (size_t i = 0; i < COUNT(system_libraries) && !symbol; i++)
        symbol = tracer_loader_find(system_libraries[i], name);
    return symbol;
}

static void *from_proc_address(const char *name)
{
    if (strstr(name, "GetProcAddress"))
        return NULL;
    bool glx = strncmp(name, "glX", 3) == 0;
    bool egl = strncmp(name, "egl", 3) == 0;
    /* Asking a platform that the program does not use would load its drivers. */
    bool egl_in_use = gl_entries[GL_ID_eglInitialize] != NULL;
    if (egl || (egl_in_use && !glx))
        return GL_REAL(eglGetProcAddress) ? (void *)GL_REAL(eglGetProcAddress)(name) : NULL;
    gl_pfn_glXGetProcAddress ask = GL_REAL(glXGetProcAddressARB);
    ask = ask ? ask : GL_REAL(glXGetProcAddress);
    return ask ? (void *)ask((const GLubyte *)name) : NULL;
}

/* What the program would be bound to without us, unless that is a variable. */
static void *next_function(const char *name)
{
    void *symbol = tracer_loader_symbol(RTLD_NEXT, name);
    return tracer_is_variable(symbol) ? NULL : symbol;
}

gl_function tracer_resolve(enum gl_id id, const char *name)
{
    void *symbol = next_function(name);
    if (!symbol)
        symbol = offers[id];
    if (!symbol)
        symbol = from_system_libraries(name);
    if (!symbol)
        symbol = from_proc_address(name);
    if (!symbol || symbol == (void *)tracer_wrappers[id])
        return NULL;
    tracer_loader_pin(symbol);
    return (gl_function)symbol;
}

bool tracer_looks_like_gl(const char *name)
{
    const char *stem = name + (name[0] == 'e');
    return stem[0] == 'g' && stem[1] == 'l' && stem[2] >= 'A' && stem[2] <= 'Z';
}

int tracer_command_of(const char *name)
{
    return tracer_looks_like_gl(name) ? gl_command_find(name) : -1;
}

/* A preload that we forward to, and that looks up the function it stands in for, would loop. */
static bool is_later_preload(const void *caller, const char *name, const void *next)
{
    struct tracer_module module;
    if (tracer_overlay_holds(caller))
        return true;
    if (!next || !tracer_module_at(next, &module) ||
        is_system_library(tracer_module_soname(&module)))
        return false;
    if (!tracer_module_at(caller, &module) || !module.path[0])
        return false;
    struct tracer_extent extent = tracer_module_extent(&module);
    uintptr_t own = (uintptr_t)tracer_loader_symbol_from(&module, name);
    return own >= extent.start && own < extent.end;
}

/* False if another was offered first. */
static bool offer(enum gl_id id, void *symbol)
{
    void *held = NULL;
    return atomic_compare_exchange_strong(&offers[id], &held, symbol) || held == symbol;
}

void *tracer_wrap_symbol(enum gl_id id, void *symbol, const void *caller)
{
    const char *name = gl_command_name(id);
    void *next = next_function(name);
    struct tracer_module module;
    if (!tracer_module_at(symbol, &module) || !module.path[0] || tracer_is_variable(symbol) ||
        is_later_preload(caller, name, next))
        return symbol;
    if (tracer_overlay_holds(symbol))
        return tracer_overlay_wrap(id, symbol);

    const char *soname = tracer_module_soname(&module);
    /* ANGLE's: they are built on the system's libraries, and those calls are what gets recorded. */
    if (strcmp(soname, "libEGL.so") == 0 || strcmp(soname, "libGLESv2.so") == 0)
        return symbol;
    if (is_system_library(soname) || next == symbol)
        return (void *)tracer_wrappers[id];

    void *used = next ? next : (void *)gl_entries[id];
    if ((used && used != symbol) || !offer(id, symbol)) {
        tracer_warn("calls into %s are not recorded: another GL library is in use", module.path);
        return symbol;
    }
    tracer_loader_pin(symbol);
    return (void *)tracer_wrappers[id];
}

/* Not on stderr: toolkits fetch many functions that they never call. */
void tracer_note_unknown(const char *name)
{
    static _Atomic unsigned count;
    if (count > UNKNOWN_FUNCTIONS_NOTED || !tracer_first_mention("unknown function", name))
        return;
    if (count++ == UNKNOWN_FUNCTIONS_NOTED)
        tracer_note(TRACE_NOTE_WARNING, "the program fetched more unknown functions than these");
    else
        tracer_note(TRACE_NOTE_WARNING,
                    "the program fetched %.200s, which this build does not know: any calls to it "
                    "are unrecorded",
                    name);
}

void tracer_wrap_proc(struct tracer_thread *thread, const void *name, gl_function *function,
                      const void *caller)
{
    (void)thread;
    tracer_variables_restore();
    if (!*function || !name)
        return;
    int id = tracer_command_of(name);
    if (id < 0) {
        tracer_note_unknown(name);
        return;
    }
    if (*function == tracer_wrappers[id] || is_later_preload(caller, name, next_function(name)))
        return;
    if (tracer_overlay_holds((void *)*function)) {
        *function = (gl_function)tracer_overlay_wrap(id, (void *)*function);
        return;
    }
    offer(id, (void *)*function);
    *function = tracer_wrappers[id];
}
