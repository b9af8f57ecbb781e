/* The benchmark's synthetic programs: bench_workload KIND FRAMES [THREADS] */
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scaffold/scaffold.h"

#define MAX_THREADS 64
#define STATE_CALLS 20000
#define DRAWS 1000
#define TEXTURES 16
#define MESHES 32
#define MEGABYTE (1 << 20)
#define MAPPING_SIZE (256 * MEGABYTE)
#define MAPPED_DRAWS 200
#define MAPPED_VERTICES 96

static const char vertex_source[] = "#version 120\n"
                                    "uniform mat4 model;\n"
                                    "attribute vec4 position;\n"
                                    "void main() { gl_Position = model * position; }\n";
static const char fragment_source[] =
    "#version 120\n"
    "uniform vec4 tint;\n"
    "uniform sampler2D image;\n"
    "void main() { gl_FragColor = tint * texture2D(image, gl_FragCoord.xy); }\n";

static unsigned frames;

static float random_float(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (float)(*state >> 40) / (1 << 23) - 1;
}

static GLuint bound_buffer(GLenum target, size_t size, const void *data)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
    return buffer;
}

static void run_state(const struct scaffold_window *window)
{
    for (unsigned frame = 0; frame < frames; frame++) {
        for (int i = 0; i < STATE_CALLS / 5; i++) {
            glEnable(GL_BLEND);
            glBlendFunc(GL_SRC_ALPHA, i % 2 ? GL_ONE : GL_ZERO);
            glDepthMask(i % 3 == 0);
            glStencilFunc(GL_EQUAL, i % 251, 0xff);
            glDisable(GL_BLEND);
        }
        scaffold_window_swap(window);
    }
}

struct object {
    float matrix[16];
    float tint[4];
    float speed;
};

static void move_object(struct object *object, unsigned frame)
{
    float angle = object->speed * (float)frame / 20;
    object->matrix[0] = object->matrix[5] = cosf(angle);
    object->matrix[1] = sinf(angle);
    object->matrix[4] = -object->matrix[1];
    object->matrix[12] += object->speed / 100;
}

static void make_objects(struct object *objects)
{
    uint64_t seed = 1;
    for (struct object *object = objects; object < objects + DRAWS; object++) {
        object->speed = random_float(&seed);
        object->matrix[10] = object->matrix[15] = 1;
        for (int i = 0; i < 3; i++) {
            object->matrix[12 + i] = random_float(&seed);
            object->tint[i] = fabsf(random_float(&seed));
        }
        move_object(object, 1);
    }
}

/* Six calls a draw; a quarter of the objects move. */
static void run_game(const struct scaffold_window *window)
{
    static struct object objects[DRAWS];
    static const float vertices[MESHES * 3 * 4];
    static const GLushort indices[MESHES * 3];
    GLuint program = scaffold_program(vertex_source, fragment_source), textures[TEXTURES];
    GLint model = glGetUniformLocation(program, "model"),
          tint = glGetUniformLocation(program, "tint");
    GLuint buffer = bound_buffer(GL_ARRAY_BUFFER, sizeof vertices, vertices);
    bound_buffer(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices);
    glEnableVertexAttribArray(0);
    glGenTextures(TEXTURES, textures);
    make_objects(objects);

    for (unsigned frame = 0; frame < frames; frame++) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (size_t i = 0; i < DRAWS; i++) {
            if (i % 4 == 0)
                move_object(&objects[i], frame);
            glBindTexture(GL_TEXTURE_2D, textures[i / 7 % TEXTURES]);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, (const void *)(i % MESHES * 48));
            glUniformMatrix4fv(model, 1, GL_FALSE, objects[i].matrix);
            glUniform4fv(tint, 1, objects[i].tint);
            glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (const void *)(i % MESHES * 6));
        }
        scaffold_window_swap(window);
    }
}

/* One upload of 4 MB a frame, a different megabyte of which is new each time. */
static void run_uploads(const struct scaffold_window *window)
{
    enum {
        FLOATS = MEGABYTE / sizeof(float)
    };
    static float data[4][FLOATS];
    uint64_t seed = 1;
    bound_buffer(GL_ARRAY_BUFFER, sizeof data, NULL);
    for (unsigned frame = 0; frame < frames; frame++) {
        for (unsigned part = 0; part < 4; part++)
            for (size_t i = 0; i < FLOATS && (frame == 0 || part == frame % 4); i++)
                data[part][i] = random_float(&seed);
        glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof data, data);
        scaffold_window_swap(window);
    }
}

/* A large persistent coherent mapping used as a ring, of which each draw writes and uses a little.
 */
static void run_mapped(const struct scaffold_window *window)
{
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    scaffold_program(vertex_source, fragment_source);
    bound_buffer(GL_ARRAY_BUFFER, 0, NULL);
    glBufferStorage(GL_ARRAY_BUFFER, MAPPING_SIZE, NULL, access);
    float(*vertices)[4] = glMapBufferRange(GL_ARRAY_BUFFER, 0, MAPPING_SIZE, access);
    CHECK(vertices != NULL);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    uint64_t seed = 1;
    GLint first = 0;
    for (unsigned frame = 0; frame < frames; frame++) {
        for (int draw = 0; draw < MAPPED_DRAWS; draw++) {
            first = (first + MAPPED_VERTICES) %
                    (GLint)(MAPPING_SIZE / sizeof *vertices - MAPPED_VERTICES);
            for (int i = 0; i < MAPPED_VERTICES * 4; i++)
                vertices[first + i / 4][i % 4] = random_float(&seed);
            glDrawArrays(GL_TRIANGLES, first, MAPPED_VERTICES);
        }
        scaffold_window_swap(window);
    }
}

struct runner {
    pthread_t thread;
    struct scaffold_window window;
    void (*run)(const struct scaffold_window *window);
};

static void *run_in_window(void *argument)
{
    struct runner *runner = argument;
    glXMakeCurrent(runner->window.display, runner->window.window, runner->window.context);
    runner->run(&runner->window);
    glXMakeCurrent(runner->window.display, None, NULL);
    return NULL;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(const struct scaffold_window *window);
    } kinds[] = {
        {"state", run_state}, {"game", run_game}, {"uploads", run_uploads}, {"mapped", run_mapped}};
    size_t kind = 0;
    while (argc >= 3 && kind < sizeof kinds / sizeof *kinds &&
           strcmp(argv[1], kinds[kind].name) != 0)
        kind++;
    unsigned long threads = argc > 3 ? strtoul(argv[3], NULL, 10) : 1;
    if (argc < 3 || kind == sizeof kinds / sizeof *kinds || threads < 1 || threads > MAX_THREADS) {
        fprintf(stderr, "usage: %s state|game|uploads|mapped FRAMES [THREADS]\n", argv[0]);
        return 2;
    }
    frames = (unsigned)strtoul(argv[2], NULL, 10);

    XInitThreads();
    static struct runner runners[MAX_THREADS];
    for (size_t i = 0; i < threads; i++) {
        runners[i] =
            (struct runner){.window = scaffold_window_open(64, 64, NULL), .run = kinds[kind].run};
        glXMakeCurrent(runners[i].window.display, None, NULL);
    }
    for (size_t i = 1; i < threads; i++)
        CHECK(pthread_create(&runners[i].thread, NULL, run_in_window, &runners[i]) == 0);
    run_in_window(&runners[0]);
    for (size_t i = 1; i < threads; i++)
        pthread_join(runners[i].thread, NULL);
    return 0;
}
