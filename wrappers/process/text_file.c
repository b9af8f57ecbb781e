#include "process/text_file.h"

#include <fcntl.h>
#include <unistd.h>

size_t tracer_text_file_start(const char *path, char *text, size_t size)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, size - 1);
    if (file >= 0)
        close(file);
    length = length < 0 ? 0 : length;
    text[length] = '\0';
    return (size_t)length;
}
