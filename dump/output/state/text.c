#include "numbers/number.h"
#include "output/state/state.h"
#include "stream/escape.h"

#define NAME_COLUMNS 38

static bool is_set(json_object *object, const char *key)
{
    return json_object_get_boolean(member(object, key));
}

static void heading(struct out *out, const char *title)
{
    out_char(out, '\n');
    out_style(out, STYLE_BOLD);
    out_text(out, title);
    out_style(out, STYLE_PLAIN);
}

/* Nothing if the value is absent. */
static void field(struct out *out, const char *before, json_object *object, const char *key,
                  const char *after)
{
    if (!member(object, key))
        return;
    out_text(out, before);
    state_value_text(out, member(object, key));
    out_text(out, after);
}

static void begin_row(struct out *out, size_t indent, const char *name)
{
    size_t used = indent + escape_width(name);
    out_repeat(out, " ", indent);
    escape_text(out, ESCAPE_LINE, name);
    out_repeat(out, " ", used < NAME_COLUMNS ? NAME_COLUMNS - used + 2 : 2);
}

static void row(struct out *out, size_t indent, const char *name, json_object *value)
{
    begin_row(out, indent, name);
    state_value_text(out, value);
    out_char(out, '\n');
}

static void print_identity(struct out *out, const char *kind, json_object *entry)
{
    field(out, kind, entry, "id", "");
    field(out, " \"", entry, "label", "\"");
}

static void print_parameters(struct out *out, size_t indent, json_object *owner, bool lists_all)
{
    json_object *parameters = member(owner, "parameters"), *altered = member(owner, "altered");
    struct json_object_iter parameter;
    if (lists_all && parameters)
        FOR_EACH_MEMBER (parameters, parameter)
            row(out, indent, parameter.key, parameter.val);
    for (size_t i = 0; !lists_all && i < length_of(altered); i++) {
        const char *name = json_object_get_string(json_object_array_get_idx(altered, i));
        row(out, indent, name, member(parameters, name));
    }
}

static void print_call(struct out *out, const char *lead, json_object *state)
{
    field(out, lead, state, "call", "");
    field(out, " ", state, "name", "");
    field(out, ", frame ", state, "frame", "");
    field(out, ", pass ", state, "pass", "");
    out_char(out, '\n');
    if (!json_object_equal(member(state, "call"), member(state, "read_at")))
        field(out, "GL cannot be asked inside glBegin or glNewList: this is the state after call ",
              state, "read_at", "\n");
}

static void print_block(struct out *out, const char *name, json_object *block)
{
    field(out, "  ", block, "kind", " block ");
    escape_text(out, ESCAPE_LINE, name);
    field(out, ": binding ", block, "binding", "");
    field(out, ", buffer ", block, "buffer", "");
    field(out, " at offset ", block, "offset", "");
    field(out, ", ", block, "size", " bytes\n");
    struct json_object_iter value;
    FOR_EACH_MEMBER (member(block, "values"), value)
        row(out, 4, value.key, value.val);
}

static void print_program(struct out *out, json_object *program)
{
    heading(out, "Program");
    field(out, " ", program, "name", "");
    if (is_set(program, "id"))
        field(out, " (", program, "id", ")");
    out_char(out, '\n');
    struct json_object_iter part;
    FOR_EACH_MEMBER (member(program, "stages"), part) {
        begin_row(out, 2, part.key);
        print_identity(out, "program ", part.val);
        out_char(out, '\n');
    }
    FOR_EACH_MEMBER (member(program, "uniforms"), part)
        if (!state_uniform_is_in_block(program, part.key))
            row(out, 2, part.key, part.val);
    FOR_EACH_MEMBER (member(program, "blocks"), part)
        print_block(out, part.key, part.val);
}

static void print_count(struct out *out, json_object *entry, const char *key)
{
    if (json_object_get_int(member(entry, key)) > 1) {
        field(out, ", ", entry, key, " ");
        out_text(out, key);
    }
}

