/* Names the places that calls came from, using the program's files as they are now. */
#ifndef DUMP_SYMBOLS_SITES_H
#define DUMP_SYMBOLS_SITES_H

#include "trace/reader.h"

struct sites;

/* NULL if memory ran out. The reader must outlive it. */
struct sites *sites_create(const struct trace_reader *reader);
void sites_destroy(struct sites *sites);

/*
 * "function (file:line)", else "module+0xOFFSET", for the return address of the call with that
 * number. A file that has changed since the recording is not read. The text lasts as long as sites.
 */
const char *sites_name(struct sites *sites, uint64_t address, uint64_t call);

/* One function of a stack. The texts last as long as sites. */
struct site_function {
    const char *place;    /* as sites_name gives it */
    const char *function; /* the same pointer for all places in it; NULL if it has no name */
    const char *module;   /* the file's name without its folder, or "" */
};

/*
 * As sites_name, then the functions that that one is inlined in. The list lasts until the next
 * call; NULL if there is no room.
 */
const struct site_function *sites_functions(struct sites *sites, uint64_t address, uint64_t call,
                                            size_t *count);
/* The place, marked as one that may be wrong. */
const char *sites_as_guess(struct sites *sites, const char *place);
/* The name of the static variable that holds the address, or NULL. */
const char *sites_variable(struct sites *sites, uint64_t address, uint64_t call);

struct site_module {
    struct symbols *symbols; /* NULL if the address is in no file, or in one that is not trusted */
    uint64_t bias;
};

struct site_module sites_module(struct sites *sites, uint64_t address, uint64_t call);
const char *sites_architecture(const struct sites *sites);

/* Words for the user if some of those files had changed or gone; else NULL. */
const char *sites_warning(struct sites *sites);

#endif
