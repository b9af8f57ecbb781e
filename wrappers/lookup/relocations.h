/* The places in a loaded module that the loader fills with the addresses of symbols. */
#ifndef WRAPPERS_LOOKUP_RELOCATIONS_H
#define WRAPPERS_LOOKUP_RELOCATIONS_H

#include "process/modules.h"

enum tracer_reference_kind {
    TRACER_REFERENCE_CALL, /* its slot may not be bound yet */
    TRACER_REFERENCE_DATA,
    TRACER_REFERENCE_COPY /* the slot is the program's own copy of a library's variable */
};

struct tracer_reference {
    const struct tracer_module *module;
    enum tracer_reference_kind kind;
    const ElfW(Sym) * symbol;
    const char *name;
    void **slot;
};

/* Visits each one until visit returns true, and tells whether it did. */
bool tracer_references_visit(const struct tracer_module *module,
                             bool (*visit)(const struct tracer_reference *, const void *data),
                             const void *data);
/* Also where the loader has made the slot read-only. False if it cannot be written. */
bool tracer_reference_store(const struct tracer_reference *reference, void *value);

#endif
