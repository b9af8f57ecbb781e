#include "output/report/steps.h"

#include "collections/hash.h"
#include "collections/map.h"
#include "output/state/state.h"

#define ROOM_FOR_CHANGES 4000000
#define MOST_TEXT 240
#define MOST_TEXTURES_A_DRAW 32
#define MOST_IMAGES 8192

struct printer {
    struct json *json;
    const struct steps *steps;
    json_object *before;     /* the state of the step before */
    json_object *parameters; /* the latest value of each that a step has listed */
    struct map images;       /* by a hash of what describes them */
    size_t room;
};

/* Returns the room that it took. */
static size_t cut_text(struct json *json, const char *key, const char *text)
{
    size_t length = strlen(text);
    char cut[MOST_TEXT + sizeof "…"];
    snprintf(cut, sizeof cut, "%.*s%s", MOST_TEXT, text, length > MOST_TEXT ? "…" : "");
    json_text(json, key, cut);
    return strlen(cut) + sizeof "\"\", ";
}

static const char *spelled(json_object *value)
{
    return json_object_is_type(value, json_type_string)
               ? json_object_get_string(value)
               : json_object_to_json_string_ext(value, JSON_C_TO_STRING_PLAIN);
}

/* What describes an image is given once, and then its number. */
static void image_json(struct printer *printer, const char *key, json_object *entry)
{
    static const char *const fields[] = {"point", "unit",      "target", "id",
                                         "label", "format",    "width",  "height",
                                         "layer", "thumbnail", "problem"};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const char *text = spelled(member(entry, fields[i]));
        hash = hash_bytes(text, strlen(text), hash);
    }
    const void *known = map_find(&printer->images, hash);
    if (known) {
        json_unsigned(printer->json, key, map_index(&printer->images, known));
    } else if (!map_add(&printer->images, hash)) {
        json_null(printer->json, key);
    } else {
        json_begin_object(printer->json, key);
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            if (member(entry, fields[i]))
                cut_text(printer->json, fields[i], spelled(member(entry, fields[i])));
        if (member(entry, "png"))
            state_value_json(printer->json, "png", member(entry, "png"));
        json_end_object(printer->json);
    }
}

static void images_json(struct printer *printer, json_object *state)
{
    json_object *attachments = member(state, "attachments"), *textures = member(state, "textures");
    for (size_t i = 0; i < length_of(attachments); i++) {
        json_object *entry = json_object_array_get_idx(attachments, i);
        if (member(entry, "preview")) {
            image_json(printer, "target", entry);
            state_value_json(printer->json, "preview", member(entry, "preview"));
        }
    }
    json_begin_array(printer->json, "textures");
    for (size_t i = 0; i < length_of(textures) && i < MOST_TEXTURES_A_DRAW; i++)
        image_json(printer, NULL, json_object_array_get_idx(textures, i));
    json_end_array(printer->json);
}

/* Returns the room that it took. */
static size_t change_json(struct json *json, const char *name, json_object *before,
                          json_object *after)
{
    json_begin_array(json, NULL);
    size_t used = cut_text(json, NULL, name);
    used += cut_text(json, NULL, before ? spelled(before) : "");
    used += cut_text(json, NULL, after ? spelled(after) : "none");
    json_end_array(json);
    return used + sizeof "[], ";
}

/* Only what the page does not show otherwise; and not all that another program had. */
static const char *name_of(json_object *change, char name[MOST_TEXT])
{
    json_object *path = member(change, "path");
    const char *section = json_object_get_string(json_object_array_get_idx(path, 0));
    bool is_program = !strcmp(section, "program");
    if (is_program ? length_of(path) < 3 || !member(change, "after")
                   : strcmp(section, "attributes") != 0 &&
                         (strcmp(section, "textures") != 0 || length_of(path) < 4))
        return NULL;
    *name = '\0';
    for (size_t i = 1 + is_program; i < length_of(path); i++)
        snprintf(name + strlen(name), MOST_TEXT - strlen(name), "%s%s", *name ? " " : "",
                 json_object_get_string(json_object_array_get_idx(path, i)));
    return name;
}

