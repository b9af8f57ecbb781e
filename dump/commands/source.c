#include <inttypes.h>
#include <stdlib.h>

#include "attribution/shader_text.h"
#include "collections/hash.h"
#include "collections/map.h"
#include "command.h"
#include "input/walk.h"
#include "stream/escape.h"
#include "stream/message.h"

struct listing {
    struct out *out;
    struct programs *programs;
    struct map chosen; /* programs' numbers, by name and sources */
    struct shader_texts texts;
};

static void print_shader(const struct listing *listing, const char *name,
                         const struct program *shader)
{
    struct out *out = listing->out;
    out_style(out, STYLE_BOLD);
    out_text(out, shader->language == LANGUAGE_ARB ? "# " : "// ");
    escape_text(out, ESCAPE_LINE, name);
    out_printf(out, ": %s", shader_text_stage(shader));
    if (shader->has_source)
        out_printf(out, ", from call %" PRIu64, shader->source_call);
    size_t size;
    const char *text = shader_texts_find(&listing->texts, shader, &size);
    if (!text)
        out_text(out, shader->language == LANGUAGE_BINARY ? "; a binary, without source"
                                                          : "; its source was not recorded");
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
    if (text)
        escape_bytes(out, ESCAPE_BLOCK, text, size);
    out_text(out, text && size && text[size - 1] != '\n' ? "\n\n" : "\n");
}

static void print_chosen(const struct listing *listing)
{
    for (uint32_t place = 0; place < listing->chosen.count && !listing->out->failure; place++) {
        uint32_t number = *(const uint32_t *)map_item(&listing->chosen, place);
        size_t count;
        const uint32_t *parts = programs_parts(listing->programs, number, &count);
        for (size_t i = 0; i < count; i++)
            print_shader(listing, programs_name(listing->programs, number),
                         programs_at(listing->programs, parts[i]));
    }
}

/* Returns whether the program has shaders. */
static bool choose_program(struct listing *listing, uint32_t number)
{
    const struct program *program = programs_at(listing->programs, number);
    size_t count;
    const uint32_t *parts = programs_parts(listing->programs, number, &count);
    if (program->kind == PROGRAM_COMBINATION) {
        bool any = false;
        for (size_t i = 0; i < count; i++)
            any |= choose_program(listing, parts[i]);
        return any;
    }
    const char *name = programs_name(listing->programs, number);
    uint64_t key = hash_bytes(name, strlen(name), program->hash);
    uint32_t *chosen =
        count && !map_find(&listing->chosen, key) ? map_add(&listing->chosen, key) : NULL;
    if (chosen)
        *chosen = number;
    for (size_t i = 0; chosen && i < count; i++)
        shader_texts_want(&listing->texts, programs_at(listing->programs, parts[i]));
    return count > 0;
}

/* All of them if name is NULL. Returns whether there was any. */
static bool choose_named(struct listing *listing, const char *name)
{
    bool any = false;
    for (uint32_t number = 0; number < programs_count(listing->programs); number++)
        if (!name || !strcmp(programs_name(listing->programs, number), name))
            any |= choose_program(listing, number);
    return any;
}

static int run(const struct invocation *invocation)
{
    const char *path = invocation->operands[0];
    struct walk walk;
    if (!walk_open(&walk, path, NULL, invocation->out, WALK_NEEDS_PROGRAMS))
        return STATUS_ERROR;
    const struct scope *scope;
    while (walk_next(&walk, &scope))
        continue;
    struct listing listing = {invocation->out, tracker_programs(walk.tracker),
                              MAP_OF(uint32_t, PROGRAM_LIMIT), shader_texts_none()};
    int status = STATUS_OK;
    if (invocation->operand_count == 1 && !choose_named(&listing, NULL))
        message_note("%s links no shader program", path);
    for (size_t i = 1; i < invocation->operand_count; i++)
        if (!choose_named(&listing, invocation->operands[i]))
            status = message_error("%s has no source of a program named \"%s\"; "
                                   "tracedump top --by program lists the names",
                                   path, invocation->operands[i]);
    shader_texts_load(&listing.texts, walk.reader);
    print_chosen(&listing);
    shader_texts_free(&listing.texts);
    map_free(&listing.chosen);
    return walk_close(&walk, status);
}

const struct command command_source = {
    .name = "source",
    .summary = "print the source of shader programs",
    .usage = "FILE [PROGRAM]...",
    .description = "Prints each shader of the programs with those names, or of all programs. The "
                   "names are those of top --by program: a label, or a hash of the source.",
    .examples = "tracedump source game.trace glsl-3fa9c1d07b22\n"
                "tracedump source game.trace | grep -c discard",
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
