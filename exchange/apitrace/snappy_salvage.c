#include "apitrace/snappy_salvage.h"

#include <snappy-c.h>
#include <stdbool.h>
#include <string.h>

enum element_kind {
    LITERAL,
    COPY_1,
    COPY_2,
    COPY_4
};

struct element {
    uint64_t header_size;
    uint64_t literal_size;
    uint64_t output_size;
};

/* False if the element's header is not all there. */
static bool measure_element(const uint8_t *start, size_t left, struct element *element)
{
    if (!left)
        return false;
    unsigned kind = *start & 3U, length = *start >> 2;
    if (kind == COPY_1)
        *element = (struct element){2, 0, (length & 7) + 4};
    else if (kind != LITERAL)
        *element = (struct element){kind == COPY_2 ? 3 : 5, 0, length + 1};
    else if (length < 60)
        *element = (struct element){1, length + 1, length + 1};
    else
        *element = (struct element){.header_size = length - 58};
    if (element->header_size > left)
        return false;
    if (!element->output_size) {
        memcpy(&element->literal_size, start + 1, element->header_size - 1);
        element->output_size = ++element->literal_size;
    }
    return true;
}

size_t apitrace_snappy_salvage(uint8_t *block, size_t size, uint8_t *output, size_t promised)
{
    size_t preamble = 1;
    while (block[preamble - 1] & 0x80)
        preamble++;

    size_t whole = preamble, produced = 0, tail = 0;
    struct element element;
    while (measure_element(block + whole, size - whole, &element) &&
           element.output_size <= promised - produced) {
        size_t left = size - whole - element.header_size;
        if (element.literal_size > left) {
            tail = left;
            break;
        }
        whole += element.header_size + element.literal_size;
        produced += element.output_size;
    }

    /* With its length rewritten, in as many bytes, the whole elements are a valid block. */
    for (size_t i = 0; i < preamble; i++)
        block[i] = (block[i] & 0x80) | (produced >> 7 * i & 0x7f);
    if (snappy_uncompress((char *)block, whole, (char *)output, &produced) != SNAPPY_OK)
        return 0;
    memcpy(output + produced, block + size - tail, tail);
    return produced + tail;
}
