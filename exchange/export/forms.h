/* glretrace takes a pointer's data in one form alone, which its C type does not always tell. */
#ifndef EXCHANGE_EXPORT_FORMS_H
#define EXCHANGE_EXPORT_FORMS_H

#include "apitrace/format.h"
#include "trace/schema.h"

/* An array, a string or a blob. */
enum apitrace_tag form_of_data(const struct trace_signature *signature,
                               const struct trace_param *param);

#endif
