/* The call at which two drivers part. */
#ifndef DUMP_OUTPUT_DIFF_DRIVERS_H
#define DUMP_OUTPUT_DIFF_DRIVERS_H

#include "diff/drivers.h"
#include "stream/out.h"

/* What picture_write_difference was given; a stem is empty if nothing was written. */
struct diff_images {
    char result[PATH_MAX], shown[PATH_MAX];
    char names[2][80];
};

void driver_diff_print_text(struct out *out, const struct driver_diff *diff,
                            const struct diff_images *images);
void driver_diff_print_json(struct out *out, const struct driver_diff *diff,
                            const struct diff_images *images);

#endif
