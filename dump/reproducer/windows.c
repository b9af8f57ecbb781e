#include "reproducer/windows.h"

#include <stdlib.h>

#include "collections/array.h"
#include "reproducer/calls.h"

#define UNKNOWN_SIDE 256
#define CONFIG_FIELDS 12

/* From the registries of GLX and EGL, which give the bits of flags and profiles the same values. */
enum {
    GLX_MAJOR = 0x2091,
    GLX_MINOR = 0x2092,
    GLX_FLAGS = 0x2094,
    GLX_PROFILE = 0x9126,
    GLX_PBUFFER_HEIGHT = 0x8040,
    GLX_PBUFFER_WIDTH = 0x8041,
    EGL_HEIGHT = 0x3056,
    EGL_WIDTH = 0x3057,
    EGL_SRGB = 0x3089,
    EGL_MAJOR = 0x3098,
    EGL_COLORSPACE = 0x309d,
    EGL_OPENGL_API = 0x30a2,
    EGL_MINOR = 0x30fb,
    EGL_FLAGS = 0x30fc,
    EGL_PROFILE = 0x30fd,
    EGL_DEBUG = 0x31b0,
    EGL_FORWARD_COMPATIBLE = 0x31b1,
    PROFILE_CORE = 1,
    PROFILE_ES = 4,
    FLAGS_KEPT = 7
};

/* The parameters of @config after the first. */
struct config {
    int fields[CONFIG_FIELDS];
};

enum {
    CONFIG_STEREO = 9,
    CONFIG_SRGB = 10
};

static const struct config usual_config = {{8, 8, 8, 8, 24, 8, 0, 0, 1}};

/* A context or a surface. They are numbered together, from 1. */
struct item {
    bool is_context, is_used, is_egl, has_config;
    struct config config;
    /* Of a context. */
    const char *api;
    int major, minor, flags;
    uint32_t share;
    /* Of a surface. */
    bool is_declared, is_pbuffer, is_srgb, is_resized;
    int first_width, first_height, width, height;
};

struct binding {
    uint32_t context, draw, read;
};

struct thread {
    struct binding binding;
    bool wants_desktop_gl;
};

struct windows {
    struct item *items;
    size_t count, capacity;
    struct map numbers; /* by recorded handle */
    struct binding current;
    struct thread threads[THREAD_LIMIT];
};

struct windows *windows_create(void)
{
    struct windows *windows = calloc(1, sizeof *windows);
    if (windows && !array_reserve(&windows->items, &windows->capacity, 1, sizeof(struct item))) {
        free(windows);
        return NULL;
    }
    if (windows) {
        windows->numbers = MAP_OF(uint32_t, MOST_ITEMS);
        windows->items[windows->count++] = (struct item){0};
    }
    return windows;
}

void windows_destroy(struct windows *windows)
{
    if (!windows)
        return;
    map_free(&windows->numbers);
    free(windows->items);
    free(windows);
}

static struct thread *thread_of(const struct draft *draft)
{
    return &draft->windows->threads[thread_within_limit(draft->followed.call->thread)];
}

static uint32_t number_of(const struct windows *windows, uint64_t handle)
{
    const uint32_t *number = map_find(&windows->numbers, handle);
    return number ? *number : 0;
}

static uint32_t add(struct draft *draft, uint64_t handle, struct item item)
{
    struct windows *windows = draft->windows;
    uint32_t *number = handle ? map_obtain(&windows->numbers, handle) : NULL;
    if (!number ||
        !array_reserve(&windows->items, &windows->capacity, windows->count + 1, sizeof item)) {
        draft->failed |= handle != 0;
        return 0;
    }
    item.config = usual_config;
    item.is_egl = api_of(draft->followed.call->signature) == API_EGL;
    windows->items[windows->count] = item;
    return *number = (uint32_t)windows->count++;
}

static int attribute(const struct draft *draft, int key, int otherwise)
{
    const struct trace_signature *signature = draft->followed.call->signature;
    for (unsigned i = 0; i < signature->param_count; i++) {
        struct state_text list = state_text(signature, draft->followed.values, i);
        size_t step = trace_type_size(signature->params[i].type);
        for (size_t at = 0; step >= sizeof(int) && at + 2 * step <= list.size; at += 2 * step)
            if (*(const int *)(list.bytes + at) == key)
                otherwise = *(const int *)(list.bytes + at + step);
    }
    return otherwise;
}

