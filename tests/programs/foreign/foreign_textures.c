/* Shows a texture from outside GL in three frames: blue above, and below a red of 10, 20 and 20. */
#include <dlfcn.h>
#include <stdbool.h>

#include "scaffold/scaffold.h"

#include <EGL/eglext.h>

#define FETCH(type, name) ((type)glXGetProcAddress((const GLubyte *)(name)))
#define EXTERNAL 0x8D65

static void show_pixmap(int glx_target, GLenum target, float height, int bits)
{
    struct scaffold_window window = scaffold_window_open(2, 2, NULL);
    Display *display = window.display;
    int count = 0;
    GLXFBConfig *configs =
        glXChooseFBConfig(display, DefaultScreen(display),
                          (int[]){GLX_BIND_TO_TEXTURE_RGB_EXT, True, GLX_DRAWABLE_TYPE,
                                  GLX_PIXMAP_BIT, GLX_RED_SIZE, 8, None},
                          &count);
    for (int red = 0; red != bits; configs += red != bits)
        CHECK(count-- && !glXGetFBConfigAttrib(display, *configs, GLX_RED_SIZE, &red));
    Pixmap pixmap = XCreatePixmap(display, window.window, 1, 2, 24);
    GC pen = XCreateGC(display, pixmap, 0, NULL);
    GLXPixmap drawable =
        glXCreatePixmap(display, configs[0], pixmap,
                        (int[]){GLX_TEXTURE_TARGET_EXT, glx_target, GLX_TEXTURE_FORMAT_EXT,
                                GLX_TEXTURE_FORMAT_RGB_EXT, None});
    glBindTexture(target, 7);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(target);
    glPixelStorei(GL_PACK_SKIP_ROWS, 3);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 5);
    for (int frame = 0; frame < 3; frame++) {
        for (int row = 0; row < 2; row++) {
            XSetForeground(display, pen, row ? 0xff : frame ? 20 << 16 : 10 << 16);
            XDrawPoint(display, pixmap, pen, 0, row);
        }
        XSync(display, False);
        if (frame < 2)
            FETCH(PFNGLXBINDTEXIMAGEEXTPROC, "glXBindTexImageEXT")
        (display, drawable, GLX_FRONT_EXT, NULL);
        glBegin(GL_QUADS);
        for (int corner = 0; corner < 4; corner++) {
            glTexCoord2f(0.5F, corner < 2 ? 0 : height);
            glVertex2f(corner % 3 ? 1 : -1, corner < 2 ? -1 : 1);
        }
        glEnd();
        if (frame == 0)
            FETCH(PFNGLXRELEASETEXIMAGEEXTPROC, "glXReleaseTexImageEXT")
        (display, drawable, GLX_FRONT_EXT);
        scaffold_window_swap(&window);
    }
    CHECK(glGetError() == GL_NO_ERROR);
}

static void pixmap(void)
{
    show_pixmap(GLX_TEXTURE_2D_EXT, GL_TEXTURE_2D, 1, 8);
}

/* The colours are not those that were drawn. */
static void deep_pixmap(void)
{
    show_pixmap(GLX_TEXTURE_2D_EXT, GL_TEXTURE_2D, 1, 10);
}

static void rectangle_pixmap(void)
{
    show_pixmap(GLX_TEXTURE_RECTANGLE_EXT, GL_TEXTURE_RECTANGLE, 2, 8);
}

#define SAMPLING "void main() { gl_FragColor = texture2D(image, gl_FragCoord.xy / 2.); }"

/* It needs the importer library. */
static void show_image(GLenum target, uintptr_t first_red)
{
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    struct scaffold_pbuffer pbuffer = scaffold_pbuffer_open(2, 2, EGL_OPENGL_ES_API);
    scaffold_program("attribute vec4 corner; void main() { gl_Position = corner; }",
                     target == EXTERNAL ? "#extension GL_OES_EGL_image_external : require\n"
                                          "uniform samplerExternalOES image;" SAMPLING
                                        : "uniform sampler2D image;" SAMPLING);
    EGLImage image = eglCreateImage(pbuffer.display, NULL, EGL_LINUX_DMA_BUF_EXT,
                                    (EGLClientBuffer)first_red, NULL);
    CHECK(image);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    ((void (*)(GLenum, void *))eglGetProcAddress("glEGLImageTargetTexture2DOES"))(target, image);
    eglDestroyImage(pbuffer.display, image);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
    glEnableVertexAttribArray(0);
    for (int frame = 0; frame < 3; frame++) {
        if (frame == 1)
            ((void (*)(GLubyte))dlsym(RTLD_DEFAULT, "importer_paint"))(20);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        scaffold_pbuffer_swap(&pbuffer);
    }
    glDeleteTextures(1, &texture);
    CHECK(glGetError() == GL_NO_ERROR && eglGetCurrentContext() == pbuffer.context);
    scaffold_pbuffer_close(&pbuffer);
}

static void image(void)
{
    show_image(GL_TEXTURE_2D, 10);
}

static void external_image(void)
{
    show_image(EXTERNAL, 10);
}

static void deep_image(void)
{
    show_image(GL_TEXTURE_2D, 16);
}

static void imported_memory(void)
{
    scaffold_pbuffer_open(2, 2, EGL_OPENGL_API);
    ((PFNGLIMPORTMEMORYFDEXTPROC)eglGetProcAddress("glImportMemoryFdEXT"))(0, 0, 0, -1);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(pixmap),          SCAFFOLD_CASE(rectangle_pixmap),
        SCAFFOLD_CASE(deep_pixmap),     SCAFFOLD_CASE(image),
        SCAFFOLD_CASE(external_image),  SCAFFOLD_CASE(deep_image),
        SCAFFOLD_CASE(imported_memory), {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
