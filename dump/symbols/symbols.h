/* The symbols and line numbers of one executable or library, through libdw. */
#ifndef DUMP_SYMBOLS_SYMBOLS_H
#define DUMP_SYMBOLS_SYMBOLS_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

struct symbols;

/* Each may be missing. */
struct code_place {
    char *function; /* the caller frees it */
    const char *file;
    int line;
};

/*
 * NULL unless the file is the one that was recorded: it has that build id, in hexadecimal, or with
 * an empty one was last written before the recording. Separate debug files are looked for on this
 * machine only.
 */
struct symbols *symbols_open(const char *path, const char *build_id, time_t recorded);
void symbols_close(struct symbols *symbols);

/* address is as in the file, without the load bias. */
struct code_place symbols_find(struct symbols *symbols, uint64_t address);

#endif
