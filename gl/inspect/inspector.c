#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inspect/settings.h"

static char *list_extensions(const struct gl_caps *caps)
{
    if (caps->version < 30) {
        const char *all = (const char *)GL_REAL(glGetString)(GL_EXTENSIONS);
        return strdup(all ? all : "");
    }
    char *text = NULL;
    size_t size;
    FILE *list = open_memstream(&text, &size);
    if (!list)
        return NULL;
    GLint count = gl_state_integer(GL_NUM_EXTENSIONS);
    for (GLint i = 0; i < count; i++)
        fprintf(list, "%s ", (const char *)GL_REAL(glGetStringi)(GL_EXTENSIONS, (GLuint)i));
    fclose(list);
    return text;
}

/* Each ends at a space or at its terminator. */
static int compare_words(const void *one, const void *other)
{
    const char *first = *(const char *const *)one, *second = *(const char *const *)other;
    size_t first_length = strcspn(first, " "), second_length = strcspn(second, " ");
    return first_length == second_length ? memcmp(first, second, first_length)
                                         : (int)first_length - (int)second_length;
}

static bool read_extensions(struct gl_inspector *inspector)
{
    char *text = inspector->extension_text = list_extensions(&inspector->caps);
    if (!text || !(inspector->extensions = calloc(strlen(text) / 2 + 1, sizeof(char *))))
        return false;
    for (char *at = text; *(at += strspn(at, " ")); at += strcspn(at, " "))
        inspector->extensions[inspector->extension_count++] = at;
    qsort(inspector->extensions, inspector->extension_count, sizeof(char *), compare_words);
    return true;
}

struct gl_inspector *gl_inspector_create(void)
{
    struct gl_inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector)
        return NULL;
    gl_caps_read(&inspector->caps);
    if (!inspector->caps.version || !read_extensions(inspector) || !gl_settings_find(inspector)) {
        gl_inspector_destroy(inspector);
        return NULL;
    }
    GLenum units =
        inspector->caps.shaders ? GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS : GL_MAX_TEXTURE_UNITS;
    inspector->spare_unit = GL_TEXTURE0 + (GLenum)gl_state_integer(units) - 1;
    return inspector;
}

void gl_inspector_destroy(struct gl_inspector *inspector)
{
    if (!inspector)
        return;
    free(inspector->extension_text);
    free(inspector->extensions);
    free(inspector->setting_ends);
    free(inspector);
}

const struct gl_caps *gl_inspector_caps(const struct gl_inspector *inspector)
{
    return &inspector->caps;
}

bool gl_inspector_has(const struct gl_inspector *inspector, unsigned version, unsigned es_version,
                      const char *extensions)
{
    if (inspector->caps.version >= (inspector->caps.es ? es_version : version))
        return true;
    for (const char *at = extensions; *(at += strspn(at, " ")); at += strcspn(at, " "))
        if (bsearch(&at, inspector->extensions, inspector->extension_count, sizeof at,
                    compare_words))
            return true;
    return false;
}

char *gl_inspector_label(const struct gl_inspector *inspector, GLenum identifier, GLuint name)
{
    if (!name || !gl_inspector_has(inspector, 43, 32, "GL_KHR_debug"))
        return NULL;
    gl_pfn_glGetObjectLabel ask = inspector->caps.es && inspector->caps.version < 32
                                      ? GL_REAL(glGetObjectLabelKHR)
                                      : GL_REAL(glGetObjectLabel);
    GLsizei length = 0;
    ask(identifier, name, 0, &length, NULL);
    char *label = length > 0 ? calloc(1, (size_t)length + 1) : NULL;
    if (label)
        ask(identifier, name, length + 1, NULL, label);
    return label;
}

GLuint gl_texture_bound_to(GLenum target)
{
    return (GLuint)gl_state_integer(gl_settings_binding_of(GL_ID_glBindTexture, target));
}

struct gl_borrowed_texture gl_texture_borrow(const struct gl_inspector *inspector, GLenum target,
                                             GLuint name)
{
    GLenum active_unit = (GLenum)gl_state_integer(GL_ACTIVE_TEXTURE);
    GL_REAL(glActiveTexture)(inspector->spare_unit);
    struct gl_borrowed_texture borrowed = {target, active_unit, gl_texture_bound_to(target)};
    GL_REAL(glBindTexture)(target, name);
    return borrowed;
}

void gl_texture_give_back(struct gl_borrowed_texture borrowed)
{
    GL_REAL(glBindTexture)(borrowed.target, borrowed.displaced);
    GL_REAL(glActiveTexture)(borrowed.active_unit);
}
