#include "hooks/abilities.h"

#include "gl/state.h"
#include "state/builds.h"

/* The program asked its own driver for the limit. Past this one's, nothing would be drawn. */
bool replay_on_samples(struct replay *replay, union replay_arg *samples)
{
    if (replay->driver != DRIVER_OTHER || (GLsizei)samples->u <= 1)
        return true;
    GLint most = gl_state_integer(GL_MAX_SAMPLES);
    if ((GLsizei)samples->u > most) {
        replay_problem(replay, PROBLEM_ALTERED,
                       "%d samples become %d, the most that the driver has", (GLsizei)samples->u,
                       most);
        samples->u = (uint64_t)most;
    }
    return true;
}

void replay_on_framebuffer_status(struct replay *replay, GLenum recorded, GLenum real)
{
    if (recorded == GL_FRAMEBUFFER_COMPLETE && real != recorded &&
        !(replay->call->flags & CALL_INCOMPLETE))
        replay_problem(replay, PROBLEM_REFUSED, "the framebuffer is not complete here (0x%x)",
                       real);
}

void replay_on_error(struct replay *replay, GLenum recorded, GLenum real)
{
    replay_on_assembly_error(replay, recorded != GL_NO_ERROR);
    if ((replay->driver == DRIVER_OTHER || replay->other_settings) && real != GL_NO_ERROR &&
        recorded == GL_NO_ERROR && !(replay->call->flags & CALL_INCOMPLETE))
        replay_problem(replay, PROBLEM_WARNING,
                       "the driver refused an earlier call (error 0x%x), unlike the recording's",
                       real);
}
