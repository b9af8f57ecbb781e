#include "encode/huffman.h"

#include <stdlib.h>

struct node {
    uint32_t count;
    uint16_t symbol;
    uint16_t parent;
};

static int compare_counts(const void *left, const void *right)
{
    const struct node *a = left, *b = right;
    return (a->count > b->count) - (a->count < b->count);
}

/* The leaves are in rising order, and so are the nodes that join them. Returns the greatest depth.
 */
static unsigned find_depths(struct node *nodes, unsigned leaves, uint16_t *depths)
{
    unsigned end = leaves, deepest = 0;
    for (unsigned leaf = 0, inner = leaves; end < 2 * leaves - 1; end++) {
        nodes[end].count = 0;
        for (int side = 0; side < 2; side++) {
            unsigned child =
                leaf < leaves && (inner == end || nodes[leaf].count <= nodes[inner].count)
                    ? leaf++
                    : inner++;
            nodes[child].parent = (uint16_t)end;
            nodes[end].count += nodes[child].count;
        }
    }
    depths[end - 1] = 0;
    for (unsigned node = end - 1; node--;) {
        depths[node] = depths[nodes[node].parent] + 1;
        deepest = depths[node] > deepest ? depths[node] : deepest;
    }
    return deepest;
}

static void assign_bits(struct huffman_code *codes, unsigned symbols)
{
    unsigned next[HUFFMAN_MAX_LENGTH + 2] = {0};
    for (unsigned symbol = 0; symbol < symbols; symbol++)
        next[codes[symbol].length + 1] += codes[symbol].length != 0;
    for (unsigned length = 1; length <= HUFFMAN_MAX_LENGTH; length++)
        next[length] = (next[length] + next[length - 1]) * 2;
    for (struct huffman_code *code = codes; code < codes + symbols; code++)
        for (unsigned value = next[code->length]++, bit = 0; bit < code->length; bit++)
            code->bits = (uint16_t)(code->bits << 1 | (value >> bit & 1));
}

void huffman_build(const uint32_t *counts, unsigned symbols, struct huffman_code *codes)
{
    struct node nodes[2 * HUFFMAN_MAX_SYMBOLS];
    uint16_t depths[2 * HUFFMAN_MAX_SYMBOLS];
    unsigned leaves = 0;
    for (unsigned symbol = 0; symbol < symbols; symbol++) {
        codes[symbol] = (struct huffman_code){0};
        if (counts[symbol])
            nodes[leaves++] = (struct node){counts[symbol], (uint16_t)symbol, 0};
    }
    if (leaves < 2)
        return;
    qsort(nodes, leaves, sizeof *nodes, compare_counts);
    /* To take the rarest symbols for less rare makes the tree shallower. */
    for (uint32_t least = 2; find_depths(nodes, leaves, depths) > HUFFMAN_MAX_LENGTH; least *= 2)
        for (unsigned leaf = 0; leaf < leaves && nodes[leaf].count < least; leaf++)
            nodes[leaf].count = least;
    for (unsigned leaf = 0; leaf < leaves; leaf++)
        codes[nodes[leaf].symbol].length = (uint8_t)depths[leaf];
    assign_bits(codes, symbols);
}
