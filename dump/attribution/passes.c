#include "attribution/passes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "attribution/running_numbers.h"

#define NAME_BYTES (16U << 20)
/* Places kept for the passes that stand for the rest of a parent's. */
#define OTHER_RESERVE 4096U
/* A framebuffer's pass has this in place of a parent in its key, to keep it from a group's. */
#define FRAMEBUFFER_KEY PASS_LIMIT

struct pass {
    uint32_t label; /* NAME_NONE for the pass of those that did not fit */
    uint32_t parent;
    unsigned depth;
    bool of_framebuffer;
    bool leaks;
    uint64_t last_push;
    uint32_t folded_into; /* or PASS_NONE */
    const struct pass_description *description;
};

struct passes {
    struct map all; /* by parent and label */
    struct names names;
    struct map label_uses;
    struct running_numbers numbers;
    bool keeps_numbers;
    uint32_t names_before_frame;
    uint64_t pushes_when_folded;
    uint64_t pushes;
    uint64_t stray_pops;
    uint64_t leaks;
    uint32_t first_leak;
    char warning[NAME_MAX_BYTES + 256];
};

static struct pass *pass_at(const struct passes *passes, uint32_t pass)
{
    return map_item(&passes->all, pass);
}

struct passes *passes_create(void)
{
    struct passes *passes = calloc(1, sizeof *passes);
    if (!passes)
        return NULL;
    passes->all = MAP_OF(struct pass, PASS_LIMIT);
    passes->names = NAMES_OF(3 * PASS_LIMIT, NAME_BYTES);
    passes->label_uses = MAP_OF(uint32_t, PASS_LIMIT);
    passes->numbers = running_numbers_start();
    if (map_add(&passes->all, UINT64_MAX))
        return passes;
    passes_destroy(passes);
    return NULL;
}

void passes_destroy(struct passes *passes)
{
    if (!passes)
        return;
    map_free(&passes->all);
    names_free(&passes->names);
    map_free(&passes->label_uses);
    running_numbers_free(&passes->numbers);
    free(passes);
}

bool passes_is_other(const struct passes *passes, uint32_t pass)
{
    return pass != PASS_NONE && pass_at(passes, pass)->label == NAME_NONE;
}

const char *passes_label(const struct passes *passes, uint32_t pass)
{
    if (pass == PASS_NONE)
        return "(outside any pass)";
    if (passes_is_other(passes, pass))
        return "(other)";
    return names_text(&passes->names, pass_at(passes, pass)->label);
}

uint32_t passes_parent(const struct passes *passes, uint32_t pass)
{
    return pass_at(passes, pass)->parent;
}

unsigned passes_depth(const struct passes *passes, uint32_t pass)
{
    return pass_at(passes, pass)->depth;
}

uint32_t passes_settle(const struct passes *passes, uint32_t pass)
{
    const struct pass *own = pass_at(passes, pass);
    if (own->folded_into)
        return own->folded_into;
    return passes->pushes && own->of_framebuffer ? PASS_NONE : pass;
}

struct pass_description passes_description(const struct passes *passes, uint32_t pass)
{
    const struct pass_description *description = pass_at(passes, pass)->description;
    return description ? *description : PASS_UNDESCRIBED;
}

void passes_describe(struct passes *passes, uint32_t pass,
                     const struct pass_description *description)
{
    pass_at(passes, pass)->description = description;
}

void passes_keep_numbers(struct passes *passes)
{
    passes->keeps_numbers = true;
}

const char *passes_name(struct passes *passes, uint32_t pass)
{
    const char *label = passes_label(passes, pass);
    const uint32_t *uses = map_find(&passes->label_uses, pass_at(passes, pass)->label);
    if (!uses || *uses < 2)
        return label;
    char path[PASS_MAX_DEPTH * (NAME_MAX_BYTES + 1)];
    char *end = path + sizeof path;
    char *start = end;
    for (; pass != PASS_NONE; pass = passes_parent(passes, pass)) {
        const char *part = passes_label(passes, pass);
        size_t size = strlen(part);
        *--start = '/';
        start = memcpy(start - size, part, size);
    }
    uint32_t name = names_intern(&passes->names, start, (size_t)(end - start) - 1);
    return name == NAME_NONE ? label : names_text(&passes->names, name);
}

