#include "gl/threaded.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gl/entry.h"

/* Mesa starts it with the context, and names it after the program. */
static bool is_mesa_gl_thread(int tasks, const char *task)
{
    char path[NAME_MAX + sizeof "/comm"], name[32] = "";
    snprintf(path, sizeof path, "%s/comm", task);
    int file = openat(tasks, path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool named = read(file, name, sizeof name - 1) > 0;
    close(file);
    return named && (strstr(name, ":gl0\n") || strcmp(name, "gl0\n") == 0);
}

static bool driver_says(GLenum name, const char *word)
{
    const char *text = (const char *)GL_REAL(glGetString)(name);
    return text && strstr(text, word);
}

const char *gl_driver_threaded(void)
{
    DIR *tasks = GL_REAL(glGetString) ? opendir("/proc/self/task") : NULL;
    if (!tasks)
        return NULL;
    bool found = false;
    for (const struct dirent *task; !found && (task = readdir(tasks));)
        found = is_mesa_gl_thread(dirfd(tasks), task->d_name);
    closedir(tasks);
    if (found || driver_says(GL_VERSION, "Mesa"))
        return found ? "true" : "false";
    /* Left to itself, NVIDIA's driver turns its thread on and off as it sees fit. */
    const char *setting = getenv("__GL_THREADED_OPTIMIZATIONS");
    if (setting && driver_says(GL_VENDOR, "NVIDIA"))
        return strcmp(setting, "0") == 0 ? "false" : "true";
    return NULL;
}
