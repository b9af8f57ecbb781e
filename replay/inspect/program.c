/* The program in use: its uniforms, and its blocks with what their buffers hold. */
#include <stdio.h>
#include <stdlib.h>

#include "gl/inspect/buffers.h"
#include "gl/inspect/programs.h"
#include "gl/state.h"
#include "inspect/values.h"
#include "state/ledgers.h"

#define MOST_STORAGE_ELEMENTS 64
#define MOST_BLOCK_BYTES (16 << 20)

struct memory {
    const char *bytes;
    int64_t size;
};

static int64_t component_size(GLenum type)
{
    return type == GL_DOUBLE || type == GL_INT64_ARB || type == GL_UNSIGNED_INT64_ARB ? 8 : 4;
}

/* A matrix is listed column by column. What lies past the memory is null. */
static json_object *element_at(const struct gl_uniform *layout, struct memory memory, int64_t start)
{
    struct gl_uniform_shape shape = layout->shape;
    int64_t size = component_size(shape.component);
    bool by_row = shape.columns > 1 && layout->is_row_major;
    json_object *array = shape.rows > 1 ? json_object_new_array() : NULL;
    for (int i = 0; i < shape.columns * shape.rows; i++) {
        int64_t column = i / shape.rows, row = i % shape.rows;
        int64_t at = start + (by_row ? row : column) * layout->matrix_stride +
                     (by_row ? column : row) * size;
        json_object *value = at >= 0 && at + size <= memory.size
                                 ? value_of_component(shape.component, memory.bytes + at)
                                 : NULL;
        if (shape.rows == 1)
            return value;
        put(array, NULL, value);
    }
    return array;
}

static json_object *variable_in(const struct gl_uniform *layout, struct memory memory)
{
    if (!layout->is_array)
        return element_at(layout, memory, layout->offset);
    json_object *array = json_object_new_array();
    for (int64_t i = 0; i < layout->elements; i++)
        put(array, NULL, element_at(layout, memory, layout->offset + i * layout->array_stride));
    return array;
}

static json_object *loose_uniform(const struct gl_uniform *uniform)
{
    struct gl_uniform layout = *uniform;
    layout.offset = layout.is_row_major = 0;
    layout.matrix_stride = uniform->shape.rows * (GLint)component_size(uniform->shape.component);
    layout.array_stride = layout.matrix_stride * uniform->shape.columns;
    return variable_in(&layout, (struct memory){uniform->values, (int64_t)uniform->size});
}

static void note_sampler(struct reading *reading, const struct gl_uniform *uniform)
{
    GLenum target = gl_sampler_target(uniform->type);
    for (int i = 0; i < uniform->elements; i++) {
        struct binding *binding =
            reading_binding(reading, GL_KIND_TEXTURE, target ? target : GL_IMAGE_BINDING_NAME,
                            ((const GLint *)uniform->values)[i]);
        char name[256];
        snprintf(name, sizeof name, "%s[%d]", uniform->name, i);
        if (binding && !binding->uniforms)
            binding->uniforms = json_object_new_array();
        if (binding)
            put_text(binding->uniforms, NULL, uniform->is_array ? name : uniform->name);
    }
}

/* The bytes are NULL if they cannot be read, and otherwise for the caller to free. */
static struct memory read_range(const struct reading *reading, const struct binding *binding)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(reading->inspector, binding->name, &buffer))
        return (struct memory){0};
    int64_t size = buffer.size - binding->offset;
    if (binding->size && binding->size < size)
        size = binding->size;
    size = size < MOST_BLOCK_BYTES ? size : MOST_BLOCK_BYTES;
    char *bytes = size > 0 ? malloc((size_t)size) : NULL;
    if (bytes && gl_buffer_read(reading->inspector, &buffer, binding->offset, size, bytes))
        return (struct memory){bytes, size};
    free(bytes);
    return (struct memory){0};
}

static void add_storage_variable(json_object *values, GLuint program, GLuint index,
                                 struct memory memory)
{
    static const GLenum properties[] = {GL_TYPE,         GL_ARRAY_SIZE,    GL_OFFSET,
                                        GL_ARRAY_STRIDE, GL_MATRIX_STRIDE, GL_IS_ROW_MAJOR};
    GLint told[6] = {0};
    char name[1024] = "";
    GLsizei length = 0;
    GL_REAL(glGetProgramResourceiv)
    (program, GL_BUFFER_VARIABLE, index, 6, properties, 6, NULL, told);
    GL_REAL(glGetProgramResourceName)
    (program, GL_BUFFER_VARIABLE, index, sizeof name, &length, name);
    struct gl_uniform layout = {.shape = gl_uniform_shape_of((GLenum)told[0]),
                                .is_array = length > 3 && !strcmp(name + length - 3, "[0]"),
                                .offset = told[2],
                                .array_stride = told[3],
                                .matrix_stride = told[4],
                                .is_row_major = told[5]};
    int64_t elements = told[1] || told[3] <= 0 ? told[1] : (memory.size - told[2]) / told[3];
    layout.elements = elements < MOST_STORAGE_ELEMENTS ? (int)elements : MOST_STORAGE_ELEMENTS;
    if (layout.is_array)
        name[length - 3] = '\0';
    put(values, name, variable_in(&layout, memory));
}

