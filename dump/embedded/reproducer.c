/*
 * Recorded OpenGL calls, as tracedump export wrote them. They are in the functions named frame_N.
 *
 *     gcc THIS.c -lEGL -lGL -lX11 -lm
 *     ./a.out [LAST-FRAME.ppm]
 */
#define _GNU_SOURCE 1

/* These come first, for headers that lack them. */
/* @ENUMS@ */

#if USES_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif
#include <GL/glx.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct config {
    int red, green, blue, alpha, depth, stencil, accum, samples, double_buffer, srgb, floating;
};

/* A context or a surface is made when it is first current. */
struct context {
    enum {
        CORE = 1,
        COMPATIBILITY = 2,
        GLES = 4
    } api;
    int major, minor;
    int flags; /* 1 debug, 2 forward-compatible, 4 robust */
    struct config config;
    struct context *share;
    void *handle;
};

struct surface {
    int width, height;
    bool is_pbuffer;
    struct config config;
    Window window;
    void *handle;
};

void fill_data(void);
void set_up_driver(void);
void play(void);
void make_current(struct context *context, struct surface *draw, struct surface *read);
#if USES_RESIZE
void resize(struct surface *surface, int width, int height);
#endif
void swap_buffers(struct surface *surface);
/* Ends the program, if it was asked for a picture. */
void save_last_frame(GLenum buffer);
void (*find_function(const char *name))(void);

/* Each function is fetched, so that neither headers nor libraries need to know it. */
#define GL(result, name, ...) ((result(*)(__VA_ARGS__))find_function(#name))
#define OFFSET(bytes) ((void *)(size_t)(bytes))
#if USES_BITS
#define AS_FLOAT(bits)                                                                             \
    ((union {                                                                                      \
         GLuint u;                                                                                 \
         GLfloat f;                                                                                \
     }){bits}                                                                                      \
         .f)
#define AS_DOUBLE(bits)                                                                            \
    ((union {                                                                                      \
         GLuint64 u;                                                                               \
         GLdouble f;                                                                               \
     }){bits}                                                                                      \
         .f)
#endif
/* @CALLS@ */

static const char *picture_path;
static Display *display;
static struct context *current;
static struct surface *drawn, *read_from;

static _Noreturn void fail(const char *what)
{
    fprintf(stderr, "cannot %s\n", what);
    exit(EXIT_FAILURE);
}

static void require(bool holds, const char *what)
{
    if (!holds)
        fail(what);
}

static int shortfall(int wanted, int offered, int weight)
{
    return weight * (offered < wanted ? 4 * (wanted - offered) : offered - wanted);
}

static int distance(const struct config *wanted, const struct config *offered)
{
    return shortfall(wanted->floating, offered->floating, 5000) +
           shortfall(wanted->double_buffer, offered->double_buffer, 2000) +
           shortfall(wanted->samples, offered->samples, 250) +
           shortfall(wanted->red, offered->red, 100) +
           shortfall(wanted->green, offered->green, 100) +
           shortfall(wanted->blue, offered->blue, 100) +
           shortfall(wanted->srgb, offered->srgb, 20) +
           shortfall(wanted->alpha, offered->alpha, 10) +
           shortfall(wanted->stencil, offered->stencil, 10) +
           shortfall(wanted->depth, offered->depth, 4) +
           shortfall(wanted->accum, offered->accum, 1);
}

/* A window manager takes its time, and a tiling one leaves only a fixed size alone. */
static void show_window(const struct surface *surface)
{
    XSetWMNormalHints(display, surface->window,
                      &(XSizeHints){.flags = PMinSize | PMaxSize,
                                    .min_width = surface->width,
                                    .max_width = surface->width,
                                    .min_height = surface->height,
                                    .max_height = surface->height});
    XResizeWindow(display, surface->window, surface->width, surface->height);
    XMapWindow(display, surface->window);
    XWindowAttributes now;
    for (int i = 0; i < 200 && XGetWindowAttributes(display, surface->window, &now); i++) {
        if (now.map_state != IsUnmapped && now.width == surface->width &&
            now.height == surface->height)
            return;
        usleep(10000);
    }
    fail("give a window its size");
}

static Window create_window(struct surface *surface, VisualID visual)
{
    int count;
    XVisualInfo *info =
        XGetVisualInfo(display, VisualIDMask, &(XVisualInfo){.visualid = visual}, &count);
    if (!info)
        fail("find a visual");
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes attributes = {.colormap =
                                           XCreateColormap(display, root, info->visual, AllocNone)};
    surface->window = XCreateWindow(display, root, 0, 0, surface->width, surface->height, 0,
                                    info->depth, InputOutput, info->visual,
                                    CWColormap | CWBorderPixel | CWBackPixel, &attributes);
    XFree(info);
    show_window(surface);
    return surface->window;
}

#if USES_EGL
static EGLDisplay egl_display;

static void open_display(void)
{
    display = XOpenDisplay(NULL);
    egl_display = eglGetPlatformDisplay(
        display ? EGL_PLATFORM_X11_KHR : EGL_PLATFORM_SURFACELESS_MESA, display, NULL);
    require(eglInitialize(egl_display, NULL, NULL), "start EGL");
}

