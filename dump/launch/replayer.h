/*
 * A tracereplay that stays alive and plays a few frames when it is told to. Several that take
 * turns meet the same machine, and so can be compared turn by turn: their pictures with
 * picture/difference.h, and their times with compare/paired.h.
 */
#ifndef DUMP_LAUNCH_REPLAYER_H
#define DUMP_LAUNCH_REPLAYER_H

#include "cli/experiment.h"
#include "cli/turns.h"
#include "launch/driver.h"
#include "launch/process.h"
#include "picture/picture.h"

struct replayer_request {
    const char *trace;
    const struct driver *driver; /* NULL for the one that our environment selects */
    const char *const *options;  /* more of tracereplay's, ended by NULL; may be NULL */
    bool headless;
    int log; /* a descriptor for all that it prints; 0 leaves it our stdout and stderr */
};

/* A zeroed one may be finished too. */
struct replayer {
    /* Of the latest turn. The picture has no pixels unless it was asked for and could be read. */
    struct turn_report report;
    struct picture picture;
    /* Every whole turn's time so far. */
    float *turn_ns;
    size_t turn_count;
    bool lost; /* it died, or hung for REPLAYER_PATIENCE_SECONDS; finishing it tells how */
    /* Private. */
    size_t turn_capacity;
    uint32_t core; /* for its next turn, as in a turn_request */
    pid_t process;
    int socket;
};

#define REPLAYER_PATIENCE_SECONDS 600

/* False if it cannot be run. One that cannot open the trace starts, and is lost. */
bool replayer_start(struct replayer *replayer, const struct replayer_request *request,
                    struct trace_error *error);
/*
 * Plays so many frames, with the GPU idle before and after. False if it is lost, or the trace ended
 * first: then report.ended is set, and the calls after the last swap have been played.
 */
bool replayer_play(struct replayer *replayer, uint64_t frames, bool wants_picture);
/* The same in two halves, so that several can play at once where no time is measured. */
void replayer_ask(struct replayer *replayer, uint64_t frames, bool wants_picture);
bool replayer_await(struct replayer *replayer);
/* Plays one frame with changes. Once a replayer has, all its turns must be experiments. */
bool replayer_try(struct replayer *replayer, const struct experiment_request *experiment,
                  struct experiment_report *report);
/* As driver_check, once it has played a frame. */
bool replayer_check_driver(const struct replayer *replayer, const struct driver *driver,
                           struct trace_error *error);
/* Tells it to end, without waiting, so that several can write their profiles at once. */
void replayer_dismiss(struct replayer *replayer);
/* Waits for its end, and frees what it holds. */
struct process_result replayer_finish(struct replayer *replayer);

/*
 * Gives each a turn of so many frames, starting with that one and going round. False once none has
 * more to play. Keep first the same within a launch, where the order moves on by itself, and
 * change it from launch to launch.
 */
bool replayers_take_turns(struct replayer *replayers, size_t count, size_t first, uint64_t frames);
/*
 * How many frames a timed turn should have, from a frame's usual time and drain_ns in turns of one
 * frame: short, to share the machine's mood, but not so short that emptying the GPU's queue counts.
 */
uint64_t replayer_frames_a_turn(double frame_ns, double drain_ns);

#endif