/* The indices of the block's variables, for the caller to free. */
static GLint *list_variables(GLuint program, const struct gl_block *block, GLint *count)
{
    bool is_uniform = block->interface == GL_UNIFORM_BLOCK;
    gl_pfn_glGetActiveUniformBlockiv ask_block = GL_REAL(glGetActiveUniformBlockiv);
    gl_pfn_glGetProgramResourceiv ask = GL_REAL(glGetProgramResourceiv);
    if (is_uniform)
        ask_block(program, block->index, GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, count);
    else
        ask(program, block->interface, block->index, 1, &(GLenum){GL_NUM_ACTIVE_VARIABLES}, 1, NULL,
            count);
    GLint *indices = calloc((size_t)*count + 1, sizeof *indices);
    if (indices && is_uniform)
        ask_block(program, block->index, GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, indices);
    else if (indices)
        ask(program, block->interface, block->index, 1, &(GLenum){GL_ACTIVE_VARIABLES}, *count,
            NULL, indices);
    return indices;
}

/* The blocks of an array share their uniforms, which belong to the first. */
static GLint owner_of_uniforms(GLuint program, const GLint *indices, GLint count)
{
    GLint block = -1;
    if (count)
        GL_REAL(glGetActiveUniformsiv)
    (program, 1, (const GLuint *)indices, GL_UNIFORM_BLOCK_INDEX, &block);
    return block;
}

static void add_block(struct reading *reading, json_object *whole, GLuint name,
                      const struct gl_program *program, const struct gl_block *block)
{
    bool is_uniform = block->interface == GL_UNIFORM_BLOCK;
    const struct binding *binding =
        reading_binding(reading, GL_KIND_BUFFER,
                        is_uniform ? GL_UNIFORM_BUFFER : GL_SHADER_STORAGE_BUFFER, block->binding);
    GLint count = 0, *indices = binding ? list_variables(name, block, &count) : NULL;
    if (!indices)
        return;
    json_object *entry =
        put(json_object_object_get(whole, "blocks"), block->name, json_object_new_object());
    put_text(entry, "kind", is_uniform ? "uniform" : "storage");
    put_integer(entry, "binding", block->binding);
    put_integer(entry, "size", block->size);
    put_integer(entry, "buffer",
                (int64_t)replay_recorded_name(reading->replay, GL_KIND_BUFFER, binding->name, 0));
    put_integer(entry, "offset", binding->offset);
    json_object *values = put(entry, "values", json_object_new_object());
    struct memory memory = read_range(reading, binding);
    for (GLint i = 0; !is_uniform && i < count; i++)
        add_storage_variable(values, name, (GLuint)indices[i], memory);
    GLint owner = is_uniform ? owner_of_uniforms(name, indices, count) : -1;
    for (size_t i = 0; owner >= 0 && i < program->uniform_count; i++) {
        const struct gl_uniform *uniform = &program->uniforms[i];
        if (uniform->block != owner)
            continue;
        json_object *value = put(values, uniform->name, variable_in(uniform, memory));
        if ((GLuint)owner == block->index)
            put(json_object_object_get(whole, "uniforms"), uniform->name, json_object_get(value));
    }
    free((void *)memory.bytes);
    free(indices);
}

static void add_interface(struct reading *reading, json_object *whole, GLenum stage, GLuint name,
                          json_object *inputs)
{
    struct gl_program program;
    if (!gl_program_read(reading->inspector, name, &program))
        return;
    json_object *uniforms = json_object_object_get(whole, "uniforms");
    char key[1100];
    for (size_t i = 0; i < program.uniform_count; i++) {
        const struct gl_uniform *uniform = &program.uniforms[i];
        if (!uniform->values)
            continue;
        /* SPIR-V may give no names, and the programs of a pipeline may use the same one. */
        if (!*uniform->name)
            snprintf(key, sizeof key, "location %d", uniform->location);
        else if (json_object_object_get(uniforms, uniform->name))
            snprintf(key, sizeof key, "%s (%s)", uniform->name, enum_name(reading, stage));
        else
            snprintf(key, sizeof key, "%s", uniform->name);
        put(uniforms, key, loose_uniform(uniform));
        if (uniform->shape.is_opaque)
            note_sampler(reading, uniform);
    }
    for (size_t i = 0; i < program.block_count; i++)
        add_block(reading, whole, name, &program, &program.blocks[i]);
    for (size_t i = 0; stage == GL_VERTEX_SHADER && i < program.input_count; i++) {
        const struct gl_program_input *input = &program.inputs[i];
        for (int column = 0; column < gl_uniform_shape_of(input->type).columns; column++)
            json_object_array_put_idx(inputs, (size_t)input->location + (size_t)column,
                                      json_object_new_string(input->name));
    }
    gl_program_free(&program);
}

void reading_add_program(struct reading *reading, json_object *state)
{
    bool has_shaders = gl_inspector_caps(reading->inspector)->shaders;
    GLuint in_use = has_shaders ? (GLuint)gl_state_integer(GL_CURRENT_PROGRAM) : 0;
    json_object *whole = put(state, "program", json_object_new_object());
    json_object *inputs = json_object_new_array();
    put(whole, "name", NULL);
    put_identity(reading, whole, GL_KIND_PROGRAM, in_use);
    put(whole, "uniforms", json_object_new_object());
    put(whole, "blocks", json_object_new_object());
    json_object *pipeline = put(whole, "stages", json_object_new_object());
    GLenum stages[GL_MOST_STAGES + 1];
    GLuint names[GL_MOST_STAGES];
    gl_stages_list(reading->inspector, stages);
    for (size_t i = 0; stages[i]; i++) {
        bool is_new = (names[i] = gl_program_of_stage(reading->inspector, stages[i])) != 0;
        if (is_new && !in_use)
            put_identity(reading,
                         put(pipeline, enum_name(reading, stages[i]), json_object_new_object()),
                         GL_KIND_PROGRAM, names[i]);
        for (size_t before = 0; before < i; before++)
            is_new &= names[before] != names[i];
        if (is_new)
            add_interface(reading, whole, stages[i], names[i], inputs);
    }
    reading_add_attributes(reading, state, inputs);
    json_object_put(inputs);
}
