/* How each command's values are stored: the tables that codegen/signatures.py makes. */
#ifndef GL_SNAPSHOT_SIGNATURES_H
#define GL_SNAPSHOT_SIGNATURES_H

#include "gl/ledger.h"

enum gl_form {
    GL_FORM_END,
    GL_FORM_WORD,
    GL_FORM_LONG,
    GL_FORM_F32,
    GL_FORM_F64,
    GL_FORM_POINTER
};

struct gl_signature_item {
    uint8_t form;
    uint8_t kind; /* of the object that it uses */
};

struct gl_signature {
    uint16_t first_item;
    bool kept;
};

extern const struct gl_signature_item gl_signature_items[];
extern const struct gl_signature gl_signatures[GL_SIGNATURE_COUNT];

/* The parameters, the result, and GL_FORM_END. */
static inline const struct gl_signature_item *gl_signature_of(enum gl_id id)
{
    return &gl_signature_items[gl_signatures[id].first_item];
}

#endif
