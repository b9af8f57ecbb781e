#include "state/features.h"

#include <stdio.h>
#include <stdlib.h>

static const struct winsys *loader;

static gl_function resolve(enum gl_id id, const char *name)
{
    (void)id;
    return winsys_lookup(loader, name);
}

void replay_features_resolve_through(const struct winsys *winsys)
{
    loader = winsys;
    gl_entry_set_resolver(resolve);
}

/* By the registry's names. */
static void list_versions(FILE *list, const struct gl_caps *caps)
{
    if (caps->es && caps->version < 20) {
        fputs("GL_VERSION_ES_CM_1_0 ", list);
        return;
    }
    for (unsigned version = caps->es ? 20 : 10; version <= caps->version; version++)
        fprintf(list, "GL_%sVERSION_%u_%u ", caps->es ? "ES_" : "", version / 10, version % 10);
}

static void list_extensions(FILE *list, const struct gl_caps *caps)
{
    if (caps->version < 30) {
        const char *all = (const char *)GL_REAL(glGetString)(GL_EXTENSIONS);
        fputs(all ? all : "", list);
        return;
    }
    GLint count = 0;
    GL_REAL(glGetIntegerv)(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        fprintf(list, "%s ", (const char *)GL_REAL(glGetStringi)(GL_EXTENSIONS, (GLuint)i));
}

char *replay_features_list(const struct gl_caps *caps)
{
    char *text = NULL;
    size_t size;
    FILE *list = open_memstream(&text, &size);
    if (!list)
        return NULL;
    list_versions(list, caps);
    list_extensions(list, caps);
    fclose(list);
    return text;
}

static bool is_provided(const char *features, const char *providers)
{
    char name[128];
    int length;
    for (const char *at = providers; sscanf(at, "%127s%n", name, &length) == 1; at += length)
        if (winsys_lists(features, name))
            return true;
    return !*providers;
}

static gl_function find_entry(const char *features, enum gl_id id)
{
    const struct replay_command *command = &replay_commands[id];
    if (is_provided(features, command->providers))
        return gl_entry(id);
    for (enum gl_id alias = 0; alias < GL_COMMAND_COUNT; alias++) {
        const struct replay_command *other = &replay_commands[alias];
        if (other->canonical == command->canonical && other->param_count == command->param_count &&
            is_provided(features, other->providers))
            return gl_entry(alias);
    }
    return NULL;
}

gl_function replay_features_entry(struct replay_context *context, enum gl_id id)
{
    if (!context->entries[id] && !context->lacks[id]) {
        context->entries[id] = find_entry(context->features, id);
        context->lacks[id] = !context->entries[id];
    }
    return context->entries[id];
}
