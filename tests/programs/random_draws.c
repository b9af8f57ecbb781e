/*
 * random_draws SEED FRAMES draws at random from two threads that hand contexts to each other. For
 * each draw it prints the frame, and the labels of the framebuffer and the program that the driver
 * says are in use. For each attribute pointer it prints the offset, or 0 if no buffer is bound.
 */
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "scaffold/scaffold.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[below(COUNT(array))]
#define STEPS_IN_A_TURN 25
#define LABEL_ROOM 16

struct group {
    GLuint programs[3], buffers[2], lists[2];
};

static struct context {
    EGLContext handle;
    struct group *group;
    bool is_current, is_destroyed;
    GLuint framebuffers[2], pipelines[2], arrays[2];
    unsigned client_depth;
} contexts[4], *current[2], *context;

static struct scaffold_pbuffer pbuffer;
static EGLSurface surfaces[2];
static pthread_barrier_t turn;
static unsigned thread, frame, frames, made;

static unsigned below(unsigned limit)
{
    return (unsigned)random() % limit;
}

static GLuint ask(GLenum name)
{
    GLint value;
    glGetIntegerv(name, &value);
    return (GLuint)value;
}

/* In letters, since reports fold labels that differ in a running number. */
static void give_label(GLenum kind, GLuint name)
{
    made++;
    const char label[] = {'a' + made / 676 % 26, 'a' + made / 26 % 26, 'a' + made % 26, '\0'};
    glObjectLabel(kind, name, -1, label);
}

/* What it destroys may be current here or on the other thread. */
static void change_context(void)
{
    struct context *next = &ONE_OF(contexts), *other = &ONE_OF(contexts);
    if (context && next->handle && !next->is_destroyed && !below(3)) {
        CHECK(eglDestroyContext(pbuffer.display, next->handle));
        next->is_destroyed = true;
        return;
    }
    if (next->is_current)
        return;
    if (!next->handle || next->is_destroyed) {
        bool joins = other->handle && !other->is_destroyed;
        *next = (struct context){.handle =
                                     eglCreateContext(pbuffer.display, pbuffer.config,
                                                      joins ? other->handle : EGL_NO_CONTEXT, NULL),
                                 .group = joins ? other->group : calloc(1, sizeof *next->group)};
    }
    CHECK(eglMakeCurrent(pbuffer.display, surfaces[thread], surfaces[thread], next->handle));
    if (context)
        context->is_current = false;
    context = current[thread] = next;
    context->is_current = true;
}

static void change_framebuffers(void)
{
    static const GLenum targets[] = {GL_DRAW_FRAMEBUFFER, GL_READ_FRAMEBUFFER, GL_FRAMEBUFFER};
    GLuint *name = &ONE_OF(context->framebuffers);
    if (below(3)) {
        glBindFramebuffer(ONE_OF(targets), below(4) ? *name : 0);
        return;
    }
    glDeleteFramebuffers(1, name);
    glCreateFramebuffers(1, name);
    glNamedFramebufferParameteri(*name, GL_FRAMEBUFFER_DEFAULT_WIDTH, 4);
    glNamedFramebufferParameteri(*name, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 4);
    give_label(GL_FRAMEBUFFER, *name);
}

/* A program that is deleted may be in use, here or in another context of the group. */
static void change_programs(void)
{
    GLuint *program = &ONE_OF(context->group->programs), *pipeline = &ONE_OF(context->pipelines);
    char text[80];
    const char *source = text;
    switch (*program ? below(8) : 0) {
    case 0:
        snprintf(text, sizeof text, "void main() { gl_Position = vec4(%u.0); }", made);
        glDeleteProgram(*program);
        *program = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &source);
        give_label(GL_PROGRAM, *program);
        break;
    case 1:
        glUseProgram(0); /* else Mesa fails to unbind a pipeline */
        glDeleteProgramPipelines(1, pipeline);
        glCreateProgramPipelines(1, pipeline);
        glUseProgramStages(*pipeline, GL_VERTEX_SHADER_BIT, *program);
        give_label(GL_PROGRAM_PIPELINE, *pipeline);
        break;
    case 2:
    case 3:
        if (*pipeline)
            glBindProgramPipeline(*pipeline);
        break;
    default:
        glUseProgram(below(2) ? *program : 0);
    }
}