static void create_context(struct draft *draft, uint64_t handle, uint64_t share)
{
    bool is_egl = api_of(draft->followed.call->signature) == API_EGL;
    struct item context = {.is_context = true,
                           .major = attribute(draft, is_egl ? EGL_MAJOR : GLX_MAJOR, 1),
                           .minor = attribute(draft, is_egl ? EGL_MINOR : GLX_MINOR, 0),
                           .flags =
                               (attribute(draft, is_egl ? EGL_FLAGS : GLX_FLAGS, 0) & FLAGS_KEPT) |
                               !!attribute(draft, EGL_DEBUG, 0) |
                               !!attribute(draft, EGL_FORWARD_COMPATIBLE, 0) << 1,
                           .share = number_of(draft->windows, share)};
    int profile = attribute(draft, is_egl ? EGL_PROFILE : GLX_PROFILE, PROFILE_CORE);
    bool has_profiles = context.major > 3 || (context.major == 3 && context.minor >= 2);
    context.api = (is_egl ? !thread_of(draft)->wants_desktop_gl : profile & PROFILE_ES) ? "GLES"
                  : profile & PROFILE_CORE && has_profiles                              ? "CORE"
                                                           : "COMPATIBILITY";
    if (!draft->windows->items[context.share].is_context)
        context.share = 0;
    add(draft, handle, context);
}

static void create_surface(struct draft *draft, uint64_t handle)
{
    int width = attribute(draft, EGL_WIDTH, attribute(draft, GLX_PBUFFER_WIDTH, 0));
    int height = attribute(draft, EGL_HEIGHT, attribute(draft, GLX_PBUFFER_HEIGHT, 0));
    add(draft, handle,
        (struct item){.is_declared = true,
                      .is_pbuffer = draft->function->flags & FUNCTION_MAKES_PBUFFER,
                      .is_srgb = attribute(draft, EGL_COLORSPACE, 0) == EGL_SRGB,
                      .first_width = width,
                      .first_height = height,
                      .width = width,
                      .height = height});
}

/* An X window has one visual, so another configuration means that its id was used anew. */
static uint32_t use_surface(struct draft *draft, uint64_t handle, struct item context)
{
    struct windows *windows = draft->windows;
    uint32_t number = number_of(windows, handle);
    struct item old = windows->items[number];
    if (!number || old.is_context ||
        (old.is_used && !old.is_declared &&
         memcmp(&old.config, &context.config, sizeof old.config)))
        number = add(draft, handle,
                     (struct item){.first_width = old.width,
                                   .first_height = old.height,
                                   .width = old.width,
                                   .height = old.height});
    struct item *surface = &windows->items[number];
    if (number && !surface->is_used && !surface->has_config)
        surface->config = context.config;
    surface->is_used = number;
    return number;
}

static void make_current(struct draft *draft, const struct effect *effect)
{
    struct windows *windows = draft->windows;
    struct effect_operand name = effect->operands[OPERAND_SUBJECT_NAME];
    uint64_t handle = name.source == SOURCE_ARGUMENT ? draft_number(draft, name.value) : 0;
    struct binding *binding = &thread_of(draft)->binding;
    if (!draft_number(draft, draft->function->param_count))
        return;
    *binding = (struct binding){0};
    if (handle && !windows->items[number_of(windows, handle)].is_context)
        create_context(draft, handle, 0);
    if (!(binding->context = handle ? number_of(windows, handle) : 0))
        return;
    for (uint32_t i = binding->context; i; i = windows->items[i].share)
        windows->items[i].is_used = true;
    name = effect->operands[OPERAND_OBJECT_NAME];
    uint64_t draw = name.source == SOURCE_ARGUMENT ? draft_number(draft, name.value) : 0;
    int64_t read = followed_argument(&draft->followed, "read");
    binding->draw = use_surface(draft, draw, windows->items[binding->context]);
    binding->read = read == -1
                        ? binding->draw
                        : use_surface(draft, (uint64_t)read, windows->items[binding->context]);
    windows_enter(draft);
}

bool windows_enter(struct draft *draft)
{
    const struct binding *binding = &thread_of(draft)->binding;
    if (!binding->context || !memcmp(binding, &draft->windows->current, sizeof *binding))
        return binding->context;
    draft->windows->current = *binding;
    fprintf(draft->calls, "    make_current(&context_%u", binding->context);
    fprintf(draft->calls, binding->draw ? ", &surface_%u" : ", NULL", binding->draw);
    fprintf(draft->calls, binding->read ? ", &surface_%u);\n" : ", NULL);\n", binding->read);
    return true;
}