const char *passes_warning(struct passes *passes)
{
    if (!passes->leaks && !passes->stray_pops)
        return NULL;
    char *end = passes->warning + sizeof passes->warning;
    char *cursor = stpcpy(passes->warning, "debug groups are unbalanced: ");
    if (passes->leaks)
        cursor +=
            snprintf(cursor, (size_t)(end - cursor), "%" PRIu64 " never popped, first \"%s\"%s",
                     passes->leaks, passes_label(passes, passes->first_leak),
                     passes->stray_pops ? "; " : "");
    if (passes->stray_pops)
        snprintf(cursor, (size_t)(end - cursor), "%" PRIu64 " popped with none open",
                 passes->stray_pops);
    return passes->warning;
}

/* The parent itself if there is no room even for a pass that stands for the rest. */
static uint32_t obtain_pass(struct passes *passes, uint32_t parent, uint32_t label,
                            bool of_framebuffer)
{
    uint32_t scope = of_framebuffer ? FRAMEBUFFER_KEY : parent;
    struct pass *pass = map_find(&passes->all, map_pair(scope, label));
    if (!pass && passes->all.count >= PASS_LIMIT - OTHER_RESERVE) {
        label = NAME_NONE;
        pass = map_find(&passes->all, map_pair(scope, label));
    }
    if (pass)
        return map_index(&passes->all, pass);

    unsigned depth = passes_depth(passes, parent) + 1;
    pass = map_add(&passes->all, map_pair(scope, label));
    if (!pass)
        return parent;
    *pass = (struct pass){
        .label = label, .parent = parent, .depth = depth, .of_framebuffer = of_framebuffer};
    uint32_t *uses = label && !of_framebuffer ? map_obtain(&passes->label_uses, label) : NULL;
    if (uses)
        ++*uses;
    return passes->all.count - 1;
}

static uint32_t fold_label(struct passes *passes, const char *label, size_t size)
{
    char folded[NAME_MAX_BYTES];
    return running_numbers_fold(&passes->numbers, label, size, folded)
               ? names_intern(&passes->names, folded, sizeof folded)
               : names_intern(&passes->names, label, size);
}

/* A parent has a lower number than its children, and so is folded first. */
void passes_fold(struct passes *passes)
{
    if (passes->pushes_when_folded == passes->pushes)
        return;
    passes->pushes_when_folded = passes->pushes;
    for (uint32_t pass = 1; pass < passes->all.count; pass++) {
        struct pass own = *pass_at(passes, pass);
        if (own.of_framebuffer || own.label == NAME_NONE)
            continue;
        const char *label = names_text(&passes->names, own.label);
        uint32_t folded = obtain_pass(passes, passes_settle(passes, own.parent),
                                      fold_label(passes, label, strlen(label)), false);
        folded = folded == pass ? PASS_NONE : folded;
        pass_at(passes, pass)->folded_into = folded;
        uint32_t *uses = map_find(&passes->label_uses, own.label);
        if (uses)
            *uses = *uses + !folded - !own.folded_into;
    }
}

/* Until it is sure that a number runs, each label has a pass of its own. */
static uint32_t name_group(struct passes *passes, struct state_text label)
{
    size_t size = label.size ? strnlen(label.bytes, label.size) : 0;
    if (!size)
        return names_format(&passes->names, "(unnamed)");
    if (running_numbers_is_sure(&passes->numbers, label.bytes, size))
        return fold_label(passes, label.bytes, size);
    uint32_t name = names_intern(&passes->names, label.bytes, size);
    if (!passes->keeps_numbers)
        running_numbers_add(&passes->numbers, label.bytes, size, name > passes->names_before_frame);
    return name;
}

