#include "launch/settings.h"

static struct {
    const char *gpu;
    const char *mode;
    const char *frames;
    const char *ftrace;
    const char *ftrace_file;
    const char *skip_calls;
    const char *keep;
    const char *save_over_ms;
    const char *max_saves;
    const char *stacks;
    bool checksums;
    bool pictures;
    bool paused;
    bool check_state;
} settings;

const struct cli_option recording_options[] = {
    {"gpu", .variable = "GLXTRACE_GPU", .text = &settings.gpu,
     .choices = (const char *const[]){"auto", "draw", "isolate", "pass", "frame", "off", NULL},
     .help = "what to time on the GPU: the finest that is true and cheap on this driver (the "
             "default), each call that does GPU work, the same with a "
             "flush on each side, each pass, each frame, or nothing"},
    {"mode", .variable = "GLXTRACE_MODE", .text = &settings.mode,
     .choices = (const char *const[]){"full", "calls", "frames", NULL},
     .help = "what to record: all that a replay needs (the default), calls without bulk data, or "
             "frame times alone"},
    {"checksums", .variable = "GLXTRACE_CHECKSUMS", .flag = &settings.checksums,
     .help =
         "store a hash of each presented frame, and a few of them whole, for tracereplay --verify"},
    {"pictures", .variable = "GLXTRACE_PICTURES", .flag = &settings.pictures,
     .help = "store every frame whole, so that --verify can measure and forgive any difference"},
    {"paused", .variable = "GLXTRACE_PAUSED", .flag = &settings.paused,
     .help = "record nothing until 'tracedump ctl PID resume'"},
    {"skip-calls", "N", .variable = "GLXTRACE_SKIP_CALLS", .text = &settings.skip_calls,
     .help = "start recording after the program's first N calls, as for one that shows no frames"},
    {"keep-seconds", "SECONDS", .variable = "GLXTRACE_KEEP", .text = &settings.keep,
     .help =
         "keep only the last seconds, without bulk data, so that the files stay small for ever"},
    {"save-over-ms", "MS", .variable = "GLXTRACE_SAVE_OVER_MS", .text = &settings.save_over_ms,
     .help = "save what is kept, as NAME.save-1.trace and so on, after a frame that is longer than "
             "this; 'tracedump ctl PID save' does the same. By default 10 s are then kept"},
    {"max-saves", "N", .variable = "GLXTRACE_MAX_SAVES", .text = &settings.max_saves,
     .help = "keep only the latest N saves of slow frames, and allow as many by ctl (default 10)"},
    {"stacks", .variable = "GLXTRACE_STACKS", .text = &settings.stacks,
     .choices = (const char *const[]){"1", "0", NULL},
     .help = "whether to sample the stack during slow frames (default 1); given as 1, it samples "
             "running code under a seccomp filter too"},
    {"ftrace", .variable = "GLXTRACE_FTRACE", .text = &settings.ftrace,
     .choices = (const char *const[]){"off", "gpuvis", "perfetto", NULL},
     .help = "write markers to the kernel's trace buffer, in this dialect"},
    {"ftrace-file", "FILE", .variable = "GLXTRACE_FTRACE_FILE", .text = &settings.ftrace_file,
     .help = "write the markers to this existing file, in place of tracefs's trace_marker"},
    {0},
};

const struct cli_option recording_frames_option[] = {
    {"frames", "RANGE", "record only these frames, as in 100-200", .variable = "GLXTRACE_FRAMES",
     .text = &settings.frames},
    {0},
};

static const struct cli_option place_options[] = {
    {"output", "FILE", .variable = "TRACE_FILE",
     .help = "where the calls go, with %p for the process id and %n for the program's name. The "
             "times go to FILE.time. The default is PROGRAM.trace, then PROGRAM.1.trace and so on"},
    {"spool", .variable = "GLXTRACE_SPOOL",
     .choices = (const char *const[]){"memory", "beside", NULL},
     .help = "where the calls wait to be written: in /dev/shm (the default), or beside the trace, "
             "where they outlast a restart, if that is on ext4, XFS or tmpfs"},
    {"check-state", .variable = "GLXTRACE_CHECK_STATE", .flag = &settings.check_state,
     .help = "compare the state that the tracer follows with the driver's, which is slow"},
    {"run", "ID", .variable = "GLXTRACE_RUN",
     .help = "a hexadecimal id shared by the processes of one run; the first of them sets it"},
    {"run-log", "FILE", .variable = "GLXTRACE_RUN_LOG",
     .help = "an existing file, to which each process appends its trace's path and a zero byte"},
    {"round", "NAME", .variable = "GLXTRACE_ROUND",
     .help = "names runs that were made together, which 'tracedump compare' then pairs"},
    {"control-dir", "DIR", .variable = "GLXTRACE_CONTROL_DIR",
     .help = "the absolute path of a private folder for the socket that 'tracedump ctl' uses"},
    {0},
};

const struct cli_page recording_page = {
    .name = "glxtrace",
    .summary = "a library that records every OpenGL call of a program, with its times",
    .usage = "LD_PRELOAD=/path/to/glxtrace.so [VARIABLE=VALUE]... PROGRAM [ARGUMENT]...",
    .description =
        "Preloaded into a program that uses GL or GLES through GLX or EGL, glxtrace.so writes each "
        "call to a trace, and its CPU and GPU time to a sidecar. 'tracedump record' sets this up "
        "for you.\n"
        "A path that is given replaces the files of an earlier run. The processes of one run never "
        "overwrite each other: the first to call GL gets the name, and the next NAME.1.trace. A "
        "process that never calls GL creates nothing.",
    .examples = "LD_PRELOAD=build/glxtrace.so TRACE_FILE=gears.trace timeout 5 glxgears\n"
                "LD_PRELOAD=build/glxtrace.so GLXTRACE_MODE=frames ./game",
    .options = {place_options, recording_options, recording_frames_option},
    .is_environment = true,
};
