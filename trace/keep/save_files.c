#include "keep/save_files.h"

#include <stdio.h>
#include <string.h>

#include "encode/files.h"

#define MAX_TAKEN_NAMES 10000

bool trace_save_name(char name[PATH_MAX], const char *path, unsigned number)
{
    static const char extension[] = ".trace";
    size_t stem = strlen(path);
    if (stem >= strlen(extension) && strcmp(path + stem - strlen(extension), extension) == 0)
        stem -= strlen(extension);
    return snprintf(name, PATH_MAX, "%.*s.save-%u%s", (int)stem, path, number, extension) <
           PATH_MAX;
}

static void remove_save(const char *name)
{
    files_remove_beside(name, "");
    files_remove_beside(name, TIME_SUFFIX);
}

/* An earlier run's saves may be all there is of a rare hitch, so they are never replaced. */
static bool claim_name(struct save_files *files, const char *path, char name[PATH_MAX],
                       int descriptors[FILE_COUNT], struct trace_error *error)
{
    enum files_claim result = FILES_TAKEN;
    for (int tries = 0; tries < MAX_TAKEN_NAMES && result == FILES_TAKEN; tries++) {
        if (!trace_save_name(name, path, ++files->last_number))
            return trace_fail(error, "the trace's path is too long");
        result = files_claim(name, false, 0, descriptors, error);
    }
    return result == FILES_CLAIMED;
}

static void count_automatic(struct save_files *files, const char *path, unsigned most)
{
    struct bytes *numbers = &files->automatic;
    bytes_append(numbers, &files->last_number, sizeof files->last_number);
    if (numbers->size / sizeof files->last_number <= most)
        return;
    char name[PATH_MAX];
    if (trace_save_name(name, path, *(const unsigned *)numbers->data))
        remove_save(name);
    numbers->size -= sizeof files->last_number;
    memmove(numbers->data, numbers->data + sizeof files->last_number, numbers->size);
}

static bool write_save(struct save_files *files, struct excerpt *excerpt, char name[PATH_MAX],
                       struct trace_error *error)
{
    if (!claim_name(files, excerpt->path, name, excerpt->target, error))
        return false;
    files_new_uuid(excerpt->uuid);
    int failure = excerpt_write(excerpt);
    files_close(excerpt->target);
    if (failure)
        remove_save(name);
    return !failure || trace_fail(error, "cannot write %s: %s", name, strerror(failure));
}

void save_files_write(struct save_files *files, unsigned most, struct excerpt *excerpt,
                      struct trace_save *outcome)
{
    char name[PATH_MAX];
    struct trace_error error;
    outcome->succeeded =
        (outcome->automatic || files->by_hand < most ||
         trace_fail(&error, "the limit of %u saves is reached; GLXTRACE_MAX_SAVES sets it",
                    most)) &&
        write_save(files, excerpt, name, &error);
    snprintf(outcome->text, sizeof outcome->text, "%.*s", PATH_MAX,
             outcome->succeeded ? name : error.message);
    if (outcome->succeeded && outcome->automatic)
        count_automatic(files, excerpt->path, most);
    files->by_hand += outcome->succeeded && !outcome->automatic;
}