void (*find_function(const char *name))(void)
{
    return eglGetProcAddress(name);
}

static int egl_get(EGLConfig config, EGLint name)
{
    EGLint value = 0;
    eglGetConfigAttrib(egl_display, config, name, &value);
    return value;
}

static EGLConfig egl_nearest(const struct config *wanted, EGLint surface_bit)
{
    EGLConfig configs[2048], best = NULL;
    int count = 0, least = 0;
    eglGetConfigs(egl_display, configs, sizeof configs / sizeof *configs, &count);
    for (int i = 0; i < count; i++) {
        EGLConfig c = configs[i];
        struct config offered = {egl_get(c, EGL_RED_SIZE),
                                 egl_get(c, EGL_GREEN_SIZE),
                                 egl_get(c, EGL_BLUE_SIZE),
                                 egl_get(c, EGL_ALPHA_SIZE),
                                 egl_get(c, EGL_DEPTH_SIZE),
                                 egl_get(c, EGL_STENCIL_SIZE),
                                 0,
                                 egl_get(c, EGL_SAMPLES),
                                 0,
                                 0,
                                 egl_get(c, EGL_COLOR_COMPONENT_TYPE_EXT) ==
                                     EGL_COLOR_COMPONENT_TYPE_FLOAT_EXT};
        if (egl_get(c, EGL_SURFACE_TYPE) & surface_bit &&
            (!best || distance(wanted, &offered) < least)) {
            best = c;
            least = distance(wanted, &offered);
        }
    }
    require(best != NULL, "find an EGL configuration");
    return best;
}

