#include "play/turns.h"

#include <sched.h>
#include <stdlib.h>

#include "experiment/experiment.h"
#include "hooks/waits.h"
#include "profile/profile.h"
#include "state/features.h"
#include "state/handles.h"
#include "state/surface.h"

static bool send_report(struct replay *replay, int socket)
{
    struct replay_turn *turn = &replay->turn;
    struct turn_report *report = &turn->report;
    const uint64_t *troubled = replay->problems.calls;
    report->flawed = troubled[PROBLEM_MISSING] || troubled[PROBLEM_SKIPPED] ||
                     troubled[PROBLEM_REFUSED] || troubled[PROBLEM_FATAL];
    if (troubled[PROBLEM_MISSING] > replay->problems.versions_lacked || troubled[PROBLEM_SKIPPED] ||
        troubled[PROBLEM_REFUSED] || troubled[PROBLEM_FATAL] || !*replay->renderer)
        memcpy(report->lacking, replay->problems.lacking_version, sizeof report->lacking);
    report->width = (uint32_t)turn->picture.width;
    report->height = (uint32_t)turn->picture.height;
    memcpy(report->renderer, replay->renderer, sizeof report->renderer);
    return cli_turns_send(socket, report, sizeof *report) &&
           cli_turns_send(socket, turn->picture.pixels, picture_bytes(&turn->picture)) &&
           (!turn->request.is_experiment || replay_experiment_send(replay, socket));
}

/* The thread is free to move again at once, and the driver's threads are never bound. */
static void move_to_core(uint32_t core)
{
    cpu_set_t allowed, one;
    if (!core || (int)core - 1 == sched_getcpu() ||
        sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    CPU_ZERO(&one);
    CPU_SET(core - 1, &one);
    if (sched_setaffinity(0, sizeof one, &one) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}

/* The windows of the replayers that take turns lie in one place. */
static void uncover_windows(struct replay *replay)
{
    for (uint32_t i = 0; i < replay->surfaces.count; i++) {
        const struct replay_surface *surface = handle_at(&replay->surfaces, i);
        if (surface->real)
            winsys_surface_uncover(surface->winsys, surface->real);
    }
}

static void report_and_wait(struct replay *replay, uint64_t next_frame)
{
    struct replay_turn *turn = &replay->turn;
    int socket = (int)replay->settings->turns;
    uint64_t paused = trace_ticks();
    turn->report.wall_ns = turn->began_ns ? trace_monotonic_ns() - turn->began_ns : 0;
    turn->report.next_frame = next_frame;
    bool sent = send_report(replay, socket);
    free(turn->picture.pixels);

    *turn = (struct replay_turn){0};
    turn->dismissed = !sent || !cli_turns_receive(socket, &turn->request, sizeof turn->request) ||
                      (turn->request.is_experiment && !replay_experiment_receive(replay, socket));
    uncover_windows(replay);
    move_to_core(turn->request.core);
    turn->began_ns = trace_monotonic_ns();
    if (replay->profile)
        replay_profile_leave_out(replay->profile, trace_ticks() - paused);
}

void replay_turns_begin(struct replay *replay)
{
    if (replay->settings->turns)
        report_and_wait(replay, 0);
}

/* On zink, glFinish after a swap does not wait for the frame that the swap sent. */
void replay_turns_fence(struct replay *replay)
{
    gl_pfn_glFenceSync fence = replay->context && replay_turn_ends_with_this_frame(&replay->turn)
                                   ? REPLAY_ENTRY(replay->context, glFenceSync)
                                   : NULL;
    replay->turn.fence = fence ? fence(GL_SYNC_GPU_COMMANDS_COMPLETE, 0) : NULL;
}

void replay_turns_drain(struct replay *replay)
{
    if (!replay_turn_ends_with_this_frame(&replay->turn))
        return;
    uint64_t began_ns = trace_monotonic_ns();
    if (replay->turn.fence) {
        replay_wait_for(replay, replay->turn.fence);
        REPLAY_ENTRY(replay->context, glDeleteSync)(replay->turn.fence);
        replay->turn.fence = NULL;
    }
    replay_finish(replay);
    replay->turn.report.drain_ns = trace_monotonic_ns() - began_ns;
}

void replay_turns_count_frame(struct replay *replay)
{
    if (replay->settings->turns && ++replay->turn.report.frames == replay->turn.request.frames)
        report_and_wait(replay, replay->frame + 1);
}

void replay_turns_end(struct replay *replay)
{
    while (replay->settings->turns && !replay->turn.dismissed) {
        replay->turn.report.ended = true;
        report_and_wait(replay, replay->frame);
    }
}
