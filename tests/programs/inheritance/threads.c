#include <pthread.h>

#include "frames.h"

static pthread_barrier_t turn;
static GLuint shared_texture;

/* Its context stays current, and it is between glBegin and glEnd while the other thread swaps. */
static void *produce(void *unused)
{
    scaffold_window_open(SIDE, SIDE, &window);
    GLuint target;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shared_texture, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_TRIANGLES);
    for (int frame = 0; frame < FRAMES; frame++) {
        glColor3f(0.1F * (float)frame, 1, 0.5F);
        glVertex2f(-1 + 0.25F * (float)frame, -1);
        glVertex2f(-0.7F + 0.25F * (float)frame, -1);
        glVertex2f(0, 1);
        glEnd();
        glFinish();
        CHECK(glGetError() == GL_NO_ERROR);
        glBegin(GL_TRIANGLES);
        pthread_barrier_wait(&turn);
        pthread_barrier_wait(&turn);
    }
    glEnd();
    return unused;
}

void threads(void)
{
    XInitThreads();
    window = scaffold_window_open(SIDE, SIDE, NULL);
    shared_texture = texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    glFinish();
    pthread_t producer;
    pthread_barrier_init(&turn, NULL, 2);
    CHECK(!pthread_create(&producer, NULL, produce, NULL));
    for (int frame = 0; frame < FRAMES; frame++) {
        pthread_barrier_wait(&turn);
        glBindTexture(GL_TEXTURE_2D, shared_texture);
        quad(program, -1, 0);
        present();
        glFlush();
        pthread_barrier_wait(&turn);
    }
    pthread_join(producer, NULL);
}

static void paint(GLuint name, int seed)
{
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, seed % 4, 0, 1, 4, GL_RGBA, GL_UNSIGNED_BYTE, noise(seed));
    glFinish();
}

/* Its context is current all along, but makes no call between frames 0 and 5. */
static void *idle(void *unused)
{
    scaffold_window_open(SIDE, SIDE, &window);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    for (int round = 0; round < 2; round++) {
        paint(shared_texture, round);
        pthread_barrier_wait(&turn);
        if (!round)
            pthread_barrier_wait(&turn);
    }
    return unused;
}

static _Atomic int is_over;
static pthread_barrier_t started;

/* It makes and deletes shared objects at every moment. */
static void *churn(void *unused)
{
    static const GLuint texels[16];
    scaffold_window_open(SIDE, SIDE, &window);
    pthread_barrier_wait(&started);
    for (int round = 0; !is_over && round < 5000; round++) {
        GLuint image = texture(GL_TEXTURE_2D), store = buffer(GL_ARRAY_BUFFER);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1 + round % 4, 4, 0, GL_RGBA, GL_BYTE, texels);
        glBufferData(GL_ARRAY_BUFFER, 1 + round % 64, texels, GL_STATIC_DRAW);
        CHECK(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY) && glUnmapBuffer(GL_ARRAY_BUFFER));
        glDeleteTextures(1, &image);
        glDeleteBuffers(1, &store);
        CHECK(glGetError() == GL_NO_ERROR);
    }
    return unused;
}

/* Beside those threads' contexts, one is current only now and then, and one is made in frame 5. */
void contexts(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    shared_texture = texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(9));
    GLuint program =
        quad_program(0, "uniform sampler2D t; void main() { color = texture(t, at); }");
    glFinish();
    pthread_t others[2];
    pthread_barrier_init(&turn, NULL, 2);
    pthread_barrier_init(&started, NULL, 2);
    for (size_t i = 0; i < 2; i++) {
        CHECK(!pthread_create(&others[i], NULL, i ? churn : idle, NULL));
        pthread_barrier_wait(i ? &started : &turn);
    }
    GLXContext unshared = glXCreateNewContext(window.display, window.config, GLX_RGBA_TYPE, 0, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == 5) {
            pthread_barrier_wait(&turn);
            pthread_barrier_wait(&turn);
            scaffold_window_open(SIDE, SIDE, &window);
            paint(shared_texture, 2);
        }
        glXMakeCurrent(window.display, window.window, window.context);
        glClear(GL_COLOR_BUFFER_BIT);
        glBindTexture(GL_TEXTURE_2D, shared_texture);
        quad(program, -1, 0);
        if (frame % 3 != 1) {
            glXMakeCurrent(window.display, window.window, unshared);
            glRotatef(25, 0, 0, 1);
            glRectf(0, 0, 0.8F, 0.3F);
        }
        present();
    }
    is_over = 1;
    for (size_t i = 0; i < 2; i++)
        pthread_join(others[i], NULL);
}
