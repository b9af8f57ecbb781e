/*
 * Where the spool's file lies. The program stores into it, so it must be on a file system that
 * neither runs out of room under a store (SIGBUS, where blocks are copied on write) nor has a page
 * fault wait for a server. That is /dev/shm, under a name made of the trace's UUID; the file beside
 * the trace is then a stub that says so. Where /dev/shm is small, ext4 or XFS will do.
 */
#ifndef TRACE_SPOOL_PLACE_H
#define TRACE_SPOOL_PLACE_H

#include "spool/layout.h"

#define PLACE_SHARED_FOLDER "/dev/shm"
#define PLACE_PREFIX "glxtrace-"
/* A stub is a spool's identity alone, with this in its version. */
#define PLACE_STUB_FLAG 0x80000000U

/* The folder is held open, since it may be renamed. */
struct place_file {
    int folder;
    int descriptor; /* -1 for none */
    char name[NAME_MAX + 1];
};

struct place {
    struct place_file beside;
    struct place_file shared;
};

struct place_path {
    char text[sizeof PLACE_SHARED_FOLDER "/" PLACE_PREFIX SPOOL_SUFFIX + 32];
};

struct place_path place_shared_path(const uint8_t uuid[16]);
bool place_is_stub(const struct spool_identity *identity);

/* Makes the files, locked until they are closed, and maps the spool. NULL, with errno, leaves none.
 */
struct spool *place_create(struct place *place, const char *trace_path,
                           const struct spool_identity *identity, bool prefer_beside);
/* Before any but the early slots are used. Returns an errno. */
int place_allocate_rest(const struct place *place);
/* Tells a later sweep that the spool was in use just now. */
void place_touch(const struct place *place);
/* False if the spool's file keeps its name, as when the process has given up its rights. */
bool place_remove(struct place *place);

/* Opens the spool that a stub stands for. Returns the descriptor, or -1 with errno. */
int place_open_shared(int stub, const uint8_t uuid[16]);
/* Removes the spool of a trace that is being replaced. */
void place_remove_earlier(const char *trace_path);

/* Copies a dead process's spool into its stub, if that is still beside the trace and is not the
 * file of descriptor except. */
bool place_bring_home(int shared, int except);
/*
 * Takes the spools of this user's dead processes out of memory, on a thread that ends with that.
 * Each goes beside its trace. Of those whose traces cannot be found, the latest few stay.
 */
void place_sweep(void);

#endif
