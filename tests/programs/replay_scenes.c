/* Scenes that a replay can get wrong. Each checks its own pixels, which also records them. */
#include <pthread.h>
#include <stdio.h>

#include "scaffold/memory.h"

static void fill(GLuint color)
{
    const GLubyte *bytes = (const GLubyte *)&color;
    glClearColor(bytes[0] / 255.0F, bytes[1] / 255.0F, bytes[2] / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void expect_at(int x, int y, GLuint color)
{
    GLuint pixel = 0;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    CHECK((pixel & 0xffffff) == (color & 0xffffff));
}

static void cover(GLuint color)
{
    glColor4ubv((const GLubyte *)&color);
    glRectf(-1, -1, 1, 1);
}

/* Red, green and blue, each with a white top left quarter. */
static void three_frames(void)
{
    static const GLuint colors[] = {SCAFFOLD_RED, SCAFFOLD_GREEN, SCAFFOLD_BLUE};
    struct scaffold_window window = scaffold_window_open(40, 30, NULL);
    for (size_t i = 0; i < 3; i++) {
        fill(colors[i]);
        glRectf(-1, 0, 0, 1);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
}

/* Two frames with a dim quarter, each read back. The first of the four pictures is kept whole. */
static void large_frames(void)
{
    enum {
        WIDTH = 1200,
        HEIGHT = 1000
    };
    static GLubyte pixels[WIDTH * HEIGHT * 4];
    struct scaffold_window window = scaffold_window_open(WIDTH, HEIGHT, NULL);
    for (int i = 0; i < 2; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glColor4ub(0, 9, 0, 0);
        glRectf(-1, 0, 0, 1);
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        glReadPixels(0, HEIGHT - 1, 2, 1, GL_RGB, GL_FLOAT, pixels);
        scaffold_window_swap(&window);
    }
    scaffold_window_close(&window);
}

static void resize(const struct scaffold_window *window, unsigned width, unsigned height)
{
    XResizeWindow(window->display, window->window, width, height);
    XSync(window->display, False);
}

/* The viewports never give the window's size. */
static void resizes(void)
{
    struct scaffold_window window = scaffold_window_open(40, 30, NULL);
    glViewport(0, 0, 10, 10);
    fill(SCAFFOLD_RED);
    scaffold_window_swap(&window);
    resize(&window, 70, 50);
    glViewport(0, 0, 20, 20);
    fill(SCAFFOLD_GREEN);
    expect_at(69, 49, SCAFFOLD_GREEN);
    scaffold_window_swap(&window);
    resize(&window, 24, 16);
    glViewport(0, 0, 500, 500);
    fill(SCAFFOLD_BLUE);
    scaffold_window_swap(&window);
}

static GLXFBConfig choose(Display *display, int drawable, int samples, int double_buffer)
{
    const int attributes[] = {GLX_DRAWABLE_TYPE, drawable,      GLX_RED_SIZE, 8,
                              GLX_DOUBLEBUFFER,  double_buffer, GLX_SAMPLES,  samples,
                              GLX_X_RENDERABLE,  True,          None};
    int count;
    GLXFBConfig *configs = glXChooseFBConfig(display, DefaultScreen(display), attributes, &count);
    int first = 0;
    while (first < count && drawable == GLX_PIXMAP_BIT &&
           !glXGetVisualFromFBConfig(display, configs[first]))
        first++;
    CHECK(first < count);
    return configs[first];
}

static void draw_offscreen(Display *display, GLXFBConfig config, GLXDrawable drawable)
{
    GLXContext context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True);
    CHECK(glXMakeContextCurrent(display, drawable, drawable, context));
    fill(SCAFFOLD_BLUE);
    glRotatef(17, 0, 0, 1);
    glRectf(-0.5F, -0.5F, 0.5F, 0.5F);
    GLuint pixels[50 * 45];
    glReadPixels(0, 0, 50, 45, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/* The edges differ unless the pbuffer is multisampled in the replay too. */
static void offscreen(void)
{
    Display *display = XOpenDisplay(NULL);
    GLXFBConfig config = choose(display, GLX_PBUFFER_BIT, 4, False);
    const int size[] = {GLX_PBUFFER_WIDTH, 50, GLX_PBUFFER_HEIGHT, 45, None};
    draw_offscreen(display, config, glXCreatePbuffer(display, config, size));

    config = choose(display, GLX_PIXMAP_BIT, 0, False);
    unsigned depth = (unsigned)glXGetVisualFromFBConfig(display, config)->depth;
    Pixmap pixmap = XCreatePixmap(display, DefaultRootWindow(display), 50, 45, depth);
    draw_offscreen(display, config, glXCreatePixmap(display, config, pixmap, NULL));
}

static void set_texture(GLuint name, GLuint color)
{
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    glFinish();
}

static void show_texture(const struct scaffold_window *window, GLuint name, GLuint color)
{
    glBindTexture(GL_TEXTURE_2D, name);
    glEnable(GL_TEXTURE_2D);
    cover(UINT32_MAX);
    expect_at(3, 3, color);
    scaffold_window_swap(window);
}

struct painter {
    struct scaffold_window window;
    GLuint texture;
};

static void *paint(void *data)
{
    const struct painter *painter = data;
    const struct scaffold_window *window = &painter->window;
    CHECK(glXMakeCurrent(window->display, window->window, window->context));
    for (int frame = 0; frame < 5; frame++)
        show_texture(window, painter->texture, SCAFFOLD_GREEN);
    glXMakeCurrent(window->display, None, NULL);
    return NULL;
}

static void threads(void)
{
    XInitThreads();
    struct painter first = {.window = scaffold_window_open(40, 30, NULL)};
    glGenTextures(1, &first.texture);
    set_texture(first.texture, SCAFFOLD_GREEN);
    struct painter second = {scaffold_window_open(20, 20, &first.window), first.texture};
    glXMakeCurrent(first.window.display, None, NULL);
    pthread_t other;
    CHECK(!pthread_create(&other, NULL, paint, &second));
    paint(&first);
    pthread_join(other, NULL);
}

/* Reading a frame for its hash must neither suffer from this state nor change it. */
static void odd_state(void)
{
    struct scaffold_window window = scaffold_window_open(41, 30, NULL);
    fill(SCAFFOLD_GREEN);
    glRectf(-1, 0, 0, 1);
    glReadBuffer(GL_FRONT);
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    scaffold_buffer(GL_PIXEL_PACK_BUFFER, NULL, 4);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    glPixelStorei(GL_PACK_ROW_LENGTH, 1000);
    glPixelStorei(GL_PACK_SKIP_ROWS, 1000);
    glPixelStorei(GL_PACK_INVERT_MESA, GL_TRUE);
    glPixelTransferf(GL_GREEN_SCALE, 0);
    scaffold_window_swap(&window);

    static const GLenum names[] = {GL_READ_FRAMEBUFFER_BINDING,
                                   GL_DRAW_FRAMEBUFFER_BINDING,
                                   GL_PIXEL_PACK_BUFFER_BINDING,
                                   GL_PACK_ALIGNMENT,
                                   GL_PACK_ROW_LENGTH,
                                   GL_PACK_SKIP_ROWS,
                                   GL_PACK_INVERT_MESA,
                                   GL_GREEN_SCALE,
                                   GL_READ_BUFFER};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        GLint value;
        if (names[i] == GL_READ_BUFFER)
            glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glGetIntegerv(names[i], &value);
        printf("%d\n", value);
    }
    CHECK(glGetError() == GL_NO_ERROR);
}

static void text(void)
{
    struct scaffold_window window = scaffold_window_open(60, 30, NULL);
    GLuint base = glGenLists(96);
    glXUseXFont(XLoadFont(window.display, "fixed"), ' ', 96, (int)base);
    fill(SCAFFOLD_BLUE);
    glRasterPos2f(-0.9F, 0);
    glListBase(base - ' ');
    glCallLists(6, GL_UNSIGNED_BYTE, "replay");
    scaffold_window_swap(&window);
}

static void shared_image(void)
{
    struct scaffold_pbuffer canvas = scaffold_canvas_open(EGL_OPENGL_ES_API);
    GLuint textures[2], framebuffer;
    glGenTextures(2, textures);
    set_texture(textures[0], SCAFFOLD_GREEN);
    EGLImage image = eglCreateImage(canvas.display, canvas.context, EGL_GL_TEXTURE_2D,
                                    (EGLClientBuffer)(uintptr_t)textures[0], NULL);
    CHECK(image);
    glBindTexture(GL_TEXTURE_2D, textures[1]);
    ((void (*)(GLenum, void *))eglGetProcAddress("glEGLImageTargetTexture2DOES"))(GL_TEXTURE_2D,
                                                                                  image);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures[1], 0);
    expect_at(0, 0, SCAFFOLD_GREEN);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(three_frames), SCAFFOLD_CASE(resizes),      SCAFFOLD_CASE(offscreen),
        SCAFFOLD_CASE(threads),      SCAFFOLD_CASE(odd_state),    SCAFFOLD_CASE(text),
        SCAFFOLD_CASE(shared_image), SCAFFOLD_CASE(large_frames), {0}};
    return scaffold_run_case(argc, argv, cases);
}
