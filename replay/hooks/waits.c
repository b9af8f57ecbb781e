#include "hooks/waits.h"

#include "state/features.h"

#define PATIENCE_NS 60000000000U

bool replay_on_client_wait(struct replay *replay, GLenum recorded, union replay_arg *flags,
                           union replay_arg *timeout)
{
    (void)replay;
    if (recorded == GL_ALREADY_SIGNALED || recorded == GL_CONDITION_SATISFIED) {
        flags->u |= GL_SYNC_FLUSH_COMMANDS_BIT;
        timeout->u = PATIENCE_NS;
    } else if (timeout->u > PATIENCE_NS) {
        timeout->u = PATIENCE_NS;
    }
    return true;
}

void replay_wait_for(struct replay *replay, GLsync sync)
{
    gl_pfn_glClientWaitSync wait = REPLAY_ENTRY(replay->context, glClientWaitSync);
    if (wait)
        wait(sync, GL_SYNC_FLUSH_COMMANDS_BIT, PATIENCE_NS);
}

void replay_on_sync_status(struct replay *replay, GLsync sync, GLenum name,
                           struct replay_data recorded)
{
    if (name == GL_SYNC_STATUS && recorded.size >= sizeof(GLint) &&
        *(const GLint *)recorded.start == GL_SIGNALED)
        replay_wait_for(replay, sync);
}

void replay_finish(struct replay *replay)
{
    if (replay->context)
        GL_REAL(glFinish)();
}
