#include "watch/stack_words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "watch/task.h"

#define MAX_CODE_RANGES 4096
#define MAX_STACK_BYTES (256U << 10)
/* Reading the map holds up the program's own mmap calls, so it is not done for every sample. */
#define MAP_LIFETIME_NS 250000000
/* Without a pointer authentication code. */
#define ADDRESS_MASK (((uint64_t)1 << 48) - 1)

struct range {
    uint64_t start;
    uint64_t end;
};

static struct {
    int file;
    int64_t read_at_ns;
    struct range stack; /* the mapping that held the stack pointer then */
    size_t code_count;
    struct range code[MAX_CODE_RANGES];
} map;

void stack_words_prepare(void)
{
    map.file = task_open(gettid(), "maps");
    map.stack = (struct range){0};
}

static bool holds(struct range range, uint64_t address)
{
    return address >= range.start && address < range.end;
}

static void add_mapping(char *line, uint64_t sp)
{
    struct range range;
    range.start = strtoull(line, &line, 16);
    range.end = strtoull(line + 1, &line, 16);
    if (holds(range, sp))
        map.stack = range;
    if (strnlen(line, 4) == 4 && line[3] == 'x' && map.code_count < MAX_CODE_RANGES)
        map.code[map.code_count++] = range;
}

/* Not through stdio: the program's fflush(NULL) would use our descriptor's number in its table. */
static void read_map(uint64_t sp)
{
    char block[8192], line[64] = "";
    size_t length = 0;
    map.code_count = 0;
    map.stack = (struct range){0};
    off_t offset = 0;
    for (ssize_t size; (size = pread(map.file, block, sizeof block, offset)) > 0; offset += size) {
        for (const char *at = block; at < block + size; at++) {
            if (*at == '\n') {
                line[length] = '\0';
                add_mapping(line, sp);
                length = 0;
            } else if (length < sizeof line - 2) {
                line[length++] = *at;
            }
        }
    }
}

static int compare_with_range(const void *address, const void *range)
{
    uint64_t value = *(const uint64_t *)address;
    const struct range *code = range;
    return (value >= code->end) - (value < code->start);
}

static bool is_code(uint64_t address)
{
    return bsearch(&address, map.code, map.code_count, sizeof *map.code, compare_with_range);
}

/* 0 for a value that unwinding has no use for. A saved frame pointer points further up. */
static uint64_t needed_part(uint64_t value, uint64_t place)
{
    if (value >= place && value < map.stack.end)
        return value;
#ifdef __aarch64__
    value &= ADDRESS_MASK;
#endif
    return value && is_code(value) ? value : 0;
}

void stack_words_pick(struct trace_stack *stack, const void *copy, size_t size)
{
    static uintptr_t present[MAX_STACK_BYTES / sizeof(uintptr_t)];
    if (stack->time_ns - map.read_at_ns > MAP_LIFETIME_NS || !holds(map.stack, stack->sp) ||
        !is_code(stack->pc)) {
        read_map(stack->sp);
        map.read_at_ns = stack->time_ns;
    }
    uint64_t extent = holds(map.stack, stack->sp) ? map.stack.end - stack->sp : 0;
    if (!copy) {
        copy = present;
        size = task_read_memory(stack->sp, present,
                                extent < sizeof present ? (size_t)extent : sizeof present);
    }
    size = extent < size ? (size_t)extent : size;

    for (size_t i = 0; i < TRACE_STACK_REGISTERS; i++)
        stack->registers[i] = needed_part(stack->registers[i], stack->sp);
    uint32_t offset = 0;
    for (uintptr_t word; offset + sizeof word <= size && stack->word_count < TRACE_STACK_MAX_WORDS;
         offset += sizeof word) {
        memcpy(&word, (const char *)copy + offset, sizeof word);
        uint64_t value = needed_part(word, stack->sp + offset);
        if (value)
            stack->words[stack->word_count++] = (struct trace_stack_word){offset, value};
    }
    stack->stack_size = offset;
}
