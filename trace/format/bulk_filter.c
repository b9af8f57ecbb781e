#include "format/bulk_filter.h"

#include <string.h>

#define LARGEST_ROW 128U
/* Far enough for the same vertex in the next pose of a model, or the pixel in the line above. */
#define LARGEST_DISTANCE (32U << 10)
#define MOST_DISTANCES 1024U
#define PROBES 8U
#define PROBE_SIZE 128U
#define BLOCK_ROWS 128U
#define ADDED_AT_ONCE 16U

_Static_assert(BULK_FILTER_LEAST_SIZE >= LARGEST_DISTANCE + PROBES * PROBE_SIZE,
               "no room to probe");

/* How many sampled bytes are near the byte that far before them. */
static unsigned likeness(const uint8_t *data, size_t size, uint32_t distance)
{
    unsigned alike = 0;
    size_t spacing = (size - LARGEST_DISTANCE) / PROBES;
    for (unsigned probe = 0; probe < PROBES; probe++) {
        const uint8_t *later = data + LARGEST_DISTANCE + probe * spacing,
                      *earlier = later - distance;
        uint8_t count = 0;
        for (unsigned i = 0; i < PROBE_SIZE; i++)
            count += (uint8_t)(later[i] - earlier[i] + 3) < 7;
        alike += count;
    }
    return alike;
}

/* A multiple of a good step is about as good, so a longer one has to be clearly better. */
static uint32_t best_multiple(const uint8_t *data, size_t size, uint32_t step, uint32_t limit)
{
    uint32_t best = step;
    unsigned most = 0;
    for (uint32_t distance = step; distance <= limit; distance += step) {
        unsigned alike = likeness(data, size, distance);
        if (alike > most + most / 16) {
            most = alike;
            best = distance;
        }
    }
    return best;
}

struct bulk_filter bulk_filter_choose(const uint8_t *data, size_t size)
{
    uint32_t row_size = best_multiple(data, size, 4, LARGEST_ROW);
    uint32_t limit = row_size * MOST_DISTANCES;
    return (struct bulk_filter){
        row_size,
        best_multiple(data, size, row_size, limit < LARGEST_DISTANCE ? limit : LARGEST_DISTANCE)};
}

/* One word of each of BLOCK_ROWS rows, into the four columns that its bytes belong to. Loops of a
 * fixed length over local arrays are the ones that compilers vectorise. */
static void filter_block(struct bulk_filter filter, const uint8_t *data, uint8_t *const *columns,
                         size_t row)
{
    uint8_t now[BLOCK_ROWS][4], before[BLOCK_ROWS][4], planes[4][BLOCK_ROWS];
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        const uint8_t *word = data + (row + i) * filter.row_size;
        memcpy(now[i], word, 4);
        memcpy(before[i], word - filter.distance, 4);
    }
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        planes[0][i] = (uint8_t)(now[i][0] - before[i][0]);
        planes[1][i] = (uint8_t)(now[i][1] - before[i][1]);
        planes[2][i] = (uint8_t)(now[i][2] - before[i][2]);
        planes[3][i] = (uint8_t)(now[i][3] - before[i][3]);
    }
    for (size_t i = 0; i < 4; i++)
        memcpy(columns[i] + row, planes[i], BLOCK_ROWS);
}

static void filter_rows(struct bulk_filter filter, const uint8_t *data, size_t from, size_t end,
                        uint8_t *column)
{
    for (size_t i = from; i < end; i += filter.row_size)
        *column++ = (uint8_t)(data[i] - (i < filter.distance ? 0 : data[i - filter.distance]));
}

void bulk_filter_apply(struct bulk_filter filter, const uint8_t *data, size_t size,
                       uint8_t *filtered)
{
    size_t row_size = filter.row_size, rows = size / row_size;
    size_t first = filter.distance / row_size < rows ? filter.distance / row_size : rows;
    size_t end = rows - (rows - first) % BLOCK_ROWS;
    for (size_t word = 0; word < row_size; word += 4) {
        uint8_t *columns[4];
        for (size_t i = 0; i < 4; i++) {
            columns[i] = filtered;
            filter_rows(filter, data, word + i, first * row_size, filtered);
            filter_rows(filter, data, end * row_size + word + i, size, filtered + end);
            filtered += rows + (word + i < size % row_size);
        }
        for (size_t row = first; row < end; row += BLOCK_ROWS)
            filter_block(filter, data + word, columns, row);
    }
}

/* The reverse of filter_block's transposition. */
static void join_block(const uint8_t *const *columns, size_t row, size_t row_size, uint8_t *data)
{
    uint8_t planes[4][BLOCK_ROWS], words[BLOCK_ROWS][4];
    for (size_t i = 0; i < 4; i++)
        memcpy(planes[i], columns[i] + row, BLOCK_ROWS);
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        words[i][0] = planes[0][i];
        words[i][1] = planes[1][i];
        words[i][2] = planes[2][i];
        words[i][3] = planes[3][i];
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK_ROWS; i++)
        memcpy(data + (row + i) * row_size, words[i], 4);
}

static void add_earlier(uint8_t *data, size_t size, size_t distance)
{
    size_t i = distance;
    for (; distance >= ADDED_AT_ONCE && i + ADDED_AT_ONCE <= size; i += ADDED_AT_ONCE) {
        uint8_t before[ADDED_AT_ONCE];
        memcpy(before, data + i - distance, sizeof before);
        for (size_t k = 0; k < ADDED_AT_ONCE; k++)
            data[i + k] += before[k];
    }
    for (; i < size; i++)
        data[i] += data[i - distance];
}

void bulk_filter_undo(struct bulk_filter filter, const uint8_t *filtered, size_t size,
                      uint8_t *data)
{
    size_t row_size = filter.row_size, rows = size / row_size;
    size_t blocked = row_size % 4 ? 0 : rows - rows % BLOCK_ROWS;
    const uint8_t *columns[4];
    for (size_t column = 0; column < row_size && column < size; column++) {
        columns[column % 4] = filtered;
        filtered += blocked;
        for (uint64_t i = blocked * row_size + column; i < size; i += row_size)
            data[i] = *filtered++;
        for (size_t row = 0; column % 4 == 3 && row < blocked; row += BLOCK_ROWS)
            join_block(columns, row, row_size, data + column - 3);
    }
    add_earlier(data, size, filter.distance);
}
