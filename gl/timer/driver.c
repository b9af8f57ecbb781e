#include "timer/driver.h"

#include <string.h>

/* With these the auto mode is right from the first frame. It finds others out by measuring. */
static const char *const tile_renderers[] = {"llvmpipe", "Mali", "Apple", "V3D", "PowerVR"};

static uint64_t counter_mask(const struct timer_driver *driver, GLenum target)
{
    GLint bits = 0;
    driver->describe(target, GL_QUERY_COUNTER_BITS, &bits);
    return bits <= 0 ? 0 : bits >= 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
}

static void find_es_entries(struct timer_driver *driver, const struct gl_caps *caps)
{
    driver->generate = GL_REAL(glGenQueriesEXT);
    driver->delete = GL_REAL(glDeleteQueriesEXT);
    driver->begin = GL_REAL(glBeginQueryEXT);
    driver->end = GL_REAL(glEndQueryEXT);
    driver->stamp = GL_REAL(glQueryCounterEXT);
    driver->describe = GL_REAL(glGetQueryivEXT);
    driver->poll = GL_REAL(glGetQueryObjectuivEXT);
    driver->read = GL_REAL(glGetQueryObjectui64vEXT);
    /* GLES 2 has glGetInteger64vEXT, but Mesa refuses GL_TIMESTAMP there. */
    driver->read_clock = caps->version >= 30 ? GL_REAL(glGetInteger64v) : NULL;
}

static void find_desktop_entries(struct timer_driver *driver, const struct gl_caps *caps)
{
    driver->generate = GL_REAL(glGenQueries);
    driver->delete = GL_REAL(glDeleteQueries);
    driver->begin = GL_REAL(glBeginQuery);
    driver->end = GL_REAL(glEndQuery);
    driver->stamp = GL_REAL(glQueryCounter);
    driver->describe = GL_REAL(glGetQueryiv);
    driver->poll = GL_REAL(glGetQueryObjectuiv);
    driver->read = caps->timestamp_queries ? GL_REAL(glGetQueryObjectui64v)
                                           : GL_REAL(glGetQueryObjectui64vEXT);
    driver->read_clock = GL_REAL(glGetInteger64v);
}

void timer_driver_find(struct timer_driver *driver, const struct gl_caps *caps)
{
    *driver = (struct timer_driver){0};
    if (!caps->elapsed_queries || (!caps->es && caps->version < 15))
        return;
    if (caps->es)
        find_es_entries(driver, caps);
    else
        find_desktop_entries(driver, caps);
    if (!driver->generate || !driver->delete || !driver->begin || !driver->end ||
        !driver->describe || !driver->poll || !driver->read)
        return;

    driver->elapsed_mask = counter_mask(driver, GL_TIME_ELAPSED);
    if (caps->timestamp_queries && driver->stamp)
        driver->stamp_mask = counter_mask(driver, GL_TIMESTAMP);

    /* Measuring these would take draws in the program's context, so they go by name. */
    const char *renderer = (const char *)GL_REAL(glGetString)(GL_RENDERER);
    renderer = renderer ? renderer : "";
    bool llvmpipe = strncmp(renderer, "llvmpipe", strlen("llvmpipe")) == 0;
    driver->stamps_need_submitting = llvmpipe && caps->sync_objects;
    driver->needs_priming = llvmpipe && caps->framebuffer_objects;
    driver->software = llvmpipe || strcmp(renderer, "softpipe") == 0;
    driver->may_miss_compute = strstr(renderer, "Intel") != NULL;
    for (size_t i = 0; i < sizeof tile_renderers / sizeof *tile_renderers; i++)
        driver->tiled |= strstr(renderer, tile_renderers[i]) != NULL;
}

void timer_driver_submit(void)
{
    GL_REAL(glDeleteSync)(GL_REAL(glFenceSync)(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
}

void timer_driver_prime(struct timer_driver *driver, bool default_framebuffer)
{
    if ((default_framebuffer || !GL_REAL(glIsEnabled)(GL_DEBUG_OUTPUT)) &&
        GL_REAL(glCheckFramebufferStatus)(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        GL_REAL(glClear)(0);
        driver->needs_priming = false;
    }
}
