#include "scaffold.h"

static GLXFBConfig choose_config(Display *display, const int *more)
{
    int wanted[32] = {GLX_DOUBLEBUFFER, True, GLX_RED_SIZE,     8,
                      GLX_DEPTH_SIZE,   24,   GLX_STENCIL_SIZE, 8};
    for (size_t i = 0; more && more[i]; i++)
        wanted[8 + i] = more[i];
    int count = 0;
    GLXFBConfig *configs = glXChooseFBConfig(display, DefaultScreen(display), wanted, &count);
    CHECK(count > 0);
    GLXFBConfig config = configs[0];
    XFree(configs);
    return config;
}

static struct scaffold_window map_window(Display *display, int width, int height, const int *more)
{
    if (!display) {
        XInitThreads();
        display = XOpenDisplay(NULL);
    }
    CHECK(display);
    struct scaffold_window made = {.display = display, .config = choose_config(display, more)};
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, made.config);
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    made.window =
        XCreateWindow(display, root, 0, 0, (unsigned)width, (unsigned)height, 0, visual->depth,
                      InputOutput, visual->visual, CWColormap | CWBorderPixel, &attributes);
    XFree(visual);
    XMapWindow(display, made.window);
    XSync(display, False);
    return made;
}

static struct scaffold_window add_context(struct scaffold_window made,
                                          const struct scaffold_window *shared)
{
    made.context = glXCreateNewContext(made.display, made.config, GLX_RGBA_TYPE,
                                       shared ? shared->context : NULL, True);
    CHECK(made.context && glXMakeCurrent(made.display, made.window, made.context));
    return made;
}

struct scaffold_window scaffold_window_open(int width, int height,
                                            const struct scaffold_window *shared)
{
    return add_context(map_window(shared ? shared->display : NULL, width, height, NULL), shared);
}

struct scaffold_window scaffold_window_open_with(int width, int height, const int *attributes)
{
    return add_context(map_window(NULL, width, height, attributes), NULL);
}

struct scaffold_window scaffold_window_open_core(int width, int height, int major, int minor)
{
    const int wanted[] = {GLX_CONTEXT_MAJOR_VERSION_ARB,
                          major,
                          GLX_CONTEXT_MINOR_VERSION_ARB,
                          minor,
                          GLX_CONTEXT_PROFILE_MASK_ARB,
                          GLX_CONTEXT_CORE_PROFILE_BIT_ARB,
                          None};
    struct scaffold_window made = map_window(NULL, width, height, NULL);
    PFNGLXCREATECONTEXTATTRIBSARBPROC create = (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress(
        (const GLubyte *)"glXCreateContextAttribsARB");
    made.context = create(made.display, made.config, NULL, True, wanted);
    CHECK(made.context && glXMakeCurrent(made.display, made.window, made.context));
    return made;
}

void scaffold_window_swap(const struct scaffold_window *window)
{
    glXSwapBuffers(window->display, window->window);
}

void scaffold_window_close(const struct scaffold_window *window)
{
    if (glXGetCurrentContext() == window->context)
        glXMakeCurrent(window->display, None, NULL);
    glXDestroyContext(window->display, window->context);
    XDestroyWindow(window->display, window->window);
}