static void describe_image(struct out *out, json_object *entry)
{
    const char *target = json_object_get_string(member(entry, "target"));
    if (member(entry, "id"))
        print_identity(out,
                       target && !strcmp(target, "GL_RENDERBUFFER") ? "renderbuffer " : "texture ",
                       entry);
    else
        out_text(out, "window");
    field(out, ", ", entry, "format", "");
    field(out, ", ", entry, "width", "");
    field(out, "x", entry, "height", "");
    print_count(out, entry, "layers");
    print_count(out, entry, "levels");
    print_count(out, entry, "samples");
    if (is_set(entry, "level"))
        field(out, ", level ", entry, "level", "");
    if (is_set(entry, "layer"))
        field(out, ", layer ", entry, "layer", "");
    if (target && member(entry, "point") && strstr(target, "TIVE_"))
        field(out, ", ", entry, "target", "");
    field(out, ", of buffer ", entry, "buffer", "");
    if (length_of(member(entry, "uniforms")))
        field(out, ", read by ", entry, "uniforms", "");
    out_text(out, is_set(entry, "enabled") ? ", enabled" : "");
    out_text(out, member(entry, "drawn_to") && !is_set(entry, "drawn_to") ? ", not drawn to" : "");
}

static void describe_attribute(struct out *out, json_object *entry)
{
    field(out, "", entry, "name", ": ");
    if (!is_set(entry, "enabled")) {
        out_text(out, "disabled, so it has its current value");
        return;
    }
    field(out, "", entry, "size", " x ");
    field(out, "", entry, "type", "");
    out_text(out, is_set(entry, "normalized") ? ", normalized" : "");
    out_text(out, is_set(entry, "integer") ? ", integer" : "");
    out_text(out, member(entry, "buffer") ? "" : ", in the program's memory");
    field(out, ", buffer ", entry, "buffer", "");
    field(out, " at offset ", entry, "offset", "");
    field(out, ", stride ", entry, "stride", "");
    if (is_set(entry, "divisor"))
        field(out, ", divisor ", entry, "divisor", "");
}

static void describe_buffer(struct out *out, json_object *entry)
{
    print_identity(out, "buffer ", entry);
    if (member(entry, "size"))
        out_printf(out, ", %s", number_as_bytes(json_object_get_int64(member(entry, "size"))).text);
    field(out, ", ", entry, "usage", "");
    field(out, ", ", entry, "range_size", " bytes bound");
    field(out, " at offset ", entry, "range_offset", "");
    out_text(out, is_set(entry, "mapped") ? ", mapped" : "");
}

static void describe_entry(struct out *out, const char *section, json_object *entry)
{
    (!strcmp(section, "attributes") ? describe_attribute
     : !strcmp(section, "buffers")  ? describe_buffer
                                    : describe_image)(out, entry);
    field(out, ": ", entry, "problem", "");
}

static void print_files(struct out *out, json_object *entry)
{
    json_object *range = member(entry, "range");
    if (!member(entry, "image"))
        return;
    field(out, "    ", entry, "image", "");
    if (json_object_get_double(json_object_array_get_idx(range, 0)) != 0 ||
        json_object_get_double(json_object_array_get_idx(range, 1)) != 1)
        field(out, ", black to white is ", entry, "range", "");
    field(out, "\n    ", entry, "alpha_image", "");
    out_char(out, '\n');
    for (size_t i = 0; i < length_of(member(entry, "images")); i++)
        print_files(out, json_object_array_get_idx(member(entry, "images"), i));
}

static void print_entries(struct out *out, json_object *state, const char *section, bool lists_all)
{
    for (size_t i = 0; i < length_of(member(state, section)); i++) {
        json_object *entry = json_object_array_get_idx(member(state, section), i);
        json_object *sampler = member(entry, "sampler");
        begin_row(out, 2, state_entry_name(entry).text);
        describe_entry(out, section, entry);
        out_char(out, '\n');
        print_files(out, entry);
        if (is_set(entry, "enabled"))
            field(out, "    starts with ", entry, "first_values", "\n");
        print_parameters(out, 4, entry, lists_all);
        if (sampler) {
            print_identity(out, "    overridden by sampler ", sampler);
            out_char(out, '\n');
            print_parameters(out, 6, sampler, lists_all);
        }
    }
}

