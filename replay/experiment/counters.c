#include "experiment/counters.h"

static const GLenum targets[COUNTERS] = {GL_VERTICES_SUBMITTED, GL_PRIMITIVES_SUBMITTED,
                                         GL_FRAGMENT_SHADER_INVOCATIONS};

void counters_draw(struct counters *counters, const struct gl_caps *caps,
                   struct experiment_counts *counts)
{
    GLint viewport[4] = {0};
    GL_REAL(glGetIntegerv)(GL_VIEWPORT, viewport);
    if ((int64_t)viewport[2] * viewport[3] > counts->pixels)
        counts->pixels = (int64_t)viewport[2] * viewport[3];
    counts->draws++;
    if (!counters->is_known) {
        counters->is_known = true;
        counters->is_supported =
            gl_state_has(caps, 46, GL_STATE_NEVER, "GL_ARB_pipeline_statistics_query");
        if (counters->is_supported)
            GL_REAL(glGenQueries)(COUNTERS, counters->queries);
    }
    if (!counters->is_supported) {
        counts->vertices = counts->primitives = counts->fragments = -1;
    } else if (!counters->counts) {
        counters->counts = counts;
        for (size_t i = 0; i < COUNTERS; i++)
            GL_REAL(glBeginQuery)(targets[i], counters->queries[i]);
    }
}

void counters_close(struct counters *counters)
{
    struct experiment_counts *counts = counters->counts;
    if (!counts)
        return;
    counters->counts = NULL;
    int64_t *sums[COUNTERS] = {&counts->vertices, &counts->primitives, &counts->fragments};
    for (size_t i = 0; i < COUNTERS; i++)
        GL_REAL(glEndQuery)(targets[i]);
    for (size_t i = 0; i < COUNTERS; i++) {
        GLuint64 result = 0;
        GL_REAL(glGetQueryObjectui64v)(counters->queries[i], GL_QUERY_RESULT, &result);
        if (*sums[i] >= 0)
            *sums[i] += (int64_t)result;
    }
}
