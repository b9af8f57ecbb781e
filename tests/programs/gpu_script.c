/*
 * gpu_script gl|es|glx STEP...: does as it is told, on a real driver or the fake one. A step is a
 * word of the table below, with its value after a colon. repeat:N runs the steps up to the next
 * "end" N times; repeat:input runs them until something comes on stdin, or it is closed.
 */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

#define GL_GPU_DISJOINT_EXT 0x8FBB

static struct scaffold_window window;
static struct scaffold_pbuffer pbuffers[2];
static struct scaffold_pbuffer *pbuffer = pbuffers;
static EGLenum api;

static void make_current(long which)
{
    pbuffer = &pbuffers[which];
    if (!pbuffer->context)
        *pbuffer = scaffold_pbuffer_open(16, 16, api);
    CHECK(eglMakeCurrent(pbuffer->display, pbuffer->surface, pbuffer->surface, pbuffer->context));
}

static void print_disjoint(void)
{
    GLint disjoint;
    glGetIntegerv(GL_GPU_DISJOINT_EXT, &disjoint);
    printf("disjoint %d\n", disjoint);
}

/* Every descriptor, up to well past any of the tracer's, becomes one of this file. */
static void take_descriptors(const char *path)
{
    closefrom(3);
    int own = open(path, O_WRONLY | O_CREAT, 0600);
    for (int other = own + 1; other < 600; other++)
        dup2(own, other);
}

static void fork_and_wait(void)
{
    pid_t child = fork();
    if (child == 0)
        exit(0);
    CHECK(waitpid(child, NULL, 0) == child);
}

static bool gl_step(const char *word, const char *value)
{
    long number = strtol(value, NULL, 10);
    if (!strcmp(word, "draw"))
        glDrawArrays(GL_POINTS, 0, (GLsizei)number);
    else if (!strcmp(word, "clear"))
        glClear(GL_COLOR_BUFFER_BIT);
    else if (!strcmp(word, "dispatch"))
        glDispatchCompute((GLuint)number, 1, 1);
    else if (!strcmp(word, "blit"))
        glBlitFramebuffer(0, 0, 1, 1, 1, 1, 2, 2, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    else if (!strcmp(word, "link"))
        glLinkProgram((GLuint)number);
    else if (!strcmp(word, "query"))
        number ? glBeginQuery(GL_TIME_ELAPSED, (GLuint)number) : glEndQuery(GL_TIME_ELAPSED);
    else if (!strcmp(word, "terminator"))
        eglGetProcAddress("glFrameTerminatorGREMEDY")();
    else if (!strcmp(word, "error"))
        glGetError();
    else if (!strcmp(word, "finish"))
        glFinish();
    else if (!strcmp(word, "push"))
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, value);
    else if (!strcmp(word, "pop"))
        glPopDebugGroup();
    else if (!strcmp(word, "bind"))
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)number);
    else if (!strcmp(word, "disjoint"))
        print_disjoint();
    else if (!strcmp(word, "context"))
        make_current(number);
    else if (!strcmp(word, "release"))
        CHECK(eglMakeCurrent(pbuffer->display, NULL, NULL, NULL));
    else if (!strcmp(word, "destroy"))
        CHECK(eglDestroyContext(pbuffer->display, pbuffers[number].context));
    else if (!strcmp(word, "swap"))
        window.context ? scaffold_window_swap(&window) : scaffold_pbuffer_swap(pbuffer);
    else
        return false;
    return true;
}

static bool process_step(const char *word, const char *value)
{
    if (!strcmp(word, "sleep"))
        usleep((useconds_t)strtol(value, NULL, 10) * 1000);
    else if (!strcmp(word, "say"))
        CHECK(puts(value) >= 0 && fflush(stdout) == 0);
    else if (!strcmp(word, "take_descriptors"))
        take_descriptors(value);
    else if (!strcmp(word, "fork"))
        fork_and_wait();
    else if (!strcmp(word, "kill"))
        raise(SIGKILL);
    else if (!strcmp(word, "leave_thread"))
        pthread_exit(NULL);
    else
        return false;
    return true;
}

static bool has_input(void)
{
    char byte;
    return poll(&(struct pollfd){.events = POLLIN}, 1, 0) > 0 && read(0, &byte, 1) >= 0;
}

/* Returns the step after the "end" that it stopped at. */
static char **run_steps(char **steps)
{
    while (*steps && strcmp(*steps, "end") != 0) {
        char word[32] = "";
        sscanf(*steps, "%31[^:]", word);
        const char *colon = strchr(*steps++, ':'), *value = colon ? colon + 1 : "";
        if (strcmp(word, "repeat") != 0) {
            CHECK(gl_step(word, value) || process_step(word, value));
            continue;
        }
        char **body = steps;
        long count = strtol(value, NULL, 10);
        do
            steps = run_steps(body);
        while (strcmp(value, "input") == 0 ? !has_input() : --count > 0);
    }
    return *steps ? steps + 1 : steps;
}

int main(int argc, char **argv)
{
    CHECK(argc > 1);
    api = strcmp(argv[1], "es") == 0 ? EGL_OPENGL_ES_API : EGL_OPENGL_API;
    if (strcmp(argv[1], "glx") == 0)
        window = scaffold_window_open(16, 16, NULL);
    else
        *pbuffer = scaffold_pbuffer_open(16, 16, api);
    run_steps(argv + 2);
    return 0;
}