static uint32_t pass_at_depth(const struct pass_stack *stack, unsigned depth)
{
    return depth ? stack->groups[depth - 1].pass : PASS_NONE;
}

static void unwind(struct pass_stack *stack, unsigned depth)
{
    stack->depth = depth;
    stack->too_deep = 0;
    stack->carried = stack->carried < depth ? stack->carried : depth;
    stack->current = pass_at_depth(stack, depth);
}

static void abandon_groups(struct passes *passes, struct pass_stack *stack, unsigned depth)
{
    if (!passes->leaks)
        passes->first_leak = stack->groups[depth].pass;
    passes->leaks += stack->depth - depth + stack->too_deep;
    unwind(stack, depth);
}

/*
 * A group may rightly stay open over many frames. But if a label comes that was last seen beside
 * such a group, or is its own, then the frame is starting over and the group was never popped.
 */
static void abandon_leaked_groups(struct passes *passes, struct pass_stack *stack, uint32_t label)
{
    for (unsigned depth = 0; depth < stack->carried; depth++) {
        const struct pass *sibling =
            map_find(&passes->all, map_pair(pass_at_depth(stack, depth), label));
        if (sibling && sibling->last_push > stack->groups[depth].frame_tag) {
            struct pass *leaked = pass_at(passes, stack->groups[depth].pass);
            leaked->leaks = leaked->label == label;
            abandon_groups(passes, stack, depth);
            return;
        }
    }
}

void passes_push(struct passes *passes, struct pass_stack *stack, struct state_text label)
{
    uint32_t name = name_group(passes, label);
    if (name != NAME_NONE)
        abandon_leaked_groups(passes, stack, name);
    passes->pushes++;
    if (stack->depth == PASS_MAX_DEPTH) {
        stack->too_deep++;
        return;
    }
    uint32_t parent = pass_at_depth(stack, stack->depth);
    uint32_t pass =
        passes_is_other(passes, parent) ? parent : obtain_pass(passes, parent, name, false);
    pass_at(passes, pass)->last_push = passes->pushes;
    stack->groups[stack->depth].pass = pass;
    stack->groups[stack->depth++].frame_tag = stack->frame_tag;
    stack->current = pass;
    stack->entered = pass != parent;
}

void passes_pop(struct passes *passes, struct pass_stack *stack)
{
    if (stack->too_deep)
        stack->too_deep--;
    else if (stack->depth)
        unwind(stack, stack->depth - 1);
    else
        passes->stray_pops++;
}

void passes_bind(struct pass_stack *stack, uint32_t framebuffer)
{
    if (framebuffer != stack->framebuffer && !stack->depth)
        stack->current = PASS_NONE;
    stack->framebuffer = framebuffer;
}

void passes_begin_work(struct passes *passes, struct pass_stack *stack,
                       const struct state_object *framebuffer)
{
    if (passes->pushes || !framebuffer)
        return;
    const char *label = framebuffer->label && *framebuffer->label ? framebuffer->label
                        : framebuffer->name                       ? NULL
                                                                  : "default framebuffer";
    uint32_t name = label
                        ? names_intern(&passes->names, label, strlen(label))
                        : names_format(&passes->names, "framebuffer %" PRIu32, stack->framebuffer);
    stack->current = obtain_pass(passes, PASS_NONE, name, true);
    stack->entered = true;
}

void passes_end_frame(struct passes *passes, struct pass_stack *stack)
{
    /* A full stack is one whose leaks never repeated a label. */
    for (unsigned depth = 0; depth < stack->depth; depth++)
        if (stack->too_deep || pass_at(passes, stack->groups[depth].pass)->leaks)
            abandon_groups(passes, stack, depth);
    stack->current = pass_at_depth(stack, stack->depth);
    stack->carried = stack->depth;
    stack->frame_tag = passes->pushes;
    passes->numbers.frame++;
    passes->names_before_frame = passes->names.texts.count;
}

void passes_end_context(struct passes *passes, struct pass_stack *stack)
{
    if (stack->depth)
        abandon_groups(passes, stack, 0);
}
