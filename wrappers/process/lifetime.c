/* What happens when the library is loaded, and when the process ends. */
#include <errno.h>
#include <stdlib.h>

#include "lookup/preload_order.h"
#include "process/launch.h"
#include "process/run.h"
#include "recording.h"

static void end_process(int status, void *unused)
{
    (void)status;
    (void)unused;
    tracer_recording_finish();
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
    tracer_run_export();
    on_exit(end_process, NULL);
    errno = saved;
}
