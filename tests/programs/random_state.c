/*
 * random_state SEED STEPS makes legal calls at random, and after each asks the driver about its
 * state, so that the trace holds the answers. tests/state compares state/ with them.
 *
 * GL does not say what a pop does with an object that was deleted while pushed. So an even seed
 * shares objects and deletes freely, but pushes no bindings; an odd one does the reverse.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "scaffold/scaffold.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[below(COUNT(array))]
#define CONTEXTS 3
/* Few, so that they come again. The first buffers hold indices; odd textures are cube maps. */
#define NAMES 5
#define INDEX_BUFFERS 2
#define UNITS 2

struct group {
    bool has_buffer[NAMES + 1], has_texture[NAMES + 1];
    GLuint programs[2], shaders[2], sampler, renderbuffer, list;
};

static struct context {
    EGLContext handle;
    struct group *group;
    bool is_destroyed;
    GLuint arrays[3], framebuffers[3], feedbacks[2];
    unsigned depth, client_depth;
    GLbitfield groups;
} contexts[CONTEXTS], *context;

static struct scaffold_pbuffer pbuffer;
static bool shares;
static unsigned made;

static const GLenum capabilities[] = {GL_BLEND, GL_DEPTH_TEST, GL_TEXTURE_2D, GL_CULL_FACE,
                                      GL_VERTEX_PROGRAM_ARB};
static const GLenum buffer_targets[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER,
                                        GL_PIXEL_PACK_BUFFER, GL_UNIFORM_BUFFER,
                                        GL_TRANSFORM_FEEDBACK_BUFFER};
static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT,
                                     GL_STENCIL_ATTACHMENT, GL_DEPTH_STENCIL_ATTACHMENT};
static const GLenum framebuffer_targets[] = {GL_DRAW_FRAMEBUFFER, GL_READ_FRAMEBUFFER,
                                             GL_FRAMEBUFFER};

static unsigned below(unsigned limit)
{
    return (unsigned)random() % limit;
}

static GLuint ask(GLenum name)
{
    GLint value[4];
    glGetIntegerv(name, value);
    return (GLuint)value[0];
}

static bool may_delete(void)
{
    return shares || !(context->depth || context->client_depth);
}

static GLuint some_buffer(unsigned first)
{
    GLuint name = first + below(NAMES + 1 - first);
    return context->group->has_buffer[name] ? name : 0;
}

static GLuint some_texture(void)
{
    GLuint name = below(NAMES + 1);
    return context->group->has_texture[name] ? name : 0;
}

static void change_context(void)
{
    struct context *next = &contexts[below(CONTEXTS)];
    if (context && !context->is_destroyed && !below(4)) {
        CHECK(eglDestroyContext(pbuffer.display, context->handle));
        context->is_destroyed = true;
        return;
    }
    if (!next->handle || next->is_destroyed) {
        struct context *other = &contexts[below(CONTEXTS)];
        bool joins = shares && other->handle && !other->is_destroyed;
        *next = (struct context){.handle =
                                     eglCreateContext(pbuffer.display, pbuffer.config,
                                                      joins ? other->handle : EGL_NO_CONTEXT, NULL),
                                 .group = joins ? other->group : calloc(1, sizeof *next->group)};
    }
    CHECK(eglMakeCurrent(pbuffer.display, pbuffer.surface, pbuffer.surface, next->handle));
    context = next;
}

/* Each buffer has a size of its own, which tells apart two that have had one name. */
static void change_buffers(void)
{
    GLenum target = ONE_OF(buffer_targets);
    GLuint name = below(target == GL_ELEMENT_ARRAY_BUFFER ? INDEX_BUFFERS + 1 : NAMES + 1);
    GLuint several[2] = {some_buffer(0), some_buffer(0)};
    switch (below(6)) {
    case 0:
        if (may_delete() && (shares || name > INDEX_BUFFERS)) {
            glDeleteBuffers(1, &name);
            /* Mesa empties these too if the buffer was bound at an index. */
            glBindBuffer(GL_UNIFORM_BUFFER, 0);
            glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, 0);
            context->group->has_buffer[name] = false;
        }
        break;
    case 1:
        glBindBufferBase(below(2) ? GL_UNIFORM_BUFFER : GL_TRANSFORM_FEEDBACK_BUFFER, below(2),
                         several[0]);
        break;
    case 2:
        /* Mesa takes a name that is there already for the same buffer. */
        glBindBuffersBase(GL_UNIFORM_BUFFER, 0, 2, NULL);
        glBindBuffersBase(GL_UNIFORM_BUFFER, 0, 2, several);
        break;
    default:
        glBindBuffer(target, name);
        if (name && !context->group->has_buffer[name])
            glBufferData(target, 16 + ++made, NULL, GL_STATIC_DRAW);
        context->group->has_buffer[name] = name;
    }
}

