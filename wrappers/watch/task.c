#include "watch/task.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILTERS_FIELD "\nSeccomp_filters:"

static int status_file;
static int memory_file;
static long first_filters;

static long count_filters(void)
{
    char status[8192];
    const char *field =
        task_read(status_file, status, sizeof status) ? strstr(status, FILTERS_FIELD) : NULL;
    return field ? strtol(field + strlen(FILTERS_FIELD), NULL, 10) : 0;
}

void task_prepare(void)
{
    status_file = task_open(gettid(), "status");
    memory_file = task_open(gettid(), "mem");
    first_filters = count_filters();
}

bool task_began_filtered(void)
{
    return first_filters > 0;
}

bool task_is_newly_filtered(void)
{
    return count_filters() != first_filters;
}

int task_open(pid_t task, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/%s", task, name);
    return open(path, O_RDONLY | O_CLOEXEC);
}

bool task_read(int file, char *text, size_t size)
{
    ssize_t length = file < 0 ? -1 : pread(file, text, size - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

size_t task_read_memory(unsigned long long address, void *data, size_t size)
{
    ssize_t length = pread64(memory_file, data, size, (off64_t)address);
    return length > 0 ? (size_t)length : 0;
}
