#include "history/file.h"

#include <errno.h>
#include <json-c/json.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "collections/array.h"
#include "stream/message.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BLANKS " \t\r\n"
#define MOST_BYTES (256 << 20)
#define MOST_TEXTS (1U << 22)

struct reading {
    struct history_entries *entries;
    const char *path;
    size_t line;
    size_t complaints;
    struct trace_error first_flaw;
    bool out_of_memory;
};

static const char *keep_text(struct reading *reading, const char *text, size_t size)
{
    struct names *texts = &reading->entries->texts;
    const char *kept = names_text(texts, names_intern(texts, text, size));
    reading->out_of_memory |= !kept;
    return kept ? kept : "";
}

static const char *text_of(struct reading *reading, struct json_object *object, const char *key)
{
    const char *text = json_object_get_string(json_object_object_get(object, key));
    /* Blanks round a name cannot be seen, and would start a new series. */
    text = text ? text + strspn(text, BLANKS) : "";
    size_t size = strlen(text);
    while (size && strchr(BLANKS, text[size - 1]))
        size--;
    return size ? keep_text(reading, text, size) : "";
}

static const char *driver_of(struct reading *reading, struct json_object *side)
{
    const char *renderer = text_of(reading, side, "renderer");
    return *renderer ? keep_text(reading, renderer, strcspn(renderer, " ")) : "";
}

static double number_of(struct json_object *value)
{
    bool is_number =
        json_object_is_type(value, json_type_double) || json_object_is_type(value, json_type_int);
    return is_number ? json_object_get_double(value) : NAN;
}

/* ISO 8601. Without a zone, it is UTC. */
static bool parse_date(const char *text, time_t *date)
{
    struct tm parts = {0};
    const char *rest = strspn(text, "0123456789") == 4 ? strptime(text, "%F", &parts) : NULL;
    if (rest && (*rest == 'T' || *rest == ' '))
        rest = strptime(rest + 1, "%R", &parts);
    if (rest && *rest == ':')
        rest = strptime(rest, ":%S", &parts);
    if (rest && *rest == '.')
        rest += 1 + strspn(rest + 1, "0123456789");
    if (rest && *rest)
        rest = strptime(rest, "%z", &parts);
    long offset = parts.tm_gmtoff;
    *date = timegm(&parts) - offset;
    return rest && !*rest;
}

static bool read_entry(struct history_entry *entry, struct reading *reading,
                       struct json_object *object, struct trace_error *flaw)
{
    struct json_object *base = json_object_object_get(object, "base");
    struct json_object *new = json_object_object_get(object, "new");
    struct json_object *interval = json_object_object_get(object, "interval_percent");
    bool has_interval = json_object_is_type(interval, json_type_array);
    *entry = (struct history_entry){
        .workload = text_of(reading, object, "name"),
        .driver = driver_of(reading, new),
        .base_driver = driver_of(reading, base),
        .series = text_of(reading, object, "series"),
        .machine = text_of(reading, object, "machine"),
        .verdict = text_of(reading, object, "verdict"),
        .name = text_of(reading, new, "name"),
        .version = text_of(reading, new, "version"),
        .build_id = text_of(reading, new, "driver_build_id"),
        .base_build_id = text_of(reading, base, "driver_build_id"),
        .change_percent = number_of(json_object_object_get(object, "change_percent")),
        .low_percent = has_interval ? number_of(json_object_array_get_idx(interval, 0)) : NAN,
        .high_percent = has_interval ? number_of(json_object_array_get_idx(interval, 1)) : NAN,
        .time_ns = number_of(json_object_object_get(new, "time_ns")),
        .is_void = json_object_object_get(object, "withheld") ||
                   json_object_get_boolean(json_object_object_get(base, "wrong_driver")) ||
                   json_object_get_boolean(json_object_object_get(new, "wrong_driver")),
        .order = reading->entries->count,
    };
    const char *date = text_of(reading, object, "date");
    if (!*entry->workload)
        return trace_fail(flaw, "it has no \"name\"");
    if (!parse_date(date, &entry->date))
        return trace_fail(flaw, "its \"date\", '%.60s', is not like 2031-12-24T18:00:00Z", date);
    if (!(entry->change_percent > -100) || !isfinite(entry->change_percent))
        return trace_fail(flaw, "its \"change_percent\" is no number above -100");
    return true;
}

static void complain(struct reading *reading, const char *flaw)
{
    if (!reading->complaints++)
        trace_fail(&reading->first_flaw, "line %zu: %s", reading->line, flaw);
}

