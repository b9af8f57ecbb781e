#include "advice/rule.h"

/* A row names the rule_NAME that rules/NAME.c defines. */
/* clang-format off */
#define RULES(X) \
    X(redundant_state) \
    X(repeated_upload) \
    X(repeated_lookup) \
    X(readback) \
    X(wait) \
    X(late_compile) \
    X(leak) \
    X(unread_work) \
    X(driver_message)
/* clang-format on */

#define DECLARE(name) extern const struct rule rule_##name;
#define POINT_AT(name) &rule_##name,

RULES(DECLARE)

const struct rule *const rule_table[] = {RULES(POINT_AT) NULL};

_Static_assert(sizeof rule_table / sizeof *rule_table <= MOST_RULES, "raise MOST_RULES");
