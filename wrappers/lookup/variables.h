/*
 * Some libraries keep each GL entry point in an exported variable of the same name. The loader
 * binds those to our functions, which come first in its order, and a store to one would crash.
 */
#ifndef WRAPPERS_LOOKUP_VARIABLES_H
#define WRAPPERS_LOOKUP_VARIABLES_H

/*
 * Points such references at the variables again, in the modules loaded since it last ran. It runs
 * at each lookup, since that comes before a library has anything to store.
 */
void tracer_variables_restore(void);

#endif