/* What bench --format json prints is taken too: an array, or a suite with its workloads. */
static void add_value(struct reading *reading, struct json_object *value)
{
    struct json_object *workloads = json_object_object_get(value, "workloads");
    value = workloads ? workloads : value;
    if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value); i++)
            add_value(reading, json_object_array_get_idx(value, i));
        return;
    }
    struct history_entries *entries = reading->entries;
    struct trace_error flaw;
    if (!array_reserve((void *)&entries->items, &entries->capacity, entries->count + 1,
                       sizeof *entries->items))
        reading->out_of_memory = true;
    else if (read_entry(&entries->items[entries->count], reading, value, &flaw))
        entries->count++;
    else
        complain(reading, flaw.message);
}

/* Returns how much of the text it used: one value, or else one line. */
static size_t read_value(struct reading *reading, struct json_tokener *tokener, const char *text,
                         size_t size)
{
    size_t line = strcspn(text, "\r\n");
    if (*text == '#')
        return line;
    json_tokener_reset(tokener);
    bool may_be_json = *text == '{' || *text == '[';
    struct json_object *value =
        may_be_json ? json_tokener_parse_ex(tokener, text, (int)size) : NULL;
    if (!value) {
        complain(reading, may_be_json ? "its JSON is broken or cut short" : "it is not JSON");
        return line ? line : 1;
    }
    add_value(reading, value);
    json_object_put(value);
    return json_tokener_get_parse_end(tokener);
}

static void read_text(struct reading *reading, const char *text, size_t size)
{
    struct json_tokener *tokener = json_tokener_new();
    reading->out_of_memory |= !tokener;
    for (size_t at = 0; at < size && !reading->out_of_memory;) {
        size_t used = strspn(text + at, BLANKS);
        /* Files that were joined have their marks in the middle. */
        if (!used && strncmp(text + at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
            used = strlen(BYTE_ORDER_MARK);
        if (!used)
            used = read_value(reading, tokener, text + at, size - at);
        for (; used; used--)
            reading->line += text[at++] == '\n';
    }
    if (tokener)
        json_tokener_free(tokener);
}

static char *load(const char *path, size_t *size, struct trace_error *error)
{
    FILE *file = fopen(path, "re");
    char *text = NULL;
    size_t capacity = 0, got = 1;
    for (*size = 0; file && got && *size <= MOST_BYTES &&
                    array_reserve((void *)&text, &capacity, *size + BUFSIZ + 1, 1);
         *size += got)
        got = fread(text + *size, 1, BUFSIZ, file);
    bool whole = !got && !ferror(file);
    if (whole)
        text[*size] = '\0';
    else
        trace_fail(error, "cannot read %s: %s", path,
                   *size > MOST_BYTES ? "a history is at most 256 MiB" : strerror(errno));
    if (file)
        (void)fclose(file);
    if (!whole)
        free(text);
    return whole ? text : NULL;
}

static bool read_file(struct reading *reading, struct trace_error *error)
{
    struct history_entries *entries = reading->entries;
    size_t size, before = entries->count;
    char *text = load(reading->path, &size, error);
    if (!text)
        return false;
    if (!entries->texts.texts.limit)
        entries->texts = NAMES_OF(MOST_TEXTS, MOST_BYTES);
    read_text(reading, text, size);
    free(text);
    if (reading->out_of_memory)
        return trace_fail(error, "out of memory");
    return entries->count > before || !reading->complaints ||
           trace_fail(error,
                      "%s is not a history of tracedump bench, a JSON object a line in UTF-8: "
                      "%.800s",
                      reading->path, reading->first_flaw.message);
}

bool history_read(struct history_entries *entries, const char *path, struct trace_error *error)
{
    struct reading reading = {.entries = entries, .path = path, .line = 1};
    if (!read_file(&reading, error))
        return false;
    if (reading.complaints)
        message_warning("%s: %zu line%s left out; %s", path, reading.complaints,
                        reading.complaints == 1 ? " is" : "s are", reading.first_flaw.message);
    return true;
}

void history_entries_free(struct history_entries *entries)
{
    free(entries->items);
    names_free(&entries->texts);
}

bool history_may_grow(const char *path, struct trace_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    struct history_entries entries = {0};
    bool fits = read_file(&(struct reading){.entries = &entries, .path = path, .line = 1}, error);
    history_entries_free(&entries);
    return fits;
}
