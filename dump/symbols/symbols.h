/* The symbols and line numbers of one executable or library, through libdw. */
#ifndef DUMP_SYMBOLS_SYMBOLS_H
#define DUMP_SYMBOLS_SYMBOLS_H

#include <elfutils/libdw.h>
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
bool symbols_is_vdso(const char *path);

/* Each address below is as in the file, without the load bias. */

/* The function that holds it, then those that it is inlined in. Returns how many: at least one. */
size_t symbols_find(struct symbols *symbols, uint64_t address, struct code_place *places,
                    size_t room);
/* The function or variable that holds it: its name, which the caller frees, or NULL. */
char *symbols_name(struct symbols *symbols, uint64_t address);
/* Where that starts, or 0. */
uint64_t symbols_start(struct symbols *symbols, uint64_t address);
/* How to unwind from there, which the caller frees; or NULL. */
Dwarf_Frame *symbols_frame_rules(struct symbols *symbols, uint64_t address);
bool symbols_read(struct symbols *symbols, uint64_t address, void *data, size_t size);

#endif
