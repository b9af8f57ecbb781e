/* The program behind tests/samples: a little of everything that a trace stores, in few calls. */
#include <pthread.h>
#include <sys/mman.h>

#include "scaffold/memory.h"

#define SIDE 128
#define FRAMES 4

static const char vertex_source[] = "void main() { gl_Position = gl_Vertex; }";
static const char fragment_source[] =
    "#version 130\n"
    "uniform sampler2D image;\n"
    "void main() { gl_FragColor = texelFetch(image, ivec2(gl_FragCoord.xy), 0); }\n";

/* Smooth, so that it is stored filtered; and the same in each frame but for one row. */
static void upload_image(int frame)
{
    static GLubyte image[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int channel = 0; channel < 4; channel++)
                image[y][x][channel] = (GLubyte)(y == frame ? 255 : x * (channel + 1) + y * y / 7);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, image);
}

/* The pixels are the image's on every driver, so a replay checks each byte of it. */
static void draw_image(void)
{
    static GLubyte pixels[SIDE * SIDE * 3];
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "image \"é\"");
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glPopDebugGroup();
    glReadPixels(0, 0, SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, pixels);
}

static void *clear_another_window(void *shared)
{
    struct scaffold_window window = scaffold_window_open(16, 16, shared);
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    scaffold_window_swap(&window);
    scaffold_window_close(&window);
    return NULL;
}

static struct scaffold_window draw_frames(void)
{
    XInitThreads();
    struct scaffold_window window = scaffold_window_open(SIDE, SIDE, NULL);
    glViewport(0, 0, SIDE, SIDE);
    glObjectLabel(GL_PROGRAM, scaffold_program(vertex_source, fragment_source), -1, "copy");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, scaffold_quad);
    for (int frame = 0; frame < FRAMES; frame++) {
        glDepthRange(0.1 * frame, 1);
        upload_image(frame);
        draw_image();
        scaffold_window_swap(&window);
    }
    pthread_t other;
    CHECK(!pthread_create(&other, NULL, clear_another_window, &window));
    pthread_join(other, NULL);
    return window;
}

static void finishes(void)
{
    struct scaffold_window window = draw_frames();
    scaffold_window_close(&window);
}

static void crashes(void)
{
    draw_frames();
    glGetIntegerv(GL_VIEWPORT, mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {
        SCAFFOLD_CASE(finishes), SCAFFOLD_CASE(crashes), {0}};
    return scaffold_run_case(argc, argv, cases);
}
