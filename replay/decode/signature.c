#include <string.h>

#include "decode/decoder.h"

static int find_by_name(const char *name)
{
    for (int id = GL_COMMAND_COUNT; id < GL_SIGNATURE_COUNT; id++)
        if (!strcmp(name, replay_event_names[id - GL_COMMAND_COUNT]))
            return id;
    return gl_command_find(name);
}

/* apitrace invents these; the import follows each with an event that does its work. */
static bool is_placeholder(const char *name)
{
    return !strcmp(name, "memcpy") || !strcmp(name, "malloc") || !strcmp(name, "free");
}

static bool same_type(const struct trace_param *recorded, const struct replay_param *own)
{
    return recorded->type == own->type && recorded->passing == own->passing;
}

static bool same_shape(const struct trace_signature *signature,
                       const struct replay_command *command)
{
    if (signature->param_count != command->param_count)
        return false;
    for (unsigned i = 0; i < signature->param_count; i++)
        if (!same_type(&signature->params[i], &command->params[i]))
            return false;
    return same_type(&signature->result, &command->params[command->param_count]);
}

int replay_signature_match(const struct trace_signature *signature, enum replay_flaw *flaw)
{
    int id = find_by_name(signature->name);
    if (id < 0)
        *flaw = is_placeholder(signature->name) ? FLAW_IGNORED : FLAW_UNKNOWN;
    else if (!replay_commands[id].invoke && !replay_commands[id].hooks)
        *flaw = FLAW_IGNORED;
    else
        *flaw = same_shape(signature, &replay_commands[id]) ? FLAW_NONE : FLAW_SHAPE;
    return *flaw ? -1 : id;
}
