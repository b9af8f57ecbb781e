#ifndef WRAPPERS_LOOKUP_PRELOAD_ORDER_H
#define WRAPPERS_LOOKUP_PRELOAD_ORDER_H

/*
 * An overlay such as MangoHud hands its calls straight to the driver, so a tracer behind it would
 * see no context and no swap. If one is earlier in LD_PRELOAD, this starts the program again, in
 * the same process and before its main, with the tracer ahead. It returns if it need not or cannot.
 */
void tracer_preload_come_first(char **argv);

#endif
