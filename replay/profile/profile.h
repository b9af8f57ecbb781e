/*
 * A replay's times. They are only logged while it runs; the trace is written afterwards, so that
 * compressing it competes with no frame.
 */
#ifndef REPLAY_PROFILE_PROFILE_H
#define REPLAY_PROFILE_PROFILE_H

#include "replay.h"

/* Makes the output's files at once, so that a bad path shows before the replay. NULL on failure. */
struct replay_profile *replay_profile_create(const struct replay_settings *settings,
                                             const struct trace_reader *source,
                                             struct trace_error *error);
/* Writes the source's calls with the logged times, and frees the profile. */
bool replay_profile_finish(struct replay_profile *profile, struct trace_reader *source,
                           struct trace_error *error);

/* How a profile names the trace that it was made from. */
struct replay_uuid {
    char text[33];
};

struct replay_uuid replay_profile_uuid_of(const struct trace_reader *source);

void replay_profile_note(struct replay_profile *profile, const char *key, const char *value);
/* A driver that was noted before is passed over. */
void replay_profile_driver(struct replay_profile *profile, const char *vendor, const char *renderer,
                           const char *version);
/* Its data is the profile; with NULL, the samples are dropped. */
gl_timer_sink replay_profile_samples;
/* Its data is the profile. The note goes before the next call that is logged. */
gl_timer_note replay_profile_timer_note;

/* A stretch of chosen frames starts. Each of its calls must be logged, in order. */
void replay_profile_resume(struct replay *replay);
/* In ticks. wait is part of the call; own is the replayer's own work since the call before. */
void replay_profile_call(struct replay *replay, uint64_t start, uint64_t end, uint64_t own,
                         uint64_t wait);
/* Between two calls: takes a wait for the replay's turn out of the profile's time. */
void replay_profile_leave_out(struct replay_profile *profile, uint64_t ticks);

#endif
