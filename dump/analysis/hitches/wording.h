/* Puts what was found about a hitch into words. */
#ifndef DUMP_ANALYSIS_HITCHES_WORDING_H
#define DUMP_ANALYSIS_HITCHES_WORDING_H

#include "analysis/hitches/reason.h"

/* The word that scripts see. */
const char *wording_keyword(enum cause cause);
/* The names of a share's pass and program, or NULL for none. */
const char *wording_pass(struct tracker *tracker, const struct share *share);
const char *wording_program(struct tracker *tracker, const struct share *share);
/* What its pass draws into and with. */
struct pass_description wording_description(struct tracker *tracker, const struct share *share);
/* One line, which the caller frees; NULL if memory ran out. */
char *wording_explain(struct tracker *tracker, const struct suspect *suspect,
                      const struct reason *reason);

#endif
