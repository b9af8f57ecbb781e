/* Ways for a program to notice the timer's queries. Each case ends with no error it did not make.
 */
#include <setjmp.h>
#include <stdio.h>

#include "scaffold/scaffold.h"

#include <EGL/eglext.h>

static struct scaffold_pbuffer pbuffer;
static int messages;
static jmp_buf *escape;

static void count_message(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                          const GLchar *message, const void *data)
{
    (void)source, (void)id, (void)severity, (void)length, (void)data;
    messages += type == GL_DEBUG_TYPE_ERROR;
    if (type == GL_DEBUG_TYPE_ERROR)
        puts(message);
    if (type == GL_DEBUG_TYPE_ERROR && escape)
        longjmp(*escape, 1);
}

static void draw(void)
{
    glDrawArrays(GL_POINTS, 0, 1);
}

static void swap(void)
{
    glFinish();
    scaffold_pbuffer_swap(&pbuffer);
}

static void vertices(void)
{
    glVertex2f(-1, -1);
    glVertex2f(3, -1);
    glVertex2f(-1, 3);
}

static void block(void)
{
    glBegin(GL_TRIANGLES);
    vertices();
    glEnd();
}

static GLint current_query(void)
{
    GLint name;
    glGetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &name);
    return name;
}

static void check_result(GLuint name)
{
    GLuint64 result = ~(GLuint64)0;
    glGetQueryObjectui64v(name, GL_QUERY_RESULT, &result);
    CHECK(result != ~(GLuint64)0);
}

static void own_elapsed(void)
{
    GLuint name;
    glGenQueries(1, &name);
    draw();
    CHECK(current_query() == 0);
    glBeginQuery(GL_TIME_ELAPSED, name);
    draw();
    block();
    swap();
    draw();
    CHECK(current_query() == (GLint)name);
    glEndQuery(GL_TIME_ELAPSED);
    draw();
    check_result(name);

    glBeginQuery(GL_TIME_ELAPSED, name);
    draw();
    glDeleteQueries(1, &name);
    draw();
}

/* Mesa draws a block when it next has to, which must not be in the next draw's time. */
static void heavy_block(void)
{
    glBeginQuery(GL_TIME_ELAPSED, 500);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 1000; i++)
        vertices();
    glEnd();
    draw();
    glEndQuery(GL_TIME_ELAPSED);
}

static void query_in_list(void)
{
    draw();
    glNewList(1, GL_COMPILE);
    glBeginQuery(GL_TIME_ELAPSED, 3);
    glEndList();
    glNewList(2, GL_COMPILE);
    glEndQuery(GL_TIME_ELAPSED);
    glEndList();
    /* The timer's pool grows over the name while the list waits. */
    for (int i = 0; i < 100; i++)
        draw();
    glCallList(1);
    draw();
    CHECK(current_query() == 3);
    glCallList(2);
    draw();
    check_result(3);
}

static void picked_names(void)
{
    for (int i = 0; i < 40; i++)
        draw();
    for (GLuint name = 1; name <= 20; name++) {
        glBeginQuery(GL_SAMPLES_PASSED, name);
        block();
        glEndQuery(GL_SAMPLES_PASSED);
        glQueryCounter(name + 20, GL_TIMESTAMP);
    }
    swap();
    for (GLuint name = 1; name <= 20; name++) {
        GLuint samples;
        glGetQueryObjectuiv(name, GL_QUERY_RESULT, &samples);
        CHECK(samples == 16 * 16);
    }
}

static void absent_names(void)
{
    for (int i = 0; i < 40; i++)
        draw();
    for (GLuint name = 1; name <= 200; name++)
        CHECK(!glIsQuery(name));
    draw();
    for (GLuint name = 1; name <= 200; name++)
        glDeleteQueries(1, &name);
    draw();
    GLuint value;
    glGetQueryObjectuiv(1, GL_QUERY_RESULT, &value);
    CHECK(glGetError() == GL_INVALID_OPERATION && messages-- == 1);
}

static void lists(void)
{
    glNewList(1, GL_COMPILE);
    glClear(GL_COLOR_BUFFER_BIT);
    block();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "runs at once");
    glPopDebugGroup();
    swap();
    glEndList();
    glNewList(2, GL_COMPILE_AND_EXECUTE);
    glCallList(1);
    glEndList();
    for (int i = 0; i < 3; i++) {
        glCallList(2);
        glCallLists(2, GL_UNSIGNED_BYTE, "\1\2");
        swap();
    }
    CHECK(current_query() == 0);
}

