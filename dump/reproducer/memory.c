#include "reproducer/memory.h"

#include <stdlib.h>

#include "attribution/mappings.h"
#include "reproducer/calls.h"
#include "reproducer/data.h"
#include "reproducer/literals.h"
#include "schema/arrays.h"

#define MOST_ARRAY_BYTES ((uint64_t)1 << 28)

struct region {
    struct identifier name;
    uint64_t size;
    struct array_layout layout; /* as it is pointed at, if that was in this epoch */
    uint64_t epoch;
};

struct mapping {
    uint64_t address;
    unsigned number;
};

struct memory {
    struct map regions;
    struct map mappings; /* by the buffer's serial number */
    uint64_t epoch;
};

struct memory *memory_create(void)
{
    struct memory *memory = malloc(sizeof *memory);
    if (memory)
        *memory = (struct memory){MAP_OF(struct region, MOST_ITEMS),
                                  MAP_OF(struct mapping, MOST_ITEMS), 1};
    return memory;
}

void memory_destroy(struct memory *memory)
{
    if (!memory)
        return;
    map_free(&memory->regions);
    map_free(&memory->mappings);
    free(memory);
}

void memory_finish(struct draft *draft)
{
    for (uint32_t i = 0; i < draft->memory->regions.count; i++) {
        const struct region *region = map_item(&draft->memory->regions, i);
        fprintf(draft->sections[SECTION_VARIABLES], "static _Alignas(8) char %s[%" PRIu64 "];\n",
                region->name.text, region->size ? region->size : 1);
    }
}

void memory_forget_pointers(struct memory *memory)
{
    memory->epoch++;
}

static struct region *region_of(struct draft *draft, uint32_t array, uint32_t index)
{
    static struct region none;
    bool is_indexed = array == GL_TEXTURE_COORD_ARRAY || array == GL_VERTEX_ATTRIB_ARRAY_POINTER;
    const uint64_t key[] = {array, is_indexed ? index : 0, draft_context(draft)->serial};
    struct map *regions = &draft->memory->regions;
    struct region *region = map_obtain(regions, hash_bytes(key, sizeof key, 0));
    draft->failed |= !region;
    if (region && !*region->name.text)
        snprintf(region->name.text, sizeof region->name.text, "client_array_%u", regions->count);
    return region ? region : &none;
}

struct identifier memory_point(struct draft *draft, int64_t *stride)
{
    const struct array_function *function = array_function_of(draft->followed.call->signature);
    struct array_layout layout = function ? function->implied : (struct array_layout){0};
    bool is_generic = draft->array.target == GL_VERTEX_BINDING_BUFFER;
    layout.array = is_generic ? GL_VERTEX_ATTRIB_ARRAY_POINTER : draft->array.target;
    layout.index = draft->array.index == STATE_NO_INDEX ? 0 : draft->array.index;
    int64_t size = followed_argument(&draft->followed, "size");
    int64_t type = followed_argument(&draft->followed, "type");
    layout.size = size >= 0 ? (int32_t)size : layout.size;
    layout.type = type >= 0 ? (uint32_t)type : layout.type;
    if (followed_argument(&draft->followed, "normalized") > 0)
        layout.variety = ARRAY_NORMALIZED;
    layout.stride = (int32_t)array_stored_stride(array_item_size(layout.size, layout.type));
    *stride = *stride < 0 ? *stride : layout.stride;
    struct region *region = region_of(draft, layout.array, layout.index);
    region->layout = layout;
    region->epoch = function ? draft->memory->epoch : 0;
    return region->name;
}

static void put_pointer_call(struct draft *draft, const struct region *region)
{
    const struct array_layout *layout = &region->layout;
    const struct array_function *function = array_function_find(layout->array, layout->variety);
    if (!function)
        return;
    char types[128] = "";
    fprintf(draft->calls, "    %s(", function->name);
    for (const uint8_t *field = function->fields; *field != ARRAY_DATA; field++) {
        strcat(types, "GLint, ");
        if (*field == ARRAY_VARIETY)
            fputs(layout->variety == ARRAY_NORMALIZED ? "GL_TRUE" : "GL_FALSE", draft->calls);
        else
            literal_scalar(draft, &draft->followed.call->signature->params[*field],
                           &draft->followed.values[*field]);
        fputs(", ", draft->calls);
    }
    fprintf(draft->calls, "%s);\n", region->name.text);
    calls_declare(draft, function->name, "void", strcat(types, "const void *"));
}