void windows_on_call(struct draft *draft)
{
    const struct function_effects *function = draft->function;
    const struct effect *effect = function->count ? function->effects : NULL;
    if (function->flags & FUNCTION_SELECTS_API && draft_number(draft, 1))
        thread_of(draft)->wants_desktop_gl = draft_number(draft, 0) == EGL_OPENGL_API;
    if (draft->followed.call->signature->call_class == TRACE_CLASS_BLIT)
        draft_leave_out(draft, "it copies outside GL");
    if (!effect)
        return;
    uint64_t subject = draft_number(draft, effect->operands[OPERAND_SUBJECT_NAME].value);
    struct effect_operand share = effect->operands[OPERAND_OBJECT_NAME];
    const struct item *named = &draft->windows->items[number_of(draft->windows, subject)];
    if (effect->verb == EFFECT_CREATES && effect->subject == OBJECT_CONTEXT)
        create_context(draft, subject, share.source ? draft_number(draft, share.value) : 0);
    else if (effect->verb == EFFECT_CREATES && effect->subject == OBJECT_DRAWABLE)
        create_surface(draft, subject);
    else if (effect->verb == EFFECT_MAKES_CURRENT)
        make_current(draft, effect);
    else if (effect->verb == EFFECT_PRESENTS && named->is_used && !named->is_context &&
             windows_enter(draft))
        fprintf(draft->calls, "    swap_buffers(&surface_%u);\n",
                number_of(draft->windows, subject));
    else if (effect->verb == EFFECT_ORDERS && windows_enter(draft))
        calls_finish(draft);
    else if (effect->verb == EFFECT_WRITES && effect->subject == OBJECT_LIST)
        draft->obstacle = "an X font";
    else if (effect->verb == EFFECT_WRITES)
        draft->obstacle = "a pixmap or a pbuffer as a texture";
    else if (effect->verb == EFFECT_SETS)
        draft->obstacle = "another context's state";
}

void windows_on_config(struct draft *draft)
{
    uint32_t number = number_of(draft->windows, draft_number(draft, 0));
    struct item *item = &draft->windows->items[number];
    for (unsigned i = 0; number && i < CONFIG_FIELDS; i++)
        item->config.fields[i] = (int)draft_number(draft, i + 1);
    /* In EGL it is not the configuration that says so, but the call that makes the surface. */
    if (item->is_egl)
        item->config.fields[CONFIG_SRGB] = item->is_srgb;
    item->has_config = number;
}

void windows_on_drawable(struct draft *draft)
{
    uint64_t handle = draft_number(draft, 0);
    uint32_t number = number_of(draft->windows, handle);
    number = number ? number : add(draft, handle, (struct item){0});
    struct item *surface = &draft->windows->items[number];
    int width = (int)draft_number(draft, 1), height = (int)draft_number(draft, 2);
    width = width > 0 ? width : 1;
    height = height > 0 ? height : 1;
    if (!number || surface->is_context || (width == surface->width && height == surface->height))
        return;
    if (surface->is_used && surface->width) {
        fprintf(draft->calls, "    resize(&surface_%u, %d, %d);\n", number, width, height);
        surface->is_resized = draft->uses[USE_RESIZE] = true;
    } else {
        surface->first_width = width;
        surface->first_height = height;
    }
    surface->width = width;
    surface->height = height;
}

/* Mesa's software drivers learn a window's size at a swap, and a snapshot has none. */
void windows_on_setup(struct draft *draft)
{
    uint32_t number = thread_of(draft)->binding.draw;
    if (draft->windows->items[number].is_resized && windows_enter(draft))
        fprintf(draft->calls, "    swap_buffers(&surface_%u);\n", number);
    draft->windows->items[number].is_resized = false;
}

void windows_on_viewport(struct draft *draft, const int32_t box[4])
{
    uint32_t number = thread_of(draft)->binding.draw;
    struct item *surface = &draft->windows->items[number];
    if (number && !surface->width && box[2] > 0 && box[3] > 0) {
        surface->width = surface->first_width = box[2];
        surface->height = surface->first_height = box[3];
    }
}

static void put_config(FILE *file, const struct config *config)
{
    static const char *const names[CONFIG_FIELDS] = {
        "red",   "green",   "blue",          "alpha", "depth", "stencil",
        "accum", "samples", "double_buffer", NULL,    "srgb",  "floating"};
    fprintf(file, ",\n    .config = {.red = %d", config->fields[0]);
    for (unsigned i = 1; i < CONFIG_FIELDS; i++)
        if (i != CONFIG_STEREO && config->fields[i])
            fprintf(file, ", .%s = %d", names[i], config->fields[i]);
    fputs("}};\n", file);
}

void windows_finish(struct draft *draft)
{
    FILE *file = draft->sections[SECTION_VARIABLES];
    for (size_t i = 1; i < draft->windows->count; i++) {
        const struct item *item = &draft->windows->items[i];
        if (!item->is_used)
            continue;
        draft->uses[USE_EGL] |= item->is_context && item->is_egl;
        if (item->is_context)
            fprintf(file,
                    "static struct context context_%zu = {.api = %s, .major = %d, .minor = %d, "
                    ".flags = %d",
                    i, item->api, item->major, item->minor, item->flags);
        else
            fprintf(file, "static struct surface surface_%zu = {.width = %d, .height = %d%s", i,
                    item->first_width > 0 ? item->first_width : UNKNOWN_SIDE,
                    item->first_height > 0 ? item->first_height : UNKNOWN_SIDE,
                    item->is_pbuffer ? ", .is_pbuffer = true" : "");
        if (item->share)
            fprintf(file, ", .share = &context_%u", item->share);
        put_config(file, &item->config);
    }
}
