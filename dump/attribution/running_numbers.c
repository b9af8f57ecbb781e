#include "attribution/running_numbers.h"

#include <string.h>

#include "collections/hash.h"

#define MOST_FAMILIES 4096
/* Later numbers of a label are part of its text. */
#define MOST_NUMBERS 8
/* A number with no more values than this is of a fixed set. */
#define MOST_FIXED_VALUES 8
/* So is a small one that rises in one frame only. */
#define MOST_FIXED_NUMBER 255
#define SURE_FRAMES 256
#define SURE_LABELS 8192

struct family {
    uint64_t last_frame; /* with a new label, plus one */
    uint64_t frames;     /* that had one */
    uint64_t new_labels, old_labels;
    bool is_sure;
    struct values {
        uint32_t count, hashes[MOST_FIXED_VALUES];
        unsigned highest; /* past the limit if any was too large, or had a fraction */
        uint64_t rises, last_rise;
    } values[MOST_NUMBERS];
};

struct label {
    uint64_t family; /* a hash of the text between the numbers */
    unsigned count;
    struct {
        size_t start, end;
    } numbers[MOST_NUMBERS];
};

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* A number may have a fraction. */
static size_t number_end(const char *text, size_t size, size_t place)
{

    size_t end = place;
    while (end < size && (is_digit(text[end]) || (end > place && text[end] == '.' &&
                                                  end + 1 < size && is_digit(text[end + 1]))))
        end++;
    return end;
}

static struct label parse(const char *text, size_t size)
{
    struct label label = {0};
    size_t start = 0;
    for (size_t place = 0; size < NAME_MAX_BYTES && place < size && label.count < MOST_NUMBERS;) {
        size_t end = number_end(text, size, place);
        if (end == place) {
            place++;
            continue;
        }
        label.family = hash_bytes(text + start, place - start, label.family);
        label.numbers[label.count].start = place;
        label.numbers[label.count++].end = start = place = end;
    }
    if (label.count)
        label.family = hash_bytes(text + start, size - start, label.family);
    return label;
}

struct running_numbers running_numbers_start(void)
{
    return (struct running_numbers){.families = MAP_OF(struct family, MOST_FAMILIES)};
}

void running_numbers_free(struct running_numbers *numbers)
{
    map_free(&numbers->families);
}

static void add_value(struct values *values, uint32_t hash)
{
    if (values->count > MOST_FIXED_VALUES)
        return;
    for (uint32_t i = 0; i < values->count; i++)
        if (values->hashes[i] == hash)
            return;
    if (values->count < MOST_FIXED_VALUES)
        values->hashes[values->count] = hash;
    values->count++;
}

static void add_height(struct values *values, const char *digits, size_t size, uint64_t frame)
{
    unsigned number = 0;
    for (size_t i = 0; i < size && number <= MOST_FIXED_NUMBER; i++)
        number = is_digit(digits[i]) ? 10 * number + (unsigned)(digits[i] - '0') : UINT16_MAX;
    if (number <= values->highest)
        return;
    values->highest = number;
    values->rises += values->last_rise != frame + 1;
    values->last_rise = frame + 1;
}

static bool is_fixed(const struct values *values)
{
    return values->count <= MOST_FIXED_VALUES ||
           (values->highest <= MOST_FIXED_NUMBER && values->rises == 1);
}

/* A label may come twice, as for two windows. */
static bool keeps_being_new(const struct family *family, uint64_t least_frames)
{
    return family->frames >= least_frames && family->new_labels >= family->old_labels;
}

bool running_numbers_is_sure(const struct running_numbers *numbers, const char *label, size_t size)
{
    const struct family *family =
        numbers->has_sure ? map_find(&numbers->families, parse(label, size).family) : NULL;
    return family && family->is_sure;
}

void running_numbers_add(struct running_numbers *numbers, const char *label, size_t size,
                         bool is_new)
{
    struct label parsed = parse(label, size);
    struct family *family = parsed.count ? map_obtain(&numbers->families, parsed.family) : NULL;
    if (!family)
        return;
    for (unsigned i = 0; i < parsed.count; i++) {
        size_t start = parsed.numbers[i].start;
        add_value(&family->values[i],
                  (uint32_t)hash_bytes(label + start, parsed.numbers[i].end - start, 0));
        add_height(&family->values[i], label + start, parsed.numbers[i].end - start,
                   numbers->frame);
    }
    family->new_labels += is_new;
    family->old_labels += !is_new;
    if (is_new && family->last_frame != numbers->frame + 1) {
        family->last_frame = numbers->frame + 1;
        family->frames++;
    }
    family->is_sure |= keeps_being_new(
        family, family->new_labels < SURE_LABELS ? SURE_FRAMES : MOST_FIXED_VALUES + 1);
    numbers->has_sure |= family->is_sure;
}

bool running_numbers_fold(const struct running_numbers *numbers, const char *label, size_t size,
                          char folded[NAME_MAX_BYTES])
{
    struct label parsed = parse(label, size);
    const struct family *family = parsed.count ? map_find(&numbers->families, parsed.family) : NULL;
    if (!family || !(family->is_sure || keeps_being_new(family, MOST_FIXED_VALUES + 1)))
        return false;
    size_t start = 0;
    for (unsigned i = 0; i < parsed.count; i++) {
        if (is_fixed(&family->values[i]))
            continue;
        folded = mempcpy(folded, label + start, parsed.numbers[i].start - start);
        /* "draw #12" needs no second sign. */
        if (!parsed.numbers[i].start || label[parsed.numbers[i].start - 1] != '#')
            *folded++ = '#';
        start = parsed.numbers[i].end;
    }
    *(char *)mempcpy(folded, label + start, size - start) = '\0';
    return start > 0;
}
