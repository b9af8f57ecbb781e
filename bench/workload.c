/*
 * The benchmark's synthetic programs: bench_workload KIND FRAMES [THREADS]
 *
 * With FRAME_TIMES set, the first thread writes the length of each of its frames to that file, in
 * ns.
 */
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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
#define STREAMED_DRAWS 500
#define STREAMED_VERTICES 48
#define STREAM_BUFFER_SIZE (4 * MEGABYTE)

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

static _Thread_local FILE *frame_times;

static void end_frame(const struct scaffold_window *window)
{
    static int64_t last_ns;
    scaffold_window_swap(window);
    if (!frame_times)
        return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int64_t ns = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
    if (last_ns)
        fprintf(frame_times, "%lld\n", (long long)(ns - last_ns));
    last_ns = ns;
}

static uint32_t random_word(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 32);
}

static float random_float(uint64_t *state)
{
    return (float)(random_word(state) >> 8) / (1 << 23) - 1;
}

static GLuint bound_buffer(GLenum target, size_t size, const void *data)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
    return buffer;
}

/* Each frame draws new values for half of the materials, which changes over a quarter of all values
 * at places that cannot be foreseen; and one material in 64 is left out, or has five more calls. */
static void run_state(const struct scaffold_window *window)
{
    static const GLenum capabilities[] = {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST};
    static const GLenum factors[] = {GL_ONE, GL_ZERO, GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA};
    uint32_t materials[STATE_CALLS / 5] = {0};
    uint64_t seed = 1;
    for (unsigned frame = 0; frame < frames; frame++) {
        for (size_t i = 0; i < STATE_CALLS / 5; i++) {
            uint32_t random = random_word(&seed);
            uint32_t values = materials[i] ^= random & (0 - (random >> 31));
            unsigned variation = random >> 24 & 127;
            if (variation == 0)
                continue;
            if (variation == 1)
                for (int repeat = 0; repeat < 5; repeat++)
                    glCullFace(values >> repeat & 1 ? GL_FRONT : GL_BACK);
            glEnable(capabilities[values & 3]);
            glBlendFunc(GL_SRC_ALPHA, factors[values >> 2 & 3]);
            glDepthMask(values >> 4 & 1);
            glStencilFunc(GL_EQUAL, (GLint)(values >> 8 & 0xff), 0xff);
            glDisable(capabilities[values & 3]);
        }
        end_frame(window);
    }
}

struct object {
    float matrix[16];
    float tint[4];
    float speed;
    size_t mesh;
};

/* Twelve of the matrix's values change. */
static void move_object(struct object *object, unsigned frame)
{
    float angle = object->speed * (float)frame / 20, cosine = cosf(angle), sine = sinf(angle);
    const float columns[3][3] = {{cosine, sine * cosine, sine * sine},
                                 {-sine, cosine * cosine, cosine * sine},
                                 {sine / 8, -sine, cosine}};
    for (size_t i = 0; i < 3; i++) {
        memcpy(&object->matrix[4 * i], columns[i], sizeof *columns);
        object->matrix[12 + i] += object->speed / 100;
    }
}

static void make_objects(struct object *objects)
{
    uint64_t seed = 1;
    for (struct object *object = objects; object < objects + DRAWS; object++) {
        object->speed = random_float(&seed);
        object->mesh = random_word(&seed) % MESHES;
        object->matrix[15] = 1;
        for (int i = 0; i < 3; i++) {
            object->matrix[12 + i] = random_float(&seed);
            object->tint[i] = fabsf(random_float(&seed));
        }
        move_object(object, 1);
    }
}

/* Six calls a draw. Each frame, two thirds of the objects move, which changes over a quarter of all
 * values; a few are out of sight, and a few are drawn twice. */
