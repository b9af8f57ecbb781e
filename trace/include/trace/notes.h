/*
 * Facts about a run, as key and value texts. A key may repeat; a reader passes over keys that it
 * does not know. Fields within a value are parted by tabs, and only the last may hold one.
 */
#ifndef TRACE_NOTES_H
#define TRACE_NOTES_H

#include <stdint.h>

/* A longer value is cut. */
#define TRACE_NOTE_MAX 8000
#define TRACE_THUMBNAIL_SIDE 16

#define TRACE_NOTE_PROGRAM "program"
#define TRACE_NOTE_PROCESS_NAME "process_name" /* as the driver sees it, if not the program's */
#define TRACE_NOTE_COMMAND_LINE "command_line"
#define TRACE_NOTE_PID "pid"
#define TRACE_NOTE_ARCHITECTURE "architecture"
#define TRACE_NOTE_OS "os"
#define TRACE_NOTE_KERNEL "kernel"
#define TRACE_NOTE_CPU "cpu"
#define TRACE_NOTE_RAM_KIB "ram_kib"
#define TRACE_NOTE_ENVIRONMENT "environment" /* NAME=value, of a graphics driver's variable */
#define TRACE_NOTE_ORIGIN "origin"           /* live, replay or import */
#define TRACE_NOTE_VENDOR "vendor"           /* these three again for each driver that is seen */
#define TRACE_NOTE_RENDERER "renderer"
#define TRACE_NOTE_VERSION "version"
#define TRACE_NOTE_MODE "mode"
#define TRACE_NOTE_GPU_MODE "gpu_mode"               /* again at each change */
#define TRACE_NOTE_GPU_MODE_CHOSEN "gpu_mode_chosen" /* by the auto mode, at each change */
#define TRACE_NOTE_ISOLATION_NS "isolation_ns" /* taken out of each isolated call's GPU time */
#define TRACE_NOTE_DRIVER_THREADED "driver_threaded" /* true or false; absent if unknown */
#define TRACE_NOTE_WARNING "warning"
#define TRACE_NOTE_UNREPLAYABLE "unreplayable"     /* the reason */
#define TRACE_NOTE_FOREIGN_PIXELS "foreign_pixels" /* a source of textures that is recorded */
#define TRACE_NOTE_MARK "mark"
#define TRACE_NOTE_THREAD "thread" /* number, kernel thread id, name */
#define TRACE_NOTE_MODULE "module" /* load bias, start, end, build id (all hexadecimal), path */
/* Why slow frames lack stacks: what of, "running" or "blocked"; then words for the user. */
#define TRACE_NOTE_NO_STACKS "no_stacks"
/* Of a trace that does not start with the program. */
#define TRACE_NOTE_SNAPSHOT "snapshot" /* the frame in which a run of calls begins with one */
#define TRACE_NOTE_NOT_CAPTURED "not_captured" /* what a snapshot lacks */
#define TRACE_NOTE_TRIMMED "trimmed"           /* the check's verdict, the original's name */
/* Parts of the tracer's own time so far, again as they grow. */
#define TRACE_NOTE_GPU_TIMER_NS "gpu_timer_ns"
#define TRACE_NOTE_MARKERS_NS "markers_ns"
#define TRACE_WARNING_INEXACT "this trim is not exact: it draws other pictures than the original"
/* In a profile that tracereplay made. */
#define TRACE_NOTE_DATA_IN "data_in"     /* the path of the source, if its bulk data was left out */
#define TRACE_NOTE_SNAPSHOTS "snapshots" /* the folder that the replay wrote its pictures to */
#define TRACE_NOTE_TURN "turn" /* how many frames it played at a time, in step with others */
#define TRACE_NOTE_PICTURES "pictures"     /* what bench found; see dump/compare/pictures.h */
#define TRACE_NOTE_SOURCE "source"         /* the UUID of the trace that was replayed */
#define TRACE_NOTE_UNFAITHFUL "unfaithful" /* why the replay did other work than the recording */
#define TRACE_NOTE_THUMBNAIL "thumbnail"   /* frame, then R, G, B of 16x16 cells in hexadecimal */
/* The session writes these itself. */
/* Of what the flight recorder dropped: its length; tracer, writer and stall times; and stalls. */
#define TRACE_NOTE_LEFT_OUT "left_out"
#define TRACE_NOTE_CLOCK "clock"               /* tsc, cntvct or clock_gettime */
#define TRACE_NOTE_CLOCK_ORIGIN "clock_origin" /* CLOCK_MONOTONIC, CLOCK_REALTIME, in ns */

struct trace_note {
    const char *key;
    const char *value;
    uint64_t call; /* the number of the next call */
    int64_t time_ns;
};

#endif