static void change_textures(void)
{
    GLuint name = below(NAMES + 1), several[UNITS] = {some_texture(), some_texture()};
    switch (below(7)) {
    case 0:
        if (may_delete()) {
            glDeleteTextures(1, &name);
            context->group->has_texture[name] = false;
        }
        break;
    case 1:
        glActiveTexture(GL_TEXTURE0 + below(UNITS));
        break;
    case 2:
        glBindTextureUnit(below(UNITS), several[0]);
        break;
    case 3:
        if (!shares)
            glBindTextures(0, UNITS, below(3) ? several : NULL);
        break;
    default:
        glBindTexture(name % 2 ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, name);
        context->group->has_texture[name] = name;
    }
}

static void change_arrays(void)
{
    GLuint *array = &context->arrays[below(COUNT(context->arrays))];
    GLuint *feedback = &context->feedbacks[below(COUNT(context->feedbacks))];
    switch (below(7)) {
    case 0:
        if (may_delete()) {
            glDeleteVertexArrays(1, array);
            glCreateVertexArrays(1, array);
        }
        break;
    case 1:
        glBindVertexArray(*array);
        break;
    case 2:
        glClientActiveTexture(GL_TEXTURE0 + below(UNITS));
        break;
    case 3:
        if (!*feedback && below(2))
            glCreateTransformFeedbacks(1, feedback);
        glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, *feedback);
        break;
    default:
        if (!ask(GL_ARRAY_BUFFER_BINDING) && ask(GL_VERTEX_ARRAY_BINDING))
            break;
        if (below(2))
            glVertexAttribPointer(1 + below(2), 2, GL_FLOAT, GL_FALSE, 0, (void *)8);
        else
            glTexCoordPointer(2, GL_FLOAT, 0, (void *)8);
    }
}

static void change_framebuffers(void)
{
    GLuint *name = &context->framebuffers[below(COUNT(context->framebuffers))];
    GLuint *renderbuffer = &context->group->renderbuffer;
    char label[16];
    switch (below(8)) {
    case 0:
        glDeleteFramebuffers(1, name);
        glCreateFramebuffers(1, name);
        break;
    case 1:
        glDeleteRenderbuffers(1, renderbuffer);
        glCreateRenderbuffers(1, renderbuffer);
        break;
    case 2:
        snprintf(label, sizeof label, "target %u", ++made);
        if (*name)
            glObjectLabel(GL_FRAMEBUFFER, *name, -1, below(4) ? label : NULL);
        break;
    case 3:
        if (ask(GL_DRAW_FRAMEBUFFER_BINDING))
            glFramebufferTexture(GL_FRAMEBUFFER, ONE_OF(attachments), some_texture(), 0);
        break;
    case 4:
        if (*name)
            glNamedFramebufferRenderbuffer(*name, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                           *renderbuffer);
        break;
    default:
        glBindFramebuffer(ONE_OF(framebuffer_targets), *name);
    }
}

static bool is_attached(GLuint program, GLuint shader)
{
    GLuint shaders[16];
    GLsizei count;
    glGetAttachedShaders(program, COUNT(shaders), &count, shaders);
    while (count && shaders[count - 1] != shader)
        count--;
    return count;
}

/* Names are kept after deletion, and used for as long as the driver knows them. */
static void change_programs(void)
{
    const char *source = "void main() { gl_Position = gl_Vertex; }";
    GLuint *program = &context->group->programs[below(2)];
    GLuint *shader = &context->group->shaders[below(2)];
    if (!glIsProgram(*program)) {
        *program = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &source);
    } else if (!glIsShader(*shader)) {
        *shader = glCreateShader(GL_FRAGMENT_SHADER);
    } else if (below(2)) {
        glUseProgram(below(3) ? *program : 0);
    } else if (below(2)) {
        (is_attached(*program, *shader) ? glDetachShader : glAttachShader)(*program, *shader);
    } else if (below(2)) {
        glDeleteProgram(*program);
    } else {
        glDeleteShader(*shader);
    }
}

static void change_settings(void)
{
    switch (below(4)) {
    case 0:
        glPixelStorei(GL_PACK_ROW_LENGTH, (GLint)below(3));
        break;
    case 1:
        glDepthFunc(GL_LESS + below(2));
        break;
    default:
        (below(2) ? glEnable : glDisable)(ONE_OF(capabilities));
    }
}