static void run_game(const struct scaffold_window *window)
{
    struct object objects[DRAWS] = {0};
    uint64_t seed = 2;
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
            struct object *object = &objects[i];
            uint32_t random = random_word(&seed) >> 8;
            if (random % 3)
                move_object(object, frame);
            unsigned variation = random / 3 % 32;
            for (unsigned left = variation == 0 ? 0 : variation == 1 ? 2 : 1; left; left--) {
                glBindTexture(GL_TEXTURE_2D, textures[(i / 7 + left) % TEXTURES]);
                glBindBuffer(GL_ARRAY_BUFFER, buffer);
                glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0,
                                      (const void *)(object->mesh * 48));
                glUniformMatrix4fv(model, 1, GL_FALSE, object->matrix);
                glUniform4fv(tint, 1, object->tint);
                glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT,
                               (const void *)(object->mesh * 6));
            }
        }
        end_frame(window);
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
        end_frame(window);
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
        end_frame(window);
    }
}

/* Sprites that drift across the screen, so that no draw's vertices repeat. */
static void write_sprites(float (*vertices)[4], unsigned frame, int draw)
{
    for (int i = 0; i < STREAMED_VERTICES; i++) {
        int column = draw * 7 + i / 3 * 5 + i % 3;
        vertices[i][0] = (float)column / 64 + (float)frame / 300;
        vertices[i][1] = (float)(draw + i % 2) / 64 - (float)frame / 700;
        vertices[i][2] = 0;
        vertices[i][3] = 1;
    }
}

static void run_streamed(const struct scaffold_window *window)
{
    const GLbitfield access =
        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
    const GLint size = sizeof(float[STREAMED_VERTICES][4]);
    scaffold_program(vertex_source, fragment_source);
    bound_buffer(GL_ARRAY_BUFFER, STREAM_BUFFER_SIZE, NULL);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    GLint place = 0;
    for (unsigned frame = 0; frame < frames; frame++) {
        for (int draw = 0; draw < STREAMED_DRAWS; draw++) {
            place = (place + 1) % (STREAM_BUFFER_SIZE / size);
            void *vertices =
                glMapBufferRange(GL_ARRAY_BUFFER, (GLintptr)place * size, size, access);
            CHECK(vertices != NULL);
            write_sprites(vertices, frame, draw);
            glUnmapBuffer(GL_ARRAY_BUFFER);
            glDrawArrays(GL_TRIANGLES, place * STREAMED_VERTICES, STREAMED_VERTICES);
        }
        end_frame(window);
    }
}

static void run_client(const struct scaffold_window *window)
{
    float vertices[STREAMED_VERTICES][4];
    GLushort indices[STREAMED_VERTICES];
    for (int i = 0; i < STREAMED_VERTICES; i++)
        indices[i] = (GLushort)(i ^ 1);
    scaffold_program(vertex_source, fragment_source);
    glEnableVertexAttribArray(0);
    for (unsigned frame = 0; frame < frames; frame++) {
        for (int draw = 0; draw < STREAMED_DRAWS; draw++) {
            write_sprites(vertices, frame, draw);
            glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, vertices);
            glDrawElements(GL_TRIANGLES, STREAMED_VERTICES, GL_UNSIGNED_SHORT, indices);
        }
        end_frame(window);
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
    } kinds[] = {{"state", run_state},   {"game", run_game},         {"uploads", run_uploads},
                 {"mapped", run_mapped}, {"streamed", run_streamed}, {"client", run_client}};
    size_t kind = 0;
    while (argc >= 3 && kind < sizeof kinds / sizeof *kinds &&
           strcmp(argv[1], kinds[kind].name) != 0)
        kind++;
    unsigned long threads = argc > 3 ? strtoul(argv[3], NULL, 10) : 1;
    if (argc < 3 || kind == sizeof kinds / sizeof *kinds || threads < 1 || threads > MAX_THREADS) {
        fprintf(stderr, "usage: %s state|game|uploads|mapped|streamed|client FRAMES [THREADS]\n",
                argv[0]);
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
    const char *path = getenv("FRAME_TIMES");
    CHECK(!path || (frame_times = fopen(path, "we")));
    run_in_window(&runners[0]);
    for (size_t i = 1; i < threads; i++)
        pthread_join(runners[i].thread, NULL);
    return 0;
}
