#include "output/frames/plot.h"

#include <inttypes.h>
#include <math.h>

#include "numbers/number.h"

#define ROWS 6
#define EIGHTHS 8

static void print_row(struct out *out, const struct plot *plot, int row)
{
    static const char *const blocks[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    struct number_text scale = number_as_duration(plot->top_ns / ROWS * (row + 1));
    out_printf(out, "%*s │", PLOT_MARGIN - 2, (row + 1) % (ROWS / 2) ? "" : scale.text);
    for (size_t i = 0; i < plot->count; i++) {
        double height = ceil((double)plot->bars_ns[i] / (double)plot->top_ns * ROWS * EIGHTHS);
        bool cut = plot->bars_ns[i] > plot->top_ns;
        out_style(out, cut ? STYLE_RED : STYLE_BLUE);
        out_text(out, cut && row == ROWS - 1
                          ? "▲"
                          : blocks[(int)fmin(fmax(height - row * EIGHTHS, 0), EIGHTHS)]);
    }
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

void plot_print(struct out *out, const struct plot *plot)
{
    out_char(out, '\n');
    for (int row = ROWS - 1; row >= 0; row--)
        print_row(out, plot, row);
    out_printf(out, "%*sframes %" PRIu64 " to %" PRIu64 "%s\n", PLOT_MARGIN, "", plot->first_frame,
               plot->last_frame, plot->merges_frames ? "; a bar is the slowest of its frames" : "");
}