static void use_list(void)
{
    GLuint *list = &context->group->list;
    if (*list && below(3)) {
        GLubyte first = 0;
        glListBase(*list);
        below(2) ? glCallList(*list) : glCallLists(1, GL_UNSIGNED_BYTE, &first);
        return;
    }
    *list = *list ? *list : glGenLists(2) + 1;
    glNewList(*list, below(2) ? GL_COMPILE : GL_COMPILE_AND_EXECUTE);
    change_settings();
    glActiveTexture(GL_TEXTURE0 + below(UNITS));
    glBindTexture(GL_TEXTURE_2D, 0);
    change_settings();
    glEndList();
}

static void push_or_pop(void)
{
    /* Those that save the draw or the read buffer cannot be popped onto another framebuffer. */
    static const GLbitfield groups[] = {
        GL_ENABLE_BIT, GL_DEPTH_BUFFER_BIT, GL_POLYGON_BIT, GL_TEXTURE_BIT,
        GL_ALL_ATTRIB_BITS & ~(GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT)};
    void (*push_default)(GLbitfield) =
        (void (*)(GLbitfield))eglGetProcAddress("glPushClientAttribDefaultEXT");
    unsigned choice = below(4);
    if (choice == 0 && context->depth < 4) {
        /* Mesa 22.3 leaves what changed within an inner push that saved less than the outer. */
        if (!context->depth++)
            context->groups = groups[below(shares ? 2 : COUNT(groups))];
        glPushAttrib(context->groups);
    } else if (choice == 1 && context->depth) {
        context->depth--;
        glPopAttrib();
    } else if (choice == 2 && context->client_depth < 4 && !shares) {
        context->client_depth++;
        (below(2) ? push_default : glPushClientAttrib)(1 + below(3));
    } else if (choice == 3 && context->client_depth) {
        context->client_depth--;
        glPopClientAttrib();
    }
}

static void ask_everything(void)
{
    static const GLenum names[] = {GL_ACTIVE_TEXTURE,
                                   GL_CLIENT_ACTIVE_TEXTURE,
                                   GL_TEXTURE_BINDING_2D,
                                   GL_TEXTURE_BINDING_CUBE_MAP,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_CURRENT_PROGRAM,
                                   GL_READ_FRAMEBUFFER_BINDING,
                                   GL_TRANSFORM_FEEDBACK_BINDING,
                                   GL_PACK_ROW_LENGTH,
                                   GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING,
                                   GL_DEPTH_FUNC};
    static const GLenum buffer_names[] = {GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                          GL_PIXEL_PACK_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
                                          GL_TRANSFORM_FEEDBACK_BUFFER_BINDING};
    GLint value;
    char label[16];
    eglGetCurrentContext();
    for (size_t i = 0; i < COUNT(names); i++)
        ask(names[i]);
    for (size_t i = 0; i < COUNT(capabilities); i++)
        glIsEnabled(capabilities[i]);
    for (size_t i = 0; i < COUNT(buffer_names); i++)
        if (ask(buffer_names[i]))
            glGetBufferParameteriv(buffer_targets[i], GL_BUFFER_SIZE, &value);
    for (GLuint i = 0; i < 2; i++) {
        glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &value);
        glGetIntegeri_v(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, i, &value);
        glGetVertexAttribiv(1 + i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &value);
        glIsShader(context->group->shaders[i]);
        if (glIsProgram(context->group->programs[i]))
            glGetProgramiv(context->group->programs[i], GL_ATTACHED_SHADERS, &value);
    }
    GLuint framebuffer = ask(GL_DRAW_FRAMEBUFFER_BINDING);
    for (size_t i = 0; framebuffer && i < COUNT(attachments) - 1; i++)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachments[i],
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &value);
    if (framebuffer)
        glGetObjectLabel(GL_FRAMEBUFFER, framebuffer, sizeof label, NULL, label);
}

int main(int argc, char **argv)
{
    static void (*const changes[])(void) = {change_buffers,  change_buffers,      change_textures,
                                            change_arrays,   change_framebuffers, change_programs,
                                            change_settings, push_or_pop,         use_list};
    CHECK(argc == 3);
    unsigned seed = (unsigned)strtoul(argv[1], NULL, 10);
    srandom(seed);
    shares = seed % 2 == 0;
    pbuffer = scaffold_pbuffer_open(8, 8, EGL_OPENGL_API);
    for (unsigned long step = strtoul(argv[2], NULL, 10); step--;) {
        !context || !below(60) ? change_context() : ONE_OF(changes)();
        ask_everything();
        CHECK(glGetError() == GL_NO_ERROR);
    }
    return 0;
}
