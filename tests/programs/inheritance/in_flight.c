#include <stdio.h>

#include "frames.h"

/* Each frame waits for the fence of the last, and draws if that one's query passed. */
void queries(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    GLuint program = quad_program(0, "void main() { color = vec4(at, 1.0, 1.0); }");
    GLuint names[2], across;
    GLsync fence = NULL;
    glGenQueries(2, names);
    glGenQueries(1, &across);
    glBeginQuery(GL_PRIMITIVES_GENERATED, across);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (fence) {
            CHECK(glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, ~0ULL) != GL_WAIT_FAILED);
            glDeleteSync(fence);
            glBeginConditionalRender(names[(frame + 1) % 2], GL_QUERY_WAIT);
            quad(program, -0.1F * (float)frame, 0);
            glEndConditionalRender();
        }
        glBeginQuery(GL_SAMPLES_PASSED, names[frame % 2]);
        quad(program, 0.5F, frame % 3 == 1 ? 2 : 0);
        glEndQuery(GL_SAMPLES_PASSED);
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        present();
    }
    glEndQuery(GL_PRIMITIVES_GENERATED);
    CHECK(glGetError() == GL_NO_ERROR);
}

/* What they had counted by the swap decides the next frame, by a condition and through a buffer. */
void running_queries(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 4);
    GLuint program =
        quad_program(0, "layout(std140) uniform Counts { uvec2 n; };\n"
                        "void main() { color = vec4(at.x, vec2(n * 20u % 255u) / 255.0, 1); }");
    GLuint names[3];
    glGenQueries(3, names);
    GLuint counts = buffer(GL_UNIFORM_BUFFER);
    glBufferData(GL_UNIFORM_BUFFER, 16, (GLuint[4]){0}, GL_DYNAMIC_COPY);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, counts);
    glBeginQuery(GL_TIME_ELAPSED, names[2]);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame) {
            GLuint samples;
            glEndQuery(GL_SAMPLES_PASSED);
            glEndQuery(GL_PRIMITIVES_GENERATED);
            glBeginConditionalRender(names[0], GL_QUERY_WAIT);
            quad(program, -0.9F, 0);
            glEndConditionalRender();
            glGetQueryObjectuiv(names[0], GL_QUERY_RESULT, &samples);
            printf("%u samples, ", samples);
            glBindBuffer(GL_QUERY_BUFFER, counts);
            glGetQueryObjectuiv(names[0], GL_QUERY_RESULT, (void *)0);
            glGetQueryObjectuiv(names[1], GL_QUERY_RESULT, (void *)4);
            glBindBuffer(GL_QUERY_BUFFER, 0);
            /* Else llvmpipe would go on with its copy of the block. */
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, 0);
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, counts);
        }
        glBeginQuery(GL_SAMPLES_PASSED, names[0]);
        glBeginQuery(GL_PRIMITIVES_GENERATED, names[1]);
        quad(program, 0.1F * (float)frame, frame == 4 ? 2 : 0);
        present();
    }
    glEndQuery(GL_TIME_ELAPSED);
    CHECK(glGetError() == GL_NO_ERROR);
}

/* Draws points from attribute 0, and feeds back where they go next. */
static GLuint moving_points(void)
{
    GLuint array;
    GLuint program = scaffold_program(
        "#version 330\nin vec2 at; out vec2 next; uniform float step;\n"
        "void main() { gl_Position = vec4(at, 0, 1);\n"
        "  next = fract(at * 0.5 + 0.5 + step * vec2(gl_VertexID, 3)) * 2.0 - 1.0; }",
        "#version 330\nout vec4 color; void main() { color = vec4(1); }");
    glTransformFeedbackVaryings(program, 1, &(const char *){"next"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glEnableVertexAttribArray(0);
    glPointSize(2);
    return program;
}

static GLuint points(void)
{
    GLuint name = buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, 512, (GLfloat[128]){0}, GL_DYNAMIC_COPY);
    return name;
}

static void take_points_from(GLuint name)
{
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
}

/* One feedback runs, and another is paused, until the last frames show what they gathered. */
void feedback(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 4, 0);
    GLuint program = moving_points(), origin = points(), gathered[] = {points(), points()};
    GLuint objects[2] = {0};
    glGenTransformFeedbacks(1, &objects[1]);
    take_points_from(origin);
    for (size_t i = 0; i < 2; i++) {
        glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, objects[i]);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, gathered[i]);
        glBeginTransformFeedback(GL_POINTS);
        if (!i)
            glPauseTransformFeedback();
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        for (size_t i = 0; i < 2; i++) {
            glUniform1f(glGetUniformLocation(program, "step"), 0.03F * (float)(frame + 9 * i));
            if (frame > 5)
                take_points_from(gathered[i]);
            glDrawArrays(GL_POINTS, 0, frame > 5 ? 32 : 4);
            if (frame < 5 || (frame == 5 && !i)) {
                (frame < 5 ? glPauseTransformFeedback : glEndTransformFeedback)();
                glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, objects[i]);
                glResumeTransformFeedback();
            } else if (frame == 5) {
                glEndTransformFeedback();
            }
        }
        present();
    }
}

/* Each frame draws as many points as the last one fed back. */
static void draw_counted(void)
{
    GLuint program = moving_points(), stores[] = {points(), points()}, objects[2];
    glUniform1f(glGetUniformLocation(program, "step"), 0.04F);
    glGenTransformFeedbacks(2, objects);
    for (int frame = 0; frame < FRAMES; frame++) {
        int to = frame % 2;
        glClear(GL_COLOR_BUFFER_BIT);
        take_points_from(stores[1 - to]);
        glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, objects[to]);
        if (frame < 2)
            glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, stores[to]);
        glBeginTransformFeedback(GL_POINTS);
        if (frame)
            glDrawTransformFeedback(GL_POINTS, objects[1 - to]);
        glDrawArrays(GL_POINTS, 0, 3);
        glEndTransformFeedback();
        present();
    }
}

void counted_feedback(void)
{
    window = scaffold_window_open_core(SIDE, SIDE, 3, 3);
    listen_to_driver();
    draw_counted();
}

void surfaceless_feedback(void)
{
    struct scaffold_pbuffer made = scaffold_pbuffer_open(SIDE, SIDE, EGL_OPENGL_API);
    CHECK(eglMakeCurrent(made.display, EGL_NO_SURFACE, EGL_NO_SURFACE, made.context));
    framebuffer(0);
    draw_counted();
}