static void change_buffers(void)
{
    GLuint *buffer = &ONE_OF(context->group->buffers), *array = &ONE_OF(context->arrays);
    /* GL does not say what a pop does with an object that was deleted while pushed. */
    bool may_delete = true;
    for (size_t i = 0; i < COUNT(contexts); i++)
        may_delete &= contexts[i].group != context->group || !contexts[i].client_depth;
    unsigned choice = below(9);
    if (choice == 0 && may_delete) {
        glDeleteBuffers(1, buffer);
        glCreateBuffers(1, buffer);
    } else if (choice == 1 && may_delete) {
        glDeleteVertexArrays(1, array);
        glCreateVertexArrays(1, array);
    } else if (choice == 2) {
        glBindVertexArray(below(2) ? *array : 0);
    } else if (choice == 3 && context->client_depth < 2) {
        context->client_depth++;
        glBindBuffer(GL_ARRAY_BUFFER, below(2) ? *buffer : 0);
        glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    } else if (choice <= 5 && context->client_depth) {
        context->client_depth--;
        glPopClientAttrib();
    } else if (choice == 6 && *array) {
        glVertexArrayVertexBuffers(*array, 0, 1, buffer, &(GLintptr){0}, &(GLsizei){8});
    } else {
        glBindBuffer(GL_ARRAY_BUFFER, below(3) ? *buffer : 0);
    }
}

static void point_array(void)
{
    GLuint buffer = ask(GL_ARRAY_BUFFER_BINDING);
    size_t offset = 4 * (size_t)++made;
    if (!buffer && ask(GL_VERTEX_ARRAY_BINDING))
        return;
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, 0, (void *)offset);
    printf("%u,pointer,%zu\n", frame, buffer ? offset : 0);
}

static void print_labels(void)
{
    char target[LABEL_ROOM] = "default", shaders[LABEL_ROOM] = "fixed";
    GLuint framebuffer = ask(GL_DRAW_FRAMEBUFFER_BINDING), program = ask(GL_CURRENT_PROGRAM);
    GLuint pipeline = ask(GL_PROGRAM_PIPELINE_BINDING);
    if (framebuffer)
        glGetObjectLabel(GL_FRAMEBUFFER, framebuffer, LABEL_ROOM, NULL, target);
    if (program || pipeline)
        glGetObjectLabel(program ? GL_PROGRAM : GL_PROGRAM_PIPELINE, program ? program : pipeline,
                         LABEL_ROOM, NULL, shaders);
    printf("%u,pass,%s\n%u,program,%s\n", frame, target, frame, shaders);
}

/* A list holds the choice of a program. The binding of a framebuffer is carried out at once. */
static void use_list(void)
{
    GLuint *list = &ONE_OF(context->group->lists);
    *list = *list ? *list : glGenLists(1);
    glNewList(*list, below(2) ? GL_COMPILE : GL_COMPILE_AND_EXECUTE);
    glUseProgram(below(3) ? ONE_OF(context->group->programs) : 0);
    glBindFramebuffer(GL_FRAMEBUFFER, ONE_OF(context->framebuffers));
    glEndList();
    if (below(2)) {
        glCallList(*list); /* which reports count as a draw */
        print_labels();
    }
}

static void draw(void)
{
    glDrawArrays(GL_POINTS, 0, 0);
    print_labels();
}

static void take_turn(unsigned own)
{
    static void (*const changes[])(void) = {change_framebuffers,
                                            change_programs,
                                            change_programs,
                                            change_buffers,
                                            change_buffers,
                                            point_array,
                                            use_list,
                                            draw,
                                            draw};
    thread = own;
    context = current[own];
    for (unsigned step = 0; step < STEPS_IN_A_TURN || !context; step++) {
        !context || !below(15) ? change_context() : ONE_OF(changes)();
        CHECK(!context || glGetError() == GL_NO_ERROR);
    }
}

static void *work(void *unused)
{
    CHECK(eglBindAPI(EGL_OPENGL_API));
    for (unsigned i = 0; i < frames; i++) {
        pthread_barrier_wait(&turn);
        take_turn(1);
        pthread_barrier_wait(&turn);
    }
    return unused;
}

int main(int argc, char **argv)
{
    pthread_t worker;
    CHECK(argc == 3);
    srandom((unsigned)strtoul(argv[1], NULL, 10));
    frames = (unsigned)strtoul(argv[2], NULL, 10);
    pbuffer = scaffold_pbuffer_open(8, 8, EGL_OPENGL_API);
    surfaces[0] = pbuffer.surface;
    surfaces[1] = eglCreatePbufferSurface(pbuffer.display, pbuffer.config,
                                          (EGLint[]){EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE});
    CHECK(!pthread_barrier_init(&turn, NULL, 2) && !pthread_create(&worker, NULL, work, NULL));
    for (; frame < frames; frame++) {
        take_turn(0);
        pthread_barrier_wait(&turn);
        pthread_barrier_wait(&turn);
        /* Mesa does not swap for a context that was destroyed. */
        for (thread = 0, context = current[0]; context->is_destroyed;)
            change_context();
        scaffold_pbuffer_swap(&pbuffer);
    }
    return pthread_join(worker, NULL);
}