static void open_lists(void)
{
    glNewList(1, GL_COMPILE);
    glBegin(GL_TRIANGLES);
    glEndList();
    glNewList(2, GL_COMPILE);
    vertices();
    glEndList();
    glNewList(3, GL_COMPILE);
    glEnd();
    glEndList();

    glCallList(1);
    glCallList(2);
    glEnd();
    glBegin(GL_TRIANGLES);
    glCallList(2);
    glCallList(3);
    draw();
    glCallLists(2, GL_UNSIGNED_BYTE, "\1\2");
    glEnd();
    glBegin(GL_TRIANGLES);
    glCallLists(2, GL_UNSIGNED_BYTE, "\2\3");
    swap();
    draw();
}

static void list_opened_later(void)
{
    glNewList(1, GL_COMPILE);
    glCallList(2);
    glEndList();
    glNewList(2, GL_COMPILE);
    glBegin(GL_TRIANGLES);
    glEndList();
    glCallList(1);
    vertices();
    glEnd();
    draw();
}

static void query_buffer(void)
{
    GLuint buffer;
    GLint bound;
    GLuint64 contents = 42;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_QUERY_BUFFER, buffer);
    glBufferData(GL_QUERY_BUFFER, sizeof contents, &contents, GL_DYNAMIC_READ);
    for (int i = 0; i < 3; i++) {
        draw();
        swap();
    }
    draw();
    CHECK(!glIsQuery(1) && !glIsQuery(16));
    glGetIntegerv(GL_QUERY_BUFFER_BINDING, &bound);
    glGetBufferSubData(GL_QUERY_BUFFER, 0, sizeof contents, &contents);
    CHECK(bound == (GLint)buffer && contents == 42);
}

static void pending_error(void)
{
    glEnable(0);
    draw();
    swap();
    draw();
    CHECK(glGetError() == GL_INVALID_ENUM && messages-- == 1);
}

/* Each of these fails, and so must not change what the timer takes the state to be. */
static void failing_calls(void)
{
    glBegin(0xffff);
    draw();
    glNewList(0, GL_COMPILE);
    draw();
    glBeginQuery(GL_TIME_ELAPSED, 0);
    draw();
    glBeginQuery(GL_TIME_ELAPSED, 500);
    glEndQueryIndexed(GL_TIME_ELAPSED, 1);
    draw();
    glEndQuery(GL_TIME_ELAPSED);
    glBegin(GL_TRIANGLES);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnd();
    CHECK(glGetError() == GL_INVALID_ENUM && messages == 5);
    messages = 0;
}

/* As when a debug callback throws an exception. */
static void jump_out_of_draw(void)
{
    static jmp_buf place;
    escape = &place;
    if (!setjmp(place))
        glDrawArrays(GL_POINTS, 0, -1);
    escape = NULL;
    glDrawArrays(GL_POINTS, 0, 1);
    draw();
    /* Mesa calls back before it notes the error. */
    glGetError();
    CHECK(messages-- == 1);
}

static void no_error_context(void)
{
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             3,
                             EGL_CONTEXT_MINOR_VERSION,
                             3,
                             EGL_CONTEXT_OPENGL_NO_ERROR_KHR,
                             EGL_TRUE,
                             EGL_NONE};
    pbuffer.context = eglCreateContext(pbuffer.display, pbuffer.config, EGL_NO_CONTEXT, wanted);
    CHECK(eglMakeCurrent(pbuffer.display, pbuffer.surface, pbuffer.surface, pbuffer.context));
    for (int i = 0; i < 3; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        swap();
    }
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {{"own_elapsed", own_elapsed},
                                                 {"heavy_block", heavy_block},
                                                 {"query_in_list", query_in_list},
                                                 {"picked_names", picked_names},
                                                 {"absent_names", absent_names},
                                                 {"lists", lists},
                                                 {"open_lists", open_lists},
                                                 {"list_opened_later", list_opened_later},
                                                 {"query_buffer", query_buffer},
                                                 {"pending_error", pending_error},
                                                 {"failing_calls", failing_calls},
                                                 {"jump_out_of_draw", jump_out_of_draw},
                                                 {"no_error_context", no_error_context},
                                                 {NULL, NULL}};
    pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(count_message, NULL);
    int status = scaffold_run_case(argc, argv, cases);
    swap();
    CHECK(glGetError() == GL_NO_ERROR);
    scaffold_pbuffer_close(&pbuffer);
    CHECK(messages == 0);
    return status;
}
