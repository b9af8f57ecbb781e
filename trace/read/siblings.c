#include "trace/siblings.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "read/reader_state.h"

#define MOST_FILES_TO_TRY 4096
#define MOST_TRACES_TO_OPEN 64
/* Processes that were given no name for their traces share no run id, but start together. */
#define SAME_START_NS 5000000000LL

static long long wall_time_of(const struct trace_reader *reader)
{
    const char *origin = trace_reader_note(reader, TRACE_NOTE_CLOCK_ORIGIN);
    const char *field = origin ? strchr(origin, '\t') : NULL;
    return field ? strtoll(field, NULL, 10) & (LLONG_MAX >> 1) : 0;
}

static bool has_default_name(const struct trace_reader *reader, const char *name)
{
    const char *program = trace_reader_note(reader, TRACE_NOTE_PROGRAM);
    size_t length = program ? strlen(program) : 0;
    return length && strncmp(name, program, length) == 0 && name[length] == '.' &&
           strcmp(name + length + strspn(name + length, ".0123456789"), "trace") == 0;
}

static uint64_t count_frames(const struct trace_reader *reader, const char *path, bool same_run)
{
    struct trace_error error;
    struct trace_reader *other = trace_reader_open(path, &error);
    if (!other)
        return 0;
    bool belongs = same_run || (wall_time_of(reader) &&
                                llabs(wall_time_of(other) - wall_time_of(reader)) < SAME_START_NS);
    uint64_t frames = belongs ? other->summary.frames : 0;
    trace_reader_close(other);
    return frames;
}

uint64_t trace_find_busiest_sibling(const struct trace_reader *reader, char path[PATH_MAX])
{
    const struct index *index = &reader->index;
    const char *own_name = basename(index->path);
    int folder_length = (int)(own_name - index->path);
    char other[PATH_MAX + NAME_MAX + 1];
    snprintf(other, sizeof other, "%.*s.", folder_length, index->path);
    DIR *folder = index->header.run_id ? opendir(other) : NULL;
    uint64_t most = 0;
    unsigned tried = 0, opened = 0;
    for (const struct dirent *entry; folder && tried++ < MOST_FILES_TO_TRY &&
                                     opened < MOST_TRACES_TO_OPEN && (entry = readdir(folder));) {
        struct trace_error error;
        struct file_header header;
        int length =
            snprintf(other, sizeof other, "%.*s%s", folder_length, index->path, entry->d_name);
        int file = length < PATH_MAX && strcmp(entry->d_name, own_name) != 0
                       ? index_open_trace(other, &header, &error)
                       : -1;
        if (file < 0)
            continue;
        close(file);
        bool same_run = header.run_id == index->header.run_id;
        if (!same_run &&
            !(has_default_name(reader, own_name) && has_default_name(reader, entry->d_name)))
            continue;
        opened++;
        uint64_t frames = count_frames(reader, other, same_run);
        if (frames > most) {
            most = frames;
            memcpy(path, other, (size_t)length + 1);
        }
    }
    if (folder)
        closedir(folder);
    return most;
}