static void *create_context(const struct context *context, void *share)
{
    const EGLint attributes[][2] = {
        {EGL_CONTEXT_MAJOR_VERSION, context->major},
        {EGL_CONTEXT_MINOR_VERSION, context->minor},
        {EGL_CONTEXT_FLAGS_KHR, context->flags & (context->api == GLES ? 1 : 7)},
        {context->api == GLES ? EGL_NONE : EGL_CONTEXT_OPENGL_PROFILE_MASK, context->api},
        {EGL_NONE}};
    eglBindAPI(context->api == GLES ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    return eglCreateContext(egl_display, EGL_NO_CONFIG_KHR, share, *attributes);
}

static void *create_surface(struct surface *surface)
{
    bool is_pbuffer = surface->is_pbuffer || !display;
    EGLConfig config = egl_nearest(&surface->config, is_pbuffer ? EGL_PBUFFER_BIT : EGL_WINDOW_BIT);
    const EGLint attributes[][2] = {
        {EGL_WIDTH, surface->width},
        {EGL_HEIGHT, surface->height},
        {surface->config.srgb ? EGL_GL_COLORSPACE : EGL_NONE, EGL_GL_COLORSPACE_SRGB},
        {EGL_NONE}};
    if (is_pbuffer)
        return eglCreatePbufferSurface(egl_display, config, *attributes);
    Window window = create_window(surface, egl_get(config, EGL_NATIVE_VISUAL_ID));
    return eglCreateWindowSurface(egl_display, config, window, attributes[2]);
}

static bool bind_handles(void *context, void *draw, void *read)
{
    return eglMakeCurrent(egl_display, draw, read, context);
}

void swap_buffers(struct surface *surface)
{
    eglSwapBuffers(egl_display, surface->handle);
}
#else
static void open_display(void)
{
    require((display = XOpenDisplay(NULL)), "open the X display");
}

void (*find_function(const char *name))(void)
{
    return glXGetProcAddress((const GLubyte *)name);
}

static int glx_get(GLXFBConfig config, int name)
{
    int value = 0;
    glXGetFBConfigAttrib(display, config, name, &value);
    return value;
}

static GLXFBConfig glx_nearest(const struct config *wanted)
{
    int count = 0, least = 0;
    GLXFBConfig *configs = glXGetFBConfigs(display, DefaultScreen(display), &count), best = NULL;
    for (int i = 0; i < count; i++) {
        GLXFBConfig c = configs[i];
        struct config offered = {glx_get(c, GLX_RED_SIZE),
                                 glx_get(c, GLX_GREEN_SIZE),
                                 glx_get(c, GLX_BLUE_SIZE),
                                 glx_get(c, GLX_ALPHA_SIZE),
                                 glx_get(c, GLX_DEPTH_SIZE),
                                 glx_get(c, GLX_STENCIL_SIZE),
                                 glx_get(c, GLX_ACCUM_RED_SIZE),
                                 glx_get(c, GLX_SAMPLES),
                                 glx_get(c, GLX_DOUBLEBUFFER),
                                 glx_get(c, GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB),
                                 !(glx_get(c, GLX_RENDER_TYPE) & GLX_RGBA_BIT)};
        int own = 2 * distance(wanted, &offered) + !glx_get(c, GLX_VISUAL_ID);
        if (!best || own < least) {
            best = c;
            least = own;
        }
    }
    require(best != NULL, "find a GLX configuration");
    XFree(configs);
    return best;
}

static void *create_context(const struct context *context, void *share)
{
    const int attributes[][2] = {{GLX_CONTEXT_MAJOR_VERSION_ARB, context->major},
                                 {GLX_CONTEXT_MINOR_VERSION_ARB, context->minor},
                                 {GLX_CONTEXT_FLAGS_ARB, context->flags},
                                 {GLX_CONTEXT_PROFILE_MASK_ARB, context->api},
                                 {None}};
    return ((PFNGLXCREATECONTEXTATTRIBSARBPROC)find_function("glXCreateContextAttribsARB"))(
        display, glx_nearest(&context->config), share, True, *attributes);
}

static void *create_surface(struct surface *surface)
{
    GLXFBConfig config = glx_nearest(&surface->config);
    const int size[] = {GLX_PBUFFER_WIDTH, surface->width, GLX_PBUFFER_HEIGHT, surface->height,
                        None};
    if (surface->is_pbuffer)
        return (void *)glXCreatePbuffer(display, config, size);
    Window window = create_window(surface, glx_get(config, GLX_VISUAL_ID));
    return (void *)glXCreateWindow(display, config, window, NULL);
}

static bool bind_handles(void *context, void *draw, void *read)
{
    return glXMakeContextCurrent(display, (GLXDrawable)draw, (GLXDrawable)read, context);
}

void swap_buffers(struct surface *surface)
{
    glXSwapBuffers(display, (GLXDrawable)surface->handle);
}
#endif

static void *context_handle(struct context *context)
{
    if (context && !context->handle)
        require((context->handle = create_context(context, context_handle(context->share))),
                "create a context");
    return context ? context->handle : NULL;
}

static void *surface_handle(struct surface *surface)
{
    if (surface && !surface->handle)
        require((surface->handle = create_surface(surface)), "create a surface");
    return surface ? surface->handle : NULL;
}

void make_current(struct context *context, struct surface *draw, struct surface *read)
{
    void *handle = context_handle(context);
    require(bind_handles(handle, surface_handle(draw), surface_handle(read)),
            "make a context current");
    current = context;
    drawn = draw;
    read_from = read;
}

#if USES_RESIZE
void resize(struct surface *surface, int width, int height)
{
    surface->width = width;
    surface->height = height;
    if (surface->window)
        show_window(surface);
    else
        surface->handle = NULL;
    bind_handles(NULL, NULL, NULL);
    make_current(current, drawn, read_from);
}

#endif
/* A context that lacks one of these only raises an error. */
static void reset_reading(GLenum buffer)
{
    static const GLenum zeros[] = {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
                                   GL_PACK_INVERT_MESA};
    static const GLenum scales[] = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE};
    static const GLenum biases[] = {GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_MAP_COLOR};
    GL(void, glBindFramebuffer, GLenum, GLuint)(GL_FRAMEBUFFER, 0);
    GL(void, glBindBuffer, GLenum, GLuint)(GL_PIXEL_PACK_BUFFER, 0);
#if USES_EGL
    bool has_back = true;
#else
    bool has_back = drawn->config.double_buffer;
#endif
    GL(void, glReadBuffer, GLenum)(current->api == GLES ? GL_BACK : has_back ? buffer : GL_FRONT);
    GL(void, glPixelStorei, GLenum, GLint)(GL_PACK_ALIGNMENT, 4);
    for (size_t i = 0; i < 4; i++)
        GL(void, glPixelStorei, GLenum, GLint)(zeros[i], 0);
    for (size_t i = 0; i < 4 && current->api == COMPATIBILITY; i++) {
        GL(void, glPixelTransferf, GLenum, GLfloat)(scales[i % 3], 1);
        GL(void, glPixelTransferf, GLenum, GLfloat)(biases[i], 0);
    }
}

void save_last_frame(GLenum buffer)
{
    if (!picture_path)
        return;
    require(drawn != NULL, "save a picture, since no surface is current");
    if (read_from != drawn)
        make_current(current, drawn, drawn);
    size_t width = drawn->width, height = drawn->height;
    GLubyte *pixels = calloc(width * height, 4);
    FILE *file = fopen(picture_path, "wb");
    require(pixels && file, "write the picture");
    reset_reading(buffer);
    GL(void, glReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *)
    (0, 0, drawn->width, drawn->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    fprintf(file, "P6\n%zu %zu\n255\n", width, height);
    for (size_t y = height; y-- > 0;)
        for (size_t x = 0; x < width; x++)
            fwrite(pixels + 4 * (y * width + x), 3, 1, file);
    require(!ferror(file) && fclose(file) == 0, "write the picture");
    free(pixels);
    exit(EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    picture_path = argc > 1 ? argv[1] : NULL;
    fill_data();
    set_up_driver();
    open_display();
    play();
    return EXIT_SUCCESS;
}
/* @DATA@ */

#if USES_REPEAT
/* Each of these bytes is the same as the one a period before. */
static void repeat(void *data, size_t period, size_t start, size_t end)
{
    for (char *bytes = data; start < end; start++)
        bytes[start] = bytes[start - period];
}

#endif
void fill_data(void)
{
    /* @FILLS@ */
}