static void point(struct draft *draft, const struct region *region)
{
    const struct state_object *context = draft_context(draft);
    const struct state_object *buffer = state_attached(context, GL_ARRAY_BUFFER, STATE_NO_INDEX);
    uint32_t unit = state_unit(context, GL_CLIENT_ACTIVE_TEXTURE);
    bool is_elsewhere =
        region->layout.array == GL_TEXTURE_COORD_ARRAY && unit != region->layout.index;
    if (buffer)
        calls_bind_array_buffer(draft, 0);
    if (is_elsewhere) {
        calls_declare(draft, "glClientActiveTexture", "void", "GLuint");
        fprintf(draft->calls, "    glClientActiveTexture(GL_TEXTURE0 + %u);\n",
                region->layout.index);
    }
    put_pointer_call(draft, region);
    if (is_elsewhere)
        fprintf(draft->calls, "    glClientActiveTexture(GL_TEXTURE0 + %u);\n", unit);
    if (buffer)
        calls_bind_array_buffer(draft, buffer->name);
}

static void put_copy(struct draft *draft, const char *to, uint64_t offset,
                     const struct trace_value *data)
{
    fprintf(draft->calls, offset ? "    memcpy(%s + %" PRIu64 : "    memcpy(%s", to, offset);
    fprintf(draft->calls, ", %s, %" PRIu64 ");\n",
            data_define(draft, TRACE_TYPE_BYTES, data->data, data->size).text, data->size);
}

void memory_on_client_array(struct draft *draft)
{
    if (draft->followed.call->signature->param_count != ARRAY_FIELD_COUNT)
        return;
    const struct trace_value *data = &draft->followed.values[ARRAY_DATA];
    uint64_t offset = draft_number(draft, ARRAY_OFFSET);
    if (data->form != TRACE_FORM_DATA || offset > MOST_ARRAY_BYTES) {
        draft_leave_out(draft, "the array has no data, or lies too far out");
        return;
    }
    const struct array_layout layout = {
        (uint32_t)draft_number(draft, ARRAY_NAME),    (uint32_t)draft_number(draft, ARRAY_INDEX),
        (int32_t)draft_number(draft, ARRAY_SIZE),     (uint32_t)draft_number(draft, ARRAY_TYPE),
        (uint32_t)draft_number(draft, ARRAY_VARIETY), (int32_t)draft_number(draft, ARRAY_STRIDE)};
    struct region *region = region_of(draft, layout.array, layout.index);
    region->size = offset + data->size > region->size ? offset + data->size : region->size;
    put_copy(draft, region->name.text, offset, data);
    if (draft_context(draft)->in_primitive ||
        (region->epoch == draft->memory->epoch && !memcmp(&region->layout, &layout, sizeof layout)))
        return;
    region->layout = layout;
    region->epoch = draft->memory->epoch;
    point(draft, region);
}

struct identifier memory_map(struct draft *draft, uint64_t address)
{
    struct identifier name;
    struct mapping *mapping = map_obtain(&draft->memory->mappings, draft->mapped);
    draft->failed |= !mapping;
    if (mapping)
        *mapping = (struct mapping){address, map_index(&draft->memory->mappings, mapping) + 1};
    snprintf(name.text, sizeof name.text, "mapping_%u", mapping ? mapping->number : 0);
    if (draft_is_first(draft, name.text, 0))
        fprintf(draft->sections[SECTION_VARIABLES], "static char *%s;\n", name.text);
    return name;
}

void memory_unmap(struct memory *memory, uint64_t buffer)
{
    struct mapping *mapping = map_find(&memory->mappings, buffer);
    if (mapping)
        mapping->address = 0;
}

void memory_on_mapped_write(struct draft *draft)
{
    uint64_t address = draft_number(draft, 0);
    const struct mapping *nearest = mapping_at(&draft->memory->mappings, address);
    if (!nearest || draft->followed.call->signature->param_count != 2 ||
        draft->followed.values[1].form != TRACE_FORM_DATA) {
        draft_leave_out(draft, "the write lies in no mapped buffer");
        return;
    }
    char name[32];
    snprintf(name, sizeof name, "mapping_%u", nearest->number);
    put_copy(draft, name, address - nearest->address, &draft->followed.values[1]);
}