void state_print_text(struct out *out, json_object *state, bool lists_all)
{
    static const char *const sections[][2] = {{"textures", "Textures\n"},
                                              {"image_units", "Image units\n"},
                                              {"attributes", "Vertex attributes\n"},
                                              {"buffers", "Buffers\n"}};
    json_object *context = member(state, "context"), *framebuffer = member(state, "framebuffer");
    print_call(out, "After call ", state);
    field(out, "Context ", context, "number", "");
    field(out, ": ", context, "version", "");
    field(out, " on ", context, "renderer", "\n");
    heading(out, lists_all ? "Parameters\n" : "Parameters that are not as GL starts them\n");
    print_parameters(out, 2, state, lists_all);
    print_program(out, member(state, "program"));
    heading(out, "Attachments");
    if (is_set(framebuffer, "id"))
        print_identity(out, " of framebuffer ", framebuffer);
    field(out, ", ", framebuffer, "status", "");
    out_char(out, '\n');
    print_entries(out, state, "attachments", lists_all);
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        if (length_of(member(state, sections[i][0])))
            heading(out, sections[i][1]);
        print_entries(out, state, sections[i][0], lists_all);
    }
}

static const char *step_of(json_object *path, size_t index)
{
    return json_object_get_string(json_object_array_get_idx(path, index));
}

static void print_side(struct out *out, json_object *change, const char *side)
{
    json_object *path = member(change, "path"), *value = member(change, side);
    if (length_of(path) == 2 && json_object_is_type(value, json_type_object))
        describe_entry(out, step_of(path, 0), value);
    else
        state_value_text(out, value);
}

static void print_change(struct out *out, json_object *change)
{
    json_object *path = member(change, "path");
    char name[512] = "";
    bool is_contents = false;
    for (size_t i = 1; i < length_of(path); i++) {
        const char *step = step_of(path, i);
        is_contents = i == 2 && !strcmp(step, "checksum") && strcmp(step_of(path, 0), "program");
        size_t used = strlen(name);
        if (!is_contents)
            snprintf(name + used, sizeof name - used, "%s%s", used ? " " : "", step);
    }
    begin_row(out, 2, name);
    if (is_contents && member(change, "before") && member(change, "after")) {
        out_text(out, "its contents differ\n");
        return;
    }
    out_text(out, is_contents ? "checksum " : "");
    print_side(out, change, "before");
    out_text(out, " -> ");
    print_side(out, change, "after");
    out_char(out, '\n');
}

static void print_pictures(struct out *out, json_object *state)
{
    for (const char *const *section = state_image_sections; *section; section++)
        for (size_t i = 0; i < length_of(member(state, *section)); i++)
            print_files(out, json_object_array_get_idx(member(state, *section), i));
}

void state_print_changes(struct out *out, json_object *before, json_object *after,
                         json_object *changes)
{
    print_call(out, "From call ", before);
    print_call(out, "  to call ", after);
    const char *section = "";
    for (size_t i = 0; i < length_of(changes); i++) {
        json_object *change = json_object_array_get_idx(changes, i);
        if (strcmp(section, step_of(member(change, "path"), 0)) != 0) {
            heading(out, section = step_of(member(change, "path"), 0));
            out_char(out, '\n');
        }
        print_change(out, change);
    }
    out_text(out, length_of(changes) ? "" : "\nNothing differs.\n");
    json_object *attachments = member(after, "attachments");
    if (length_of(attachments) && member(json_object_array_get_idx(attachments, 0), "image")) {
        heading(out, "pictures\n");
        print_pictures(out, before);
        print_pictures(out, after);
    }
}
