/* Which commands a context has. A loader's word is no proof: it makes up an entry for any name. */
#ifndef REPLAY_STATE_FEATURES_H
#define REPLAY_STATE_FEATURES_H

#include "state/context.h"

/* Makes GL_REAL work. */
void replay_features_resolve_through(const struct winsys *winsys);
/* The current context's versions and extensions, for the caller to free. NULL on failure. */
char *replay_features_list(const struct gl_caps *caps);
/* The command, or else an alias that the context has; or NULL. */
gl_function replay_features_entry(struct replay_context *context, enum gl_id id);

/* The same, with its type: REPLAY_ENTRY(context, glFlush). */
#define REPLAY_ENTRY(context, name) ((gl_pfn_##name)replay_features_entry(context, GL_ID_##name))

#endif
