/* GLX with one configuration, that of the screen's own visual, and windows that are 64 by 64. */
#include <GL/glx.h>
#include <stdlib.h>

#include "context.h"
#include "entry.h"

static char the_config;

ENTRY(fake_function, glXGetProcAddressARB, (const GLubyte *name))
{
    return fake_lookup((const char *)name);
}

ENTRY(fake_function, glXGetProcAddress, (const GLubyte *name))
{
    return fake_lookup((const char *)name);
}

ENTRY(GLXFBConfig *, glXChooseFBConfig,
      (Display * display, int screen, const int *wanted, int *count))
{
    GLXFBConfig *configs = malloc(sizeof *configs);
    *configs = (GLXFBConfig)&the_config;
    *count = 1;
    return configs;
}

ENTRY(int, glXGetFBConfigAttrib, (Display * display, GLXFBConfig config, int name, int *value))
{
    *value = name >= GLX_RED_SIZE && name <= GLX_STENCIL_SIZE ? 8 : name == GLX_DOUBLEBUFFER;
    return Success;
}

ENTRY(XVisualInfo *, glXGetVisualFromFBConfig, (Display * display, GLXFBConfig config))
{
    XVisualInfo wanted = {.visualid = DefaultVisual(display, DefaultScreen(display))->visualid};
    int count;
    return XGetVisualInfo(display, VisualIDMask, &wanted, &count);
}

ENTRY(void, glXQueryDrawable, (Display * display, GLXDrawable drawable, int name, unsigned *value))
{
    *value = name == GLX_WIDTH || name == GLX_HEIGHT ? 64 : 0;
}

ENTRY(GLXContext, glXCreateNewContext,
      (Display * display, GLXFBConfig config, int type, GLXContext shared, Bool direct))
{
    return (GLXContext)fake_context_create(false);
}

ENTRY(void, glXDestroyContext, (Display * display, GLXContext context))
{
}

ENTRY(Bool, glXMakeCurrent, (Display * display, GLXDrawable drawable, GLXContext context))
{
    fake_gpu_submit(fake_current);
    fake_current = (struct fake_context *)context;
    return True;
}

ENTRY(GLXContext, glXGetCurrentContext, (void))
{
    return (GLXContext)fake_current;
}

ENTRY(void, glXSwapBuffers, (Display * display, GLXDrawable drawable))
{
    fake_swap(fake_enter(__func__));
}