static void changes_json(struct printer *printer, json_object *state, size_t steps_left)
{
    /* Most steps need less than an equal part, so one may take several. */
    size_t used = 0, left_out = 0, room = printer->room / (steps_left / 3 + 1);
    struct json_object_iter parameter;
    json_begin_array(printer->json, "changes");
    FOR_EACH_MEMBER (member(state, "parameters"), parameter) {
        if (used < room)
            used += change_json(printer->json, parameter.key,
                                member(printer->parameters, parameter.key), parameter.val);
        else
            left_out++;
        json_object_object_add(printer->parameters, parameter.key, json_object_get(parameter.val));
    }
    json_object_object_del(state, "parameters");
    json_object *changes = state_changes(printer->before, state);
    for (size_t i = 0; i < length_of(changes); i++) {
        json_object *change = json_object_array_get_idx(changes, i);
        char name[MOST_TEXT];
        if (!name_of(change, name))
            continue;
        if (used < room)
            used +=
                change_json(printer->json, name, member(change, "before"), member(change, "after"));
        else
            left_out++;
    }
    json_end_array(printer->json);
    json_object_put(changes);
    if (left_out)
        json_unsigned(printer->json, "more", left_out);
    printer->room -= used < printer->room ? used : printer->room;
}

static void step_json(struct printer *printer, size_t index, json_object *state)
{
    const struct steps *steps = printer->steps;
    const struct step *step = &steps->items[index];
    struct json *json = printer->json;
    json_begin_object(json, NULL);
    json_unsigned(json, "call", step->call);
    json_text(json, "name", step->name);
    json_unsigned(json, "pass", passes_settle(tracker_passes(steps->walk.tracker), step->pass));
    json_unsigned(json, "program", step->program);
    json_measured(json, "cpu_ns", step->cpu_ns);
    json_measured(json, "gpu_ns", step->gpu_ns);
    if (!member(state, "parameters")) {
        json_text(json, "error",
                  state ? spelled(member(state, "error")) : "the replay did not get this far");
    } else {
        images_json(printer, state);
        changes_json(printer, state, steps->count - index);
        json_object_put(printer->before);
        printer->before = json_object_get(state);
    }
    json_end_object(json);
}

static void names_json(struct json *json, const struct steps *steps, bool of_passes)
{
    struct tracker *tracker = steps->walk.tracker;
    struct map named = MAP_OF(char, STEPS_MOST);
    json_begin_object(json, of_passes ? "passes" : "programs");
    for (const struct step *step = steps->items; step < steps->items + steps->count; step++) {
        uint32_t number =
            of_passes ? passes_settle(tracker_passes(tracker), step->pass) : step->program;
        char key[16];
        snprintf(key, sizeof key, "%u", number);
        if (number && !map_find(&named, number) && map_add(&named, number))
            cut_text(json, key,
                     of_passes ? passes_name(tracker_passes(tracker), number)
                               : programs_name(tracker_programs(tracker), number));
    }
    json_end_object(json);
    map_free(&named);
}

/* The lines that are no step's show a target as the frame found it. */
static json_object *next_state(const struct steps *steps, json_object *first_looks)
{
    json_object *line;
    while ((line = states_next(steps->states)) && member(line, "before")) {
        json_object_array_add(first_looks,
                              json_object_get(member(member(line, "before"), "preview")));
        json_object_put(line);
    }
    return line;
}

void report_steps_json(struct json *json, const struct steps *steps)
{
    struct printer printer = {.json = json,
                              .steps = steps,
                              .before = json_tokener_parse("{\"program\": {\"uniforms\": {}}}"),
                              .parameters = json_object_new_object(),
                              .images = MAP_OF(char, MOST_IMAGES),
                              .room = ROOM_FOR_CHANGES};
    json_object *first_looks = json_object_new_array();
    json_object *state = steps->count ? next_state(steps, first_looks) : NULL;
    json_begin_object(json, "steps");
    json_unsigned(json, "frame", steps->frame);
    json_unsigned(json, "left_out", steps->left_out);
    json_text(json, "renderer",
              json_object_get_string(member(member(state, "context"), "renderer")));
    names_json(json, steps, true);
    names_json(json, steps, false);
    json_begin_array(json, "items");
    for (size_t i = 0; i < steps->count; i++) {
        while (state && json_object_get_uint64(member(state, "call")) < steps->items[i].call) {
            json_object_put(state);
            state = next_state(steps, first_looks);
        }
        bool is_own = json_object_get_uint64(member(state, "call")) == steps->items[i].call;
        step_json(&printer, i, is_own ? state : NULL);
    }
    json_end_array(json);
    state_value_json(json, "first_looks", first_looks);
    json_end_object(json);
    json_object_put(state);
    json_object_put(first_looks);
    json_object_put(printer.before);
    json_object_put(printer.parameters);
    map_free(&printer.images);
}
