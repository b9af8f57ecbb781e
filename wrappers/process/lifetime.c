/* What happens when the library is loaded, and when the process ends. */
#include <errno.h>
#include <stdlib.h>

#include "lookup/preload_order.h"
#include "lookup/variables.h"
#include "process/last_thread.h"
#include "process/launch.h"
#include "process/modules.h"
#include "process/run.h"
#include "recording.h"
#include "warn.h"

/* libglvnd loads a vendor's library at the first call that needs one, unless it is told which. */
static bool driver_was_used(void)
{
    struct tracer_module module;
    return tracer_module_named("libEGL_", &module) ||
           (tracer_module_named("libGLX.so.", &module) && tracer_module_named("libGLX_", &module) &&
            !getenv("__GLX_VENDOR_LIBRARY_NAME"));
}

static void end_process(int status, void *unused)
{
    (void)status;
    (void)unused;
    tracer_recording_finish();
    if (!tracer_saw_a_call() && driver_was_used())
        tracer_say("nothing was recorded: %s reached GL past the tracer, as a library opened with "
                   "RTLD_DEEPBIND can",
                   tracer_launch()->program);
}

/*
 * A handler that is registered before main starts, and belongs to no library, runs after every
 * atexit handler and every library's destructors.
 */
__attribute__((constructor)) static void begin_process(int argc, char **argv)
{
    (void)argc;
    int saved = errno;
    tracer_launch();
    if (!tracer_session())
        tracer_preload_come_first(argv);
    tracer_variables_restore();
    tracer_run_export();
    tracer_last_thread_prepare();
    on_exit(end_process, NULL);
    errno = saved;
}
